package weft.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import weft.error.BadInputException;

/** Replaces files so that, whenever Weft is stopped, each has either its old content or all of its new. */
public final class AtomicFile {
    /** Writes a file's content to another path. */
    public interface Content {
        void writeTo(Path path) throws IOException;
    }

    private AtomicFile() {}

    /** Fails now, rather than after a long run, if a file could not be written. Makes its folder. */
    public static void requireWritable(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("cannot write " + file + ": it is "
                    + (Files.isDirectory(file) ? "a folder" : "not a regular file"));
        }
        try {
            Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
            Files.delete(Files.createTempFile(folder, ".", ".partial"));
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + TextFiles.reason(e), e);
        }
    }

    /** Whether two paths lead to one file, or would once it is written. */
    public static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(
                    a.toAbsolutePath().normalize(), b.toAbsolutePath().normalize());
        } catch (IOException oneIsAbsent) {
            return false;
        }
    }

    public static void write(Path file, String text) {
        write(file, path -> Files.writeString(path, text));
    }

    public static void write(Path file, Content content) {
        try {
            // Through a symbolic link, not over it.
            Path target = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
            Path partial = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID() + ".partial");
            try {
                Files.createDirectories(target.getParent());
                content.writeTo(partial);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                partial.toFile().delete();
            }
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + TextFiles.reason(e), e);
        }
    }
}
