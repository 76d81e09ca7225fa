package weft.network;

import java.util.Optional;
import weft.spi.Pattern;

/**
 * What the class in a design file's {@code network.class} implements. If the class is a record, the table {@code network.params}
 * gives its components. The file's other keys, such as those of {@code [router]}, then apply on top of the network.
 */
public interface CustomNetwork {
    Network network();

    /** A traffic pattern of your own. A design file calls it {@code custom}, and sends it unless it names another. */
    default Optional<Pattern> pattern() {
        return Optional.empty();
    }
}
