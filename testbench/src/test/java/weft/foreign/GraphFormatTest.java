package weft.foreign;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static weft.foreign.GraphFormat.ANYNET;
import static weft.foreign.GraphFormat.EDGES;
import static weft.foreign.GraphFormat.IBNETDISCOVER;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.error.BadInputException;
import weft.files.TextFiles;
import weft.topology.Topology;

class GraphFormatTest {
    private static final String TRIANGLE = "0 1\n1 2\n2 0\n";

    private static String example(GraphFormat format) {
        String name = switch (format) {
            case EDGES -> "petersen.edges";
            case ANYNET -> "uneven.anynet";
            case IBNETDISCOVER -> "two-leaves.ibnetdiscover";
        };
        return TextFiles.read(Weft.ROOT.resolve("docs/examples").resolve(name), 1);
    }

    private static GraphFile read(GraphFormat format, String text) {
        return format.read(text, "g", 1, 1);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }

    private static String chain(int routers) {
        return lines(routers - 1, router -> router + " " + (router + 1));
    }

    @ParameterizedTest
    @EnumSource
    void aFileAsPeopleSaveItGivesTheCleanFilesGraph(GraphFormat format) {
        Topology clean = read(format, example(format)).topology();
        List<UnaryOperator<String>> changes = List.of(
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", " \t\n\n  "),
                text -> text.replace(' ', '\u00a0'),
                text -> text.replace(' ', '\t'),
                text -> text.replace('\t', ' '),
                text -> "# Saved by hand\n\ufeff" + text + "\u001a",
                String::strip);
        assertThat(changes)
                .allSatisfy(change -> assertThat(
                                read(format, change.apply(example(format))).topology())
                        .isEqualTo(clean));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1\n1,2\n2,0\n",
                "0; 1;\n1; 2;\n;;\n2; 0;\n",
                "\"0\",\"1\"\n\"1\",\"2\"\n\"2\",\"0\"\n",
                "source,target\n0,1\n1,2\n2,0\n",
                "0 1 {}\n1 2 {}\n2 0 {}\n",
                "0.0 1.0\n1.0 2.0\n2.0 0.0\n",
                "0.000000000000000000e+00 1.000000000000000000e+00\n1e0 2E+00\n2 0 # The last.\n"
            })
    void otherProgramsSpellAnEdgeListInOtherWays(String text) {
        assertThat(read(EDGES, text).topology()).isEqualTo(read(EDGES, TRIANGLE).topology());
    }

    @Test
    void aRepeatedEdgeIsAParallelLinkUnlessAllAreListedBothWays() {
        assertThat(read(EDGES, TRIANGLE + "0 1\n").topology().links()).isEqualTo(4);
        GraphFile some = read(EDGES, TRIANGLE + "1 0\n");
        assertThat(some.topology().links()).isEqualTo(4);
        assertThat(some.warnings()).singleElement().asString().startsWith("g:4: this link was listed before");
        GraphFile all = read(EDGES, TRIANGLE + "1 0\n2 1\n0 2\n");
        assertThat(all.topology().links()).isEqualTo(3);
        assertThat(all.warnings()).singleElement().asString().startsWith("g:4: every link is listed in both");
    }

    @Test
    void numbersThatAreNotWeftsOwnBecomeNames() {
        assertThat(read(EDGES, TRIANGLE).topology().routerNames()).isEmpty();
        assertThat(read(EDGES, "1 2\n2 3\n").topology().nodeNames()).containsExactly("1", "2", "3");
        Topology anynet =
                read(ANYNET, "Router 20 node 7 router 10\nnode 5 router 10\n").topology();
        assertThat(anynet.routerNames()).containsExactly("10", "20");
        assertThat(anynet.nodeNames()).containsExactly("5", "7");
        assertThat(anynet.routerOf(1)).isOne();
    }

    @Test
    void anAnynetsLinkTakesTheLongerOfItsLatencies() {
        GraphFile same = read(ANYNET, "router 0 node 0 router 1 5\nrouter 1 node 1 router 0 5\n");
        assertThat(same.topology().links()).isOne();
        assertThat(same.topology().extraLatency(1, 0)).isEqualTo(4);
        assertThat(same.warnings()).isEmpty();

        String oneWay = "router 0 node 0 router 1\nrouter 1 node 1 router 0 5\n";
        assertThat(read(ANYNET, oneWay).topology()).isEqualTo(same.topology());
        assertThat(read(ANYNET, oneWay).warnings())
                .singleElement()
                .asString()
                .startsWith("g:2: this link has another latency");
        assertThat(ANYNET.read(oneWay, "g", 1, 5).warnings()).isEmpty();
    }

    @Test
    void aFabricsNamesTellItsHostsApart() {
        Topology fabric = read(IBNETDISCOVER, """
                vendid=0x2c9
                switchguid=0x1(1)
                Switch 9 "S-1" # "Zu\u0308rich" enhanced port 0 lid 7 lmc 0
                [1][ext 4] "H-1"[1](a1) # "twin" lid 1 4xNDR
                [2] "H-1"[2](a2)
                [3] "H-2"[1]
                [4] "H-3"[1]
                [9] "H-4"[1]

                Ca 2 "H-1" # "twin"
                [1](a1) "S-1"[1][ext 4] # lid 1 lmc 0
                [2](a2) "S-1"[2]
                Hca 1 "H-2" # "localhost"
                [1] "S-1"[3]
                Ca 1 "H-3" # "localhost"
                [1] "S-1"[4]
                Ca 1 "H-4" # "Mellanox Technologies Aggregation Node"
                [1] "S-1"[9]
                """).topology();
        assertThat(fabric.routerNames()).containsExactly("Z\u00fcrich");
        assertThat(fabric.nodeNames()).containsExactly("twin port 1", "twin port 2", "H-2", "H-3");
    }

    static Stream<Arguments> faults() {
        String fabric = example(IBNETDISCOVER);
        return Stream.of(
                arguments(EDGES, "", "g:1: the file ends without a router"),
                arguments(
                        EDGES,
                        TRIANGLE + "3 4\n",
                        "g:4: the graph is not connected: no links lead from router 0 to router 3"),
                arguments(
                        EDGES,
                        "2 3\n3 4\n0 1\n",
                        "g:3: the graph is not connected: no links lead from router 2 to router 0"),
                arguments(EDGES, TRIANGLE + "2 4\n", "g:4: router 4 is named here, but router 3 has no link"),
                arguments(
                        EDGES,
                        TRIANGLE + "2",
                        "g:4: expected the numbers of two routers, or a comment after #, but the line is \"2\". Is the file cut short?"),
                arguments(EDGES, "0 1\n1 1\n", "g:2: this links router 1 to itself"),
                arguments(EDGES, TRIANGLE + "#REF!,1\n", "g:4: expected the numbers of two routers"),
                arguments(EDGES, "0 1 7\n", "g:1: expected the numbers of two routers"),
                arguments(EDGES, "0 1.000\n", "g:1: expected the numbers of two routers"),
                arguments(EDGES, "0 1.5e0\n", "g:1: expected the numbers of two routers"),
                arguments(EDGES, "0 1\nfrom to\n", "g:2: expected the numbers of two routers"),
                arguments(EDGES, fabric, "g:3: this looks like a file in the format ibnetdiscover"),
                arguments(EDGES, example(ANYNET), "g:1: this looks like a file in the format anynet"),
                arguments(ANYNET, "router 0 router 1\n", "g:1: the file ends without a node"),
                arguments(ANYNET, "router 0 node 0\nrouter 1 node 1\n", "g:2: the graph is not connected"),
                arguments(ANYNET, "router 0 node 0\nrouter 1 router", "g:2: expected \"router R\""),
                arguments(ANYNET, "router 0 node 0\nnode 1\n", "g:2: expected the router of node 1"),
                arguments(ANYNET, "node 0 node 1\n", "g:1: this links node 0 to node 1"),
                arguments(
                        ANYNET,
                        "router 0 node 0\nrouter 1 node 0\n",
                        "g:2: node 0 is attached to router 1 here, but to router 0 in line 1"),
                arguments(ANYNET, "router 0 node 0 router 1 0\n", "g:1: a latency must be at least 1"),
                arguments(ANYNET, "router 0 node 0 router 1 1026\n", "g:1: a link's latency must be from"),
                arguments(
                        IBNETDISCOVER,
                        fabric.replaceFirst("\n\\[4].*", ""),
                        "g:13: the cable on port 8 of S-02 has only one end: the record of S-03 in line 15 has none on its port 4"),
                arguments(
                        IBNETDISCOVER,
                        fabric.substring(0, fabric.lastIndexOf("Ca")),
                        "g:11: the cable on port 2 of S-02 has only one end: H-14 has no record. Is the file cut short?"),
                arguments(
                        IBNETDISCOVER,
                        fabric + "Switch 8 \"S-04\"\n",
                        "g:32: the graph is not connected: no links lead from router leaf-a to router S-04"),
                arguments(IBNETDISCOVER, fabric + fabric, "g:34: S-01 has a record already, in line 3"),
                arguments(
                        IBNETDISCOVER,
                        fabric.replaceFirst("Switch\t8", "Switch 7"),
                        "g:7: port 8 of S-01 is beyond its 7 ports"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource({"faults", "excesses"})
    @Timeout(20)
    void aFileIsRefusedWithItsLine(GraphFormat format, String text, String message) {
        assertThatThrownBy(() -> read(format, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                arguments(EDGES, chain(65_537), "g:65536: the graph has more than 65,536 routers"),
                arguments(
                        ANYNET,
                        lines(65_537, router -> "router " + router),
                        "g:65537: the graph has more than 65,536 routers"),
                arguments(
                        EDGES,
                        chain(8193),
                        "g:8191: the routing tables need an entry for each router and node, and 8,193 routers with 8,192 nodes or more exceed the limit of 67,108,864 entries"),
                arguments(EDGES, "0 1\n".repeat(128), "g:128: router 0 has more than 128 links and nodes"),
                arguments(
                        ANYNET,
                        lines(100, node -> "router 0 node " + node)
                                + lines(29, router -> "router 1 router " + (router + 2)),
                        "g:129: one router has 29 links and another has 100 nodes"),
                arguments(EDGES, "\n".repeat((1 << 21) + 5), "g:2097153: the file has more than 2,097,152 lines"),
                arguments(
                        ANYNET,
                        "router 0" + " node 0".repeat(10_000),
                        "g:1: the line has more than 65,536 characters"));
    }

    @Test
    void aGraphAtTheLimitsIsRead() {
        assertThat(read(EDGES, chain(8192)).topology().routers()).isEqualTo(8192);
        assertThat(read(EDGES, "0 1\n".repeat(127)).topology().links()).isEqualTo(127);
    }

    /** The other formats have no end mark, so they cannot tell a cut between two lines. */
    @Test
    void everyCutThatChangesAFabricIsRefused() {
        String fabric = example(IBNETDISCOVER);
        int needed = fabric.lastIndexOf(']') + 1;
        for (int length = 0; length < needed; length++) {
            String cut = fabric.substring(0, length);
            assertThatThrownBy(() -> read(IBNETDISCOVER, cut), "cut to %d", length)
                    .hasMessageMatching("g:\\d+: .*");
        }
        assertThat(read(IBNETDISCOVER, fabric.substring(0, needed))).isEqualTo(read(IBNETDISCOVER, fabric));
    }

    @Test
    void aCutThatLeavesASoundLineGetsAWarning() {
        assertThat(read(EDGES, chain(13) + "5 1").warnings())
                .containsExactly("g:13: the last line has no line end. Is the file cut short?");
        assertThat(read(ANYNET, "router 0 node 0 node 1").warnings())
                .singleElement()
                .asString()
                .startsWith("g:1: the last line");
        assertThat(read(EDGES, chain(13) + "5 12\n# Version 2").warnings()).isEmpty();
    }
}
