package weft.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.IntStream;

/** A digest of some numbers and of a graph. It stands for tables that are too large to be a parameter or to be saved. */
public final class Fingerprint {
    private final MessageDigest digest;

    public Fingerprint(Topology topology) {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
        int ports = topology.ports();
        digest.update((topology.name()
                        + IntStream.range(0, ports).mapToObj(topology::portName).toList())
                .getBytes(UTF_8));
        add(IntStream.range(0, topology.nodes()).map(topology::routerOf).toArray());
        add(IntStream.range(0, topology.routers() * ports)
                .flatMap(end -> link(topology, end / ports, end % ports))
                .toArray());
    }

    private static IntStream link(Topology topology, int router, int port) {
        int other = topology.neighbour(router, port);
        return other == Topology.NONE
                ? IntStream.of(other)
                : IntStream.of(other, topology.backPort(router, port), topology.extraLatency(router, port));
    }

    public void add(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate((1 + numbers.length) * Integer.BYTES);
        bytes.asIntBuffer().put(numbers.length).put(numbers);
        digest.update(bytes);
    }

    /** Ends the digest, and gives 24 hexadecimal digits of it. */
    public String text() {
        return HexFormat.of().formatHex(digest.digest(), 0, 12);
    }
}
