package weft.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import weft.eda.Job;
import weft.eda.Tool;
import weft.files.Workspace;

/**
 * One installation of Verilator.
 *
 * @param version such as {@code 5.006}
 * @param banner all that the program says about its version
 * @param include the folder of its run-time library
 */
record Verilator(Path program, String version, String banner, Path include) {
    /** The programs that some text names, with spaces between them, or else the one on the PATH. */
    static List<Verilator> named(String programs) {
        return programs.isBlank()
                ? List.of(at(Tool.VERILATOR.require()))
                : Arrays.stream(StringUtils.split(programs))
                        .map(program -> at(Path.of(program).toAbsolutePath()))
                        .toList();
    }

    private static Verilator at(Path program) {
        try (Workspace workspace = new Workspace()) {
            Job job = new Job(workspace.folder(), Duration.ofMinutes(1));
            String banner = succeed(job, program, List.of("--version")).strip();
            if (!banner.startsWith("Verilator ")) {
                throw new IllegalArgumentException(program + " is not Verilator. It says: " + banner);
            }
            String root =
                    succeed(job, program, List.of("--getenv", "VERILATOR_ROOT")).strip();
            return new Verilator(program, StringUtils.split(banner)[1], banner, Path.of(root, "include"));
        }
    }

    void run(Job job, List<String> arguments) {
        succeed(job, program, arguments);
    }

    private static String succeed(Job job, Path program, List<String> arguments) {
        Job.Ending ending = job.run(program, arguments);
        if (ending.status() != 0) {
            throw ending.failureOf(Tool.VERILATOR);
        }
        return ending.log();
    }
}
