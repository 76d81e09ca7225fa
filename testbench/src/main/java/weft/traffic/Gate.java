package weft.traffic;

import java.util.List;
import weft.program.collective.Operation;
import java.util.Map;
import weft.routing.Routes;
import weft.program.collective.Transfer;
import java.util.ArrayList;
import java.util.TreeMap;
import weft.program.collective.Call;
import weft.program.collective.Schedule;
import weft.program.collective.Blocks;
import java.util.Optional;
import java.util.stream.IntStream;
import static weft.hdl.Ops.listOf;

/**
 * The setting of one gate of a barrier unit. The gates of all members together carry out recursive doubling.
 *
 * @param waits whether the gate needs a signal from another rank
 * @param replaces whether that signal brings the finished result
 * @param target where the gate sends its own signal, if it sends one
 */
public record Gate(boolean waits, boolean replaces, Optional<Target> target) {

    /** One gate of one rank. */
    public record Target(int rank, int gate) {}

    private static final Gate OPEN = new Gate(false, false, Optional.empty());

    /** The chain of gates of each rank. */
    public static List<List<Gate>> chains(int ranks) {
        List<List<Gate>> chains = listOf(ranks, rank -> new ArrayList<>());
        Map<Integer, List<Transfer>> rounds = new TreeMap<>();
        new Call(Operation.ALLREDUCE, Schedule.RECURSIVE_DOUBLING, ranks, 0, Blocks.ofVector(0, ranks))
                .transfers(transfer -> rounds.computeIfAbsent(transfer.round(), key -> new ArrayList<>())
                        .add(transfer));
        for (List<Transfer> round : rounds.values()) {
            // A rank sends from the gate that had its last signal, and so before it adds a gate for this round's.
            List<Integer> senders = round.stream().map(transfer -> sendingGate(chains.get(transfer.source()))).toList();
            for (int index = 0; index < round.size(); index++) {
                Transfer transfer = round.get(index);
                List<Gate> from = chains.get(transfer.source());
                List<Gate> to = chains.get(transfer.destination());
                Gate sender = from.get(senders.get(index));
                Target target = new Target(transfer.destination(), to.size());
                from.set(senders.get(index), new Gate(sender.waits, sender.replaces, Optional.of(target)));
                to.add(new Gate(true, !transfer.combines(), Optional.empty()));
            }
        }
        chains.stream().filter(List::isEmpty).forEach(chain -> chain.add(OPEN));
        return chains;
    }

    /** The number of a chain's last gate, after adding one if that has no signal left to send. */
    private static int sendingGate(List<Gate> chain) {
        if (chain.isEmpty() || chain.get(chain.size() - 1).target.isPresent()) {
            chain.add(OPEN);
        }
        return chain.size() - 1;
    }

    /** Two members between which a signal must pass, although the faults have left them no path; absent if all is well. */
    public static Optional<List<Integer>> cutOff(int[] members, Routes routes) {
        List<List<Gate>> chains = chains(members.length);
        return IntStream.range(0, members.length)
                .boxed()
                .flatMap(rank -> chains.get(rank).stream()
                        .flatMap(gate -> gate.target.stream())
                        .map(target -> List.of(members[rank], members[target.rank])))
                .filter(pair -> routes.choice(pair.get(0), pair.get(1)) == Routes.NONE)
                .findFirst();
    }
}
