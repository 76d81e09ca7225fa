package weft.cosim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import weft.cosim.replay.Replay;
import weft.cosim.replay.Subject;
import weft.design.Designs;
import weft.export.Target;
import weft.export.Unit;
import weft.setup.Design;

/** Co-simulation must be able to fail: it runs on copies of the router's Verilog that each have one operator changed. */
@Tag("campaign")
class MutationTest {
    private static final int MUTANTS = 50;

    /** Binary operators stand between spaces, and unary ones directly before their operand. */
    private static final Pattern OPERATOR =
            Pattern.compile("(?<= )(&&|\\|\\||==|!=|>=|<<|>>|[&|^+<>-])(?= |$)|[!~](?=[\\w(])");

    private static final Map<String, String> SWAPS = Map.ofEntries(
            Map.entry("&&", "||"),
            Map.entry("||", "&&"),
            Map.entry("==", "!="),
            Map.entry("!=", "=="),
            Map.entry(">=", "<"),
            Map.entry("<", ">="),
            Map.entry(">", "<="),
            Map.entry("<<", ">>"),
            Map.entry(">>", "<<"),
            Map.entry("&", "|"),
            Map.entry("|", "&"),
            Map.entry("^", "|"),
            Map.entry("+", "-"),
            Map.entry("-", "+"),
            Map.entry("!", ""),
            Map.entry("~", ""));

    private record Mutant(String file, int line, String text) {}

    /** Every operator in the logic, but none in comments, in the sink of unused bits, or in what only a simulator sees. */
    private static List<Mutant> everyMutant(Map<String, String> files) {
        List<Mutant> mutants = new ArrayList<>();
        files.forEach((file, text) -> {
            List<String> lines = text.lines()
                    .takeWhile(line -> !line.startsWith("`if") && !line.contains("wire unused ="))
                    .toList();
            for (int line = 0; line < lines.size(); line++) {
                String source = lines.get(line);
                Matcher found = OPERATOR.matcher(source.replaceFirst("//.*", ""));
                while (found.find()) {
                    mutants.add(new Mutant(
                            file,
                            line,
                            source.substring(0, found.start())
                                    + SWAPS.get(found.group())
                                    + source.substring(found.end())));
                }
            }
        });
        return mutants;
    }

    private static boolean survives(Subject subject, Mutant mutant) {
        Map<String, String> files = new LinkedHashMap<>(subject.verilog().files());
        List<String> lines = new ArrayList<>(files.get(mutant.file()).lines().toList());
        lines.set(mutant.line(), mutant.text());
        files.put(mutant.file(), String.join("\n", lines) + "\n");
        try (Replay replay = new Replay(subject, files, Simulator.ICARUS.tool(), Replay.TIME_LIMIT)) {
            return replay.run().difference().isEmpty();
        }
    }

    @Test
    void catchesNearlyEveryChangedOperator() {
        // On shorter sides some ports have no link, or no route goes straight on, and no stimulus reaches that logic.
        Design design = Designs.network("tofu", List.of("network.shape=4x4x4"));
        Subject subject = Target.of(design, Unit.CHIP, Target.Purpose.SIMULATING, Replay.DEFAULT_CYCLES, 1)
                .subject();
        List<Mutant> mutants = everyMutant(subject.verilog().files());
        Collections.shuffle(mutants, new Random(Long.getLong("weft.seed", 1)));

        List<Mutant> survivors = mutants.subList(0, MUTANTS).parallelStream()
                .filter(mutant -> survives(subject, mutant))
                .toList();
        System.out.println((MUTANTS - survivors.size()) + " of " + MUTANTS + " mutants caught, drawn from "
                + mutants.size() + ". Survivors: " + survivors);
        assertThat(survivors).hasSizeLessThanOrEqualTo(5);
        assertThat(survives(subject, new Mutant(mutants.get(0).file(), 0, "// The control: only a comment differs.")))
                .isTrue();
    }
}
