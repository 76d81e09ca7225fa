package weft.bench;

import java.util.List;
import java.util.Optional;
import weft.design.Designs;
import weft.setup.NetworkDesign;

/**
 * A network on which the twin meets its rivals.
 *
 * @param name the name of its rows, by which {@code NETWORK} picks them
 * @param source a built-in design or a design file
 * @param settings the keys that differ from the source's
 * @param shares the loads of its rows, as shares of the saturation load
 * @param sampleCycles the cycles of one sample of a rival
 * @param torus the same network for BookSim, if BookSim has it
 */
record Contest(
        String name,
        String source,
        List<String> settings,
        List<Double> shares,
        int sampleCycles,
        Optional<BookSim.Torus> torus,
        TwinSource twinSource) {
    /** The design file of a ring whose router is hand-written Verilog. */
    static final String VERILOG_RING = "docs/examples/verilog-ring.toml";

    private static final List<Double> BOTH = List.of(0.1, 0.8);
    private static final List<Double> HEAVY = List.of(0.8);

    static final List<Contest> ALL = List.of(
            of("torus 32x32", "torus", BOTH, 150, "network.shape=32x32").against(new BookSim.Torus(32, 2)),
            of("torus 4x4x4x4x4", "torus", BOTH, 80, "network.shape=4x4x4x4x4").against(new BookSim.Torus(4, 5)),
            of("tofu 4x4x4", "tofu", BOTH, 100, "network.shape=4x4x4"),
            of("switch2 512", "switch2", BOTH, 500, "network.nodes=512", "traffic.packet_flits=32"),
            of("dragonfly 8x4", "dragonfly", HEAVY, 150, "network.shape=8x4", "network.concentration=4"),
            of("adaptive 32x32", "torus", HEAVY, 100, "network.shape=32x32", "router.routing=adaptive"),
            of("fast 32x32", "torus", HEAVY, 150, "network.shape=32x32", "router.pipeline=fast"),
            of("srq 16x16", "srq", HEAVY, 400, "network.shape=16x16"),
            of("imported ring 1024", VERILOG_RING, HEAVY, 4000, "network.params={routers=1024,data_bits=32}"),
            of("reimported 32x32", "torus", HEAVY, 150, "network.shape=32x32").from(TwinSource.OWN_VERILOG));

    private static Contest of(String name, String source, List<Double> shares, int sampleCycles, String... settings) {
        return new Contest(name, source, List.of(settings), shares, sampleCycles, Optional.empty(), TwinSource.DESIGN);
    }

    private Contest against(BookSim.Torus same) {
        return new Contest(name, source, settings, shares, sampleCycles, Optional.of(same), twinSource);
    }

    private Contest from(TwinSource other) {
        return new Contest(name, source, settings, shares, sampleCycles, torus, other);
    }

    NetworkDesign design() {
        return Designs.network(source, settings);
    }
}
