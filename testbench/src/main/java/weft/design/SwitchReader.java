package weft.design;

import weft.chip.switch2.SwitchParams;
import weft.fabric.Switches;
import weft.files.Spelling;
import weft.parts.Ram;
import weft.routing.source.SourceRouting;
import weft.topology.Faults;
import weft.topology.Multistage;

/** Reads the {@code [switch]} table. */
final class SwitchReader {

    private SwitchReader() {}

    static Switches read(NetworkReader reader, Multistage network, Faults faults, RouterReader.Needs needs) {
        SwitchParams defaults = SwitchParams.forNetwork(network.nodes(), network.longestRoute());
        if (needs == RouterReader.Needs.TWO_NETWORKS) {
            throw reader.error(
                    Key.PROTOCOL,
                    "axi-lite needs separate virtual networks for requests and replies, which routers have and switches do not");
        }
        boolean needsOrder = needs == RouterReader.Needs.ORDER;
        SourceRouting.Generator generator = reader.get(
                Key.ROUTES,
                needsOrder ? SourceRouting.Generator.FIXED : SourceRouting.Generator.ADAPTIVE,
                value -> value.choice(SourceRouting.Generator.class));
        if (needsOrder && generator != SourceRouting.Generator.FIXED) {
            throw reader.error(
                    Key.ROUTES,
                    "the [endpoint]'s AXI4-Stream needs the packets of one pair of nodes to stay in order, so "
                            + Key.ROUTES + " must be fixed, but is " + Spelling.of(generator));
        }
        SwitchParams params = new SwitchParams(
                defaults.nodes(),
                defaults.switchesPerRoute(),
                reader.get(
                        Key.SWITCH_FLIT_BITS,
                        defaults.flitBits(),
                        value -> value.integer(1, SwitchParams.MAX_FLIT_BITS)),
                reader.get(Key.INPUT_FLITS, defaults.inputFlits(), value -> {
                    int flits = value.integer(2 * SwitchParams.CHUNK_FLITS, SwitchParams.MAX_INPUT_FLITS);
                    if (Integer.bitCount(flits) != 1) {
                        throw value.mustBe("a power of two");
                    }
                    return flits;
                }),
                reader.get(Key.CENTRAL_BUFFER_FLITS, defaults.centralBufferFlits(), value -> {
                    int flits = value.integer(0, SwitchParams.MAX_CENTRAL_BUFFER_FLITS);
                    if (flits % SwitchParams.CHUNK_FLITS != 0) {
                        throw value.mustBe("a multiple of " + SwitchParams.CHUNK_FLITS);
                    }
                    return flits;
                }),
                reader.get(Key.SELECTION, defaults.selection(), value -> value.choice(SwitchParams.Selection.class)),
                reader.get(
                        Key.LINK_LATENCY,
                        defaults.linkLatency(),
                        value -> value.integer(1, SwitchParams.MAX_LINK_LATENCY)),
                reader.get(Key.RAM, defaults.ram(), value -> value.choice(Ram.class)),
                reader.get(Key.CHUNK_FLITS, defaults.chunkFlits(), value -> {
                    double flits = value.number();
                    if (flits != 2 && flits != 4 && flits != SwitchParams.CHUNK_FLITS) {
                        throw value.mustBe("2, 4 or 8");
                    }
                    return (int) flits;
                }));
        return new Switches(params, new SourceRouting(network, faults, generator));
    }
}
