package weft.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import weft.eda.BuildCache;
import weft.files.Digest;
import weft.files.Json;
import weft.files.Workspace;

/** Keeps the results of slow searches in the cache of builds. */
final class Remembered {
    private Remembered() {}

    /** Runs the search only if the cache has no result under the key, which must hold all that decides the result. */
    static <T> T orElse(String key, Class<T> type, Supplier<T> search) {
        try (Workspace workspace = new Workspace()) {
            Path file = workspace.file("result.json");
            if (!BuildCache.restore(key, file)) {
                Files.writeString(file, Json.GSON.toJson(search.get()));
                BuildCache.keep(key, file);
            }
            return Json.GSON.fromJson(Files.readString(file), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A part of a key that stands for the names and the texts of some files. */
    static String digest(Map<String, String> files) {
        return Digest.of(new TreeMap<>(files).toString());
    }
}
