package weft.export;

import com.google.gson.JsonParseException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import weft.error.BadInputException;
import weft.files.Json;
import weft.files.TextFiles;
import weft.verilog.text.Naming;

/**
 * The file in which a generated folder says what each of its modules was made from. A definition's name holds its parameters or a
 * hash of them, so the file shows whether the folder belongs to a design, and under which names. A folder without the file is
 * from release 0.1.0, whose modules had the names of their definitions.
 *
 * @param name what {@code generate --name} was given
 * @param modules each module's name, by the name of its definition
 */
record ModuleRecord(
        int format, @Nullable String name, @Nullable Map<String, String> modules) {
    static final String FILE = "weft-modules.json";

    private static final int FORMAT = 1;
    private static final String IDENTIFIER = "[A-Za-z_][\\w$]*";

    static String text(Naming naming) {
        return Json.GSON.toJson(new ModuleRecord(FORMAT, naming.prefix().orElse(null), new TreeMap<>(naming.modules())))
                + "\n";
    }

    static Naming read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return Naming.FIRST_RELEASE;
        }
        try {
            ModuleRecord read = Json.GSON.fromJson(TextFiles.read(file, 16), ModuleRecord.class);
            if (read != null && read.format > FORMAT) {
                throw new BadInputException(
                        file + " was written by a newer Weft. Use that, or generate the folder again.");
            }
            if (read == null
                    || read.format < 1
                    || read.modules == null
                    || !Json.isWhole(read.modules.values())
                    || !read.modules.values().stream().allMatch(module -> module.matches(IDENTIFIER))
                    || (read.name != null && !read.name.matches(IDENTIFIER))) {
                throw new JsonParseException("no names of modules");
            }
            return new Naming(Optional.ofNullable(read.name), read.modules, false);
        } catch (JsonParseException e) {
            throw new BadInputException(
                    file + " is damaged, so Weft cannot tell which design the folder holds. Generate the folder again.",
                    e);
        }
    }
}
