package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Rom;
import weft.hdl.UInt;
import weft.spi.Chip;

/** A property of a chip counts as proved only if it holds whatever the chip's tables contain. */
@Tag("tools")
class TablesTest {
    record Params() {}

    /** The first cell's table holds 1 and 2, and the second's 0 and 2. The other ROM is the same in every cell. */
    static final class Reader extends Component<Params> implements Chip {
        final UInt address = input(UInt.bits(1));
        private final Rom<UInt> table = rom(UInt.bits(2), List.of(UInt.constant(3, 2), UInt.constant(3, 2)));
        private final Rom<UInt> fixed = rom(UInt.bits(2), List.of(UInt.constant(1, 2), UInt.constant(2, 2)));
        private final Bool started = reg(Bool.TYPE, false);
        private final UInt lastAddress = reg(UInt.bits(1), 0);
        private final UInt lastWord = reg(UInt.bits(2), 0);

        Reader() {
            super(new Params());
        }

        @Override
        public List<Link> links() {
            return List.of();
        }

        @Override
        public List<Terminal> terminals() {
            return List.of();
        }

        @Override
        public List<Table> tables() {
            return List.of(new Table(table, cell -> List.of(BigInteger.valueOf(1L - cell), BigInteger.TWO)));
        }

        @Override
        protected void build() {
            UInt word = table.read(address);
            started.setNext(true);
            lastAddress.setNext(address);
            lastWord.setNext(word);
            when(started, () -> check(table.read(lastAddress).eq(lastWord), "a word changed"));
            check(fixed.read(address).any(), "a zero in the fixed ROM");
            check(word.any(), "a zero in the table");
            check(word.ne(2), "a two in the table");
        }
    }

    @Test
    void whatHoldsOnlyForTheFirstCellsTableIsBounded(@TempDir Path folder) throws IOException {
        Bench bench = Bench.of(new Reader()).get(0);
        try (Prover prover = new Prover(bench, bench.verilog().files(), Duration.ofHours(1))) {
            List<Finding> findings = prover.run(2, stage -> {});

            assertThat(findings)
                    .extracting(Finding::result)
                    .containsExactly(
                            Finding.Result.PROVED,
                            Finding.Result.PROVED,
                            Finding.Result.BOUNDED,
                            Finding.Result.FAILED);
            assertThat(prover.doubts()).singleElement().asString().contains("whatever the tables contain");

            Path waveform = folder.resolve("two.vcd");
            prover.writeWaveform(findings.get(3).counterexample().orElseThrow(), waveform);
            String vcd = Files.readString(waveform);
            String fails = vcd.replaceFirst("(?s).*\\$var \\w+ 4 (\\S+) checkFails .*", "$1");
            assertThat(vcd).contains("b1000 " + fails + "\n");
        }
    }
}
