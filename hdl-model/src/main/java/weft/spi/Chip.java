package weft.spi;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Hardware;
import weft.hdl.Rom;
import weft.hdl.UInt;
import weft.proof.BenchPlan;
import weft.sim.model.ArrayModel;

/**
 * What a network needs to know of the {@link Component} that stands at each of its routers. The component implements this, and
 * answers with its own ports. It is elaborated once, whatever the network's size, so its instances differ only in their ties and
 * tables. Any port that is not named here becomes a port of the network's top, once for each instance.
 *
 * <p>Every output on a link must come straight from a register of its own. A port without a neighbour receives zeros. A link with extra latency
 * delays the signals of both directions, so its flow control must bear delay, as credits do and a plain valid and ready do not.
 */
public interface Chip {
    /**
     * The two halves of a link. A chip's {@code out} is joined to its neighbour's {@code in}, so all must have one type.
     *
     * @param flit the output of {@code out} that is set in each cycle in which a new flit leaves, and not while one waits; link loads count it
     * @param head the output of {@code out} that tells whether that flit is the first of its packet; hops count it. If packets
     *     have one flit, give {@code flit} again.
     */
    record Link(Hardware in, Hardware out, Bool flit, Bool head) {}

    /** The streams between a node and one virtual network. Packets must not interleave on {@code eject}. */
    record Terminal(AxiStream<Injected> inject, AxiStream<Ejected> eject) {}

    /** An input that is constant, with its value at each router. */
    record Tie(UInt input, IntToLongFunction valueAt) {}

    /** A ROM, with all its words at each router. */
    record Table(Rom<?> rom, IntFunction<List<BigInteger>> wordsAt) {}

    /** One link for each port of the graph. */
    List<Link> links();

    /**
     * One terminal for each virtual network. If routers have several nodes, the first node's terminals are followed by the
     * second's, and so on, for as many nodes as any router has. A router's nodes are in ascending order.
     */
    List<Terminal> terminals();

    default List<Tie> ties() {
        return List.of();
    }

    default List<Table> tables() {
        return List.of();
    }

    /** The most flits that a packet may have. */
    default int longestPacket() {
        return Integer.MAX_VALUE;
    }

    /**
     * For some wide outputs on links, the output of one bit that is set whenever the wide one has just changed. The twin then
     * need not look at the wide one in every cycle.
     */
    @API(status = API.Status.INTERNAL)
    default Map<Data<?>, Data<?>> guards() {
        return Map.of();
    }

    /**
     * Looks into a running network of these chips for a deadlock, and describes each buffer on its cycle of waits. The circuit is
     * the one that this chip is part of.
     */
    @API(status = API.Status.INTERNAL)
    default List<String> waitingCycle(Circuit circuit, ArrayModel model) {
        return List.of();
    }

    /**
     * What {@code weft prove} proves of this kind of chip. This elaborates the chip, which must not be part of a circuit yet. Unless the chip
     * has rules of its own, it gets those of any component.
     */
    @API(status = API.Status.INTERNAL)
    default List<BenchPlan> benches() {
        return List.of(BenchPlan.ofComponent(Circuit.elaborate(component())));
    }

    /** The ports that belong to nodes, in the order of {@link #terminals}. */
    @API(status = API.Status.INTERNAL)
    default List<Hardware> nodePorts() {
        return terminals().stream()
                .<Hardware>flatMap(terminal -> Stream.of(terminal.inject(), terminal.eject()))
                .toList();
    }

    /** This chip as a part of a circuit. */
    @API(status = API.Status.INTERNAL)
    default Component<?> component() {
        return (Component<?>) this;
    }
}
