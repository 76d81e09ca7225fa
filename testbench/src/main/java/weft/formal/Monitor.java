package weft.formal;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.netlist.Netlist;
import weft.netlist.Statement;
import weft.netlist.Storage;

/**
 * Hardware that watches a circuit and drives nothing in it. Rules add to it before it is elaborated: taps on the circuit's
 * signals, ghost registers that exist only for the proof, and claims.
 */
final class Monitor extends Component<Monitor.Params> {

    record Params(String bench) {}

    /** What one bit of its output is about. Without a goal, it is an assumption. */
    record Claim(Optional<Goal> goal, String instance) {}

    private final List<UInt> taps = new ArrayList<>();
    private final List<UInt> ghosts = new ArrayList<>();

    private final List<UInt> fails = new ArrayList<>();

    /** Not a list, whose elements would each become a named wire. */
    private final Deque<Bool> holding = new ArrayDeque<>();

    private final Map<Net, UInt> tapped = new LinkedHashMap<>();
    private final Set<String> openedModules = new TreeSet<>();
    private final List<List<Net>> offers = new ArrayList<>();
    private final List<Claim> claims = new ArrayList<>();
    private final List<Runnable> statements = new ArrayList<>();

    Monitor(String bench) {
        super(new Params(bench));
    }

    UInt tap(Part part, String signal) {
        return tap(part.net(signal));
    }

    Bool flag(Part part, String signal) {
        return tap(part, signal).bit(0);
    }

    Count count(Part part, String signal) {
        return Count.of(tap(part, signal));
    }

    /** The bits of all signals that match a pattern, as {@code pack} would give them. */
    UInt packed(Part part, String pattern) {
        return concat(
                part.signals(pattern).stream().map(signal -> tap(part, signal)).toList());
    }

    /** Every word of a memory. */
    List<UInt> words(Part part, String memory) {
        Storage storage = part.memory(memory);
        openedModules.add(part.definition().name());
        return listOf(
                storage.depth(), word -> tap(new Net(part.prefix() + memory + "[" + word + "]", storage.width())));
    }

    /** Whether the check of a part whose message starts so fails in this cycle. */
    Bool fails(Part part, String message) {
        List<Statement.Check> checks = part.definition().checks();
        return tap(part.checkFails())
                .bit(IntStream.range(0, checks.size())
                        .filter(bit -> checks.get(bit).text().get(0).startsWith(message))
                        .findFirst()
                        .orElseThrow());
    }

    /** What an output stream's {@code valid} would be if its {@code ready} were flipped. Give ready, valid and the data. */
    Bool validIfReadyFlipped(List<Net> stream) {
        offers.add(stream);
        return tap(Offers.flipped(offers.size() - 1)).bit(0);
    }

    /** The streams that {@link #validIfReadyFlipped} was given. */
    List<List<Net>> offers() {
        return offers;
    }

    /** A register that is reset to zero with the circuit. */
    UInt ghost(Type<UInt> type) {
        UInt ghost = reg(type, 0);
        ghosts.add(ghost);
        return ghost;
    }

    void next(UInt ghost, UInt value) {
        statements.add(() -> ghost.setNext(value));
    }

    void claim(Goal goal, Part part, Bool holds) {
        claim(goal, part.path(), holds);
    }

    /** The place is the path of an instance, or of a stream. */
    void claim(Goal goal, String place, Bool holds) {
        claims.add(new Claim(Optional.of(goal), place));
        holding.add(holds);
    }

    /** States what the circuit's surroundings do. */
    void given(Bool holds) {
        claims.add(new Claim(Optional.empty(), "top"));
        holding.add(holds);
    }

    /** In the order of its input ports. */
    List<Net> nets() {
        return List.copyOf(tapped.keySet());
    }

    /** The modules whose memories it reads word by word. */
    Set<String> openedModules() {
        return openedModules;
    }

    /** Ends the rules. Its one output has a bit for each claim, which is set when that fails, and a spare one above. */
    Netlist elaborate() {
        fails.add(output(UInt.bits(claims.size() + 1)));
        statements.add(() -> fails.get(0)
                .set(UInt.fromBits(Stream.concat(holding.stream(), Stream.of(Bool.TRUE))
                                .toList())
                        .not()));
        return Circuit.elaborate(this).netlist();
    }

    /** In the order of its output's bits. */
    List<Claim> claims() {
        return claims;
    }

    @Override
    protected void build() {
        statements.forEach(Runnable::run);
    }

    private UInt tap(Net net) {
        return tapped.computeIfAbsent(net, key -> {
            taps.add(input(UInt.bits(net.width())));
            return taps.get(taps.size() - 1);
        });
    }
}
