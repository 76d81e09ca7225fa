package weft.traffic;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import weft.error.BadInputException;
import weft.files.TextFiles;

/** A user's table of numbers, as a spreadsheet or a script saved it. */
final class CsvFile {
    private static final int MOST_MEGABYTES = 256;
    /** A header, or the first numbers, must come within these. */
    static final int TOP_LINES = 100;

    /** Any number with no more digits than this fits a long. */
    private static final int PLAIN_DIGITS = 18;

    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');

    /** Thousands marked in a way that cannot be a decimal mark. */
    private static final Pattern GROUPED =
            Pattern.compile("[1-9]\\d{0,2}(([ '\\u00a0\\u202f\\u2019]\\d{3})+|(,\\d{3}){2,}|(\\.\\d{3}){2,})");

    private static final Pattern DECIMAL_DIGITS = Pattern.compile("\\d+");
    private static final Pattern ONE_GROUP = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d{1,30}([.,]\\d{0,30})?([eE][+-]?\\d{1,2})?");

    /** A row that is not empty, without its empty cells at the end. Rows count from 1, as an editor shows them. */
    record Row(CsvFile file, long number, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        BadInputException error(String cause) {
            return new BadInputException(file.path + ":" + number + ": row " + number + ": " + cause);
        }

        /** A comment needs its space, since a spreadsheet's errors, such as #N/A, start alike. */
        private boolean isNoComment() {
            return !cell(0).equals("#") && !cell(0).startsWith("# ");
        }

        boolean isNumber(int column) {
            return DECIMAL.matcher(cell(column)).matches()
                    || GROUPED.matcher(cell(column)).matches();
        }

        /** A whole number from 0 to {@code most}. */
        long whole(int column, String what, long most) {
            String text = cell(column);
            if (text.length() <= PLAIN_DIGITS && NumberUtils.isDigits(text) && Long.parseLong(text) <= most) {
                return Long.parseLong(text);
            }
            if (ONE_GROUP.matcher(text).matches() && (text.contains(".") || file.delimiter != ',')) {
                throw error(what + " is " + text + ", which could be " + text.replaceAll("[.,]", "")
                        + " or a decimal. Write it without a separator.");
            }
            if (!isNumber(column)) {
                throw error(what
                        + (text.isEmpty()
                                ? " is missing"
                                : " must be a number, but is \"" + StringUtils.abbreviate(text, 40) + "\""));
            }
            boolean grouped =
                    GROUPED.matcher(text).matches() || ONE_GROUP.matcher(text).matches();
            BigDecimal value = new BigDecimal(grouped ? text.replaceAll("\\D", "") : text.replace(',', '.'));
            if (value.signum() < 0
                    || value.compareTo(BigDecimal.valueOf(most)) > 0
                    || value.stripTrailingZeros().scale() > 0) {
                throw error(what + " must be a whole number from 0 to " + most + ", but is " + text);
            }
            return value.longValueExact();
        }
    }

    /** Rows under a header, with the column of each name that the header has. */
    record Named(Map<String, Integer> columns, Stream<Row> rows) {
        long whole(Row row, String name, long most) {
            return row.whole(requireNonNull(columns.get(name)), name, most);
        }
    }

    private final Path path;
    private final String text;
    private final char delimiter;

    private CsvFile(Path path, String text, char delimiter) {
        this.path = path;
        this.text = text;
        this.delimiter = delimiter;
    }

    /** Finds the header, in any letter case and order, below any titles. Other columns are ignored. */
    static Named withHeader(Path path, int mostRows, List<String> required, List<String> optional) {
        String text = read(path, mostRows, Long.MAX_VALUE);
        List<String> lines = text.lines().limit(TOP_LINES).toList();
        for (int index = 0; index < lines.size(); index++) {
            for (char delimiter : DELIMITERS) {
                List<String> names = Arrays.stream(lines.get(index).split(Pattern.quote(String.valueOf(delimiter)), -1))
                        .map(CsvFile::columnName)
                        .toList();
                if (names.containsAll(required)) {
                    return new CsvFile(path, text, delimiter)
                            .below(
                                    index,
                                    mostRows,
                                    Stream.concat(required.stream(), optional.stream())
                                            .toList());
                }
            }
        }
        throw new BadInputException(path + ":1: no row names the columns " + String.join(",", required)
                + ". The file must have such a header; "
                + lines.stream()
                        .filter(line -> !line.isBlank())
                        .findFirst()
                        .map(line -> "it starts with \"" + StringUtils.abbreviate(line, 60) + "\".")
                        .orElse("it is empty."));
    }

