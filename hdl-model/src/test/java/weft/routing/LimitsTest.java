package weft.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import weft.topology.BypassScheme;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Grid;
import weft.topology.Metacube;
import weft.topology.Multistage;
import weft.topology.Topology;

class LimitsTest {
    private static final int MOST = Integer.MAX_VALUE;

    static Stream<Arguments> whatIsTooLargeIsRefusedWithItsLimit() {
        Faults oneNode = new Faults(Set.of(1), Set.of(1), Set.of());
        return Stream.of(
                refusal("from 1 to 4096, but is 2147483647", () -> Networks.mesh(MOST)),
                refusal("from 1 to 4096, but is 65536", () -> Networks.torus(65_536, 65_536)),
                refusal("has 4294967296 nodes, but the limit is 1048576", () -> Networks.torus(4096, 4096, 256)),
                refusal(
                        "has 824633720832 nodes, but the limit is 1048576",
                        () -> Networks.tofu(4096, 4096, 4096, true)),
                refusal("1 to 20 axes, but has 2147483647", () -> Grid.mesh(Collections.nCopies(MOST, 1))),
                refusal("1 to 20 axes, but has 2147483647", () -> Grid.torus(Collections.nCopies(MOST, 1))),
                refusal("has 2097152 nodes, but the limit is 1048576", () -> Grid.hypercube(1 << 21)),
                refusal("has 2147483647 nodes, but the limit is 1048576", () -> Grid.hypercube(MOST)),
                refusal(
                        "1 to 16, but this has 4 on 1073741824 axes",
                        () -> new BypassScheme(1 << 30, List.of(4, 4, 4, 4))),
                refusal("1 to 16, but this has 3 on 6 axes", () -> new BypassScheme(6, List.of(18, 18, 18))),
                refusal(
                        "the side less 2; but this is 8x8 with [2147483647]",
                        () -> Networks.ibt(List.of(8, 8), 2, MOST)),
                refusal("from 0 to 3, but is 2147483647", () -> new Metacube(MOST, 1)),
                refusal("at most 2^30 nodes, but is 2147483647", () -> new Metacube(3, MOST)),
                refusal("or 512 nodes, not 2147483647", () -> Multistage.sp(MOST)),
                refusal("or 1024 nodes, not 1073741824", () -> Multistage.fatTree(1 << 30)),
                refusal("searching it is 1048576", () -> Distances.search(new Metacube(3, 3), oneNode)),
                refusal("searching it is 1048576", () -> RouteSurvey.of(new Routes(Networks.metacube(3, 3), oneNode))));
    }

    private static Arguments refusal(String message, ThrowingCallable attempt) {
        return Arguments.of(message, attempt);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void whatIsTooLargeIsRefusedWithItsLimit(String message, ThrowingCallable attempt) {
        assertThatIllegalArgumentException().isThrownBy(attempt).withMessageContaining(message);
    }

    @Test
    void theLimitsThemselvesAreAllowed() {
        assertThat(Faults.NONE.workingNodes(Grid.hypercube(Topology.MAX_NODES))).hasSize(1 << 20);
        assertThat(Grid.torus(List.of(4096, 256)).nodes()).isEqualTo(1 << 20);
        assertThat(new BypassScheme(4, List.of(16, 16, 16, 16)).types()).isEqualTo(16);
        assertThat(new BypassScheme(5, List.of(15, 15, 15)).types()).isEqualTo(15);
    }
}
