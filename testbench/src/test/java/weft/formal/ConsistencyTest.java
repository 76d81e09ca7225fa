package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import weft.error.BadInputException;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.ReadyValid;
import weft.hdl.Rom;
import weft.hdl.UInt;

/** Nothing is proved from assumptions that no run keeps for ever, and no abstraction of a memory shows in a result. */
class ConsistencyTest {
    enum Case {
        ROM,
        ROM_A_CYCLE_LATER,
        RAM_THAT_NEVER_HOLDS_IT,
        BEYOND_THE_DEPTH,
        AGAINST_THE_HANDSHAKE,

        BEYOND_ANY_SEARCH,

        ROM_THAT_HAS_IT,
        FOLLOWS_A_SHORT_COUNTER,
        QUIET_AT_TIMES,
        BUSY_AT_TIMES,
        TRUE_OF_THE_ROM,
        TWO_READS_DIFFER
    }

    static final class Assuming extends Component<Assuming.Params> {
        record Params(Case which) {}

        final UInt a = input(UInt.bits(1));
        final UInt x = input(UInt.bits(3));
        final ReadyValid<UInt> in = input(ReadyValid.of(UInt.bits(3)));
        private final Rom<UInt> table = rom(UInt.bits(2), List.of(UInt.constant(1, 2), UInt.constant(2, 2)));
        private final Memory<UInt> ram = memory(UInt.bits(2), 2);
        private final UInt time = reg(UInt.bits(32), 0);
        private final UInt phase = reg(UInt.bits(3), 0);

        Assuming(Case which) {
            super(new Params(which));
        }

        @Override
        protected void build() {
            time.setNext(time.plus(1));
            phase.setNext(phase.plus(1));
            in.ready().set(false);
            ram.write(a, x.truncate(1).extend(2));
            switch (params.which()) {
                case ROM -> assume(table.read(a).eq(0), "zero");
                case ROM_A_CYCLE_LATER ->
                    assume(table.readNextCycle(a, Bool.TRUE).eq(0), "zero");
                case RAM_THAT_NEVER_HOLDS_IT ->
                    when(phase.eq(2), () -> assume(ram.read(a).eq(3), "three"));
                case BEYOND_THE_DEPTH -> assume(time.ne(50), "early");
                case AGAINST_THE_HANDSHAKE -> assume(in.valid().and(in.data().eq(phase)), "in step");
                case BEYOND_ANY_SEARCH -> assume(time.ne(1_000_000), "early");
                case ROM_THAT_HAS_IT -> assume(table.read(a).eq(2), "two");
                case FOLLOWS_A_SHORT_COUNTER -> assume(x.eq(phase), "in step");
                case QUIET_AT_TIMES -> when(time.eq(1_000_000), () -> assume(x.eq(0), "quiet"));
                case BUSY_AT_TIMES -> when(time.eq(1_000_000), () -> assume(x.eq(7), "busy"));
                case TRUE_OF_THE_ROM, TWO_READS_DIFFER -> {}
            }
            check(
                    switch (params.which()) {
                        case BEYOND_THE_DEPTH -> time.le(50);
                        case BEYOND_ANY_SEARCH -> time.le(1_000_000);
                        case ROM_THAT_HAS_IT -> a.eq(1);
                        case FOLLOWS_A_SHORT_COUNTER -> x.bit(0).eq(phase.bit(0));
                        case QUIET_AT_TIMES -> time.ne(1_000_000).or(x.ne(7));
                        case BUSY_AT_TIMES -> time.ne(1_000_000).or(x.any());
                        case TRUE_OF_THE_ROM -> table.read(a).any();
                        case TWO_READS_DIFFER -> table.read(a).eq(table.read(a.not()));
                        default -> x.ne(7);
                    },
                    "wrong");
        }
    }

    @Tag("tools")
    @ParameterizedTest
    @EnumSource(from = "ROM", to = "AGAINST_THE_HANDSHAKE")
    void aContradictionIsRefused(Case which) {
        assertThatThrownBy(() -> Proofs.of(new Assuming(which)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no inputs keep the assumptions");
    }

    @Tag("tools")
    @ParameterizedTest
    @CsvSource({
        "ROM_THAT_HAS_IT, PROVED",
        "FOLLOWS_A_SHORT_COUNTER, PROVED",
        "QUIET_AT_TIMES, PROVED",
        "BUSY_AT_TIMES, PROVED",
        "TRUE_OF_THE_ROM, PROVED",
        "TWO_READS_DIFFER, FAILED"
    })
    void theResultIsThatOfTheRealCircuit(Case which, Finding.Result result) {
        assertThat(Proofs.of(new Assuming(which))).extracting(Finding::result).containsExactly(result);
    }

    @Tag("campaign")
    @Test
    void aContradictionThatNoSearchReachesLeavesTheResultBounded() {
        assertThat(Proofs.of(new Assuming(Case.BEYOND_ANY_SEARCH)))
                .extracting(Finding::result)
                .containsExactly(Finding.Result.BOUNDED);
    }
}
