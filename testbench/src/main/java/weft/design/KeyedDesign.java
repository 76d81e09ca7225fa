package weft.design;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.error.BadInputException;
import weft.files.Value;
import weft.setup.NetworkDesign;
import weft.setup.PrototypeDesign;

/**
 * A network as a design file gave it: the plain value, and beside it the keys, which reports show and sweeps save.
 *
 * @param settings what was written
 * @param keys every key that applies, defaults included
 * @param own what the keys cannot say of a custom network or a graph file
 * @param warnings what the user must be told beside any result
 */
public record KeyedDesign(
        NetworkDesign design, Settings settings, Map<String, Object> keys, Optional<Own> own, List<String> warnings) {
    /** That of the iCE40-HX8K breakout board. */
    static final double BOARD_MHZ = 12;

    static final int BAUD = 1_000_000;

    /**
     * The user's part of a network.
     *
     * @param fingerprint a digest of what was made of the files, which also changes with any file that the user's code reads
     */
    public record Own(UserFiles files, String fingerprint) {}

    /** Reads a network. It refuses a component without running any of that component's code. */
    public static KeyedDesign of(Settings settings) {
        if (settings.describesComponent()) {
            throw new BadInputException(
                    settings.source() + " describes a [component], but this command needs a [network]");
        }
        return NetworkReader.read(settings);
    }

    /** The same keys, beside a design to which something has been added that no key says, such as a partition. */
    public KeyedDesign with(NetworkDesign other) {
        return new KeyedDesign(other, settings, keys, own, warnings);
    }

    /** The network with the {@code [prototype]} table. Fails if it cannot be a prototype. */
    public PrototypeDesign prototype() {
        return PrototypeDesign.of(
                design,
                settings.find(Key.PROTOTYPE_CLOCK_MHZ).map(Value::number).orElse(BOARD_MHZ),
                settings.find(Key.BAUD).map(Value::number).map(Double::intValue).orElse(BAUD));
    }
}
