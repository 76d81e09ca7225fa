package weft.setup;

import weft.files.Spelling;

/** Tells an error message where a design's choices were made, and what they are called there. It has no say in any result. */
public interface Origin {
    /** For a design that a program has built. Its messages name no place, and call each choice by its plain name. */
    Origin PROGRAM = new Origin() {};

    /** The choices that can turn out not to suit what is done with a design. */
    enum Choice {
        SIZE,
        ROUTING,
        NUMBER_OF_VIRTUAL_CHANNELS,
        BUFFER_FLITS,
        FLIT_BITS,
        LINK_LATENCY,
        BYPASS_LATENCY,
        PATTERN,
        SCHEDULE,
        HOTSPOTS,
        PACKET_FLITS,
        MESSAGE_BYTES,
        BUFFER_BYTES,
        BOARD_CLOCK,
        BAUD_RATE
    }

    /** The start of a message about the whole design, such as {@code "ring.toml: "}. */
    default String ofAll() {
        return "";
    }

    /** The start of a message about one choice, such as {@code "ring.toml:12: "}. */
    default String of(Choice choice) {
        return "";
    }

    default String nameOf(Choice choice) {
        return "the " + Spelling.of(choice).replace('-', ' ');
    }

    /** Of two choices that do not go together, the one that the user most likely wants to hear of. */
    default Choice likelier(Choice first, Choice second) {
        return first;
    }
}
