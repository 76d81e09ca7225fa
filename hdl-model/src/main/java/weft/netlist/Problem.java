package weft.netlist;

/** A mistake in a design: where it is, what it is, and how to mend it. */
public record Problem(SourceLine line, String cause, String fix) {}
