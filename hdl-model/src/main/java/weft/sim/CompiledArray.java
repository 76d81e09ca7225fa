package weft.sim;

import org.apiguardian.api.API;

/** A network compiled for one engine: all that its runs share, on any threads. */
@API(status = API.Status.INTERNAL)
public interface CompiledArray {
    /** A new run, with every cell as after reset. Its results do not depend on the threads, which it may leave unused. */
    ArrayModel start(int threads);
}
