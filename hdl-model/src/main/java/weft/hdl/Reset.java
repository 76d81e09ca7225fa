package weft.hdl;

/** The kind of a clock domain's reset. An asynchronous reset acts at once, and a synchronous one at the clock's next edge. */
public enum Reset {
    SYNC_HIGH,
    SYNC_LOW,
    ASYNC_HIGH,
    ASYNC_LOW;

    boolean isAsynchronous() {
        return this == ASYNC_HIGH || this == ASYNC_LOW;
    }

    boolean isActiveLow() {
        return this == SYNC_LOW || this == ASYNC_LOW;
    }
}
