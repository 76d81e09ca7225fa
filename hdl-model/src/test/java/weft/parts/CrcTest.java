package weft.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;
import static weft.parts.StreamBench.randomWords;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.parts.CrcAlgorithm.Reflection;
import weft.parts.StreamBench.Lanes;
import weft.sim.CheckFailedException;

class CrcTest {

    /** A beat keeps all its lanes, or at random fewer. The other lanes hold noise. */
    private static List<Lanes> beatsOf(List<Long> symbols, int laneBits, int lanes, Random random) {
        List<Lanes> beats = new ArrayList<>();
        int next = 0;
        do {
            int kept = Math.min(symbols.size() - next, random.nextBoolean() ? lanes : random.nextInt(lanes + 1));
            long data = 0;
            for (int lane : range(lanes)) {
                data |= (lane < kept ? symbols.get(next++) : random.nextLong(1L << laneBits)) << (lane * laneBits);
            }
            beats.add(new Lanes(next == symbols.size(), (1L << kept) - 1, data));
        } while (next < symbols.size());
        return beats;
    }

    private static List<BigInteger> crcsOf(List<List<Long>> packets, CrcAlgorithm algorithm, int laneBits, int lanes) {
        Crc crc = new Crc(algorithm, laneBits, lanes);
        var bench = StreamBench.withStalls(crc);
        Random random = new Random(lanes);
        bench.sendBeats(
                crc.in,
                packets.stream()
                        .flatMap(packet -> beatsOf(packet, laneBits, lanes, random).stream())
                        .toList());
        List<BigInteger> crcs = bench.receive(crc.out, () -> bench.sim.peekBig(crc.out.data()));
        bench.run();
        return crcs;
    }

    private static BigInteger checksumOf(List<Long> bytes, Checksum checksum) {
        bytes.forEach(value -> checksum.update(value.intValue()));
        return BigInteger.valueOf(checksum.getValue());
    }

    @ParameterizedTest(name = "{0} bytes a cycle")
    @ValueSource(ints = {1, 3, 8})
    void equalsJavasCrc32AndCrc32c(int lanes) {
        List<List<Long>> packets = listOf(20, length -> randomWords(length, 8, length));

        assertThat(crcsOf(packets, CrcAlgorithm.CRC_32, 8, lanes))
                .isEqualTo(packets.stream()
                        .map(packet -> checksumOf(packet, new CRC32()))
                        .toList());
        assertThat(crcsOf(packets, CrcAlgorithm.CRC_32C, 8, lanes))
                .isEqualTo(packets.stream()
                        .map(packet -> checksumOf(packet, new CRC32C()))
                        .toList());
    }

