package weft.verilog;

import java.util.ArrayList;
import java.util.List;
import weft.verilog.text.Syntax;

/**
 * A printed expression, in pieces that may each take a line.
 *
 * @param operator its outermost operator, or one of the constants here
 */
record Text(List<String> pieces, String operator) {
    static final String PRIMARY = "";
    static final String UNARY = "unary";
    static final String CHOICE = "?";

    static Text primary(String text) {
        return new Text(List.of(text), PRIMARY);
    }

    String flat() {
        return String.join(" ", pieces);
    }

    /** As the operand of a binary operator. Parentheses stand wherever a reader might wonder. */
    String enclosed() {
        return operator.equals(PRIMARY) || operator.equals(UNARY) ? flat() : "(" + flat() + ")";
    }

    /** A statement that ends in this expression: on one line if it fits, or else a piece to a line. */
    List<String> statement(String start) {
        String line = start + " " + flat() + ";";
        if (line.length() <= Syntax.LINE - 8) {
            return List.of(line);
        }
        List<String> lines = new ArrayList<>(List.of(start));
        pieces.forEach(piece -> lines.add("    " + piece));
        lines.set(pieces.size(), lines.get(pieces.size()) + ";");
        return lines;
    }
}
