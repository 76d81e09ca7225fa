import java.util.List;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.spi.Graph;
import weft.spi.Hop;
import weft.spi.Routing;

/** A ring in which each router is also linked to the two routers that are {@code chord} places away. */
public record ChordalRing(int routers, int chord) implements CustomNetwork, Graph, Routing {
    public ChordalRing {
        if (chord < 2 || 2 * chord >= routers) {
            throw new IllegalArgumentException("chord must be at least 2, and less than half the routers");
        }
    }

    @Override
    public Network network() {
        return Network.of(this).withRouting(this);
    }

    @Override
    public int ports() {
        return 4;
    }

    /** Ports 0 and 1 lead up and down the ring, and ports 2 and 3 up and down a chord. */
    private int stride(int port) {
        return (port < 2 ? 1 : chord) * (port % 2 == 0 ? 1 : -1);
    }

    @Override
    public int neighbour(int router, int port) {
        return Math.floorMod(router + stride(port), routers);
    }

    @Override
    public int classes() {
        return 2;
    }

    /**
     * Takes chords while they bring the packet nearer, and then the ring. A packet that has passed between the last
     * router and the first stays on class 1 for as long as it keeps its port, so no chain of channels closes. Its state
     * is then that port plus 1, and otherwise 0.
     */
    @Override
    public List<Hop> next(int router, long state, int destination) {
        int offset = Math.floorMod(destination - router + routers / 2, routers) - routers / 2;
        if (offset == 0) {
            return List.of();
        }
        int port = (2 * Math.abs(offset) > chord ? 2 : 0) + (offset > 0 ? 0 : 1);
        boolean wrapped = state == port + 1 || neighbour(router, port) != router + stride(port);
        return List.of(wrapped ? new Hop(port, 1, port + 1) : new Hop(port, 0, 0));
    }
}
