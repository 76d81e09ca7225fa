package weft.cosim.replay;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import weft.sim.model.Vcd;

/** Turns some cycles of a pair of trace files into a VCD file. */
final class Waveform {
    private Waveform() {}

    static void write(Subject subject, Path inputsFile, Path outputsFile, long from, long end, Path target)
            throws IOException {
        TraceFormat driven = new TraceFormat(subject.driven());
        TraceFormat compared = new TraceFormat(subject.compared());
        List<Vcd.Variable> variables = Stream.concat(driven.nets.stream(), compared.nets.stream())
                .map(net -> new Vcd.Variable(net.name(), net.width()))
                .toList();
        try (BufferedReader inputs = Files.newBufferedReader(inputsFile);
                BufferedReader outputs = Files.newBufferedReader(outputsFile);
                Vcd vcd = new Vcd(target, subject.verilog().top(), variables)) {
            for (long cycle = 0; cycle < end; cycle++) {
                String in = inputs.readLine();
                String out = outputs.readLine();
                if (cycle >= from) {
                    vcd.sample(
                            cycle,
                            net -> binary(
                                    net < driven.nets.size()
                                            ? driven.digits(in, net)
                                            : compared.digits(out, net - driven.nets.size()),
                                    variables.get(net).width()));
                }
            }
        }
    }

    private static String binary(String digits, int width) {
        String bits = digits.chars()
                .map(digit -> Character.digit(digit, 16))
                .mapToObj(value ->
                        value < 0 ? "xxxx" : Integer.toBinaryString(16 + value).substring(1))
                .collect(joining());
        return bits.substring(bits.length() - width);
    }
}
