import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.hdl.AxiStream;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.UInt;
import weft.parts.Beat;
import weft.parts.Crc;
import weft.parts.CrcAlgorithm;
import weft.parts.Fork;
import weft.parts.SkidBuffer;
import weft.parts.StreamArbiter;
import weft.parts.Upsizer;

@Doc("""
        Merges the packets of several byte streams into one stream of 32-bit words, and gives the CRC-32 of each packet.

        Timing: one byte can pass in every cycle. A word can leave in the cycle after its last byte came.""")
public final class Funnel extends Component<Funnel.Params> {
    public record Params(int sources) {}

    @Doc("Packets, a byte at a time.")
    public final List<AxiStream<Beat>> in = listOf(params.sources(), source -> input(AxiStream.of(Beat.of(8, 1))));

    @Doc("The packets of all sources, four bytes at a time.")
    public final AxiStream<Beat> out = output(AxiStream.of(Beat.of(8, 4)));

    @Doc("The CRC of each packet, in the same order.")
    public final AxiStream<UInt> checksums = output(AxiStream.of(UInt.bits(32)));

    private final StreamArbiter<Beat> arbiter =
            instance(new StreamArbiter<>(Beat.of(8, 1), params.sources(), StreamArbiter.Policy.ROUND_ROBIN));
    private final Fork<Beat> fork = instance(new Fork<>(Beat.of(8, 1), 2));
    private final Upsizer upsizer = instance(new Upsizer(8, 1, 4));
    private final SkidBuffer<Beat> buffer = instance(new SkidBuffer<>(Beat.of(8, 4)));
    private final Crc crc = instance(new Crc(CrcAlgorithm.CRC_32, 8, 1));

    public Funnel(Params params) {
        super(params);
    }

    @Override
    protected void build() {
        for (int source : range(in.size())) {
            in.get(source).connectTo(arbiter.in.get(source));
        }
        arbiter.endsTurn.set(arbiter.out.data().last());
        arbiter.out.connectTo(fork.in);

        fork.out.get(0).connectTo(upsizer.in);
        upsizer.out.connectTo(buffer.in);
        buffer.out.connectTo(out);

        fork.out.get(1).connectTo(crc.in);
        crc.out.connectTo(checksums);
    }
}
