package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.cli.ProgramsTest.LINE;
import static weft.cli.ProgramsTest.each;
import static weft.cli.ProgramsTest.numbers;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SimGrid's traces, through the commands. The network is that of {@link ProgramsTest}, on which a flop takes a cycle. */
class TracesTest {
    @TempDir
    Path folder;

    /** A slash stands for the end of a line, and a star for each of the ranks 0 to 2. */
    private Path trace(String text) throws IOException {
        return Files.write(
                folder.resolve("a.txt"),
                Arrays.stream(text.split(" / "))
                        .flatMap(line -> line.startsWith("*")
                                ? Stream.of("0", "1", "2").map(rank -> line.replace("*", rank))
                                : Stream.of(line))
                        .toList());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            elements of a type     | 0 send 1 0 1e2 1 / 1 recv 0 0 100 1                                                        | 0 56
            the default type       | 0 send 1 0 80 / 1 recv 0 0 80                                                              | 0 16
            the wide default type  | 0 init 1 / 0 send 1 0 80 / 0 finalize / 1 recv 0 0 80                                      | 0 86
            flops and seconds      | 0 compute 0.4 / 0 compute 0.4 / 0 compute 0.4 / 1 sleep 1e-6                               | 1 1000
            an overlap             | 0 send 1 5 800 / 1 irecv -333 -444 8 / 1 compute 50 / 1 wait -333 1 -444 / 1 compute 4     | 0 110
            the oldest request     | 0 send 1 5 8 / 0 compute 99 / 0 send 1 5 8 / 1 irecv 0 5 8 / 1 irecv 0 5 8 / 1 wait 0 1 5 / 1 compute 200 | 99 207
            a wait after a waitall | 0 isend 1 5 8 / 0 waitall 9 / 0 wait 0 1 5 / 1 irecv -555 5 8 / 1 waitall / 1 wait 0 1 5   | 0 7
            a blocking send        | 0 send 1 0 65536 / 0 compute 1 / 1 recv 0 0 8                                              | 8199 8198
            a synchronous send     | 0 Ssend 1 0 8 / 1 compute 50 / 1 recv 0 0 8                                                | 50 50
            an exchange            | 0 sendRecv 8 1 8 1 0 0 / 1 sendRecv 16 0 8 0 0 0                                           | 22 14
            a test before a wait   | 0 irecv 1 0 8 / 0 test 1 0 0 / 0 send 1 0 8 / 0 wait 1 0 0 / 1 recv 0 0 8 / 1 send 0 0 8   | 15 7
            polling                | 0 irecv 1 0 8 / 0 test 1 0 0 / 0 compute 3 / 0 test 1 0 0 / 0 compute 10 / 1 send 0 0 8    | 17 0
            two polled requests    | 0 irecv 1 7 8 / 0 irecv 1 7 8 / 0 test 1 0 7 / 0 test 1 0 7 / 0 compute 99 / 1 send 0 7 8 / 1 compute 50 / 1 send 0 7 8 | 156 50
            tests before a waitall | 0 irecv 1 7 8 / 0 test 1 0 7 / 0 irecv 1 7 8 / 0 test 1 0 7 / 0 send 1 0 8 / 0 waitall 2 / 1 recv 0 0 8 / 1 send 0 7 8 / 1 send 0 7 8 | 16 7
            polling beside a waitall | 0 irecv 1 7 8 / 0 test 1 0 7 / 0 isend 1 0 8 / 0 waitall 1 / 1 send 0 7 8 / 1 recv 0 0 8   | 7 15
            nobody                 | 0 send -666 0 8 / 0 recv -666 0 8 / 0 compute 1 / 1 location a.c 3 / 1 comm_dup            | 1 0
            a border of the domain | 0 irecv -333 0 8 / 0 send 1 0 8 / 0 waitall 1 / 1 recv -333 0 8 / 1 send -333 0 8          | 0 7
            flops of a reduction   | 0 reduce 8 100 1 / 1 reduce 8 100 1                                                        | 100 107
            """)
    void aTraceFinishesInTheCycleWorkedOutByHand(String name, String text, String finishes) throws IOException {
        assertThat(each(Weft.json("simulate", LINE, "--trace", trace(text)), "ranks", "finish"))
                .isEqualTo(numbers(finishes));
    }

    /** These lines are in the forms that SimGrid 3.32 records, which leaves out a receive count of 0. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            * barrier                                                                   | 1>0:0 0>2:0 2>0:0 0>1:0
            * bcast 7 1 1                                                               | 1>0:28 1>2:28
            * reduce 7 0 2 5                                                            | 0>2:28 1>2:28
            * allreduce 2 0 32                                                          | 1>0:32 0>2:32 2>0:32 0>1:32
            * exscan 5 0 1                                                              | 0>1:20 1>2:20 0>2:20
            0 gather 3 1 1 1 / 1 gather 0 3 1 1 1 / 2 gather 3 1 1 1                    | 2>1:12 0>1:12
            0 scatter 0 3 1 -1 1 / 1 scatter 3 1 1 -1 / 2 scatter 0 3 1 -1 1            | 1>0:12 1>2:12
            * allgather 3 3 3 3                                                         | 0>1:6 1>2:6 2>0:6 0>1:6 1>2:6 2>0:6
            * alltoall 1 1                                                              | 0>1:1 1>2:1 2>0:1 0>2:1 1>0:1 2>1:1
            0 gatherv 1 0 0 0 1 1 1 / 1 gatherv 2 1 2 3 1 1 1 / 2 gatherv 3 0 0 0 1 1 1 | 2>1:12 0>1:4
            0 scatterv 0 0 0 1 1 1 1 / 1 scatterv 1 2 3 2 1 1 1 / 2 scatterv 0 0 0 3 1 1 1 | 1>0:4 1>2:12
            * allgatherv * 0 1 2 1 1                                                    | 0>1:0 1>2:4 2>0:8 0>1:8 1>2:0 2>0:4
            * reducescatter 1 2 3 0 1                                                   | 0>1:12 1>2:4 2>0:8 0>1:8 1>2:12 2>0:4
            * reducescatter 0 0 0 0                                                     | 0>1:24 1>2:24 2>0:24 0>1:24 1>2:24 2>0:24
            * alltoallv 3 0 1 2 9 * * * 1 1                                             | 0>1:4 1>2:8 0>2:8 2>1:4
            """)
    void aCollectiveSendsTheRightBytes(String text, String messages) throws IOException {
        JsonObject result = Weft.json("predict", LINE, "--trace", trace(text));

        assertThat(result.getAsJsonArray("messages").asList())
                .map(JsonElement::getAsJsonObject)
                .map(sent -> sent.get("source") + ">" + sent.get("destination") + ":" + sent.get("bytes"))
                .containsExactly(messages.split(" "));
        assertThat(result.get("point_to_point_bytes").getAsLong()).isZero();
        assertThat(result.get("workload_assumptions").toString()).contains("runs by the schedule");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ring", "recursive-doubling", "tree"})
    void aCollectiveOfATraceIsTheBuiltInOne(String schedule) throws IOException {
        String design = LINE + " traffic.schedule=" + schedule;

        assertThat(Weft.json("simulate", design, "--trace", trace("* allreduce 256 0"))
                        .get("messages"))
                .isEqualTo(Weft.json("simulate", design, "traffic.pattern=allreduce traffic.ranks=3")
                        .get("messages"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 init / 0 sned 1 0 8                       | a.txt:2: unknown action "sned"
            0 compute 1 / 1 compute 1 / 1 send 0        | a.txt:3: send takes a destination, a tag, a count
            0 compute 1 / 1                             | a.txt:2: the line has a rank but no action
            0 init / 0 finalize / 1 init / 1 compute 4  | a.txt:4: rank 1 ends here, without finalize
            0 send 1 0 8                                | a.txt:1: there is no rank 1
            0 send 1 8 0 / 1 Irecv 0 8 0                | a.txt:2: the action Irecv is spelt as by SimGrid 3.19
            0 send 1 1e6 / 1 recv 0 1e6                 | SimGrid 3.19 or older
            0 send 1 100000 0 / 1 recv 0 100000 0       | a.txt:1: every send could be a destination, a count and a datatype
            0 recv -333 0 8 / 0 recv -333 0 8 / 1 send -333 0 8 / 1 send 0 0 8 | a.txt:1: rank 0 has 2 receives from -333
            0 waitAny 2                                 | a.txt:1: the action waitAny cannot be replayed
            0 send 0 0 2 -1                             | a.txt:1: the datatype -1 is a derived one
            0 send 0 0 2.5                              | a.txt:1: a count must be a whole number
            0 compute 1,5                               | a.txt:1: the flops must be a number
            0 compute 1e300                             | a.txt:1: more than the limit
            0 barrier / 1 compute 1                     | a.txt:1: rank 0 calls barrier as its collective number 1, but rank 1 never
            0 bcast 8 0 / 1 bcast 8 1                   | a.txt:2: rank 1 calls bcast of 8 bytes with the root 1
            0 recv 1 0 8 / 0 send 1 0 8 / 1 recv 0 0 8 / 1 send 0 0 8 | a.txt:3: rank 1's receive from rank 0 with tag 0 gets no message
            0 recv 1 0 8 / 0 barrier / 1 barrier / 1 send 0 0 8       | a.txt:3: rank 1 waits in a collective for rank 0
            missing.txt                                 | a.txt:1: "missing.txt" is neither an action
            `# nothing`                                 | a.txt:1: the file holds no actions
            """)
    void aTraceThatCannotFinishOrBeReadNamesItsLine(String text, String message) throws IOException {
        Weft.run("simulate", LINE, "--trace", trace(text)).refused(2, message);
    }

    @Test
    void anIndexFindsItsFilesWhereverItWasRecorded() throws IOException {
        Path files = Files.createDirectory(folder.resolve("my files"));
        Files.writeString(files.resolve("b"), "# the sender\r\n0 init\r\n0\tsend 1 0 8 \r\n0 finalize");
        Files.writeString(files.resolve("a"), "1 init\n1 recv 0 0 8\n1 finalize\n");
        Path index = trace("my files/a / " + "runs/today/my files/b");

        assertThat(each(Weft.json("simulate", LINE, "--trace", index), "ranks", "finish"))
                .containsExactly(0L, 7L);
        Files.writeString(files.resolve("a"), "1 init\n1 recv 0 0 8\n");
        Weft.run("simulate", LINE, "--trace", index).refused(2, "a:2: rank 1 ends here");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "torus --set network.shape=4x4 router.routing=adaptive",
                "tofu --set network.shape=1x1x1",
                "switch2 --set network.nodes=8",
                "srq --set network.shape=2x2 nic.buffer_bytes=64",
                "srq --set network.shape=2x2 nic.flow_control=software",
                "srq --set network.shape=2x2 nic.flow_control=rnr nic.buffers=1"
            })
    @Tag("slow")
    void everyKindOfNetworkRunsATraceAndLeapsOverItsComputing(String design) throws IOException {
        Path trace = trace(
                "* irecv -333 0 8 / * compute 3.2e12 / 0 send 1 0 500 / 1 send 2 0 500 / 2 send 0 0 500 / * waitall 1"
                        + " / * alltoall 100 100 / * compute 3.2e12");

        JsonObject result = Weft.json("simulate", design, "--trace", trace);

        assertThat(result.get("point_to_point_bytes").getAsLong()).isEqualTo(1500);
        assertThat(result.get("bytes_delivered").getAsLong()).isEqualTo(2100);
        assertThat(each(result, "ranks", "computing")).containsOnly(2_000_000_000_000L);
        assertThat(each(result, "ranks", "waiting")).allMatch(cycles -> cycles > 63 && cycles < 20_000);
    }

    /** The commands are those of the manual. Sixteen ranks each send two borders of 512 bytes in each of three steps. */
    @Test
    @Tag("campaign")
    void aProgramIsRecordedAndRunAsTheManualSays() throws IOException, InterruptedException {
        List<String> commands = Files.readAllLines(Weft.ROOT.resolve("docs/programs.md")).stream()
                .filter(line -> line.startsWith("smpi"))
                .map(line -> line.replace("docs/", "\"$ROOT\"/docs/"))
                .toList();
        assertThat(commands).hasSize(2);
        for (String command : commands) {
            ProcessBuilder shell = new ProcessBuilder("sh", "-c", command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true);
            shell.environment().put("ROOT", Weft.ROOT.toString());
            Weft.finish(shell).succeeded();
        }

        JsonObject result = Weft.json("simulate torus --set network.shape=4x4 --trace", folder.resolve("heat.txt"));

        assertThat(result.get("point_to_point_bytes").getAsLong()).isEqualTo(16 * 2 * 512 * 3);
        assertThat(each(result, "ranks", "computing")).hasSize(16).allMatch(cycles -> cycles > 0);
    }
}
