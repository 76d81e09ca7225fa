package weft.traffic;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import weft.error.BadInputException;
import weft.routing.Routes;

/**
 * Reads real workloads for a network.
 *
 * @param scale multiplies each size; a message never shrinks below one byte
 */
public record MessageFiles(Routes routes, Placement placement, BigDecimal scale, int mostMessages) {
    private static final int MOST_MATRIX_ROWS = 10_000;
    private static final long MOST_BYTES = 1L << 50;
    private static final long LATEST_START = 1L << 52;

    /** From a file with the columns {@code source}, {@code destination}, {@code bytes} and optionally {@code start}. */
    public List<Message> readList(Path file) {
        CsvFile.Named table =
                CsvFile.withHeader(file, mostMessages, List.of("source", "destination", "bytes"), List.of("start"));
        Integer start = table.columns().get("start");
        return nonEmpty(
                file,
                table.rows()
                        .map(row -> message(
                                row,
                                table.whole(row, "source", Integer.MAX_VALUE),
                                table.whole(row, "destination", Integer.MAX_VALUE),
                                table.whole(row, "bytes", MOST_BYTES),
                                start == null || row.cell(start).isEmpty()
                                        ? 0
                                        : table.whole(row, "start", LATEST_START)))
                        .toList());
    }

    /** From a square of bytes, one row for each sender. A zero is no message. */
    public List<Message> readMatrix(Path file) {
        Square square = square(file, mostMessages);
        int labels = square.labels();
        List<Message> messages = new ArrayList<>();
        for (int source = 0; source < square.size(); source++) {
            CsvFile.Row row = square.rows().get(source + labels);
            for (int destination = 0; destination < square.size(); destination++) {
                long bytes = row.whole(destination + labels, "column " + (destination + labels + 1), MOST_BYTES);
                if (bytes > 0) {
                    messages.add(message(row, source, destination, bytes, 0));
                }
            }
            CsvFile.requireAtMost(file, messages.size(), mostMessages, "messages");
        }
        return nonEmpty(file, messages);
    }

    /** The rows of a matrix, with those of ranks that neither send nor receive. */
    public static int ranksOfMatrix(Path file) {
        return square(file, Message.MOST_IN_A_RUN).size();
    }

    private record Square(List<CsvFile.Row> rows, int labels, int size) {}

    private static Square square(Path file, int mostMessages) {
        List<CsvFile.Row> all = CsvFile.withoutHeader(file, MOST_MATRIX_ROWS, mostMessages);
        int titles = 0;
        while (titles < all.size() && isTitle(all.get(titles)) && !isLabelled(all.subList(titles, all.size()))) {
            titles++;
        }
        List<CsvFile.Row> rows = all.subList(titles, all.size());
        // The labels that a spreadsheet or a data frame puts above and beside the numbers.
        int labels = isLabelled(rows) ? 1 : 0;
        int size = rows.size() - labels;
        CsvFile.requireAtMost(file, size, MOST_MATRIX_ROWS, "rows");
        int usualWidth = rows.stream()
                .collect(Collectors.groupingBy(row -> row.cells().size() - labels, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(width -> width.getKey() == size))
                .map(Map.Entry::getKey)
                .orElse(0);
        for (CsvFile.Row row : rows) {
            if (row.cells().size() - labels != usualWidth) {
                throw row.error(
                        "it has " + (row.cells().size() - labels) + " cells, but other rows have " + usualWidth);
            }
        }
        if (usualWidth != size) {
            throw rows.get(rows.size() - 1)
                    .error("the matrix ends here with " + size + " rows of " + usualWidth
                            + " cells, but it must be square"
                            + (titles == 0
                                    ? ""
                                    : ". Row " + all.get(titles - 1).number()
                                            + " was taken for a title, since it does not start with a number"));
        }
        return new Square(rows, labels, size);
    }

    private static boolean isTitle(CsvFile.Row row) {
        return !row.isNumber(0)
                && IntStream.range(0, row.cells().size()).filter(row::isNumber).count() < 2;
    }

    private static boolean isLabelled(List<CsvFile.Row> rows) {
        return rows.size() > 1
                && !rows.get(0).isNumber(0)
                && IntStream.range(1, rows.size())
                        .allMatch(index ->
                                rows.get(0).cell(index).equals(rows.get(index).cell(0)));
    }

    private Message message(CsvFile.Row row, long sourceRank, long destinationRank, long bytes, long start) {
        int source = placement.nodeOf(sourceRank, "source", row);
        int destination = placement.nodeOf(destinationRank, "destination", row);
        if (routes.choice(source, destination) == Routes.NONE) {
            throw row.error("the faults leave no path from node " + source + " to node " + destination);
        }
        BigDecimal scaled = scale.multiply(BigDecimal.valueOf(bytes)).setScale(0, RoundingMode.HALF_UP);
        if (scaled.compareTo(BigDecimal.valueOf(MOST_BYTES)) > 0) {
            throw row.error("scaled, the message has more than " + MOST_BYTES + " bytes");
        }
        return new Message(source, destination, Math.max(scaled.longValue(), Math.min(bytes, 1)), start);
    }

    private static List<Message> nonEmpty(Path file, List<Message> messages) {
        if (messages.isEmpty()) {
            throw new BadInputException(file + " holds no messages");
        }
        return messages;
    }
}
