package weft.sim;

/** A {@code check} or an {@code assume} did not hold. The message gives its Java line, the cycle and the instance. */
public final class CheckFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CheckFailedException(String message) {
        super(message);
    }
}
