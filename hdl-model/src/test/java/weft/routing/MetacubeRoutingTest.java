package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Metacube;

class MetacubeRoutingTest {
    @ParameterizedTest
    @CsvSource({"0, 30", "1, 14", "2, 7", "3, 3"})
    void everyMetacubeIsFreeOfDeadlockWithTwoChannelsAndNearlyShortestWithThree(int k, int mostM) {
        for (int m = 1; m <= mostM; m++) {
            HopRouting routing = Networks.metacube(k, m);
            Distances distances = routing.topology().distances();
            assertThat(distances.diameter()).isEqualTo(k == 0 ? m : (m + 1) << k);
            assertThat(routing.meanHops().orElseThrow() / distances.mean()).isBetween(1 - 1e-9, 1.02);
            assertThat(DeadlockProof.byStructure(routing, new ChannelPlan(routing.classes(), routing.classes()))
                            .holds())
                    .isTrue();
            assertThat(DeadlockProof.fewestVcs(routing, Faults.NONE).orElseThrow())
                    .isEqualTo(k == 0 ? 1 : 2);
        }
    }

    @Test
    void theFormulasHoldWithEightClasses() {
        Metacube cube = new Metacube(3, 1);
        Distances searched = Distances.search(cube, Faults.NONE);
        assertThat(cube.distances().diameter()).isEqualTo(searched.diameter());
        assertThat(cube.distances().mean()).isCloseTo(searched.mean(), within(1e-9));

        // Routes look the same from all nodes of one class.
        Routes routes = new Routes(MetacubeRouting.of(cube), Faults.NONE);
        double hops = IntStream.range(0, 8 * 2048)
                .map(pair -> routes.hops(pair / 2048 * 256 + 77, pair % 2048, 0))
                .sum();
        assertThat(routes.routing().meanHops().orElseThrow()).isCloseTo(hops / 8 / 2047, within(1e-9));
    }

    @Test
    void routesThroughTheLargestFollowLinksAndBuiltTurns() {
        HopRouting routing = Networks.metacube(3, 3);
        assertThat(routing.topology().nodes()).isEqualTo(134_217_728);
        assertThat(routing.topology().ports()).isEqualTo(6);
        Random random = new Random(1);
        for (int tried = 0; tried < 2000; tried++) {
            RoutingTest.follow(routing, random.nextInt(134_217_728), random.nextInt(134_217_728), 0);
        }
    }
}
