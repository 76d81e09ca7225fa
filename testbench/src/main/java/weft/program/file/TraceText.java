package weft.program.file;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import weft.error.BadInputException;
import weft.files.TextFiles;

/** The lines of a trace, which is either one file of actions or an index of such files. */
final class TraceText {
    /** The limit for all the files of a trace together. */
    private static final int MOST_MEGABYTES = 512;

    private static final String BLANKS = " \t\u00a0";

    private final Map<Path, String> texts = new LinkedHashMap<>();
    private final boolean hasIndex;

    TraceText(Path file) {
        String text = TextFiles.read(file, MOST_MEGABYTES);
        hasIndex = !first(file, text).isAction();
        if (!hasIndex) {
            texts.put(file, text);
            return;
        }
        long size = 0;
        for (Iterator<TraceLine> entries = lines(file, text, "\n"); entries.hasNext(); ) {
            Path listed = locate(entries.next());
            String actions = TextFiles.read(listed, MOST_MEGABYTES);
            first(listed, actions);
            size += texts.put(listed, actions) == null ? actions.length() : 0;
            if (size > (long) MOST_MEGABYTES << 20) {
                throw new BadInputException(
                        file + ": its files are larger than the limit of " + MOST_MEGABYTES + " MiB for a trace");
            }
        }
    }

    boolean hasIndex() {
        return hasIndex;
    }

    /** Goes through all lines but blank ones and comments, file by file. */
    void forEach(Consumer<TraceLine> action) {
        texts.forEach((file, text) -> lines(file, text, BLANKS).forEachRemaining(action));
    }

    @CanIgnoreReturnValue
    private static TraceLine first(Path file, String text) {
        Iterator<TraceLine> lines = lines(file, text, BLANKS);
        if (!lines.hasNext()) {
            throw new BadInputException(file + ":1: the file holds no actions. It may have been cut short.");
        }
        return lines.next();
    }

    private static Iterator<TraceLine> lines(Path file, String text, String separators) {
        int[] number = {0};
        return text.lines()
                .map(line -> new TraceLine(
                        file, ++number[0], List.of(StringUtils.split(StringUtils.strip(line, BLANKS), separators))))
                .filter(line -> !line.words().isEmpty() && !line.words().get(0).startsWith("#"))
                .iterator();
    }

    /**
     * Finds a file that an index lists. SimGrid writes each path as seen from the folder in which it ran, but always puts the files into
     * a folder beside the index. So if the whole path leads nowhere from the index, its last two parts do.
     */
    private static Path locate(TraceLine entry) {
        String name = entry.words().get(0);
        Optional<Path> found;
        try {
            Path path = Path.of(name);
            int parts = path.getNameCount();
            found = Stream.of(path, parts > 2 ? path.subpath(parts - 2, parts) : path)
                    .map(entry.file()::resolveSibling)
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException e) {
            found = Optional.empty();
        }
        return found.orElseThrow(() -> entry.error(TextFiles.quoted(name, 200)
                + " is neither an action, such as \"0 init\", nor the path of a file from the folder of this index"));
    }
}
