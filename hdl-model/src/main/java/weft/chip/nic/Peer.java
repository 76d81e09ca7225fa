package weft.chip.nic;

import java.util.Optional;
import weft.hdl.Bundle;
import weft.hdl.UInt;

/**
 * A node, and the way to it.
 *
 * @param path the TUSER to send with, where the routing offers several paths
 */
public record Peer(UInt node, Optional<UInt> path) implements Bundle<Peer> {}
