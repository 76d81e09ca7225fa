package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Topology;

class RoutingTest {
    static Stream<Arguments> referenceFigures() {
        return Stream.of(
                Arguments.of(Networks.mesh(8, 8), 64, 14, 5.3333),
                Arguments.of(Networks.torus(8, 8), 64, 8, 4.0635),
                Arguments.of(Networks.tofu(1, 1, 1, true), 12, 3, 1.8182),
                Arguments.of(Networks.tofu(2, 2, 2, true), 96, 6, 3.2000),
                Arguments.of(Networks.tofu(12, 12, 12, true), 20_736, 21, 10.6672),
                Arguments.of(Networks.meshIbt(List.of(12, 12, 12), 3, 3), 20_736, 12, 6.9216),
                Arguments.of(Networks.ibt(List.of(30, 30, 36), 3, 6, 12), 32_400, 12, 7.5154),
                Arguments.of(Networks.metacube(2, 1), 64, 8, 4.6984),
                Arguments.of(Networks.metacube(2, 3), 16_384, 16, 9.3521));
    }

    @ParameterizedTest(name = "{1} nodes, diameter {2}")
    @MethodSource
    void referenceFigures(HopRouting routing, int nodes, int diameter, double mean) {
        assertThat(routing.topology().nodes()).isEqualTo(nodes);
        assertThat(routing.topology().distances().diameter()).isEqualTo(diameter);
        assertThat(routing.topology().distances().mean()).isCloseTo(mean, within(5e-5));
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#small")
    void formulasEqualSearchAndWalking(HopRouting routing) {
        Topology topology = routing.topology();
        Distances searched = Distances.search(topology, Faults.NONE);
        assertThat(topology.distances().diameter()).isEqualTo(searched.diameter());
        assertThat(topology.distances().mean()).isCloseTo(searched.mean(), within(1e-9));
        double walked = RouteSurvey.of(new Routes(routing, Faults.NONE)).meanHops();
        routing.meanHops().ifPresent(formula -> assertThat(formula).isCloseTo(walked, within(1e-9)));

        Set<Set<Integer>> links = new HashSet<>();
        for (int node = 0; node < topology.nodes(); node++) {
            for (int port = 0; port < topology.ports(); port++) {
                int other = topology.neighbour(node, port);
                if (other != Topology.NONE) {
                    assertThat(topology.neighbour(other, topology.backPort(node, port)))
                            .isEqualTo(node);
                    links.add(Set.of(node, other));
                }
            }
        }
        assertThat(topology.links()).isEqualTo(links.size());
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#small")
    void everyRouteFollowsLinksAndBuiltTurnsToItsDestination(HopRouting routing) {
        int nodes = routing.topology().nodes();
        for (int route = 0; route < nodes * nodes * routing.choices(); route++) {
            follow(routing, route % nodes, route / nodes % nodes, route / nodes / nodes);
        }
    }

    static void follow(HopRouting routing, int source, int destination, int choice) {
        Topology topology = routing.topology();
        int[] at = {source, Topology.NONE};
        routing.walk(source, destination, choice, (node, port, vcClass, next) -> {
            assertThat(node == at[0]
                            && topology.neighbour(node, port) == next
                            && (at[1] == Topology.NONE || routing.mayTurn(at[1], port)))
                    .isTrue();
            at[0] = next;
            at[1] = topology.backPort(node, port);
        });
        assertThat(at[0]).isEqualTo(destination);
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#small")
    void routesInDimensionOrderAreShortestAndNoneIsShorter(HopRouting routing) {
        double excess = RouteSurvey.of(new Routes(routing, Faults.NONE)).meanHops()
                - Distances.search(routing.topology(), Faults.NONE).mean();
        assertThat(excess).isBetween(-1e-9, routing instanceof DimensionOrder ? 1e-9 : 1);
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#small")
    void theProofByStructureAgreesWithWalkingEveryRoute(HopRouting routing) {
        for (int vcs = 1; vcs <= 5; vcs++) {
            ChannelPlan plan = new ChannelPlan(vcs, routing.classes());
            boolean holds =
                    DeadlockProof.overAllRoutes(routing, plan, Faults.NONE).holds();
            boolean byStructure = DeadlockProof.byStructure(routing, plan).holds();
            // An iBT's stages stand for more dependencies than its plans have, so with too few channels they may refuse
            // needlessly.
            assertThat(byStructure == holds || (holds && routing instanceof IbtRouting))
                    .as("with %d channels", vcs)
                    .isTrue();
            assertThat(byStructure || vcs < routing.classes()).isTrue();
        }
    }

    @Test
    void aRingWithOneChannelIsRefusedWithARealCycle() {
        HopRouting ring = Networks.torus(5);
        List<DeadlockProof.Channel> cycle =
                DeadlockProof.of(ring, new ChannelPlan(1, 2), Faults.NONE).cycle();
        assertThat(cycle).hasSize(5);
        for (int index = 0; index < cycle.size(); index++) {
            DeadlockProof.Channel channel = cycle.get(index);
            assertThat(ring.topology().neighbour(channel.node(), channel.port()))
                    .isEqualTo(cycle.get((index + 1) % 5).node());
        }
        assertThat(DeadlockProof.of(Networks.tofu(1, 1, 1, true), new ChannelPlan(1, 2), Faults.NONE)
                        .holds())
                .isFalse();
        assertThat(DeadlockProof.of(Networks.torus(3, 3), new ChannelPlan(1, 2), Faults.NONE)
                        .holds())
                .isTrue();
    }

    @Test
    void tofuHasTenPortsAndTwelvePathsBetweenGroups() {
        Routes routes = new Routes(Networks.tofu(3, 3, 3, true), Faults.NONE);
        assertThat(routes.topology().ports()).isEqualTo(10);
        assertThat(IntStream.range(0, 12).mapToObj(choice -> routes.path(0, 300, choice)))
                .doesNotHaveDuplicates();
        // From position (0,0,0) by way of (1,1,1) back to (0,0,0) in the next group: B, C, A, then X, then A, C, B.
        assertThat(routes.path(0, 1, 9)).containsExactly(0, 54, 216, 243, 244, 217, 55, 1);
    }

    @Test
    void anyOneFaultLeavesEveryTofuPairAtLeastFourChoices() {
        HopRouting tofu = Networks.tofu(2, 1, 1, true);
        List<Faults> faults = new ArrayList<>(List.of(Faults.of(tofu.topology(), Set.of(7), Set.of())));
        IntStream.of(1, 2, 4, 8, 12)
                .forEach(other ->
                        faults.add(Faults.of(tofu.topology(), Set.of(), Faults.between(tofu.topology(), 0, other))));
        for (Faults fault : faults) {
            Routes routes = new Routes(tofu, fault);
            int[] working = fault.workingNodes(tofu.topology());
            for (int source : working) {
                for (int destination : working) {
                    int[] survivors = routes.survivors(source, destination);
                    assertThat(survivors).hasSizeGreaterThanOrEqualTo(4).contains(routes.choice(source, destination));
                }
            }
            assertThat(RouteSurvey.of(routes).detoured()).isPositive();
        }
    }

    @Test
    void aLargeNetworksRoutesAreWalkedUnlessTheyKnowTheirMean() {
        HopRouting shortest = Networks.mesh(1025);
        Paths twoHops = new Paths() {
            @Override
            public Topology topology() {
                return shortest.topology();
            }

            @Override
            public void walk(int source, int destination, int choice, Hops hops) {
                hops.hop(source, 0, 0, 0);
                hops.hop(0, 0, 0, destination);
            }
        };
        assertThat(RouteSurvey.of(new Routes(twoHops, Faults.NONE)).meanHops()).isEqualTo(2);

        RouteSurvey known = RouteSurvey.of(new Routes(shortest, Faults.NONE));
        assertThat(known.method()).contains("structure");
        assertThat(known.meanHops()).isCloseTo(1026 / 3.0, within(1e-9));
    }

    @Test
    void pairsWithoutAPathAreCounted() {
        RouteSurvey survey = RouteSurvey.of(new Routes(
                Networks.mesh(4), Faults.of(Networks.mesh(4).topology(), Set.of(), Set.of(new Faults.End(0, 0)))));
        assertThat(survey.unreachable()).isEqualTo(6);
        assertThat(survey.examples()).contains(List.of(0, 3), List.of(2, 0));
    }
}
