package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.spi.Hop;

/** The hardware's routes equal the software's, hop for hop and class for class, on all pairs and all choices. */
class RouteLogicTest {
    private static void compare(HopRouting routing, int[] sources, int[] destinations) {
        assertThatCode(() -> new UnitCheck(routing, routing.unit().orElseThrow()).compare(sources, destinations))
                .doesNotThrowAnyException();
        for (int source : sources) {
            for (int destination : destinations) {
                for (int choice = 0; choice < routing.choices(); choice++) {
                    requireWalkFollowsTheRelation(routing, source, destination, choice);
                }
            }
        }
    }

    /** A routing may walk its routes by a quicker way than its relation, and the studies and proofs rely on that. */
    private static void requireWalkFollowsTheRelation(HopRouting routing, int source, int destination, int choice) {
        List<Integer> walked = new ArrayList<>();
        routing.walk(
                source,
                destination,
                choice,
                (router, port, vcClass, next) -> walked.addAll(List.of(router, port, vcClass)));
        List<Integer> related = new ArrayList<>();
        int router = source;
        for (List<Hop> next = routing.next(router, choice, destination); !next.isEmpty(); ) {
            Hop hop = next.get(0);
            related.addAll(List.of(router, hop.port(), hop.vcClass()));
            router = routing.topology().neighbour(router, hop.port());
            next = routing.next(router, hop.state(), destination);
        }
        assertThat(related)
                .as("from %d to %d by %d", source, destination, choice)
                .isEqualTo(walked);
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#small")
    void onAllPairs(HopRouting routing) {
        int[] nodes = IntStream.range(0, routing.topology().nodes()).toArray();
        compare(routing, nodes, nodes);
    }

    @ParameterizedTest
    @MethodSource("weft.routing.Networks#large")
    void onSomePairsOfLargeNetworks(HopRouting routing) {
        Random random = new Random(1);
        int nodes = routing.topology().nodes();
        compare(
                routing,
                random.ints(4, 0, nodes).toArray(),
                random.ints(12, 0, nodes).toArray());
    }
}
