package weft.design;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.hdl.Ops.listOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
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
import weft.drive.system.EndpointExercise;
import weft.drive.system.Fpga;
import weft.drive.system.Rack;
import weft.fabric.Fabric;
import weft.fabric.Partition;
import weft.fabric.system.SystemPlan;
import weft.netlist.CellArray;
import weft.netlist.Enables;
import weft.netlist.Signal;
import weft.setup.NetworkDesign;
import weft.sim.Engine;
import weft.sim.model.ArrayModel;
import weft.sim.model.ClockedModel;
import weft.sim.model.Model;
import weft.sim.model.NetworkModel;

/**
 * Runs the designs of the {@link Walk} under traffic, with the scoreboard on. The two engines must agree on every port of
 * every cell, and one cell of each kind must equal the interpreter. {@code -Dweft.designs=0..1000} gives the campaign its
 * seeds.
 */
class WalkTest {
    private static final Set<String> SOFTWARE_TABLES = Set.of("traffic", "workload", "prototype", "component");

    /** Enough seeds to meet every corner. */
    private static final Seeds ALL_CORNERS = new Seeds(0, 900);

    private static final int CYCLES = 120;
    private static final int SYSTEM_CYCLES = 600;
    private static final int INTERPRETED_STEPS = 150;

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
            NetworkDesign design = Walk.design(keys);
            if (design.integration().endpoints().isPresent()) {
                runSystem(design, seed);
            } else {
                run(design, seed);
            }
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(keys + ": " + e, e);
        }
    }

    /** A network with endpoints runs as its tops do, in two of three designs on several FPGAs. Its first top must equal the interpreter. */
    private static void runSystem(NetworkDesign design, long seed) {
        Dice dice = new Dice(seed);
        int[] routers = IntStream.range(0, design.topology().routers())
                .filter(design.faults()::hasRouter)
                .toArray();
        int fpgas = Math.min(routers.length, 1 + dice.below(3));
        List<Integer> places =
                listOf(design.topology().routers(), router -> Arrays.binarySearch(routers, router) % fpgas);
        SystemPlan plan = (fpgas == 1
                        ? design
                        : design.on(new Partition(listOf(fpgas, fpga -> "fpga_" + fpga), places)))
                .system();
        List<Fpga> tops = listOf(fpgas, index -> new Fpga(plan, index));

        Enables lowered = Enables.of(tops.get(0).circuit().netlist());
        Model reference = Engine.interpreter().load(lowered.netlist());
        ClockedModel clocked = new ClockedModel(lowered, reference, (tick, model) -> {});
        int[] steps = {0};
        ClockedModel.Observer referee = (tick, twin) -> {
            if (steps[0]++ < INTERPRETED_STEPS) {

                List<Signal> ports = tops.get(0).circuit().netlist().top().ports();
                ports.stream()
                        .filter(port -> port.kind() == Signal.Kind.INPUT)
                        .forEach(input -> reference.poke(input, twin.peek(input)));
                clocked.prepare(tick);
                ports.forEach(
                        port -> assertThat(twin.peek(port)).as(port.name()).isEqualTo(reference.peek(port)));
                assertThat(clocked.step(tick)).isEmpty();
            }
        };
        SplittableRandom random = new SplittableRandom(seed);
        Rack rack = new Rack(
                plan,
                tops,
                index -> index == 0 ? referee : (tick, twin) -> {},
                design.integration().errorRate().orElse(0.0),
                random);
        long delivered = new EndpointExercise(rack, random).run(SYSTEM_CYCLES);
        // Faults or a time-out of a few cycles may leave nothing that arrives.
        int timeout = plan.endpoints().orElseThrow().options().timeout();
        assertThat(delivered > 0 || !design.faults().isEmpty() || timeout == 1 || timeout == 2)
                .as("something delivered")
                .isTrue();
    }

    private static void run(NetworkDesign design, long seed) {
        Fabric fabric = design.buildForStudy();
        NetworkModel both = Script.twin(fabric);
        Dice dice = new Dice(seed);
        fabric.noisyLinks()
                .ifPresent(links -> links.seeds()
                        .forEach(input -> fabric.assembly()
                                .arrays()
                                .get(links.array())
                                .cells()
                                .forEach(cell -> both.array(links.array())
                                        .port(input)
                                        .set(cell, new SplittableRandom(dice.below(1 << 30)).nextLong()))));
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
        int cycles = CYCLES
                + 4 * design.chips().linkLatency()
                + design.noisyLinks()
                        .map(links -> 2 * links.link().deafCycles())
                        .orElse(0);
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
