package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Weft warns of short buffers just when they slow a message down on the twin, and the depth that it names is the least that helps. */
class BufferDepthTest {
    @TempDir
    Path folder;

    private Weft send(String design, String key, int depth) throws IOException {
        Files.writeString(folder.resolve("one.csv"), "source,destination,bytes\n0,1,8000\n");
        return Weft.in(folder, "simulate " + design + " " + key + "=" + depth + " --messages @one.csv --json")
                .succeeded();
    }

    private static long finish(Weft run) {
        return run.json().get("finish_cycle").getAsLong();
    }

    @Test
    void aSweepWarnsOnceAndANetworkWithoutLinksNever() {
        assertThat(Weft.in(folder, "sweep hx8k --vary traffic.load=0.1,0.2 --cycles 2000 -o @sweep")
                        .succeeded()
                        .err())
                .containsOnlyOnce("too short for one channel");
        assertThat(Weft.run("describe mesh --set network.shape=1 router.buffer_flits=2")
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mesh --set network.shape=2 router.vcs=1                                                        | router.buffer_flits | 4  | 5
            mesh --set network.shape=2 router.vcs=1 network.link_latency=3 router.switching=cut-through    | router.buffer_flits | 11 | 12
            mesh --set network.shape=2 router.vcs=1 router.pipeline=fast traffic.packet_flits=1000         | router.buffer_flits | 6  | 7
            mesh --set network.shape=2 router.pipeline=fast network.link_latency=4 traffic.packet_flits=1000 | router.buffer_flits | 12 | 13
            mesh --set network.shape=2 router.vcs=1 router.pipeline=fast router.switching=cut-through      | router.buffer_flits | 7  | 8
            mesh --set network.shape=2 router.vcs=1 router.pipeline=fast router.switching=cut-through network.link_latency=4 | router.buffer_flits | 12 | 13
            switch2 --set network.nodes=8 network.link_latency=7                                           | switch.input_flits  | 16 | 32
            """)
    void theNamedDepthFillsTheLinkAndTheNextLowerDoesNot(String design, String key, int lower, int enough)
            throws IOException {
        Weft slow = send(design, key, lower);
        Weft full = send(design, key, enough);

        assertThat(slow.err()).containsOnlyOnce("Make " + key + " at least " + enough + "\n");
        assertThat(full.err()).doesNotContain("too short");
        assertThat(finish(slow)).isGreaterThan(finish(full) + 50);
        assertThat(finish(full)).isEqualTo(finish(send(design, key, 64)));
    }
}
