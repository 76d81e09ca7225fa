package weft.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import weft.eda.Job;

/** A rival's process, which lives through all rounds of a row so that it fills its network only once. */
final class Child implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private final Path folder;
    private final String name;
    private final Process process;
    private final BufferedReader output;
    private final PrintWriter input;

    Child(Path folder, Path program, String argument) {
        this.folder = folder;
        name = program.getFileName().toString();
        ProcessBuilder builder = new ProcessBuilder(program.toString(), argument)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // The twin's heap is in large pages where Linux offers them, and this makes the C library ask for them too.
        builder.environment().put("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        CompletableFuture.delayedExecutor(LIMIT.toSeconds(), TimeUnit.SECONDS).execute(process::destroyForcibly);
        output = process.inputReader(UTF_8);
        input = new PrintWriter(process.outputWriter(UTF_8), true);
    }

    void writeLine(String line) {
        input.println(line);
    }

    String readLine() {
        try {
            String line = output.readLine();
            if (line == null) {
                throw new IllegalStateException(name + " ended too soon, with status " + status());
            }
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Sends a signal, such as {@code STOP}. */
    void signal(String signal) {
        Job.Ending ending =
                new Job(folder, LIMIT).run(Path.of("sh"), List.of("-c", "kill -" + signal + " " + process.pid()));
        if (ending.status() != 0) {
            throw new IllegalStateException("cannot send " + signal + " to " + name + ":" + ending.excerpt());
        }
    }

    /** Ends its input, and waits for it to end by itself. */
    void finish() {
        input.close();
        if (status() != 0) {
            throw new IllegalStateException(name + " ended with status " + status());
        }
    }

    private int status() {
        return process.onExit().join().exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
