package weft.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.circuits.Dice;
import weft.circuits.Referee;
import weft.circuits.Seeds;
import weft.drive.Exercise;
import weft.drive.Lockstep;
import weft.drive.Script;
import weft.fabric.Fabric;
import weft.netlist.CellArray;
import weft.netlist.Signal;
import weft.setup.NetworkDesign;
import weft.sim.model.ArrayModel;
import weft.sim.model.NetworkModel;

/**
 * Runs the designs of the {@link Walk} under traffic, with the scoreboard on. The two engines must agree on every port of
 * every cell, and one cell of each kind must equal the interpreter. {@code -Dweft.designs=0..1000} gives the campaign its
 * seeds.
 */
class WalkTest {
    private static final Set<String> SOFTWARE_TABLES = Set.of("traffic", "workload", "prototype", "component");

    /** Enough seeds to meet every corner. */
    private static final Seeds ALL_CORNERS = new Seeds(0, 600);

    private static final int CYCLES = 120;

    /**
     * A network may drain for long after its traffic has ended. The interpreter stops then, and all ports are compared only
     * in one of this many cycles.
     */
    private static final int DRAINING_STRIDE = 16;

    static LongStream firstRound() {
        return LongStream.range(0, Walk.ROUND);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("firstRound")
    void bothEnginesEqualTheInterpreterOnEveryTopology(long seed) {
        walk(seed);
    }

    @Tag("campaign")
    @Test
    void bothEnginesEqualTheInterpreterOnManyDesigns() {
        new Seeds(Walk.ROUND, 4L * Walk.ROUND).unlessSet("weft.designs").campaign("designs", WalkTest::walk);
    }

    /** See also {@code HardShapesTest}, which has its router alone. */
    @Test
    void bothEnginesEqualTheInterpreterOnATorusWithASideOfTwo() {
        run(Walk.design(Map.of(Key.TOPOLOGY, "torus", Key.SHAPE, "2x3")), 1);
    }

    @Test
    void theWalkVariesEveryHardwareKeyAndMeetsEveryCorner() {
        List<Map<Key, Object>> designs =
                ALL_CORNERS.stream().mapToObj(Walk::keys).toList();
        assertThat(Arrays.stream(Key.values()).filter(WalkTest::shapesHardware))
                .filteredOn(key -> valuesOf(key, designs).size() < 2)
                .as("hardware keys that need a line in Corners")
                .isEmpty();
        Corners.byKey()
                .forEach((key, corners) -> assertThat(valuesOf(key, designs))
                        .as("the values of %s", key)
                        .containsAll(corners.usual())
                        .containsAll(corners.costly()));
    }

    /** The clock only turns cycles into times, and one class makes all the custom networks, from its parameters. */
    private static boolean shapesHardware(Key key) {
        return !Set.of(Key.CLOCK_MHZ, Key.NETWORK_CLASS, Key.NETWORK_CLASSPATH).contains(key)
                && SOFTWARE_TABLES.stream().noneMatch(table -> key.toString().startsWith(table + "."));
    }

    private static List<Object> valuesOf(Key key, List<Map<Key, Object>> designs) {
        return designs.stream()
                .filter(keys -> keys.containsKey(key))
                .map(keys -> keys.get(key))
                .distinct()
                .toList();
    }

    private static void walk(long seed) {
        Map<Key, Object> keys = Walk.keys(seed);
        try {
            run(Walk.design(keys), seed);
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(keys + ": " + e, e);
        }
    }

    private static void run(NetworkDesign design, long seed) {
        Fabric fabric = design.build();
        NetworkModel both = Script.twin(fabric);
        Dice dice = new Dice(seed);
        List<Referee.Cell> witnesses = new ArrayList<>();
        List<Runnable> comparisons = new ArrayList<>();
        List<CellArray> arrays = fabric.assembly().arrays();
        for (int side = 0; side < arrays.size(); side++) {
            CellArray array = arrays.get(side);
            ArrayModel model = both.array(side);
            witnesses.add(
                    new Referee.Cell(side, dice.among(array.cells().boxed().toList())));
            for (Signal port : array.cell().top().ports()) {
                comparisons.add(comparison(array, model.port(port)));
            }
        }
        Referee referee = new Referee(fabric.assembly(), both::array, witnesses);
        int cycles = CYCLES + 4 * design.chips().linkLatency();
        long delivered = new Exercise(fabric, design.hosts(), longestPacket(design), OptionalInt.empty(), seed)
                .run(both, cycles, (cycle, reset) -> {
                    if (cycle < cycles) {
                        assertThat(referee.step(reset)).isEmpty();
                    }
                    if (cycle < cycles || cycle % DRAINING_STRIDE == 0) {
                        comparisons.forEach(Runnable::run);
                    }
                });
        assertThat(delivered).as("packets delivered").isPositive();
    }

    /** A probe of a {@link Lockstep} compares whatever it reads. */
    private static Runnable comparison(CellArray array, ArrayModel.Probe probe) {
        int[] cells = array.cells().toArray();
        return () -> {
            for (int cell : cells) {
                for (int word = 0; word < probe.words(); word++) {
                    probe.get(cell, word);
                }
            }
        };
    }

    /** For a NIC, it is a message of up to three packets that fits a buffer. */
    private static int longestPacket(NetworkDesign design) {
        int flits = design.traffic().packetFlits();
        return design.nic()
                .map(nic -> Math.min(
                        3 * flits,
                        nic.params().bufferBytes() * Byte.SIZE / nic.params().flitBits()))
                .orElse(flits);
    }
}
