package weft.design;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import weft.error.BadInputException;
import weft.files.TextFiles;

/** The keys of a design file and of its overrides, each with where it was written. Immutable. */
public final class Settings {
    private static final int MOST_MEGABYTES = 4;

    private final String source;
    private final Path folder;
    private final Map<String, Value> values;
    private final Set<String> overridden;

    private Settings(String source, Path folder, Map<String, Value> values, Set<String> overridden) {
        this.source = source;
        this.folder = folder;
        this.values = values;
        this.overridden = overridden;
    }

    /** From a file, or else a built-in design. */
    public static Settings load(String fileOrName) {
        Path file = Path.of(fileOrName);
        Optional<BuiltIn> builtIn = Spelling.parse(BuiltIn.class, fileOrName);
        if (builtIn.isPresent() && !Files.isRegularFile(file)) {
            return parse(builtIn.get().text(), "built-in design " + Spelling.of(builtIn.get()), Path.of(""));
        }
        if (!Files.exists(file)) {
            throw new BadInputException(
                    fileOrName + " is neither a file nor a built-in design (" + Spelling.list(BuiltIn.class) + ")");
        }
        return parse(TextFiles.read(file, MOST_MEGABYTES), fileOrName, file.resolveSibling(""));
    }

    private static Settings parse(String text, String source, Path folder) {
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            String line = text.lines()
                    .skip(error.position().line() - 1L)
                    .findFirst()
                    .orElse("")
                    .strip();
            throw new BadInputException(source + ":" + error.position().line() + ": not valid TOML: "
                    + error.getMessage() + (line.isEmpty() ? "" : "\n  " + StringUtils.abbreviate(line, 120)));
        }
        Map<String, Value> values = new LinkedHashMap<>();
        for (List<String> path : toml.keyPathSet(true)) {
            Object raw = requireNonNull(toml.get(path));
            if (!(raw instanceof TomlTable table) || table.isEmpty()) {
                add(
                        values,
                        String.join(".", path),
                        raw,
                        source + ":"
                                + requireNonNull(toml.inputPositionOf(path)).line());
            }
        }
        return new Settings(source, folder, values, Set.of());
    }

    /** With each {@code KEY=VALUE} applied. A value is TOML, or else it is taken as a word. */
    public Settings with(List<String> overrides, String option) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        Set<String> keys = new HashSet<>(overridden);
        for (String override : overrides) {
            String[] parts = override.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
                throw new BadInputException(
                        option + " " + override + ": expected KEY=VALUE, such as network.shape=4x4");
            }
            String text = parts[1].strip().replaceFirst("^\\.(?=\\d+$)", "0.");
            TomlParseResult toml = Toml.parse("value = " + text);
            // TOML would read the sides 0x4 as a hexadecimal number.
            boolean word = toml.hasErrors()
                    || toml.size() != 1
                    || (text.startsWith("0x") && parts[0].strip().equals(Key.SHAPE.toString()));
            add(changed, parts[0].strip(), word ? text : requireNonNull(toml.get("value")), option + " " + override);
            keys.add(parts[0].strip());
        }
        return new Settings(source, folder, changed, keys);
    }

    private static void add(Map<String, Value> values, String key, Object raw, String origin) {
        if (raw instanceof TomlTable table && (Key.isTable(key) || key.startsWith(Key.PARAMS + "."))) {
            table.entrySet().forEach(entry -> add(values, key + "." + entry.getKey(), entry.getValue(), origin));
        } else if (Key.isTable(key)) {
            throw new BadInputException(
                    origin + ": " + key + " must be a table, written as [" + key + "] on a line of its own");
        } else if (Key.isKnown(key)) {
            values.put(key, new Value(key, plain(raw), origin));
        } else {
            throw new BadInputException(
                    origin + ": unknown key " + key + ". The nearest valid key is " + Key.nearest(key) + ".");
        }
    }

    private static Object plain(Object raw) {
        if (raw instanceof TomlTable table) {
            return table.entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, entry -> plain(entry.getValue())));
        }
        return raw instanceof TomlArray array
                ? array.toList().stream().map(Settings::plain).toList()
                : raw;
    }

    /** The file's name, or the built-in design's. */
    public String source() {
        return source;
    }

    boolean describesComponent() {
        return values.keySet().stream().anyMatch(key -> key.startsWith("component."));
    }

    /** A path as written for a key: relative to the design file, or if it was an override, to the working folder. */
    Path path(Value value) {
        return (overridden.contains(value.key()) ? Path.of("") : folder).resolve(value.text());
    }

    Optional<Value> find(Key key) {
        return Optional.ofNullable(values.get(key.toString()));
    }

    Value require(Key key, String example) {
        return find(key)
                .orElseThrow(() -> new BadInputException(
                        find(Key.TOPOLOGY).map(Value::origin).orElse(source + ":1") + ": " + key
                                + " is missing. For example: " + example));
    }

    Collection<Value> all() {
        return values.values();
    }

    boolean isOverridden(String key) {
        return overridden.contains(key);
    }

    String origin(Key key) {
        return find(key).map(Value::origin).orElse(source);
    }
}
