package weft.netlist;

/** Where the user's Java made something. It is for messages only, and never reaches the Verilog. */
public record SourceLine(String file, int line) {
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
