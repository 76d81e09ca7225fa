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
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot write " + file + ": it is a folder");
        }
        try {
            Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
            Files.delete(Files.createTempFile(folder, ".", ".partial"));
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + TextFiles.reason(e), e);
        }
    }

    public static void write(Path file, String text) {
        write(file, path -> Files.writeString(path, text));
    }

    public static void write(Path file, Content content) {
        Path partial = file.resolveSibling("." + file.getFileName() + "." + UUID.randomUUID() + ".partial");
        try {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                content.writeTo(partial);
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                partial.toFile().delete();
            }
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + TextFiles.reason(e), e);
        }
    }
}
