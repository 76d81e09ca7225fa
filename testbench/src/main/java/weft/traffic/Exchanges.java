package weft.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import weft.program.Program;
import weft.program.ProgramBuilder;
import weft.program.Task;
import weft.program.collective.Rounds;
import weft.routing.Routes;
import weft.topology.Topology;

/** Makes the programs of an incast and an all-to-all. Each working node is a rank, and pairs without a path send nothing. */
public record Exchanges(Collective collective, Routes routes, long bytes, ProgramBuilder builder) {
    public Program incast(int receiver, long seed) {
        int[] nodes = routes.faults().workingNodes(routes.topology());
        List<Integer> able = Arrays.stream(nodes)
                .filter(node -> node != receiver && routes.choice(node, receiver) != Routes.NONE)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(able, new Random(new SplittableRandom(seed).nextLong()));
        List<Integer> senders = able.stream()
                .limit(collective.senders().orElse(nodes.length))
                .sorted()
                .toList();
        for (int repeat = 0; repeat < collective.repeats(); repeat++) {
            senders.forEach(
                    node -> builder.add(Task.send(Task.Kind.BLOCKING_SEND, node, receiver, Task.PAIRED, bytes)));
        }
        return builder.buildList();
    }

    public Program allToAll() {
        Topology topology = routes.topology();
        int[] nodes = routes.faults().workingNodes(topology);
        Rounds rounds = new Rounds(builder, topology.nodes());
        for (int round = 0; round < (long) collective.repeats() * topology.nodes(); round++) {
            for (int source : nodes) {
                int destination = collective.schedule().partner(topology, source, round % topology.nodes());
                if (destination != source && routes.choice(source, destination) != Routes.NONE) {
                    rounds.add(round, Task.send(Task.Kind.BLOCKING_SEND, source, destination, Task.COLLECTIVE, bytes));
                }
            }
        }
        return builder.buildList();
    }
}
