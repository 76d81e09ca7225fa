package weft.traffic;

import java.util.List;
import java.util.stream.IntStream;
import weft.files.CsvFile.Row;

/**
 * The cells of a traffic matrix in a file, with the ranks that they belong to.
 *
 * @param left the file's column that holds the first cell of each row
 * @param senders the rank of each row
 * @param receivers the rank of each column
 */
record Matrix(List<Row> rows, int left, List<Integer> senders, List<Integer> receivers) {
    /** A square whose rows and columns are the ranks from 0. */
    static Matrix inOrder(List<Row> rows, int left) {
        List<Integer> ranks = IntStream.range(0, rows.size()).boxed().toList();
        return new Matrix(rows, left, ranks, ranks);
    }
}
