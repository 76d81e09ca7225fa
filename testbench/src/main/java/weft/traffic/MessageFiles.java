package weft.traffic;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import weft.error.BadInputException;
import weft.routing.Routes;

/**
 * Reads real workloads for a network.
 *
 * @param scale multiplies each size; a message never shrinks below one byte
 * @param warnings is told of whatever in a file is ignored, or may not mean what its author thinks
 */
public record MessageFiles(
        Routes routes, Placement placement, BigDecimal scale, int mostMessages, Consumer<String> warnings) {
    private static final long MOST_BYTES = 1L << 50;
    private static final long LATEST_START = 1L << 52;

    /**
     * The messages of a matrix.
     *
     * @param ranks one more than its highest rank, even if that neither sends nor receives
     */
    public record FromMatrix(List<Message> messages, int ranks) {}

    /** From a file with the columns {@code source}, {@code destination}, {@code bytes} and optionally {@code start}. */
    public List<Message> readList(Path file) {
        CsvFile.Named table = CsvFile.withHeader(
                file, mostMessages, List.of("source", "destination", "bytes"), List.of("start"), warnings);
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

    /**
     * From a table of bytes, one row for each sender. A zero or an empty cell is no message. The messages are in the order of the
     * ranks, whatever that of the labels.
     */
    public FromMatrix readMatrix(Path file) {
        Matrix matrix = MatrixFile.read(file, mostMessages, placement::has, warnings);
        List<Message> messages = new ArrayList<>();
        int[] columns = byRank(matrix.receivers());
        for (int index : byRank(matrix.senders())) {
            CsvFile.Row row = matrix.rows().get(index);
            for (int column : columns) {
                int cell = matrix.left() + column;
                String text = row.cell(cell);
                long bytes =
                        text.isEmpty() || text.equals("0") ? 0 : row.whole(cell, "column " + (cell + 1), MOST_BYTES);
                if (bytes > 0) {
                    messages.add(message(
                            row, matrix.senders().get(index), matrix.receivers().get(column), bytes, 0));
                }
            }
            CsvFile.requireAtMost(file, messages.size(), mostMessages, "messages");
        }
        return new FromMatrix(nonEmpty(file, messages), matrix.ranks());
    }

    /** The indices of some ranks, from that of the lowest. */
    private static int[] byRank(List<Integer> ranks) {
        return IntStream.range(0, ranks.size())
                .boxed()
                .sorted(Comparator.comparing(ranks::get))
                .mapToInt(Integer::intValue)
                .toArray();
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
