package weft.routing.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.routing.source.SourceRouting.Generator;
import weft.topology.Faults;
import weft.topology.Multistage;
import weft.topology.Topology;

/** The generators against a model that knows only the cables. */
class SourceRoutingTest {

    static Stream<Arguments> networks() {
        return Stream.of(
                        Multistage.sp(8),
                        Multistage.sp(16),
                        Multistage.sp(32),
                        Multistage.sp(48),
                        Multistage.sp(64),
                        Multistage.sp(80),
                        Multistage.sp(128),
                        Multistage.fatTree(4),
                        Multistage.fatTree(64))
                .flatMap(network -> IntStream.of(0, 2, 4, 10)
                        .filter(fortieths -> fortieths == 0 || network.links() > 0)
                        .mapToObj(fortieths ->
                                Arguments.of(network.name(), fortieths, network, failing(network, fortieths / 40.0))));
    }

    private static Faults failing(Multistage network, double share) {
        SplittableRandom random = new SplittableRandom(network.nodes());
        Set<Faults.End> links = new HashSet<>();
        while (links.size() < share * network.links()) {
            int chip = random.nextInt(network.routers());
            int other = network.neighbour(chip, random.nextInt(8));
            if (other != Topology.NONE) {
                links.addAll(Faults.between(network, Math.min(chip, other), Math.max(chip, other)));
            }
        }
        return Faults.of(network, Set.of(), links);
    }

    /** Adds each shortest way from the end of a path that goes up, at most once sideways, and down, as its ports. */
    private static void explore(
            Multistage network,
            Faults faults,
            int chip,
            boolean rising,
            List<Integer> ports,
            int leaf,
            List<List<Integer>> found) {
        if (chip == leaf) {
            found.removeIf(other -> other.size() > ports.size());
            if (found.isEmpty() || found.get(0).size() == ports.size()) {
                found.add(ports);
            }
            return;
        }
        for (int port = 0; port < 8; port++) {
            int next = faults.neighbour(network, chip, port);
            if (next != Topology.NONE && (rising || network.stage(next) < network.stage(chip))) {
                explore(
                        network,
                        faults,
                        next,
                        network.stage(next) > network.stage(chip),
                        Stream.concat(ports.stream(), Stream.of(port)).toList(),
                        leaf,
                        found);
            }
        }
    }

    /** The largest product of port sets whose every combination is one of some paths, by trying every set at every hop. */
    private static int largestProduct(Set<List<Integer>> paths) {
        if (paths.isEmpty() || paths.iterator().next().isEmpty()) {
            return paths.size();
        }
        Map<Integer, Set<List<Integer>>> restByPort = paths.stream()
                .collect(Collectors.groupingBy(
                        path -> path.get(0),
                        Collectors.mapping(path -> path.subList(1, path.size()), Collectors.toSet())));
        List<Set<List<Integer>>> rests = List.copyOf(restByPort.values());
        int best = 0;
        for (int chosen = 1; chosen < 1 << rests.size(); chosen++) {
            Set<List<Integer>> shared = new HashSet<>(rests.get(Integer.numberOfTrailingZeros(chosen)));
            BitSet.valueOf(new long[] {chosen}).stream().forEach(index -> shared.retainAll(rests.get(index)));
            best = Math.max(best, Integer.bitCount(chosen) * largestProduct(shared));
        }
        return best;
    }

