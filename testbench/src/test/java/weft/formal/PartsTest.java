package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.ReadyValid;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.Beat;
import weft.parts.Crc;
import weft.parts.CrcAlgorithm;
import weft.parts.Downsizer;
import weft.parts.Fork;
import weft.parts.Join;
import weft.parts.Lfsr;
import weft.parts.LfsrTaps;
import weft.parts.SkidBuffer;
import weft.parts.StreamArbiter;
import weft.parts.Upsizer;
import weft.proof.Goal;

/** The stream parts keep the handshake, by co-simulation and by proof. */
@Tag("tools")
class PartsTest {

    /** The parts side by side, so that every stream of each is a port of the top, and one run of a tool covers them all. */
    static final class Shelf extends Component<Shelf.Params> {
        record Params() {}

        private static final Type<UInt> WORD = UInt.bits(5);
        private static final Type<Beat> NARROW = Beat.of(3, 2);
        private static final Type<Beat> WIDE = Beat.of(3, 6);
        private static final int WAYS = 3;
        private static final List<StreamArbiter.Policy> POLICIES = List.of(StreamArbiter.Policy.values());

        final AxiStream<UInt> skidIn = input(AxiStream.of(WORD));
        final AxiStream<UInt> skidOut = output(AxiStream.of(WORD));
        final ReadyValid<UInt> forkIn = in(WORD);
        final List<ReadyValid<UInt>> forkOut = listOf(WAYS, branch -> out(WORD));
        final ReadyValid<UInt> joinFirst = in(WORD);
        final ReadyValid<Beat> joinSecond = in(NARROW);
        final ReadyValid<Join.Pair<UInt, Beat>> joinOut = out(Join.Pair.of(WORD, NARROW));
        final List<ReadyValid<UInt>> arbiterIn = listOf(POLICIES.size() * WAYS, stream -> in(WORD));
        final List<ReadyValid<UInt>> arbiterOut = listOf(POLICIES.size(), policy -> out(WORD));
        final List<UInt> source = listOf(POLICIES.size(), policy -> output(UInt.below(WAYS)));
        final Bool endsTurn = input(Bool.TYPE);
        final AxiStream<Beat> upIn = input(AxiStream.of(NARROW));
        final AxiStream<Beat> upOut = output(AxiStream.of(WIDE));
        final ReadyValid<Beat> downIn = in(WIDE);
        final ReadyValid<Beat> downOut = out(NARROW);
        final ReadyValid<Beat> crcIn = in(Beat.of(8, WAYS));
        final ReadyValid<UInt> crcOut = out(UInt.bits(32));
        final Bool advance = input(Bool.TYPE);
        final UInt random = output(UInt.bits(13));

        private final SkidBuffer<UInt> skid = instance(new SkidBuffer<>(WORD));
        private final Fork<UInt> splitter = instance(new Fork<>(WORD, WAYS));
        private final Join<UInt, Beat> joiner = instance(new Join<>(WORD, NARROW));
        private final List<StreamArbiter<UInt>> arbiters =
                listOf(POLICIES.size(), policy -> instance(new StreamArbiter<>(WORD, WAYS, POLICIES.get(policy))));
        private final Upsizer upsizer = instance(new Upsizer(3, 2, 6));
        private final Downsizer downsizer = instance(new Downsizer(3, 6, 2));
        private final Crc crc = instance(new Crc(CrcAlgorithm.CRC_32, 8, WAYS));
        private final Lfsr lfsr = instance(new Lfsr(LfsrTaps.maximal(13), 5, 1));

        Shelf() {
            super(new Params());
        }

        private <T extends Data<T>> ReadyValid<T> in(Type<T> beat) {
            return input(ReadyValid.of(beat));
        }

        private <T extends Data<T>> ReadyValid<T> out(Type<T> beat) {
            return output(ReadyValid.of(beat));
        }

        @Override
        protected void build() {
            skidIn.connectTo(skid.in);
            skid.out.connectTo(skidOut);

            forkIn.connectTo(splitter.in);
            for (int branch : range(WAYS)) {
                splitter.out.get(branch).connectTo(forkOut.get(branch));
            }

            joinFirst.connectTo(joiner.first);
            joinSecond.connectTo(joiner.second);
            joiner.out.connectTo(joinOut);

            for (int policy : range(POLICIES.size())) {
                StreamArbiter<UInt> arbiter = arbiters.get(policy);
                for (int way : range(WAYS)) {
                    arbiterIn.get(policy * WAYS + way).connectTo(arbiter.in.get(way));
                }
                arbiter.endsTurn.set(endsTurn);
                arbiter.out.connectTo(arbiterOut.get(policy));
                source.get(policy).set(arbiter.source);
            }

            upIn.connectTo(upsizer.in);
            upsizer.out.connectTo(upOut);
            downIn.connectTo(downsizer.in);
            downsizer.out.connectTo(downOut);

            UInt keep = crcIn.data().keep();
            when(
                    crcIn.valid(),
                    () -> assume(keep.eq(0).or(keep.eq(1)).or(keep.eq(3)).or(keep.eq(7)), "keep has a gap"));
            crcIn.connectTo(crc.in);
            crc.out.connectTo(crcOut);

            lfsr.advance.set(advance);
            random.set(lfsr.value);
        }
    }

    @Test
    void theirVerilogEqualsTheirTwin() {
        Cosim.of(new Shelf())
                .withSimulator(Simulator.ICARUS)
                .withCycles(500)
                .run()
                .assertMatch();
    }

    @Test
    void theirChecksAndHandshakesAreProved() {
        List<Finding> findings = Proofs.of(new Shelf());

        assertThat(findings).allMatch(finding -> finding.result() == Finding.Result.PROVED);
        assertThat(Proofs.namesOf(Finding.Result.PROVED, findings))
                .contains(
                        Goal.VALID_HOLDS.text,
                        Goal.DATA_HOLDS.text,
                        Goal.VALID_IGNORES_READY.text,
                        Goal.BOUNDED_WAIT.text)
                .anyMatch(name -> name.contains("the spare register holds a beat"))
                .anyMatch(name -> name.contains("several inputs own the output"))
                .anyMatch(name -> name.contains("a lane is kept above one that is not"))
                .anyMatch(name -> name.contains("the register is zero"));
    }
}
