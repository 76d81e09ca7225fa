package weft.formal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import weft.eda.Job;
import weft.eda.Tool;
import weft.error.ToolException;
import weft.files.Workspace;

/** Yosys's SAT solver, on one bench. An answer counts only if Yosys says it in so many words. */
final class Solver implements AutoCloseable {
    /** Besides its questions, Yosys gets the time of three more to read the design, and at least this. */
    private static final Duration LEAST_TO_READ = Duration.ofMinutes(1);

    private static final String SAVE = "opt_clean; opt_merge; opt_clean -purge; write_rtlil model.il";
    private static final String TIMED_OUT = "Interrupted SAT solver: TIMEOUT!";
    private static final Pattern ROW = Pattern.compile("(?m)^ +(\\d+) \\\\(\\w+) +\\S+ +\\S+ +([01]+)$");
    private static final Pattern BASE_CASE = Pattern.compile("Base case for induction length (\\d+) proven");

    /**
     * The solver's answer about some properties.
     *
     * @param holds whether they all do; if not, and none is broken, it ran out of time
     * @param cycles for a search, those in which all hold
     * @param broken those that fail at the end of the run that it found
     */
    record Answer(boolean holds, int cycles, Map<Property, Finding.Counterexample> broken) {}

    private final Bench bench;
    private final Workspace workspace = new Workspace();
    private final List<String> sources = new ArrayList<>();

    private Duration limit;

    /** The limit is for one question to the solver. */
    Solver(Bench bench, Duration limit) {
        this.bench = bench;
        this.limit = limit;
    }

    /**
     * Flattens the bench around this Verilog of its circuit, and drops all that no property depends on. At first a read from a
     * memory may give any word: what holds then holds with the real memory, but a counterexample may be false.
     */
    void load(Map<String, String> rtl) {
        rtl.forEach(workspace::write);
        rtl.keySet().stream().filter(name -> !name.endsWith(".hex")).forEach(sources::add);
        Map<String, String> own = bench.files();
        own.forEach(workspace::write);
        List<String> script = new ArrayList<>(read(Bench.TOP, own.keySet()));
        // Only once a memory is registers do its words have names.
        bench.openedModules().forEach(module -> script.add("opt_expr -keepdc " + module + "; memory_map " + module));
        script.add("flatten");
        // One command, since Yosys checks the whole design after each.
        script.add("connect -nomap -nounset -set "
                + bench.nets().stream().map(Net::tap).collect(joining(",")) + " "
                + bench.nets().stream().map(Net::name).collect(joining(",")));
        script.addAll(List.of("opt_clean -purge", "check -assert", "write_rtlil whole.il", "cutpoint t:$memrd*", SAVE));
        run(script, 0);
    }

    void limitTo(Duration shorter) {
        limit = shorter;
    }

    /** From now on the model is exact. */
    void addMemories() {
        run(List.of("read_rtlil whole.il", "opt_expr -keepdc", "opt_reduce", "memory_map", SAVE), 0);
    }

    /** Whether some run of that many cycles, without a reset, keeps the assumptions. Empty if it ran out of time. */
    Optional<Boolean> assumptionsCanHold(int cycles) {
        return Optional.of(sat(List.of(), List.of(), "-seq " + cycles + " -set inputs[0] 0", 1))
                .filter(log -> !log.contains(TIMED_OUT))
                .map(log -> decide(log, "finished - model found", "finished - no model found"));
    }

    /** Looks for the shortest run from power-up that breaks a property. They are known to hold for {@code clean} cycles. */
    Answer search(Collection<Property> properties, Collection<Property> proved, int clean, int cycles) {
        String log = sat(
                properties, proved, "-tempinduct-baseonly -tempinduct-skip " + clean + " -maxsteps " + cycles, cycles);
        int reached = BASE_CASE
                .matcher(log)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElse(clean);
        return answer(
                log,
                properties,
                reached,
                "proved base case for " + cycles + " steps: SUCCESS!",
                "model found for base case: FAIL!");
    }

