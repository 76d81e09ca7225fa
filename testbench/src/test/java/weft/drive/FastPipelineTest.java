package weft.drive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.router.RouterParams.Pipeline;
import weft.fabric.Fabric;
import weft.hdl.AxiStream;
import weft.sim.Engine;
import weft.sim.Simulation;
import weft.traffic.Packet;

/** What only the fast pipeline does. {@link RouterTest} has what it shares with the short one. */
class FastPipelineTest {
    private static Fabric mesh(String overrides) {
        return Script.fabric(
                "mesh",
                Stream.concat(Stream.of("router.pipeline=fast"), Stream.of(overrides.split(" ")))
                        .toArray(String[]::new));
    }

    /** Each sender has 240 flits for node 2, and they all leave node 1 by one link. */
    @ParameterizedTest(name = "{0} channels, {1} senders, {2}-flit packets")
    @CsvSource({
        "1, 1, 240, 240",
        "2, 1, 4, 240",
        "4, 1, 2, 240",
        "2, 2, 2, 480",
        "1, 1, 4, 299",
        "1, 1, 1, 479",
        "4, 2, 1, 959"
    })
    void aLinkRestsOnlyAfterALoneFlitOrBetweenPacketsOfOneChannel(int vcs, int senders, int flits, int cycles) {
        Script script = new Script(mesh("network.shape=3 router.vcs=" + vcs));
        for (int packet = 0; packet < senders * 240 / flits; packet++) {
            script.send(1 - packet % senders, 2, flits, 0);
        }
        script.run();
        List<Long> tails = List.copyOf(script.arrivals.values());

        assertThat(tails.get(tails.size() - 1) - tails.get(0) + flits).isEqualTo(cycles);
    }

    /**
     * A packet from node 3 to 7 shares its sender with two others, so it pauses at the centre. There its input is then free only
     * between the packets of a stream from 3 to 5, and its output only between those of a stream from 1 to 7. Both last 2,000 cycles.
     */
    @ParameterizedTest(name = "{0} flits, streams {1} cycles apart")
    @CsvSource({"3, 0", "3, 1", "9, 2"})
    void aPausedPacketIsNotStarvedByTwoStreamsInLockstep(int flits, int offset) {
        Script script = new Script(mesh("network.shape=3x3 router.virtual_networks=3 router.vcs=2"));
        for (int packet = 0; packet < 250; packet++) {
            script.send(3, 5, 8, 0);
            script.send(1, 7, 8, offset);
        }
        script.send(new Packet(3, 4, 2, 0, flits, 20, 0));
        Packet paused = script.send(new Packet(3, 7, 1, 0, flits, 20, 0));
        script.run();

        assertThat(script.arrivals.get(paused)).isLessThan(200);
    }

    /** Counts the cycles in which an output of the node's streams follows a change of their inputs before the clock edge. */
    private static int cyclesWithAPathThrough(Pipeline pipeline) {
        RouterParams params = RouterParams.mesh(2).withVcs(1).withFlitBits(8).withPipeline(pipeline);
        Router router = new Router(params);
        AxiStream<Injected> inject = router.inject.get(0);
        AxiStream<Ejected> eject = router.eject.get(0);
        Simulation sim = Simulation.start(router, Engine.interpreter());
        Random random = new Random(1);
        int through = 0;
        int delivered = 0;
        for (int cycle = 0; cycle < 300; cycle++) {
            List<List<Long>> seen = new ArrayList<>();
            for (int attempt = 0; attempt < 4; attempt++) {
                sim.poke(inject.valid(), random.nextBoolean());
                sim.poke(inject.beat().last(), random.nextBoolean());
                sim.poke(inject.beat().data(), random.nextInt(256));
                sim.poke(eject.ready(), random.nextBoolean());
                seen.add(List.of(
                        sim.peek(inject.ready().asUInt()),
                        sim.peek(eject.valid().asUInt()),
                        sim.peek(eject.beat().data())));
            }
            through += seen.stream().distinct().count() > 1 ? 1 : 0;
            delivered += seen.get(0).get(1).intValue();
            sim.step();
        }
        assertThat(delivered).isGreaterThan(50);
        return through;
    }

    @Test
    void noPathRunsThroughFromTheNodesStreams() {
        assertThat(cyclesWithAPathThrough(Pipeline.FAST)).isZero();
        assertThat(cyclesWithAPathThrough(Pipeline.SHORT)).isPositive();
    }
}
