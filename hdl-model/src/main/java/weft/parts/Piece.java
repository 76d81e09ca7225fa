package weft.parts;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;

import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/** The lanes of a wide {@link Beat} that one narrow beat carries. Piece 0 has the lowest lanes. */
record Piece(UInt keep, UInt data) implements Bundle<Piece> {

    static Type<Piece> of(int laneBits, int lanes) {
        return Type.ofRecord(f -> new Piece(f.bits(lanes), f.bits(laneBits * lanes)));
    }

    static List<Piece> split(Beat wide, int pieces) {
        return listOf(pieces, piece -> new Piece(share(wide.keep(), piece, pieces), share(wide.data(), piece, pieces)));
    }

    static Beat joined(Bool last, List<Piece> pieces) {
        List<Piece> highestFirst = listOf(pieces.size(), place -> pieces.get(pieces.size() - 1 - place));
        return new Beat(
                last,
                concat(highestFirst.stream().map(Piece::keep).toList()),
                concat(highestFirst.stream().map(Piece::data).toList()));
    }

    private static UInt share(UInt whole, int piece, int pieces) {
        int bits = whole.width() / pieces;
        return whole.slice(bits * (piece + 1) - 1, bits * piece);
    }
}
