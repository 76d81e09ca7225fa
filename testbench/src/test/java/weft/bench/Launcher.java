package weft.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import weft.files.Workspace;

/** A {@code weft} script. It runs whole commands, in a heap that keeps the process under 4 GiB. */
record Launcher(Path script) {
    static final Launcher OWN = new Launcher(Path.of("weft").toAbsolutePath());

    private static final int POLL_MILLIS = 20;

    /** What a command took from its start to its end. The peak of its resident memory is absent where there is no {@code /proc}. */
    record Cost(double seconds, OptionalLong peakKib) {}

    Cost run(String command, Workspace workspace) throws IOException, InterruptedException {
        ProcessBuilder weft =
                new ProcessBuilder(Stream.concat(Stream.of(script.toString()), Arrays.stream(command.split(" ")))
                        .toList());
        weft.environment().put("WEFT_JAVA_OPTS", "-Xmx3500m");
        long start = System.nanoTime();
        Process process = weft.directory(workspace.folder().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        OptionalLong peak = OptionalLong.empty();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            OptionalLong now = peakKib(process);
            peak = now.isPresent() ? now : peak;
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(script + " " + command + " exited with " + process.exitValue());
        }
        return new Cost(seconds, peak);
    }

    /** The script replaces itself with Java, so the process is Java's. Linux forgets the peak when the process ends. */
    private static OptionalLong peakKib(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(StringUtils.getDigits(line)))
                    .findFirst();
        } catch (IOException absent) {
            return OptionalLong.empty();
        }
    }
}
