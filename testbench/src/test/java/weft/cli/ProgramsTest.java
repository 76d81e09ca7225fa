package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Schedules and dependent messages, through the commands. The network is a line of four nodes at 1 GHz, so a nanosecond is a cycle,
 * and F flits take 3 H + F + 3 cycles over H hops.
 */
class ProgramsTest {
    static final String LINE = "mesh --set network.shape=4 network.clock_mhz=1000";

    @TempDir
    Path folder;

    /** A slash stands for the end of a line. */
    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace(" / ", "\n"));
    }

    static List<Long> each(JsonObject result, String list, String field) {
        return result.getAsJsonArray(list).asList().stream()
                .map(element -> element.getAsJsonObject().get(field).getAsLong())
                .toList();
    }

    static List<Long> numbers(String text) {
        return Arrays.stream(text.split(" ")).map(Long::valueOf).toList();
    }

    private static List<Long> criticalPath(JsonObject result) {
        return Stream.of("computing", "transit", "contention")
                .map(part -> result.getAsJsonObject("critical_path").get(part).getAsLong())
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one message         | rank 0 { send 32b to 3 } / rank 3 { recv 32b from 0 }                                                                  | 0 0 0 16      | 0 16 0     | 0
            an answer           | rank 0 { send 8b to 1 / recv 8b from 1 } / rank 1 { a: recv 8b from 0 / b: send 8b to 0 / b requires a }               | 15 7 0 0      | 0 15 0     | 0
            computing around it | rank 0 { b requires a / a: calc 100 / b: send 8b to 2 } / rank 2 { a: recv 8b from 0 / b: calc 50 / b requires a }     | 100 0 160 0   | 150 10 0   | 150
            a very long queue   | rank 0 { send 8b to 1 / send 400001b to 1 } / rank 1 { recv 1b from 0 / recv 1b from 0 }                              | 50008 50008 0 0 | 0 50007 1 | 0
            an overlap          | rank 0 { send 800b to 1 } / rank 1 { a: recv 8b from 0 / b: calc 50 / b irequires a }                                  | 0 106 0 0     | 0 106 0    | 50
            one processor       | rank 0 { calc 30 / calc 40 / calc 50 cpu 1 }                                                                           | 70 0 0 0      | 70 0 0     | 70
            a busy processor    | rank 0 { a: calc 30 / b: send 8b to 1 / b irequires a } / rank 1 { recv 8b from -1 tag -1 }                            | 30 37 0 0     | 30 7 0     | 30
            a queue             | rank 0 { send 800b to 1 / send 8b to 2 } / rank 1 { recv 1b from 0 } / rank 2 { recv 1b from 0 }                       | 0 106 110 0   | 0 10 100   | 0
            the longest eager   | rank 0 { send 65535b to 1 } / rank 1 { a: calc 9000 / b: recv 1b from 0 / b requires a }                               | 0 9000 0 0    | 9000 0 0   | 9000
            a late receive      | rank 0 { send 65536b to 1 } / rank 1 { a: calc 9000 / b: recv 1b from 0 / b requires a }                               | 9000 9000 0 0 | 9000 0 0   | 9000
            an early receive    | rank 0 { a: send 65536b to 1 / b: calc 2 / b requires a } / rank 1 { recv 1b from 0 }                                  | 8200 8198 0 0 | 2 8198 0   | 2
            a year of computing | rank 0 { a: calc 3000000000000000 / b: send 8b to 1 / b requires a } / rank 1 { recv 8b from 0 }                       | 3000000000000000 3000000000000007 0 0 | 3000000000000000 7 0 | 3000000000000000
            """)
    void aScheduleFinishesInTheCycleWorkedOutByHand(
            String name, String blocks, String finishes, String path, long ideal) throws IOException {
        Path goal = file("a.goal", "num_ranks 4 / " + blocks);
        for (String command : List.of("simulate", "predict")) {
            JsonObject result = Weft.json(command, LINE, "--goal", goal);

            assertThat(each(result, "ranks", "finish")).as(command).isEqualTo(numbers(finishes));
            assertThat(result.get("finish_cycle").getAsLong()).isEqualTo(Collections.max(numbers(finishes)));
            assertThat(criticalPath(result)).as(command).isEqualTo(numbers(path));
            assertThat(result.get("ideal_finish_cycle").getAsLong()).isEqualTo(ideal);
        }
    }

    /** Each further round starts a cycle after the arrival that it waits for. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            barrier traffic.schedule=ring                                        | 53  | 0
            barrier traffic.schedule=tree                                        | 37  | 0
            barrier traffic.ranks=2 traffic.messages=3 traffic.compute_cycles=10 | 51  | 0
            broadcast traffic.ranks=2                                            | 38  | 0
            allreduce traffic.ranks=2 traffic.schedule=ring                      | 45  | 0
            halo traffic.ranks=2 traffic.messages=2 traffic.compute_cycles=100   | 340 | 2048
            request-reply traffic.ranks=2 traffic.messages=3 traffic.compute_cycles=50 | 380 | 3072
            allreduce traffic.ranks=1                                            | 0   | 0
            """)
    void aBuiltInProgramFinishesInTheCycleWorkedOutByHand(String keys, long finish, long pointToPoint) {
        for (String command : List.of("simulate", "predict")) {
            JsonObject result = Weft.json(command, LINE, "traffic.pattern=" + keys);

            assertThat(result.get("finish_cycle").getAsLong()).as(command).isEqualTo(finish);
            assertThat(result.get("point_to_point_bytes").getAsLong()).isEqualTo(pointToPoint);
        }
    }

    @Test
    void aHaloGoesToTheNeighboursOnItsGrid() {
        JsonObject result = Weft.json("predict torus --set traffic.pattern=halo traffic.ranks=60");

        assertThat(result.get("workload_assumptions").toString()).contains("5x4x3");
        assertThat(each(result, "messages", "destination").subList(0, 6)).containsExactly(1L, 4L, 5L, 15L, 20L, 40L);
        assertThat(each(Weft.json("predict torus --set traffic.pattern=halo traffic.ranks=8x8"), "messages", "bytes"))
                .hasSize(4 * 64);
    }

    @Test
    void aRankKeepsNoMoreRequestsOpenThanItsWindow() {
        JsonObject result =
                Weft.json("simulate", LINE, "traffic.pattern=request-reply traffic.messages=9 traffic.burst=3");
        List<Long> starts = each(result, "messages", "start");
        List<Long> finishes = each(result, "messages", "finish");

        // A rank's requests and their replies alternate in the list.
        for (int request = 0; request < 4 * 9; request++) {
            assertThat(starts.get(2 * request))
                    .isEqualTo(request % 9 < 3 ? 0 : finishes.get(2 * (request - 3) + 1) + 1);
        }
    }

    @Test
    void aMessageWaitsForThoseThatItNames() throws IOException {
        Path list = file(
                "a.csv",
                "ID;source;destination;bytes;After;delay;start / 3;2;3;8;1.0 b;100; / 1;0;1;8;;; / b;3;1;80;;; / ;1;0;8;1;; / ;1;0;8;1;5;500");

        JsonObject result = Weft.json("simulate", LINE, "--messages", list);

        assertThat(each(result, "messages", "start")).containsExactly(119L, 0L, 0L, 8L, 500L);
        assertThat(each(result, "messages", "finish")).containsExactly(126L, 7L, 19L, 15L, 507L);
    }

    @Test
    void aListWithoutAfterIsReadAsBefore() throws IOException {
        Weft run = Weft.run(
                        "simulate",
                        LINE,
                        "--json --messages",
                        file("a.csv", "id,idx,source,destination,bytes,delay / 1,1,0,1,8,9 / 1,2,2,3,8,9"))
                .succeeded();

        assertThat(run.err()).contains("\"idx\" is ignored", "\"delay\" is ignored");
        assertThat(each(run.json(), "messages", "finish")).containsExactly(7L, 7L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,0,1,8,b / b,1,0,8,c | a.csv:3: row 3: after names "c"
            a,0,1,8, / a,1,0,8,   | a.csv:3: row 3: the id "a" is given a second time
            a,0,1,8,b / b,1,0,8,a | a.csv:3: rank 1's send to rank 0
            a,0,1,8, / b,1,0,8, / Total,1,1,16, | a.csv:4: row 4: this looks like a row of totals
            a,0,1,8,a             | a.csv:2: rank 0's send to rank 1
            """)
    void aListThatCannotFinishIsRefused(String rows, String message) throws IOException {
        Weft.run("simulate", LINE, "--messages", file("a.csv", "id,source,destination,bytes,after / " + rows))
                .refused(2, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rank 0 { recv 8b from 1 tag 4 } / rank 1 { send 8b to 0 tag 5 }        | 2 | a.goal:2: rank 0's receive from rank 1 with tag 4 gets no message
            rank 0 { recv 8b from -1 } / rank 1 { }                                | 1 | a.goal:2: rank 0's receive from any rank
            rank 0 { send 99999b to 1 } / rank 1 { }                               | 2 | a.goal:2: rank 0's send to rank 1 with tag 0 blocks
            rank 0 { } / rank 1 { a: calc 1 / b: calc 1 / a requires b / b irequires a } | 2 | a.goal:4: rank 1's computing
            rank 0 { a requires b / a: calc 1 }                                    | 2 | a.goal:2: rank 0 has no task with the label "b"
            rank 0 { a: calc 1 / a: calc 2 }                                       | 2 | a.goal:3: rank 0 has the label "a" twice
            rank 0 { a: put 8b to 1 }                                              | 2 | a.goal:2: the operation put belongs to a variant
            rank 0 { / a: sned 8b to 1 }                                           | 2 | a.goal:3: unknown operation "sned"
            rank 0 { send 8b to 2 }                                                | 2 | a.goal:2: the other rank must be from 0 to 1
            rank 0 { send 8kb to 1 }                                               | 2 | a.goal:2: expected "b", but found "kb to 1 }"
            rank 0 { calc 1.5 }                                                    | 2 | a.goal:2: expected the end of the line
            rank 0 { calc 1 / send 8b to                                           | 2 | a.goal:3: expected the other rank, but the file ends here
            rank 0 { calc 1                                                        | 2 | a.goal:2: expected the } that closes
            rank 0 { send 8b to 1 }                                                | 2 | without a block for rank 1, which line 2 names
            rank 0 { calc 1 } / rank 0 { }                                         | 2 | a.goal:3: rank 0 has a second block
            rank 0 { calc 999999999999999999 }                                     | 2 | a.goal:2: more than the limit
            rank 0 { } / rank 1 { }                                                | 2 | holds no tasks
            """)
    void aScheduleThatCannotFinishOrBeReadNamesItsLine(String blocks, int exit, String message) throws IOException {
        Path goal = file("a.goal", "num_ranks 2 / " + blocks);
        Stream.of("simulate", "predict")
                .forEach(command -> Weft.run(command, LINE, "--goal", goal).refused(exit, message));
    }

    @Test
    void aScheduleMayBeTypedInManyWays() throws IOException {
        Path goal = Files.writeString(
                folder.resolve("a.goal"),
                "\uFEFF/* two\r\nranks */ num_ranks 2\r\nrank 1\r\n{\r\n\trank:recv 8 b from-1 cpu 0 tag3 // any\r\n}\r\n"
                        + "rank 0{calc:calc 5\r\ntag1 :send 8bto 1 nic 1 tag 3\r\ntag1 requires calc}");

        Weft run = Weft.run("simulate", LINE, "--json --goal", goal).succeeded();

        assertThat(each(run.json(), "ranks", "finish")).containsExactly(5L, 12L);
        assertThat(run.err()).contains("a.goal:8: the field nic is ignored");
    }

    /** On an ideal network the wildcard takes rank 1's message, which the next receive needs. On a real one rank 2's is there first. */
    @Test
    void aRaceIsDecidedByTheRealNetwork() throws IOException {
        Path goal = file(
                "a.goal",
                "num_ranks 3 / rank 0 { a: recv 1b from -1 / b: recv 1b from 1 / b requires a } / rank 1 { send 800b to 0 } / rank 2 { send 8b to 0 }");

        assertThat(Weft.json("simulate", LINE, "--goal", goal).keySet())
                .contains("finish_cycle")
                .doesNotContain("ideal_finish_cycle");
    }

    @Test
    void aMessageThatNobodyReceivesIsWarnedOf() throws IOException {
        Weft run = Weft.run(
                        "simulate",
                        LINE,
                        "--json --goal",
                        file("a.goal", "num_ranks 2 / rank 0 { send 8b to 1 } / rank 1 { }"))
                .succeeded();

        assertThat(run.err()).contains("a.goal:2: no receive takes this message");
        assertThat(criticalPath(run.json())).containsExactly(0L, 7L, 0L);
    }

    @Test
    void ranksArePlacedAndSizesScaled() throws IOException {
        Path goal = file("a.goal", "num_ranks 5 / rank 0 { send 8000b to 4 } / rank 4 { recv 1b from 0 }");
        Weft.run("simulate", LINE, "--goal", goal).refused(2, "has 5 ranks, but rank 4 is out of range");

        JsonObject result = Weft.json(
                "simulate",
                LINE,
                "--scale 0.01 --goal",
                goal,
                "--placement",
                file("p.csv", "rank,node / 0,1 / 1,1 / 2,1 / 3,1 / 4,3"));

        assertThat(result.get("finish_cycle").getAsLong()).isEqualTo(19);
        assertThat(each(result, "ranks", "node")).containsExactly(1L, 1L, 1L, 1L, 3L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            traffic.pattern=allreduce traffic.schedule=shift           | a schedule of allreduce (recursive-doubling, ring, tree, hardware)
            traffic.pattern=all-to-all traffic.schedule=ring           | a schedule of all-to-all
            traffic.pattern=halo traffic.ranks=3x2                     | from 1 to 4 ranks
            traffic.pattern=request-reply traffic.ranks=1              | only one rank
            traffic.pattern=barrier network.failed_links=[[1,2]]       | the faults leave no path
            workload.flops_per_second=0                                | at least 1
            """)
    void aBuiltInProgramThatCannotRunIsRefused(String keys, String message) {
        Weft.run("simulate", LINE, keys).refused(2, message);
    }

    @Test
    void thePredictorRanksAlgorithmsAsTheTwinDoes() {
        for (String bytes : List.of("8", "16384")) {
            String design = "torus --set network.shape=4x3 traffic.pattern=allreduce traffic.message_bytes=" + bytes;
            List<String> ranked = Weft.json("predict", design).getAsJsonArray("schedules").asList().stream()
                    .map(entry -> entry.getAsJsonObject().get("schedule").getAsString())
                    .toList();

            assertThat(ranked).hasSize(3).first().isEqualTo(bytes.equals("8") ? "recursive-doubling" : "ring");
            assertThat(ranked)
                    .map(schedule -> Weft.json("simulate", design, "traffic.schedule=" + schedule)
                            .get("finish_cycle")
                            .getAsLong())
                    .isSorted();
        }
    }

    @Test
    void aSweepSavesEachProgramApart() throws IOException {
        String sweep = "sweep " + LINE + " --vary network.link_latency=1,2 --goal @a.goal -o @sweep --json";
        String goal = "num_ranks 2 / rank 0 { a: calc 10 / b: send 8b to 1 / b %s a } / rank 1 { recv 8b from 0 }";
        file("a.goal", goal.formatted("requires"));
        Weft.in(folder, sweep).succeeded();

        assertThat(Weft.in(folder, sweep).json().get("reused").getAsInt()).isEqualTo(2);
        assertThat(Weft.results(folder.resolve("sweep")))
                .map(row -> row.get("finish_cycle") + " " + row.get("critical_path_transit"))
                .containsExactly("17 7", "18 8");
        file("a.goal", goal.formatted("irequires"));
        assertThat(Weft.in(folder, sweep).json().get("reused").getAsInt()).isZero();
    }

    /** In order, two long messages share the middle link. Placed side by side, each pair has a link to itself. */
    @Test
    void aPlacementIsFoundAndAClaimJudgesIt() throws IOException {
        file(
                "a.goal",
                "num_ranks 4 / rank 0 { send 8000b to 2 } / rank 1 { send 8000b to 3 } / rank 2 { recv 1b from 0 } / rank 3 { recv 1b from 1 }");
        file("claim.toml", """
                claim = "Placing halves the time"
                design = "mesh"
                goal = "a.goal"
                scale = 2
                metric = "finish_cycle"
                show = ["critical_path.contention"]
                subject = "placed"
                baseline = "plain"
                compare = "ratio"
                below = 0.51
                set.network.shape = 4
                designs.plain = {}
                designs.placed.placement = "p.csv"
                """);

        JsonObject placed = Weft.in(folder, "place " + LINE + " --goal @a.goal -o @p.csv --check --json")
                .succeeded()
                .json();
        Weft claim = Weft.in(folder, "claims @claim.toml --strict").succeeded();

        assertThat(placed.getAsJsonObject("check").get("finish_cycle").getAsLong())
                .isEqualTo(1006);
        assertThat(claim.out()).contains("2006", "blocks from 65,536 bytes");
    }
}
