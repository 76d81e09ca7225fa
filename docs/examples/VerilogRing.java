import static weft.hdl.Ops.listOf;

import java.util.List;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Clock;
import weft.hdl.Reset;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.imports.VerilogComponent;
import weft.imports.VerilogModule;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.proof.Link;
import weft.spi.Chip;
import weft.spi.Graph;

/** A ring whose router is the Verilog module {@code ring_stop}. */
public record VerilogRing(int routers, int dataBits) implements CustomNetwork, Graph {
    @Override
    public Network network() {
        return Network.of(this).withChip(() -> new Stop(this));
    }

    @Override
    public int ports() {
        return 2;
    }

    @Override
    public int neighbour(int router, int port) {
        return Math.floorMod(router + (port == 0 ? 1 : -1), routers);
    }

    @Override
    public int backPort(int router, int port) {
        return 1 - port;
    }

    static final class Stop extends VerilogComponent<VerilogRing> implements Chip {
        private final int nodes = params.routers();
        private final int bits = params.dataBits();

        final Clock clock = mainClock(Reset.SYNC_LOW, 100).withNames("clk", "rst_n");
        final UInt address = withName("address", input(UInt.below(nodes)));
        final AxiStream<Injected> inject = withName("inject", input(AxiStream.of(Injected.of(nodes, 1, bits))));
        final AxiStream<Ejected> eject = withName("eject", output(AxiStream.of(Ejected.of(nodes, bits))));

        private final Type<Valid<UInt>> link = Valid.of(UInt.bits(2 * address.width() + bits));
        final List<Valid<UInt>> in = listOf(2, port -> withName("in_" + port, input(link)));
        final List<Valid<UInt>> out = listOf(2, port -> withName("out_" + port, output(link)));

        Stop(VerilogRing ring) {
            super(ring);
        }

        @Override
        protected VerilogModule module() {
            return VerilogModule.of("ring_stop", "ring_stop.v")
                    .withParameter("NODES", nodes)
                    .withParameter("DATA", bits);
        }

        @Override
        public List<Link> links() {
            return listOf(2, port -> {
                Bool flit = out.get(port).valid();
                return new Link(in.get(port), out.get(port), flit, flit);
            });
        }

        @Override
        public List<Terminal> terminals() {
            return List.of(new Terminal(inject, eject));
        }

        @Override
        public List<Tie> ties() {
            return List.of(new Tie(address, router -> router));
        }

        @Override
        public int longestPacket() {
            return 1;
        }
    }
}
