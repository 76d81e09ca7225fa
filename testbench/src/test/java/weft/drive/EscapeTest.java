package weft.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.chip.router.RouterParams;
import weft.chip.router.RouterParams.Steering;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.fabric.Routers;
import weft.network.Network;
import weft.network.Traffic;
import weft.sim.model.NetworkModel;
import weft.spi.Hop;
import weft.spi.Routing;
import weft.topology.Faults;
import weft.topology.Grid;
import weft.traffic.Packet;
import weft.twin.array.ArrayEngine;

/** Users' own adaptive routings: what the proof of deadlock says of each is what the routers then do. */
class EscapeTest {
    private static final Grid MESH = Grid.mesh(List.of(4, 4));
    private static final Grid RING = Grid.torus(List.of(8));

    /** Any shortest hop on the mesh, on the last class. The escape goes along X and then along Y, on a class of its own. */
    private record AnyWay(boolean escapes) implements Routing {
        @Override
        public int classes() {
            return escapes ? 2 : 1;
        }

        @Override
        public List<Hop> next(int router, long state, int destination) {
            List<Hop> hops = nearer(router, destination, classes() - 1);
            if (escapes && !hops.isEmpty()) {
                hops.add(new Hop(hops.get(0).port(), 0, 0, true));
            }
            return hops;
        }
    }

    /** The escape leads up the ring and has no dateline. A new packet may instead go down, and then keeps to that way. */
    private record Circling() implements Routing {
        @Override
        public int classes() {
            return 2;
        }

        @Override
        public List<Hop> next(int router, long state, int destination) {
            if (router == destination) {
                return List.of();
            }
            List<Hop> hops = new ArrayList<>(List.of(new Hop((int) state / 2, 0, Math.max(1, state), true)));
            hops.add(new Hop((int) state / 2, 1, Math.max(1, state)));
            if (state == 0) {
                hops.add(new Hop(1, 1, 2));
            }
            return hops;
        }
    }

    private static List<Hop> nearer(int router, int destination, int vcClass) {
        List<Hop> hops = new ArrayList<>();
        for (int axis = 0; axis < 2; axis++) {
            int way = MESH.coordinates(destination)[axis] - MESH.coordinates(router)[axis];
            if (way != 0) {
                hops.add(new Hop(MESH.port(axis, way > 0), vcClass, 0));
            }
        }
        return hops;
    }

    /** One way round the ring. The escape is on class 1 once it has crossed the dateline, which an adaptive hop may forget. */
    private record Dateline(boolean forgets) implements Routing {
        @Override
        public int classes() {
            return 3;
        }

        @Override
        public List<Hop> next(int router, long state, int destination) {
            int crossed = router == RING.nodes() - 1 ? 1 : (int) state;
            return router == destination
                    ? List.of()
                    : List.of(new Hop(0, 2, forgets ? 0 : crossed), new Hop(0, crossed, crossed, true));
        }
    }

    private static Network adaptive(Grid grid, Routing routing) {
        return Network.of(grid)
                .withRouting(routing)
                .withRouter(router -> router.withSteering(Steering.ADAPTIVE).withBufferFlits(2));
    }

    /** Builds the hardware without the proof, with one channel for each class. */
    private static Fabric forced(Grid grid, Routing routing, RouterParams.Pipeline pipeline) {
        RouterParams usual = adaptive(grid, routing).router(Faults.NONE);
        return Fabric.of(
                new Routers(new RouterParams(
                        usual.routing(),
                        routing.classes(),
                        1,
                        2,
                        8,
                        1,
                        false,
                        usual.arbitration(),
                        1,
                        1,
                        usual.ram(),
                        pipeline,
                        Steering.ADAPTIVE,
                        1)),
                Faults.NONE);
    }

    private static Script flood(Fabric fabric, int packets, long seed) {
        int nodes = fabric.topology().nodes();
        SplittableRandom random = new SplittableRandom(seed);
        Script script = new Script(fabric);
        for (int packet = 0; packet < packets * nodes; packet++) {
            script.send(packet % nodes, random.nextInt(nodes), random.nextInt(1, 12), 0);
        }
        return script;
    }

