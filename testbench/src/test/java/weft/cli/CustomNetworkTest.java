package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;
import org.apiguardian.api.API;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.design.Designs;

/** The examples of the manual, and the commands on a network of the user's own. */
class CustomNetworkTest {
    private static final Path EXAMPLES = Weft.ROOT.resolve("docs/examples");

    /** A line of routers. Its routing takes the port that the parameter gives, once it is beyond router 0. */
    static final String LINE = """
            package mine;

            import java.util.*;
            import weft.network.*;
            import weft.spi.*;

            public record Line(int routers, int upPort) implements CustomNetwork, Graph {
                public int ports() { return 2; }
                public int neighbour(int router, int port) { return port == 1 ? router - 1 : router + 1 < routers ? router + 1 : NONE; }
                public int extraLatency(int router, int port) { return 0; }
                public Network network() {
                    return Network.of(this).withRouter(router -> router.withVcs(1).withFlitBits(8)).withRouting(
                            (router, state, to) -> router == to ? List.of() : List.of(new Hop(router > to ? 1 : router > 0 ? upPort : 0, 0, 0)));
                }
                public Optional<Pattern> pattern() {
                    return Optional.of(source -> source == 0 ? new int[] {12 / (12 / (routers - 1))} : new int[0]);
                }
            }
            """;

