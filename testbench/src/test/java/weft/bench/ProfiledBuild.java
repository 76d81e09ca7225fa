package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import weft.eda.BuildCache;
import weft.eda.Job;
import weft.eda.Tool;
import weft.files.Workspace;

/**
 * Builds a harness into the fastest program that we know how to get from one Verilator. The models are without their checks. All code
 * that runs in every cycle is one unit of translation, so that the compiler can inline across it. That unit is compiled twice: first
 * to take a profile on the warm-up of each script, and then with that profile.
 */
final class ProfiledBuild {
    /** A built program, and the version of Verilator that made it. */
    record Program(String version, Path file) {}

    private static final String VERILATE = "--cc -O3 --x-assign fast --x-initial fast --noassert -DSYNTHESIS -Wno-lint";
    private static final String COMPILE = "-std=gnu++17 -march=native";
    private static final String RUNTIME = "-O2 -c runtime.cpp";
    private static final String SLOW = "-O0 -c slow.cpp";
    private static final String INSTRUMENTED = "-O2 -fprofile-generate -c fast.cpp";
    private static final String OPTIMISED = "-O2 -fprofile-use -Werror=missing-profile -c fast.cpp";
    private static final String LINK = "fast.o slow.o runtime.o -pthread -o loop";

    private final Verilator verilator;
    private final Harness harness;
    private final Workspace workspace;
    private final Path folder;
    private final Job job;

    private ProfiledBuild(Verilator verilator, Harness harness, Workspace workspace, String subfolder) {
        this.verilator = verilator;
        this.harness = harness;
        this.workspace = workspace;
        folder = workspace.file(subfolder + "/loop").getParent();
        job = new Job(folder, Duration.ofMinutes(30));
    }

    /** Writes the harness's files into the workspace, where the programs are to run, and builds those that the cache lacks. */
    static List<Program> ofEach(List<Verilator> verilators, Harness harness, List<Script> scripts, Workspace workspace)
            throws IOException {
        harness.files().forEach(workspace::write);
        List<Program> programs = new ArrayList<>();
        for (Verilator verilator : verilators) {
            programs.add(new ProfiledBuild(verilator, harness, workspace, "build-" + programs.size()).program(scripts));
        }
        return programs;
    }

    private Program program(List<Script> scripts) throws IOException {
        // The compiler's macros tell its version, and what "native" means on this processor.
        String tools = String.join(
                "\n", verilator.banner(), COMPILE, RUNTIME, job.succeed(Tool.CXX, words(COMPILE + " -dM -E -x c++ -")));
        String key = String.join(
                "\n",
                tools,
                List.of(VERILATE, SLOW, INSTRUMENTED, OPTIMISED, LINK).toString(),
                harness.main(),
                harness.models().toString(),
                Remembered.digest(harness.files()));
        Path program = folder.resolve("loop");
        if (!BuildCache.restore(key, program)) {
            System.out.println("Building with Verilator " + verilator.version() + ", once.");
            verilate();
            compileRuntime(tools);
            compile(SLOW);
            compile(INSTRUMENTED);
            compile(LINK + " -fprofile-generate");
            scripts.forEach(script -> train(program, script));
            compile(OPTIMISED);
            compile(LINK);
            BuildCache.keep(key, program);
        }
        return new Program(verilator.version(), program);
    }

    /** Writes the models, and gathers them into one unit for the code of every cycle and one for the code of start-up. */
    private void verilate() throws IOException {
        for (CellModel model : harness.models()) {
            List<String> arguments = words(VERILATE + " --prefix V" + model.name() + " --Mdir " + folder);
            arguments.addAll(model.arguments());
            verilator.run(new Job(workspace.folder(), job.limit()), arguments);
        }
        Map<Boolean, String> bySlowness;
        try (Stream<Path> files = Files.list(folder)) {
            bySlowness = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".cpp"))
                    .sorted()
                    .collect(Collectors.partitioningBy(
                            name -> name.contains("__Slow"), Collectors.mapping(ProfiledBuild::include, joining())));
        }
        Files.writeString(folder.resolve("slow.cpp"), bySlowness.get(true));
        Files.writeString(folder.resolve("fast.cpp"), bySlowness.get(false) + harness.main());
    }

    private void compileRuntime(String tools) throws IOException {
        Path object = folder.resolve("runtime.o");
        if (!BuildCache.restore(tools, object)) {
            Files.writeString(
                    folder.resolve("runtime.cpp"), include("verilated.cpp") + include("verilated_threads.cpp"));
            compile(RUNTIME);
            BuildCache.keep(tools, object);
        }
    }

    private void train(Path program, Script script) {
        try (Replay replay = new Replay(program, workspace.folder(), script)) {
            replay.settle();
            replay.finish();
        }
    }

    private void compile(String step) {
        List<String> arguments = words(COMPILE + " " + step);
        arguments.addAll(
                List.of("-I" + verilator.include(), "-I" + verilator.include().resolve("vltstd")));
        job.succeed(Tool.CXX, arguments);
    }

    /** Newer versions of Verilator refuse the headers of two models in one unit while this macro is set. */
    private static String include(String file) {
        return "#include \"" + file + "\"\n#undef VL_PCH_INCLUDED\n";
    }

    private static List<String> words(String text) {
        return new ArrayList<>(List.of(StringUtils.split(text)));
    }
}