    @ParameterizedTest
    @EnumSource(RouterParams.Pipeline.class)
    void withoutItsEscapeARoutingIsRefusedAndReallyDeadlocks(RouterParams.Pipeline pipeline) {
        Script sound = flood(forced(MESH, new AnyWay(true), pipeline), 300, 1);
        sound.runOn(ArrayEngine.LAZY);
        assertThat(sound.arrivals).hasSize(300 * MESH.nodes());

        Routing bare = new AnyWay(false);
        assertThatThrownBy(() -> adaptive(MESH, bare).simulate(Traffic.of("uniform", 0.1)))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining("the escapes of its routing do not break a cycle");
        assertThatThrownBy(() -> flood(forced(MESH, bare, pipeline), 300, 1).runOn(ArrayEngine.LAZY))
                .isInstanceOf(RunFailedException.class)
                .hasMessageStartingWith("deadlock");
    }

    /** Both routings have the same escapes, whose direct dependencies have no cycle. */
    @Test
    void aCycleThatPassesThroughAdaptiveChannelsIsFoundAndIsReal() {
        assertThat(adaptive(RING, new Dateline(false))
                        .simulate(Traffic.of("uniform", 0.02))
                        .saturated())
                .isFalse();
        assertThatThrownBy(() -> adaptive(RING, new Dateline(true)).simulate(Traffic.of("uniform", 0.02)))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining("at once or after adaptive hops");

        flood(forced(RING, new Dateline(false), RouterParams.Pipeline.SHORT), 1000, 1)
                .runOn(ArrayEngine.LAZY);
        assertThatThrownBy(() -> flood(forced(RING, new Dateline(true), RouterParams.Pipeline.SHORT), 1000, 1)
                        .runOn(ArrayEngine.LAZY))
                .hasMessageStartingWith("deadlock");
    }

    /** Here the waits for escapes often form a cycle that some head's other way still opens. */
    @Test
    void theSearchReportsADeadlockExactlyIfTheNetworkNeverDrains() {
        Fabric fabric = forced(RING, new Circling(), RouterParams.Pipeline.SHORT);
        var compiled = ArrayEngine.LAZY.compile(fabric.assembly());
        Set<Boolean> outcomes = new HashSet<>();
        for (long seed = 0; seed < 30; seed++) {
            NetworkModel model = compiled.start(1);
            Driver driver = new StreamDriver(fabric, model, flood(fabric, 4, seed), Driver.Pacing.EAGER);
            boolean reported = false;
            try {
                while (!driver.isDone() && driver.cycle() < 1000) {
                    driver.step();
                    reported = reported
                            || (driver.cycle() % 3 == 0
                                    && !fabric.waitingCycle().apply(model).isEmpty());
                }
            } catch (RunFailedException e) {
                assertThat(e).hasMessageStartingWith("deadlock");
            }
            assertThat(reported).as("seed %d", seed).isEqualTo(!driver.isDone());
            outcomes.add(reported);
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    /** West first: no candidate is marked, and all of them together have no cycle. */
    @Test
    void aTurnModelAdaptsOnOneChannel() {
        Routing westFirst = (router, state, destination) -> {
            List<Hop> hops = nearer(router, destination, 0);
            return destination % 4 < router % 4 ? hops.subList(0, 1) : hops;
        };
        Network network = adaptive(MESH, westFirst).withRouter(router -> router.withVcs(1));
        assertThat(network.simulate(Traffic.of("transpose", 0.05)).saturated()).isFalse();

        // Long packets hold the link between nodes 1 and 2 both ways. Only a packet that goes east may turn before it.
        Script script = new Script(forced(MESH, westFirst, RouterParams.Pipeline.SHORT));
        script.send(1, 2, 100, 0);
        script.send(2, 1, 100, 0);
        Packet east = script.send(0, 7, 1, 20);
        Packet west = script.send(3, 4, 1, 20);
        script.run();
        assertThat(script.arrivals.get(east)).isEqualTo(20 + 4 * 3 + 1 + 3);
        assertThat(script.arrivals.get(west)).isGreaterThan(100);
    }
}
