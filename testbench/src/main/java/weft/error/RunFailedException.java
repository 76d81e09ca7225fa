package weft.error;

/** The hardware failed a check: it can deadlock, or it lost or damaged a packet. The command line exits with 1. */
public final class RunFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RunFailedException(String message) {
        super(message);
    }
}
