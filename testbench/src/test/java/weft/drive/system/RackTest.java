package weft.drive.system;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import weft.chip.reliable.ReliableLink;
import weft.design.Designs;
import weft.fabric.Partition;
import weft.fabric.system.SystemPlan;

class RackTest {
    private static Rack rack(String name, String keys, List<Integer> places) {
        Partition partition = new Partition(listOf(Collections.max(places) + 1, fpga -> "fpga_" + fpga), places);
        SystemPlan plan = Designs.network(name, List.of((keys + " link.delay=1 router.buffer_flits=2").split(" ")))
                .on(partition)
                .system();
        Rack rack = new Rack(
                plan,
                listOf(partition.fpgas().size(), fpga -> new Fpga(plan, fpga)),
                fpga -> (tick, model) -> {},
                0.01,
                new SplittableRandom(1));
        rack.reset();
        return rack;
    }

    /** Two FPGAs with two links, a line of four in which the last is far from the first, and a ring of three. */
    static Stream<Arguments> systems() {
        return Stream.of(
                Arguments.of("mesh", "network.shape=2x2 router.vcs=1", List.of(0, 1, 0, 1)),
                Arguments.of("mesh", "network.shape=4 router.vcs=1", List.of(0, 1, 2, 3)),
                Arguments.of("torus", "network.shape=3 router.vcs=2", List.of(0, 1, 2)));
    }

    /** No link has carried a flit here. One that came up again could still bring the reset FPGA the reply to a request of its last life. */
    @ParameterizedTest(name = "{0} {2}")
    @MethodSource("systems")
    void aResetOfOneFpgaStopsAllOthersUntilEachHasBeenResetInAnyOrder(String name, String keys, List<Integer> places) {
        Rack rack = rack(name, keys, places);
        Random random = new Random(1);
        List<Integer> order =
                new ArrayList<>(Set.copyOf(places).stream().sorted().toList());
        for (int round = 0; round < 4; round++) {
            Collections.shuffle(order, random);
            rack.resetAlone(order.get(0));
            rack.awaitGreetings();
            assertThat(rack.count(order.get(0), ReliableLink.Health::up)
                            + rack.count(order.get(0), ReliableLink.Health::failed))
                    .isZero();
            for (int other : order.subList(1, order.size())) {
                assertThat(rack.count(other, ReliableLink.Health::failed)).isEqualTo(rack.linksOf(other));
            }
            for (int other : order.subList(1, order.size())) {
                rack.resetAlone(other);
                rack.awaitGreetings();
            }
            assertThat(order).allMatch(fpga -> rack.count(fpga, ReliableLink.Health::up) == rack.linksOf(fpga));
        }
    }
}
