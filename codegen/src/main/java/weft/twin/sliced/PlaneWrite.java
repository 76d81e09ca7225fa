package weft.twin.sliced;

import java.util.Arrays;
import weft.netlist.Flat;

/**
 * One write port of a memory that is control. It changes the planes in place, and only those of the words that some lane
 * writes; as gates it would cost every word in every cycle.
 */
final class PlaneWrite {

    private final int firstPlane;
    private final int depth;

    /** Arguments of the log. */
    private final int enable;

    private final int[] address;
    private final int[] data;

    PlaneWrite(int firstPlane, int depth, Flat.Write write, Blaster blaster, Exports exports) {
        this.firstPlane = firstPlane;
        this.depth = depth;
        enable = exports.of(blaster.bit(write.enable()));
        address = Arrays.stream(blaster.bits(write.address())).map(exports::of).toArray();
        data = Arrays.stream(blaster.bits(write.data())).map(exports::of).toArray();
    }

    /** Returns the lanes that changed. */
    long apply(long[] arguments, long[] planes) {
        long changed = 0;
        long left = arguments[enable];
        while (left != 0) {
            int lane = Long.numberOfTrailingZeros(left);
            int word = 0;
            long alike = left;
            for (int bit = 0; bit < address.length; bit++) {
                long plane = arguments[address[bit]];
                long value = plane >>> lane & 1;
                word |= (int) value << bit;
                alike &= plane ^ (value - 1);
            }
            left &= ~alike;
            for (int bit = 0; word < depth && bit < data.length; bit++) {
                int plane = firstPlane + word * data.length + bit;
                long difference = (planes[plane] ^ arguments[data[bit]]) & alike;
                planes[plane] ^= difference;
                changed |= difference;
            }
        }
        return changed;
    }
}