    static final String DESIGN = """
            [network]
            topology = "custom"
            class = "Line.java"
            params = { routers = 3, up_port = 0 }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheLine() throws IOException {
        Files.writeString(folder.resolve("Line.java"), LINE);
        Files.writeString(folder.resolve("line.toml"), DESIGN);
    }

    private Weft run(String command) {
        return Weft.in(folder, command);
    }

    private static Weft example(String command, String name, String more) {
        return Weft.run(command, EXAMPLES.resolve("own-" + name + ".toml"), more);
    }

    private static double number(Weft run, String field) {
        return run.succeeded().json().get(field).getAsDouble();
    }

    @Test
    void theExamplesUseOnlyThePublicApi() {
        JavaClasses examples = new ClassFileImporter()
                .importUrl(getClass().getProtectionDomain().getCodeSource().getLocation())
                .that(DescribedPredicate.describe(
                        "examples", type -> type.getPackageName().isEmpty()));
        assertThat(examples)
                .extracting(JavaClass::getName)
                .contains("ChordalRing", "O1Turn", "BufferlessRing$RingStop", "NetworkTest");
        assertThat(examples.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getBaseComponentType()))
                .filteredOn(type -> type.getPackageName().startsWith("weft."))
                .allMatch(type -> !isInternal(type.reflect().getPackage().getAnnotation(API.class)));
        assertThat(examples.stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .flatMap(access -> access.getTarget().resolveMember().stream()))
                .filteredOn(member ->
                        member.getOwner().getPackageName().startsWith("weft.") && member.isAnnotatedWith(API.class))
                .noneMatch(member -> isInternal(member.getAnnotationOfType(API.class)));
    }

    private static boolean isInternal(API api) {
        return api.status() == API.Status.INTERNAL;
    }

    /** In a ring of 20 with chords of 5, the other routers are 1, 2, 3 and 4 hops away 4, 7, 6 and 2 times. */
    @Test
    void theChordalRingTakesShortestPathsAndNeedsTwoChannels() {
        Weft described = example("describe", "topology", "--json");
        assertThat(number(described, "mean_route_hops")).isCloseTo(44 / 19.0, within(1e-9));
        assertThat(number(described, "fewest_vcs")).isEqualTo(2);
        assertThat(number(example("simulate", "topology", "--json --set traffic.pattern=all-to-all"), "mean_hops"))
                .isCloseTo(44 / 19.0, within(1e-9));
        example("simulate", "topology", "--set router.vcs=1")
                .refused(1, "router.vcs is too small", "its routing needs 2", "channel 0");
    }

    /** Under transpose, the busiest link carries 7 flows in dimension order, and half of that with O1TURN. */
    @Test
    @Tag("slow")
    void o1TurnHoldsALoadThatDimensionOrderCannot() {
        JsonObject own = example("simulate", "routing", "--json").succeeded().json();
        JsonObject ordered = Weft.json("simulate mesh --set traffic.pattern=transpose traffic.load=0.22 --cycles 2000");

        assertThat(own.get("steady").getAsBoolean() && !own.get("saturated").getAsBoolean())
                .isTrue();
        assertThat(own.get("accepted_load").getAsDouble()).isCloseTo(0.22, within(0.003));
        assertThat(own.get("channel_load_limit").getAsDouble()).isCloseTo(2 / 7.0, within(1e-6));
        assertThat(own.getAsJsonArray("busiest_links")
                        .get(0)
                        .getAsJsonObject()
                        .get("load")
                        .getAsDouble())
                .isCloseTo(0.22 * 3.5, within(0.02));
        assertThat(ordered.get("saturated").getAsBoolean()).isTrue();
        assertThat(ordered.get("channel_load_limit").getAsDouble()).isCloseTo(1 / 7.0, within(1e-6));
    }

    @Test
    void aRoutingWithSeveralCandidatesAvoidsAFaultWhereItCan() {
        String small = "--json --set network.params.side=3 traffic.pattern=all-to-all";
        assertThat(example("route", "routing", "0 8 " + small)
                        .json()
                        .get("paths")
                        .toString())
                .isEqualTo("[[0,1,2,5,8],[0,3,6,7,8]]");

        String damaged = small + " network.failed_links=[[0,1]]";
        assertThat(example("route", "routing", "0 8 " + damaged)
                        .json()
                        .get("paths")
                        .toString())
                .isEqualTo("[[0,3,6,7,8]]");
        // Only the pairs within the top row have no other order to take.
        assertThat(number(example("simulate", "routing", damaged), "messages_skipped"))
                .isEqualTo(4);
    }

    /** Alone, a flit takes the shorter way, which is 2 hops on average. In a crowd at one stop, some go round again. */
    @Test
    void theHopsOfAUsersChipAreCountedOnItsLinks() {
        assertThat(number(example("simulate", "router", "--json --set traffic.load=0.001"), "mean_hops"))
                .isCloseTo(2, within(0.05));
        assertThat(number(example("simulate", "router", "--json --set traffic.pattern=incast"), "mean_hops"))
                .isGreaterThan(4);
        assertThat(example("describe", "router", "--json").succeeded().json().has("deadlock_free"))
                .isFalse();
    }

    @ParameterizedTest(name = "{0} on own-{1} {2}")
    @CsvSource(delimiter = '|', textBlock = """
            predict  | router   | --set traffic.pattern=all-to-all  | cannot model BufferlessRing 8: it knows how Weft's router arbitrates
            route    | router   | 0 3                               | routes by itself
            simulate | router   | --set network.failed_nodes=[1]    | cannot tell which pairs of nodes a fault would cut off
            simulate | router   | --set router.vcs=2                | give that chip's parameters in [network.params]
            simulate | router   | --set nic.buffers=4               | takes packets of only one flit
            simulate | router   | --set traffic.packet_flits=2      | must be at most 1, the longest packet
            predict  | routing  | --set traffic.pattern=all-to-all  | a message's packets take several
            simulate | routing  | --set router.ordered=true         | sends them on several paths
            describe | topology | --set network.params.chord=10     | less than half the routers at ChordalRing.java:12
            describe | topology | --set network.params.cord=3       | is no parameter. ChordalRing has routers, chord.
            simulate | topology | --set traffic.pattern=custom      | must be one of uniform
            """)
    void whatCannotApplySaysWhy(String command, String name, String more, String reason) {
        example(command, name, more).refused(2, reason);
    }

    @Test
    void mistakesInTheClassAreBadInputWithTheirLines() {
        run("simulate @line.toml --set network.params.up_port=1")
                .refused(2, "line.toml:3: on Line 3, the route from node 0 to node 2 loops");
        run("simulate @line.toml --set network.params.routers=1")
                .refused(2, "Line threw java.lang.ArithmeticException: / by zero at Line.java:16");
        run("simulate @line.toml --set network.class=java.lang.String")
                .refused(2, "implements weft.network.CustomNetwork");
        run("simulate mesh --set network.class=Line.java").refused(2, "does not apply to the topology mesh");
    }

    @Test
    void anErrorInTheRoutingIsBadInputToo() throws IOException {
        assertThat(run("describe @line.toml").succeeded().out()).contains("the network's own, in 1 class");
        Files.writeString(
                folder.resolve("Line.java"),
                LINE.replace("router == to ? List.of()", "router == to ? fail()")
                        .replace(
                                "public int ports()",
                                "static List<Hop> fail() { throw new Error(\"unwritten\"); } public int ports()"));

        run("describe @line.toml").refused(2, "unwritten", "Line.java");
    }

    @Test
    void theClassGivesTheDefaultsAndTheFileOverridesThem() {
        Map<String, Object> keys = Designs.keyed(
                        folder.resolve("line.toml").toString(),
                        List.of("router.flit_bits=9", "network.params.upPort=0.0"))
                .keys();
        assertThat(keys)
                .containsAllEntriesOf(Map.of(
                        "router.vcs",
                        1,
                        "router.flit_bits",
                        9,
                        "traffic.pattern",
                        "custom",
                        "network.params.upPort",
                        0L));
        assertThat(run("uart @line.toml custom,50,400 --set router.flit_bits=16")
                        .succeeded()
                        .out())
                .startsWith("custom")
                .contains("errors 0");
    }

    @Test
    void aSweepVariesTheParametersAndNoticesAChangeOfTheSource() throws IOException {
        String sweep =
                "sweep @line.toml --vary network.params.routers=2,4 --set traffic.load=0.01 traffic.packet_flits=1 -o @out --json";
        Supplier<List<String>> latencies = Failable.asSupplier(() -> Weft.results(folder.resolve("out")).stream()
                .map(row -> row.get("latency_mean"))
                .toList());

        assertThat(number(run(sweep), "reused")).isZero();
        assertThat(latencies.get()).containsExactly("7.0", "13.0");
        assertThat(number(run(sweep), "reused")).isEqualTo(2);

        Files.writeString(folder.resolve("Line.java"), LINE.replace("{ return 0; }", "{ return 1; }"));
        Weft changed = run(sweep);
        assertThat(number(changed, "reused")).isZero();
        assertThat(changed.err()).contains("2 saved points of another design, range or version of your files");
        assertThat(latencies.get()).containsExactly("8.0", "16.0");
    }

    @Test
    void aClaimVariesTheParameters() throws IOException {
        Files.writeString(folder.resolve("claim.toml"), """
                claim = "A short line is quick"
                design = "line.toml"
                metric = "latency.mean"
                below = 11
                set.traffic = { load = 0.01, packet_flits = 1 }
                range = { key = "network.params.routers", values = [2, 3, 4] }
                """);
        assertThat(run("claims @claim.toml").succeeded().out()).contains("HOLDS IN PART", "it holds for 2 to 3");
    }
}
