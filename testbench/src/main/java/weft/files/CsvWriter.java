package weft.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV that a spreadsheet opens safely: text that it would take for a formula gets an apostrophe in front. */
public final class CsvWriter implements Closeable {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    private static final Pattern FORMULA = Pattern.compile("(?s)(?!-?[\\d.]+$)[=+\\-@\\t\\r].*");

    private final Writer out;

    public CsvWriter(Path file) throws IOException {
        out = Files.newBufferedWriter(file);
    }

    public void row(List<?> cells) throws IOException {
        FORMAT.printRecord(
                out,
                cells.stream()
                        .map(cell -> cell instanceof String text
                                        && FORMULA.matcher(text).matches()
                                ? "'" + text
                                : cell)
                        .toArray());
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
