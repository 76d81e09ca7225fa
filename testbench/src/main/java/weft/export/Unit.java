package weft.export;

/** What {@code --unit} picks. */
public enum Unit {
    NETWORK,
    /** One router or switch. */
    CHIP,
    NIC
}