    /** The rows of a file without a header. The line with the most numbers tells the delimiter, which may also be spaces. */
    static List<Row> withoutHeader(Path path, int mostRows, int mostMessages) {
        String text = read(path, mostRows, mostMessages);
        String sample = text.lines()
                .limit(TOP_LINES)
                .max(Comparator.comparingLong(line -> line.startsWith("#")
                        ? 0
                        : DECIMAL_DIGITS.matcher(line).results().count()))
                .orElse("");
        char delimiter = delimiterOf(sample);
        return new CsvFile(path, delimiter == ' ' ? text.replaceAll("(?m)^ +| +(?= )", "") : text, delimiter)
                .rows(0)
                .filter(Row::isNoComment)
                .toList();
    }

    /** Of a line of numbers. */
    static char delimiterOf(String line) {
        return (char) ";\t|,"
                .chars()
                .filter(candidate -> line.indexOf(candidate) >= 0)
                .findFirst()
                .orElse(' ');
    }

    /** A pipe can be read only once, so it gets no census. */
    private static String read(Path path, int mostRows, long mostCells) {
        if (Files.isRegularFile(path) && Files.isReadable(path) && path.toFile().length() <= MOST_MEGABYTES << 20) {
            // Each row may have a number as its label.
            CsvCensus census =
                    CsvCensus.of(path, mostRows, mostCells == Long.MAX_VALUE ? mostCells : mostCells + mostRows);
            requireAtMost(path, census.rows(), mostRows, "rows");
            requireAtMost(path, census.cells() - census.rows(), mostCells, "messages");
        }
        return TextFiles.read(path, MOST_MEGABYTES);
    }

    static void requireAtMost(Path path, long count, long most, String things) {
        if (count > most) {
            throw new BadInputException(
                    String.format(Locale.ROOT, "%s: more than the limit of %,d %s", path, most, things));
        }
    }

    private Named below(int headerLine, int mostRows, List<String> wanted) {
        Row header = rows(headerLine).findFirst().orElseThrow();
        List<String> names = header.cells().stream().map(CsvFile::columnName).toList();
        Map<String, Integer> columns = new HashMap<>();
        for (String name : wanted) {
            if (names.indexOf(name) != names.lastIndexOf(name)) {
                throw header.error("the header has the column " + name + " twice");
            }
            // An optional column under another name, such as start_cycle, must not be dropped in silence.
            Optional<String> similar = names.stream()
                    .filter(other -> other.startsWith(name) && !names.contains(name))
                    .findFirst();
            if (similar.isPresent()) {
                throw header.error("the column " + similar.get() + " looks like " + name + ". Name it " + name
                        + ", or remove it.");
            }
            if (names.contains(name)) {
                columns.put(name, names.indexOf(name));
            }
        }
        AtomicInteger count = new AtomicInteger();
        return new Named(
                columns, rows(headerLine).skip(1).filter(Row::isNoComment).map(row -> {
                    requireAtMost(path, count.incrementAndGet(), mostRows, "rows");
                    if (row.cells().size() > names.size()) {
                        throw row.error("it has " + row.cells().size() + " cells, but the header has " + names.size());
                    }
                    return row;
                }));
    }

    private Stream<Row> rows(int skippedLines) {
        try {
            BufferedReader reader = new BufferedReader(new StringReader(text));
            for (int line = 0; line < skippedLines; line++) {
                reader.readLine();
            }
            CSVParser parser = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(delimiter != ' ' && delimiter != '\t')
                    .get()
                    .parse(reader);
            Iterator<CSVRecord> records = parser.iterator();
            return Stream.generate(() -> next(parser, records, skippedLines))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::get)
                    .filter(row -> !row.cells().isEmpty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Row> next(CSVParser parser, Iterator<CSVRecord> records, int skippedLines) {
        long number = skippedLines + parser.getCurrentLineNumber() + 1;
        try {
            if (!records.hasNext()) {
                return Optional.empty();
            }
            List<String> cells = new ArrayList<>(
                    records.next().stream().map(CsvFile::stripped).toList());
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return Optional.of(new Row(this, number, cells));
        } catch (UncheckedIOException e) {
            throw new Row(this, number, List.of()).error("a quotation mark is not closed, or has text after it");
        }
    }

    /** Most of a large matrix is zeros, which share one string. */
    private static String stripped(String cell) {
        return cell.equals("0") ? "0" : StringUtils.strip(cell, " \t\u00a0");
    }

    private static String columnName(String cell) {
        return StringUtils.strip(cell, " \t\u00a0\"'#").toLowerCase(Locale.ROOT);
    }
}