    /** Whether, from any state, properties that have held for up to that many cycles hold in the next. */
    Answer step(Collection<Property> properties, Collection<Property> proved, int cycles) {
        String log = sat(properties, proved, "-tempinduct-inductonly -maxsteps " + cycles, cycles);
        return answer(log, properties, 0, "Induction step proven: SUCCESS!", "Reached maximum number of time steps");
    }

    /** Simulates the circuit on a counterexample, and writes all its signals as a waveform. */
    void replay(Finding.Counterexample counterexample, Path file) {
        workspace.write("Counterexample.v", bench.replay(counterexample));
        List<String> script = new ArrayList<>(read(Bench.REPLAY, List.of("Counterexample.v")));
        script.addAll(List.of(
                "opt_expr -keepdc",
                "memory_collect",
                "sim -clock clk_i -timescale 1ns -vcd replay.vcd -n "
                        + (counterexample.inputs().size() - 1)));
        run(script, 0);
        try {
            Files.copy(workspace.file("replay.vcd"), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        workspace.close();
    }

    /** The bench reads the checks' bits itself, to tell them apart. */
    private List<String> read(String top, Collection<String> more) {
        return List.of(
                "read_verilog -formal -defer "
                        + Stream.concat(sources.stream(), more.stream()).collect(joining(" ")),
                "hierarchy -check -top " + top,
                "proc -noopt",
                "delete t:$assert t:$assume t:$check");
    }

    private String sat(Collection<Property> properties, Collection<Property> proved, String mode, int questions) {
        List<String> script = new ArrayList<>(List.of("read_rtlil model.il"));
        StringBuilder sat = new StringBuilder("tee -q -o answer.txt sat " + mode + " -timeout "
                + Math.max(1, limit.toSeconds()) + " -set assumed 1 -show inputs");
        for (Property property : bench.properties()) {
            String output = outputOf(property);
            if (properties.contains(property)) {
                sat.append(" -prove " + output + " 0 -show " + output);
            } else if (proved.contains(property)) {
                sat.append(" -set " + output + " 0");
            } else {
                script.add("delete -output w:" + output);
            }
        }
        script.addAll(List.of("opt_clean -purge", sat.toString()));
        run(script, questions);
        try {
            return Files.readString(workspace.file("answer.txt"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Answer answer(String log, Collection<Property> properties, int cycles, String yes, String no) {
        if (log.contains(TIMED_OUT)) {
            return new Answer(false, cycles, Map.of());
        }
        if (decide(log, yes, no)) {
            return new Answer(true, cycles, Map.of());
        }
        Map<String, List<String>> run = new HashMap<>();
        for (MatchResult row : ROW.matcher(log.substring(Math.max(0, log.lastIndexOf("Signal Name"))))
                .results()
                .toList()) {
            run.computeIfAbsent(row.group(2), signal -> new ArrayList<>()).add(row.group(3));
        }
        Map<Property, Finding.Counterexample> broken = new LinkedHashMap<>();
        for (Property property : properties) {
            List<String> bits = run.getOrDefault(outputOf(property), List.of(""));
            int site = bits.get(bits.size() - 1).indexOf('1');
            if (site >= 0) {
                broken.put(
                        property,
                        new Finding.Counterexample(
                                property.sites().get(site).instance(), run.getOrDefault("inputs", List.of())));
            }
        }
        if (broken.isEmpty()) {
            throw unclear(log);
        }
        return new Answer(false, cycles, broken);
    }

    private static boolean decide(String log, String yes, String no) {
        if (log.contains(yes) == log.contains(no)) {
            throw unclear(log);
        }
        return log.contains(yes);
    }

    private static ToolException unclear(String log) {
        return new ToolException("yosys gave an answer that Weft cannot read:" + new Job.Ending(0, log).excerpt());
    }

    private String outputOf(Property property) {
        return "broken" + bench.properties().indexOf(property);
    }

    private void run(List<String> script, int questions) {
        workspace.write("proof.ys", String.join("\n", script) + "\n");
        new Job(
                        workspace.folder(),
                        limit.multipliedBy(questions).plus(ObjectUtils.max(limit.multipliedBy(3), LEAST_TO_READ)))
                .succeed(Tool.YOSYS, List.of("-q", "-s", "proof.ys"));
    }
}
