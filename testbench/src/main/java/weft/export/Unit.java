package weft.export;

/** What {@code --unit} picks. */
public enum Unit {
    NETWORK,
    /** One router. */
    CHIP,
    NIC
}