    /** Every sequence of ports that an adapter's table entry allows. */
    private static List<List<Integer>> allowedBy(BigInteger header) {
        if (header.signum() == 0) {
            return List.of(List.of());
        }
        return IntStream.range(0, 8)
                .filter(header::testBit)
                .boxed()
                .flatMap(port -> allowedBy(header.shiftRight(8)).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(port), rest.stream()).toList()))
                .toList();
    }

    @ParameterizedTest(name = "{0}, {1}/40 of its links failed")
    @MethodSource("networks")
    @Tag("slow")
    void headersAllowOnlyShortestSafePathsAndMaxAdaptiveTheMost(
            String name, int fortieths, Multistage network, Faults faults) {
        Map<Generator, SourceRouting> routings = new EnumMap<>(Generator.class);
        Arrays.stream(Generator.values())
                .forEach(generator -> routings.put(generator, new SourceRouting(network, faults, generator)));

        for (int source = 0; source < network.nodes(); source += 1 + network.nodes() / 8) {
            Map<Generator, List<BigInteger>> tables = new EnumMap<>(Generator.class);
            for (Generator generator : Generator.values()) {
                tables.put(generator, routings.get(generator).table().of(source));
            }
            for (int destination = source % 3; destination < network.nodes(); destination += 3) {
                List<List<Integer>> shortest = new ArrayList<>();
                explore(
                        network,
                        faults,
                        network.routerOf(source),
                        true,
                        List.of(),
                        network.routerOf(destination),
                        shortest);
                int last = network.seatOf(destination);
                Set<List<Integer>> toNode = shortest.stream()
                        .map(path ->
                                Stream.concat(path.stream(), Stream.of(last)).toList())
                        .collect(Collectors.toSet());

                for (Generator generator : Generator.values()) {
                    for (BigInteger header : tables.get(generator)
                            .subList(destination * generator.routes(), (destination + 1) * generator.routes())) {
                        assertThat(toNode.isEmpty() ? header.signum() == 0 : toNode.containsAll(allowedBy(header)))
                                .as("%s, %d to %d", generator, source, destination)
                                .isTrue();
                        assertThat(header.bitLength()).isLessThanOrEqualTo(8 * network.longestRoute());
                    }
                }
                if (!toNode.isEmpty()) {
                    assertThat(allowedBy(tables.get(Generator.MAX_ADAPTIVE).get(destination)))
                            .hasSize(largestProduct(toNode));
                }
            }
        }
        assertThat(routings.values()).allMatch(routing -> routing.prove().holds());
        assertThat(routings.get(Generator.ADAPTIVE).table().meanPaths())
                .isGreaterThanOrEqualTo(
                        0.9 * routings.get(Generator.MAX_ADAPTIVE).table().meanPaths());
    }

    @ParameterizedTest
    @EnumSource(names = {"ADAPTIVE", "MAX_ADAPTIVE"})
    void aPairThatMeetsSomeLevelsUpAFatTreeHasFourToThatManyPaths(Generator generator) {
        SourceRouting routing = new SourceRouting(Multistage.fatTree(256), Faults.NONE, generator);
        for (int destination = 0; destination < 256; destination++) {
            int levels = (Integer.SIZE - Integer.numberOfLeadingZeros((destination ^ 77) >> 2) + 1) / 2;

            assertThat(Set.copyOf(routing.paths(
                            77, routing.table().routes(77, destination).get(0))))
                    .hasSize(1 << (2 * levels));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 32, 128, 256})
    @Tag("slow")
    void obliviousRoutesLoadTheLinksOfAStageAlike(int nodes) {
        Multistage network = Multistage.sp(nodes);
        SourceRouting routing = new SourceRouting(network, Faults.NONE, Generator.OBLIVIOUS);
        Map<List<Integer>, Integer> routesOnLink = new HashMap<>();
        for (int pair = 0; pair < nodes * nodes; pair++) {
            List<Masks> routes = routing.table().routes(pair / nodes, pair % nodes);
            assertThat(Set.copyOf(routes).size()).isEqualTo(pair / nodes / 4 == pair % nodes / 4 ? 1 : 4);
            for (Masks masks : routes) {
                List<Integer> path = routing.paths(pair / nodes, masks).get(0);
                IntStream.range(1, path.size())
                        .forEach(hop -> routesOnLink.merge(path.subList(hop - 1, hop + 1), 1, Integer::sum));
            }
        }

        assertThat(routesOnLink).hasSize((int) (2 * network.links()));
        assertThat(routesOnLink.entrySet().stream()
                        .collect(Collectors.groupingBy(
                                link -> link.getKey().stream()
                                        .map(network::stage)
                                        .toList(),
                                Collectors.summarizingInt(Map.Entry::getValue)))
                        .values())
                .allMatch(stage -> stage.getMax() <= 1.05 * stage.getMin());
    }

    @ParameterizedTest
    @CsvSource({
        "16, 8, 16, 2",
        "32, 16, 48, 3",
        "48, 24, 72, 3",
        "64, 32, 88, 3",
        "80, 40, 120, 3",
        "128, 80, 256, 4",
        "256, 256, 768, 6",
        "512, 448, 1536, 6"
    })
    void spNetworksHaveTheirSizes(int nodes, int switches, int links, int diameter) {
        Multistage network = Multistage.sp(nodes);

        assertThat(List.of(
                        network.routers(),
                        (int) network.links(),
                        network.distances().diameter()))
                .containsExactly(switches, links, diameter);
        for (int end = 0; end < 8 * switches; end++) {
            int far = network.neighbour(end / 8, end % 8);
            assertThat(far == Topology.NONE || network.neighbour(far, network.backPort(end / 8, end % 8)) == end / 8)
                    .isTrue();
        }
    }

    @Test
    void theProofFindsTheCycleOfRoutesThatRiseAgain() {
        Turns turns = new Turns(Multistage.sp(16));
        // Up to switch 4, down to leaf 1, up to 5 and down to 0; and from leaf 1 the other way round.
        turns.add(0, new Masks(0x01_20_02_10L));
        assertThat(turns.proof().holds()).isTrue();
        turns.add(1, new Masks(0x02_10_01_20L));

        assertThat(turns.proof().cycle()).hasSize(4);
    }
}
