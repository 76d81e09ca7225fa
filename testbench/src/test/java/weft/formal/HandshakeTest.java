package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static weft.hdl.Ops.mux;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import weft.cosim.Cosim;
import weft.cosim.Simulator;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.proof.Goal;
import weft.sim.CheckFailedException;

/** A proof and a co-simulation give the same verdict on an output stream. */
@Tag("tools")
class HandshakeTest {
    enum Habit {
        PASSES_ON,
        REGISTERS,
        READS_READY_TO_NO_EFFECT,
        READS_A_WORD_THAT_IS_LEFT_ALONE,

        SHUNS_READY,
        WAITS_FOR_READY,
        WAITS_FOR_READY_THROUGH_A_MEMORY,
        WITHDRAWS,
        CHANGES_ITS_TOP_BIT,
        OVERWRITES_ITS_WORD
    }

    static final class Source extends Component<Source.Params> {
        record Params(Habit habit) {}

        final Bool x = input(Bool.TYPE);
        final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(65)));
        final AxiStream<UInt> out = output(AxiStream.of(UInt.bits(65)));
        private final Bool full = reg(Bool.TYPE, false);
        private final UInt word = regNoReset(UInt.bits(65));
        private final Memory<UInt> words = memory(UInt.bits(65), 2);

        Source(Habit habit) {
            super(new Params(habit));
        }

        @Override
        protected void build() {
            Habit habit = params.habit();
            Bool free = full.not().or(out.ready());
            in.ready().set(habit == Habit.PASSES_ON ? out.ready() : free);
            when(free, () -> {
                full.setNext(in.valid());
                word.setNext(in.data());
            });
            words.write((habit == Habit.READS_A_WORD_THAT_IS_LEFT_ALONE ? free.not() : x).asUInt(), in.data());
            out.valid()
                    .set(
                            switch (habit) {
                                case PASSES_ON -> in.valid();
                                case READS_READY_TO_NO_EFFECT ->
                                    full.xor(out.ready()).xor(x).xor(out.ready().xor(x));
                                case SHUNS_READY -> x.and(out.ready().not());
                                case WAITS_FOR_READY -> full.and(out.ready());
                                case WAITS_FOR_READY_THROUGH_A_MEMORY ->
                                    words.read(out.ready().asUInt()).bit(0).and(out.ready());
                                case WITHDRAWS -> full.and(x);
                                default -> full;
                            });
            out.beat()
                    .set(
                            switch (habit) {
                                case PASSES_ON -> in.data();
                                case SHUNS_READY -> UInt.constant(0, 65);
                                case CHANGES_ITS_TOP_BIT ->
                                    mux(x, word, word.xor(UInt.constant(1, 65).shiftLeft(64)));
                                case READS_A_WORD_THAT_IS_LEFT_ALONE, OVERWRITES_ITS_WORD ->
                                    words.read(UInt.constant(0, 1));
                                default -> word;
                            });
        }
    }

    private static Cosim cosim(Source source) {
        return Cosim.of(source).withSimulator(Simulator.ICARUS).withCycles(200);
    }

    @ParameterizedTest
    @EnumSource(from = "PASSES_ON", to = "READS_A_WORD_THAT_IS_LEFT_ALONE")
    void aStreamThatKeepsTheRulesPassesBoth(Habit habit) {
        assertThat(Proofs.namesOf(Finding.Result.PROVED, Proofs.of(new Source(habit))))
                .containsExactly(Goal.VALID_HOLDS.text, Goal.DATA_HOLDS.text, Goal.VALID_IGNORES_READY.text);
        cosim(new Source(habit)).run().assertMatch();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            SHUNS_READY                     ; VALID_HOLDS VALID_IGNORES_READY; out_tvalid is ., but would be . if out_tready were
            WAITS_FOR_READY                 ; VALID_IGNORES_READY            ; out_tvalid is ., but would be . if out_tready were
            WAITS_FOR_READY_THROUGH_A_MEMORY; VALID_IGNORES_READY            ; out_tvalid is ., but would be . if out_tready were
            WITHDRAWS                       ; VALID_HOLDS                    ; out_tvalid fell before the beat was taken
            CHANGES_ITS_TOP_BIT             ; DATA_HOLDS                     ; out_tdata changed from 0x
            OVERWRITES_ITS_WORD             ; DATA_HOLDS                     ; out_tdata changed from 0x
            """)
    void aStreamThatBreaksARuleFailsBoth(Habit habit, String goals, String message) {
        List<Finding> findings = Proofs.of(new Source(habit));
        assertThat(Proofs.namesOf(Finding.Result.FAILED, findings))
                .containsExactlyElementsOf(Stream.of(goals.split(" "))
                        .map(goal -> Goal.valueOf(goal).text)
                        .toList());
        assertThat(findings.stream().flatMap(finding -> finding.counterexample().stream()))
                .allMatch(run -> run.instance().equals("top.out"));

        assertThatThrownBy(() -> cosim(new Source(habit)).run().assertMatch())
                .isInstanceOf(CheckFailedException.class)
                .hasMessageFindingMatch("HandshakeTest.java:\\d+: an output stream broke the handshake .*" + message);
    }

    @Test
    void aTestsOwnStimulusIsWatchedToo() {
        Source source = new Source(Habit.WITHDRAWS);
        assertThatThrownBy(() -> cosim(source)
                        .run(sim -> {
                            sim.poke(source.in.valid(), true);
                            sim.poke(source.x, true);
                            sim.step(3);
                            sim.poke(source.x, false);
                            sim.step();
                        })
                        .assertMatch())
                .hasMessageContaining("in cycle 3: out_tvalid fell");
    }

    @Test
    void neitherAResetNorAnInputThatIsWithdrawnCountsAgainstAnOutput() {
        Source source = new Source(Habit.PASSES_ON);
        cosim(source)
                .run(sim -> {
                    sim.poke(source.in.valid(), true);
                    sim.step();
                    sim.poke(source.in.valid(), false);
                    sim.step();
                })
                .assertMatch();

        Source stalled = new Source(Habit.REGISTERS);
        cosim(stalled)
                .run(sim -> {
                    sim.poke(stalled.in.valid(), true);
                    sim.step(2);
                    sim.reset();
                    sim.step();
                })
                .assertMatch();
    }
}
