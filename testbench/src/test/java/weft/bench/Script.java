package weft.bench;

import java.nio.file.Path;
import java.util.List;

/**
 * What Verilator is to replay: a warm-up, and then samples of equal length.
 *
 * @param inputs the file of the inputs
 * @param checksums the twin's checksum after the warm-up, and after each sample
 * @param chips the number of routers or switches, by which a rate counts each cycle
 */
record Script(Path inputs, int warmup, int sampleCycles, List<Long> checksums, int chips) {}
