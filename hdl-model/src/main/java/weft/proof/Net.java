package weft.proof;

/** A signal, by its name in the flattened bench.   */
public record Net(String name, int width) {

    /** What the valid of the bench's output stream with that number would be if its ready were flipped. */
    public static Net flipped(int stream) {
        return new Net("flipped" + stream, 1);
    }

    /** The bench's free bit with that number. */
    public static Net choice(int number) {
        return new Net("choice" + number, 1);
    }

    /** The bench's own wire for it, as a Verilog identifier. */
    public String escaped() {
        return "\\" + tap() + " ";
    }

    public String tap() {
        return "tap." + name;
    }

    public String bit(int index) {
        return escaped() + "[" + index + "]";
    }
}
