package weft.study;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Waits for runs on other threads. */
public final class Futures {
    private Futures() {}

    /** Returns the result of a run, or fails as the run did. */
    public static <T> T await(Future<T> run) {
        try {
            return run.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the runs were interrupted", e);
        }
    }
}
