package weft.formal;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import weft.chip.nic.Nic;
import weft.chip.nic.NicParams;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.switch2.Adapter;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.hdl.Bool;
import weft.hdl.Circuit;
import weft.netlist.Statement;
import weft.verilog.Verilog;

/** The bench of each chip, and of a user's component. */
public final class Benches {
    static final String COMPONENT = "component";

    private Benches() {}

    /** Its inputs keep its assumptions and the handshake of each stream, and its output streams must keep the handshake. */
    public static Bench component(Circuit circuit) {
        return whole(
                COMPONENT,
                circuit,
                (monitor, top) -> {
                    PartRules.watchFifos(monitor, top);
                    PartRules.arbitersIn(top).forEach(arbiter -> PartRules.watchArbiter(monitor, arbiter));
                    StreamRules streams = new StreamRules(monitor, top);
                    monitor.given(streams.inputsHold());
                    streams.watchOutputs(Bool.TRUE);
                },
                check -> false);
    }

    /** The benches of a chip. */
    public static List<Bench> of(weft.spi.Chip chip) {
        Record params = chip.component().parameters();
        if (params instanceof RouterParams router) {
            return router(router);
        }
        if (params instanceof SwitchParams switch2) {
            return switch2(switch2);
        }
        return List.of(
                params instanceof Adapter.Params adapter
                        ? adapter(adapter)
                        : component(Circuit.elaborate(chip.component())));
    }

    /** The router, and its arbiters. What it assumes of the node is about addresses, and flow control does not need it. */
    public static List<Bench> router(RouterParams params) {
        Circuit circuit = Circuit.elaborate(new Router(params));
        Bench router = whole(
                "router",
                circuit,
                (monitor, top) -> new RouterRules(monitor, top, params.bufferFlits()).watch(),
                Statement.Check::assumed);
        return List.of(router, arbiters(router.verilog(), top(circuit)));
    }

    /** The switch, its inputs, and its arbiters. */
    public static List<Bench> switch2(SwitchParams params) {
        Circuit circuit = Circuit.elaborate(new Switch2(params));
        Verilog verilog = Verilog.of(circuit);
        Part chip = top(circuit);
        return List.of(
                new Bench(
                        "switch",
                        verilog,
                        List.of(chip),
                        (monitor, top) -> new SwitchRules(monitor, top, params.inputFlits()).watchSwitch(),
                        starting("all queues are empty, but"),
                        SwitchRules::isInput),
                new Bench(
                        "switch-input",
                        verilog,
                        List.of(Part.root("input", chip.child("inputs_0").definition())),
                        (monitor, top) -> new SwitchRules(monitor, top, params.inputFlits()).watchInput(),
                        starting("a packet's route has ended", "an input has more chunks"),
                        part -> false),
                arbiters(verilog, chip));
    }

    /**
     * No property depends on where the routes lead. They must not be zero, or the adapter would discard every packet. What it
     * assumes of the node is about addresses, and flow control does not need it.
     */
    public static Bench adapter(Adapter.Params params) {
        List<BigInteger> routes = Collections.nCopies(params.chip().nodes() * params.routesPerNode(), BigInteger.ONE);
        return whole(
                "adapter",
                Circuit.elaborate(new Adapter(params, routes)),
                (monitor, top) -> new SwitchRules(monitor, top, params.chip().inputFlits()).watchAdapter(),
                Statement.Check::assumed);
    }

    public static Bench nic(NicParams params) {
        return whole(
                "nic",
                Circuit.elaborate(new Nic(params)),
                (monitor, top) -> new NicRules(monitor, top).watch(),
                starting(NicRules.UNASKED_REPLY, "a second follower came"));
    }

    private static Bench whole(
            String name, Circuit circuit, BiConsumer<Monitor, Part> rules, Predicate<Statement.Check> leftOut) {
        return new Bench(name, Verilog.of(circuit), List.of(top(circuit)), rules, leftOut, part -> false);
    }

    /** Each module once, with free inputs. That says more than a proof within the chip, and is far quicker. */
    private static Bench arbiters(Verilog verilog, Part chip) {
        List<Part> modules = PartRules.arbitersIn(chip)
                .map(Part::definition)
                .distinct()
                .map(module -> Part.root(module.name(), module))
                .toList();
        return new Bench("arbiters", verilog, modules, PartRules::watchArbiter, check -> false, part -> false);
    }

    private static Part top(Circuit circuit) {
        return Part.root("top", circuit.netlist().top());
    }

    private static Predicate<Statement.Check> starting(String... messages) {
        return check -> Stream.of(messages).anyMatch(check.text().get(0)::startsWith);
    }
}
