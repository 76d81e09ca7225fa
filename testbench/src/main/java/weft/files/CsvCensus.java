package weft.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import weft.error.BadInputException;

/**
 * Counts a table on disk, so that one that is too large takes neither time nor memory. It may count too few; the reader has
 * the last word.
 *
 * @param rows of numbers, without titles and comments
 * @param cells in those rows, that hold a number other than 0
 */
record CsvCensus(long rows, long cells) {
    /** Stops as soon as either count is beyond the most. Cells are counted only if they have a most. */
    static CsvCensus of(Path path, long mostRows, long mostCells) {
        try (BufferedReader lines = Files.newBufferedReader(path, ISO_8859_1)) {
            long rows = 0;
            long cells = 0;
            long number = 0;
            for (String line = lines.readLine();
                    line != null && rows <= mostRows && cells <= mostCells;
                    line = lines.readLine()) {
                int digit = firstDigit(line);
                boolean isTitle = number++ < CsvFile.TOP_LINES && rows == 0 && digit > 0;
                if (digit >= 0 && !isTitle && line.lastIndexOf('#', digit) < 0) {
                    rows++;
                    cells += mostCells == Long.MAX_VALUE ? 0 : cellsOf(line);
                }
            }
            return new CsvCensus(rows, cells);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + path + ": " + TextFiles.reason(e), e);
        }
    }

    private static int firstDigit(String line) {
        for (int index = 0; index < line.length(); index++) {
            if (Character.isDigit(line.charAt(index))) {
                return index;
            }
        }
        return -1;
    }

    private static int cellsOf(String line) {
        char delimiter = CsvFile.delimiterOf(line);
        int cells = 0;
        boolean counted = false;
        boolean quoted = false;
        for (int index = 0; index < line.length(); index++) {
            char next = line.charAt(index);
            boolean significant = next >= '1' && next <= '9';
            cells += significant && !counted ? 1 : 0;
            quoted ^= next == '"';
            counted = significant || (counted && (quoted || next != delimiter));
        }
        return cells;
    }
}