    /** An algorithm's published check value is its CRC of the text 123456789. The numbers are in hexadecimal. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            CRC-3/GSM,       3,  3,                     0,                NONE,   7,                4
            CRC-5/USB,       5,  05,                    1f,               BOTH,   1f,               19
            CRC-7/MMC,       7,  09,                    0,                NONE,   0,                75
            CRC-8/SMBUS,     8,  07,                    0,                NONE,   0,                f4
            CRC-12/UMTS,     12, 80f,                   0,                OUTPUT, 0,                daf
            CRC-15/CAN,      15, 4599,                  0,                NONE,   0,                059e
            CRC-16/IBM-3740, 16, 1021,                  ffff,             NONE,   0,                29b1
            CRC-16/RIELLO,   16, 1021,                  b2aa,             BOTH,   0,                63d0
            CRC-16/DECT-R,   16, 0589,                  0,                NONE,   0001,             007e
            CRC-24/OPENPGP,  24, 864cfb,                b704ce,           NONE,   0,                21cf02
            CRC-32/BZIP2,    32, 04c11db7,              ffffffff,         NONE,   ffffffff,         fc891918
            CRC-64/XZ,       64, 42f0e1eba9ea3693,      ffffffffffffffff, BOTH,   ffffffffffffffff, 995dc9bbdf1939fa
            CRC-82/DARC,     82, 0308c0111011401440411, 0,                BOTH,   0,                09ea83f625023801fd612
            """)
    void givesThePublishedCheckValue(
            String name,
            int width,
            String polynomial,
            String initial,
            Reflection reflection,
            String finalXor,
            String check) {
        var algorithm = new CrcAlgorithm(width, hex(polynomial), hex(initial), reflection, hex(finalXor));
        List<Long> text = "123456789".chars().asLongStream().boxed().toList();

        for (int lanes : List.of(1, 3)) {
            assertThat(crcsOf(List.of(text, text), algorithm, 8, lanes))
                    .as(name)
                    .containsExactly(hex(check), hex(check));
        }
    }

    private static BigInteger hex(String digits) {
        return new BigInteger(digits, 16);
    }

    @ParameterizedTest(name = "width {0}, {2} lanes of {1} bits")
    @CsvSource({"1, 1, 1", "1, 5, 2", "11, 1, 1", "11, 1, 13", "11, 3, 5", "6, 17, 1"})
    void equalsAShiftRegisterThatTakesABitAtATime(int width, int laneBits, int lanes) {
        List<List<Long>> packets = listOf(16, length -> randomWords(length, laneBits, length));
        List<Long> numbers = randomWords(3, width, 7);
        long polynomial = numbers.get(0) | 1;
        for (Reflection reflection : Reflection.values()) {
            List<BigInteger> expected = new ArrayList<>();
            for (List<Long> packet : packets) {
                long register = numbers.get(1);
                for (long symbol : packet) {
                    long ordered = Set.of(Reflection.INPUT, Reflection.BOTH).contains(reflection)
                            ? reversed(symbol, laneBits)
                            : symbol;
                    for (int bit = laneBits - 1; bit >= 0; bit--) {
                        long feedback = ((register >> (width - 1)) ^ (ordered >> bit)) & 1;
                        register = ((register << 1) % (1L << width)) ^ (feedback * polynomial);
                    }
                }
                long result = Set.of(Reflection.OUTPUT, Reflection.BOTH).contains(reflection)
                        ? reversed(register, width)
                        : register;
                expected.add(BigInteger.valueOf(result ^ numbers.get(2)));
            }
            var algorithm = CrcAlgorithm.of(width, polynomial, numbers.get(1), reflection, numbers.get(2));

            assertThat(crcsOf(packets, algorithm, laneBits, lanes))
                    .as("%s", reflection)
                    .isEqualTo(expected);
        }
    }

    private static long reversed(long bits, int width) {
        return Long.reverse(bits) >>> (Long.SIZE - width);
    }

    @Test
    void takesAPacketInEveryCycle() {
        Crc crc = new Crc(CrcAlgorithm.CRC_32, 8, 1);
        var bench = StreamBench.atFullRate(crc);
        bench.sendBeats(crc.in, listOf(20, beat -> new Lanes(true, 1, beat)));
        List<Long> crcs = bench.receiveWords(crc.out);

        assertThat(bench.run()).isEqualTo(21);
        assertThat(crcs).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void aGapAmongTheKeptLanesIsAnError() {
        Crc crc = new Crc(CrcAlgorithm.CRC_32, 8, 3);
        var bench = StreamBench.atFullRate(crc);
        bench.sendBeats(crc.in, List.of(new Lanes(true, 0b101, 0)));

        assertThatThrownBy(bench::run)
                .isInstanceOf(CheckFailedException.class)
                .hasMessageContaining("a lane is kept above one that is not");
    }

    @Test
    void refusesNumbersThatAreNoAlgorithm() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CrcAlgorithm.of(16, 0x11021, 0, Reflection.NONE, 0))
                .withMessage("polynomial must be an unsigned number of 16 bits, but is 0x11021");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CrcAlgorithm.of(32, 0xEDB88320L, 0, Reflection.BOTH, 0))
                .withMessageStartingWith("polynomial must be odd, but is 0xedb88320. Give it in its normal form");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CrcAlgorithm.of(32, 0x04C11DB7, 0xFFFFFFFF, Reflection.BOTH, 0))
                .withMessageStartingWith("initial must be an unsigned number of 32 bits")
                .withMessageEndingWith("end it with an L.");
    }
}
