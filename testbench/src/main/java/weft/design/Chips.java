package weft.design;

import java.util.function.Function;
import weft.chip.router.RouterParams;
import weft.chip.switch2.SwitchParams;
import weft.fabric.Fabric;
import weft.netlist.Numbers;
import weft.routing.DeadlockProof;
import weft.routing.Paths;
import weft.routing.Routing;
import weft.routing.source.SourceRouting;
import weft.topology.Faults;
import weft.topology.Topology;

/** The routers or switches of a network, with its routes. Equal ones make equal hardware. */
public sealed interface Chips {

    /** For what only one kind of chip has. A new kind gets a parameter here, so the compiler lists each place that must know it. */
    <T> T match(Function<Routers, T> ifRouters, Function<Switches, T> ifSwitches);

    Paths paths();

    int flitBits();

    /** Of the slowest links. */
    int linkLatency();

    int virtualNetworks();

    /** With every route walked, unless they are too many. */
    DeadlockProof prove(Faults faults);

    /** The same verdict, by whichever method is quickest. */
    default DeadlockProof proveQuickly(Faults faults) {
        return prove(faults);
    }

    /** The message for a proof that failed. */
    String refusal(DeadlockProof proof, Settings settings);

    Fabric build(Faults faults);

    /** Roughly what the twin's buffers and tables take. */
    long bytes();

    private static long flitBytes(int flitBits, int headerBits) {
        return ((flitBits + 63L) / Long.SIZE + (headerBits + 63L) / Long.SIZE) * Long.BYTES;
    }

    /** Of a direct network. */
    record Routers(RouterParams params) implements Chips {
        @Override
        public <T> T match(Function<Routers, T> ifRouters, Function<Switches, T> ifSwitches) {
            return ifRouters.apply(this);
        }

        @Override
        public Routing paths() {
            return params.routing();
        }

        @Override
        public int flitBits() {
            return params.flitBits();
        }

        @Override
        public int linkLatency() {
            return Math.max(params.linkLatency(), params.bypassLatency());
        }

        @Override
        public int virtualNetworks() {
            return params.virtualNetworks();
        }

        @Override
        public DeadlockProof prove(Faults faults) {
            return DeadlockProof.of(paths(), params.plan(), faults);
        }

        @Override
        public DeadlockProof proveQuickly(Faults faults) {
            return DeadlockProof.quickest(paths(), params.plan(), faults);
        }

        @Override
        public String refusal(DeadlockProof proof, Settings settings) {
            return settings.origin(Key.VCS) + ": " + Key.VCS + " is too small: "
                    + proof.refusal(paths(), params.plan());
        }

        @Override
        public Fabric build(Faults faults) {
            return Fabric.ofRouters(params, faults);
        }

        @Override
        public long bytes() {
            long slots =
                    (1L << Numbers.bitsBelow(params.bufferFlits())) * params.vcs() * virtualNetworks() + linkLatency();
            Topology topology = paths().topology();
            return (long) topology.nodes() * (topology.ports() + 1) * (slots * flitBytes(flitBits(), Long.SIZE) + 100);
        }
    }

    /** Of a multistage network. */
    record Switches(SwitchParams params, SourceRouting paths) implements Chips {
        @Override
        public <T> T match(Function<Routers, T> ifRouters, Function<Switches, T> ifSwitches) {
            return ifSwitches.apply(this);
        }

        @Override
        public int flitBits() {
            return params.flitBits();
        }

        @Override
        public int linkLatency() {
            return params.linkLatency();
        }

        @Override
        public int virtualNetworks() {
            return 1;
        }

        @Override
        public DeadlockProof prove(Faults faults) {
            return paths.prove();
        }

        @Override
        public String refusal(DeadlockProof proof, Settings settings) {
            return settings.origin(Key.ROUTES) + ": these routes can deadlock, on the links " + proof.cycle();
        }

        @Override
        public Fabric build(Faults faults) {
            return Fabric.ofSwitches(params, paths, faults);
        }

        @Override
        public long bytes() {
            long nodes = params.nodes();
            long slots =
                    2L * params.centralBufferFlits() + SwitchParams.PORTS * (2L * params.inputFlits() + linkLatency());
            long orders = params.selection() == SwitchParams.Selection.LRU_DESTINATION
                    ? SwitchParams.PORTS * Integer.BYTES * nodes
                    : 0;
            long lanes = Math.max(Long.SIZE, paths.topology().routers());
            return lanes * (slots * flitBytes(flitBits(), 0) + orders)
                    + nodes * nodes * paths.generator().routes() * 3 * Long.BYTES;
        }
    }
}
