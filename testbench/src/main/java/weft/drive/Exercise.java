package weft.drive;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import weft.fabric.Fabric;
import weft.routing.Routes;
import weft.sim.ArrayModel;
import weft.topology.Topology;
import weft.traffic.Packet;
import weft.traffic.Workload;

/**
 * Traffic that tries to reach every state of a network, for co-simulation. It starts with a reset. A hot spot then fills
 * the buffers, and a second reset strikes the full network. Heavy and then light traffic follow, and the network drains.
 * All along, packets take any length, virtual network and surviving path, senders pause and receivers stall.
 */
public final class Exercise {
    private static final int RESET_CYCLES = 2;

    /** How long a node keeps one habit of pausing and stalling. */
    private static final int MOOD_CYCLES = 32;

    private static final int TRIES = 100;

    private final Fabric fabric;
    private final int longestPacket;
    private final SplittableRandom random;
    private final int[] working;
    private final OptionalInt focus;
    private final double[] reluctance;

    /** With a focus, only packets that pass that node are sent, mostly from nearby; so the network may be of any size. */
    public Exercise(Fabric fabric, int longestPacket, OptionalInt focus, long seed) {
        this.fabric = fabric;
        this.longestPacket = longestPacket;
        this.focus = focus;
        this.random = new SplittableRandom(seed);
        this.working = fabric.routes().faults().workingNodes(fabric.topology());
        this.reluctance = random.doubles(2 * MOOD_CYCLES + 1)
                .map(draw -> draw < 0.5 ? 0 : 1.8 * (draw - 0.5))
                .toArray();
    }

    /** Runs for at least that many cycles, and until all has arrived. Returns the packets delivered. */
    public long run(ArrayModel model, int cycles, Driver.Observer observer) {
        long[] now = {0};
        Driver driver = new Driver(fabric, model, phase(0, 0, 0, false), new Driver.Pacing() {
            @Override
            public boolean pauses(int node) {
                return random.nextDouble() < mood(node + MOOD_CYCLES) / 3;
            }

            @Override
            public boolean stalls(int node) {
                return random.nextDouble() < mood(node);
            }

            private double mood(int node) {
                return reluctance[(int) ((7L * node + now[0] / MOOD_CYCLES) % reluctance.length)];
            }
        });
        driver.observe((cycle, reset) -> {
            now[0] = cycle;
            observer.beforeEdge(cycle, reset);
        });
        driver.reset(RESET_CYCLES, phase(RESET_CYCLES, cycles / 8, cycles, true));
        while (driver.cycle() < cycles / 3) {
            driver.step();
        }
        driver.reset(RESET_CYCLES, phase(driver.cycle() + RESET_CYCLES, cycles * 6L / 10, cycles, false));
        while (driver.cycle() < cycles * 9L / 10) {
            driver.step();
        }
        driver.stopSources();
        while (driver.cycle() < cycles || !driver.isDone()) {
            driver.step();
        }
        return driver.packetsDelivered();
    }

    /** Heavy traffic from {@code start}. From {@code change} on it is either aimed at a hot spot, or light. */
    private Workload phase(long start, long change, long end, boolean hot) {
        int networks = fabric.terminals().size();
        Map<Integer, Long> created = new HashMap<>();
        Set<Integer> nearby = focus.isPresent() ? around(focus.getAsInt()) : Set.of();
        // Senders share the ports of the node in focus.
        int crowding = 1 + nearby.size() / (fabric.topology().ports() + 1);
        int hotSpot = focus.orElse(working[random.nextInt(working.length)]);
        return new Workload() {
            @Override
            public @Nullable Packet next(int node, int network) {
                if (end == 0 || (focus.isPresent() && !nearby.contains(node))) {
                    return null;
                }
                long last = created.getOrDefault(node * networks + network, start);
                boolean light = !hot && last >= change;
                int flits = 1 + random.nextInt(longestPacket);
                long cycle = last + random.nextInt(1 + flits * networks * (light ? 24 : 4) * crowding);
                created.put(node * networks + network, cycle);
                return packet(
                        node,
                        network,
                        flits,
                        cycle,
                        hot && last >= change && random.nextBoolean() ? hotSpot : Topology.NONE);
            }

            @Override
            public void arrived(Packet packet, long cycle) {}
        };
    }

    private @Nullable Packet packet(int node, int network, int flits, long cycle, int wanted) {
        Routes routes = fabric.routes();
        // Narrow payloads cannot tell the packets of different paths apart, which the check of order needs.
        boolean anyPath = !fabric.ordered() || fabric.flitBits() >= Integer.SIZE;
        for (int tries = 0; tries < TRIES; tries++) {
            int destination = tries == 0 && wanted != Topology.NONE ? wanted : anyDestination();
            int choice = anyPath && random.nextBoolean()
                    ? random.nextInt(routes.routing().choices())
                    : routes.choice(node, destination);
            if (choice != Routes.NONE
                    && routes.hops(node, destination, choice) != Routes.NONE
                    && (focus.isEmpty()
                            || routes.path(node, destination, choice).contains(focus.getAsInt()))) {
                return new Packet(node, destination, network, choice, flits, cycle, 0);
            }
        }
        return null;
    }

    private int anyDestination() {
        if (focus.isEmpty() || random.nextBoolean()) {
            return working[random.nextInt(working.length)];
        }
        int node = focus.getAsInt();
        for (int steps = fabric.topology().ports() == 0 ? 0 : random.nextInt(4); steps > 0; steps--) {
            int next = fabric.array()
                    .wiring()
                    .peer(node, random.nextInt(fabric.topology().ports()));
            node = next == Topology.NONE ? node : next;
        }
        return node;
    }

    /** The nodes within two hops. */
    private Set<Integer> around(int centre) {
        Set<Integer> nodes = new HashSet<>(Set.of(centre));
        for (int hops = 0; hops < 2; hops++) {
            for (int node : List.copyOf(nodes)) {
                IntStream.range(0, fabric.topology().ports())
                        .map(port -> fabric.array().wiring().peer(node, port))
                        .filter(peer -> peer != Topology.NONE)
                        .forEach(nodes::add);
            }
        }
        return nodes;
    }
}
