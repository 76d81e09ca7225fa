package weft.cli;

/** The exit codes. Only a bug prints a stack trace. */
enum Exit {
    FINE(0),
    CHECK_FAILED(1),
    BAD_INPUT(2),
    TOOL_FAILED(3),
    BUG(70);

    final int code;

    Exit(int code) {
        this.code = code;
    }
}
