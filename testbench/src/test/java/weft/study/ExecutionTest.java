package weft.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import weft.cli.Weft;
import weft.design.Designs;
import weft.drive.Script;
import weft.fabric.Fabric;
import weft.setup.NetworkDesign;
import weft.sim.model.ArrayModel;
import weft.twin.array.ArrayEngine;

/** Engines and threads change the speed, and nothing else. */
class ExecutionTest {
    @Test
    void everyEngineAndThreadCountGivesTheSameOutcome() {
        NetworkDesign design = Designs.network(
                "torus",
                List.of("network.shape=13x11x11", "router.vcs=2", "traffic.load=0.1", "network.failed_nodes=[700]"));
        Study study = new Study(design);
        Function<Execution, Outcome> run = execution -> study.run(
                design,
                new Plan(1, Optional.of(10L), Optional.of(40L), Optional.empty(), execution),
                Progress.NONE,
                Optional.empty());
        Outcome lazy = run.apply(new Execution(Optional.of(ArrayEngine.LAZY), 1));
        assertThat(lazy.measurement().packets().packetsMeasured()).isGreaterThan(1000);
        for (int threads = 1; threads <= 3; threads++) {
            assertThat(run.apply(new Execution(Optional.of(ArrayEngine.BIT_SLICED), threads)))
                    .isEqualTo(lazy);
        }
    }

    /** A rank sends only once it has received, so the order of the arrivals and of the next packets matters. */
    @Test
    void aProgramEndsInTheSameCycleOnAnyNumberOfThreads() {
        NetworkDesign design = Designs.network(
                "mesh",
                List.of(
                        "network.shape=32x32",
                        "router.vcs=1",
                        "router.virtual_networks=2",
                        "traffic.pattern=allreduce",
                        "traffic.message_bytes=16"));
        Study study = new Study(design);
        Function<Execution, Outcome> run = execution -> study.run(
                design,
                new Plan(1, Optional.empty(), Optional.empty(), design.senders().program(1), execution),
                Progress.NONE,
                Optional.empty());
        Outcome lazy = run.apply(new Execution(Optional.of(ArrayEngine.LAZY), 1));
        assertThat(lazy.measurement().packets().packetsMeasured()).isGreaterThan(2000);
        assertThat(run.apply(new Execution(Optional.of(ArrayEngine.BIT_SLICED), 2)))
                .isEqualTo(lazy);
    }

    @ParameterizedTest
    @EnumSource(ArrayEngine.class)
    void aFailedCheckNamesItsNode(ArrayEngine engine) {
        Fabric fabric = Script.fabric("mesh", "network.shape=10x10");
        ArrayModel model = engine.compile(fabric.nodeCells()).start(1);
        Fabric.Stream inject = fabric.terminals().get(0).inject();
        for (int node : new int[] {99, 70}) {
            model.port(inject.valid()).set(node, 1);
            model.port(inject.peer()).set(node, 100);
        }
        assertThat(model.step(true)).isEmpty();
        assertThat(model.step(false))
                .hasValueSatisfying(failure -> assertThat(failure.instance() + ": " + failure.message())
                        .isEqualTo("top.node_70.injector: TDEST names no node"));
    }

    @Test
    void theBusierANetworkTheLikelierItIsSliced() {
        Function<String, ArrayEngine> picked = load -> new Execution(Optional.empty(), 1)
                .engineFor(Designs.network("torus", List.of("traffic.load=" + load)), List.of());
        assertThat(Stream.of("0.001", "0.3").map(picked)).containsExactly(ArrayEngine.LAZY, ArrayEngine.BIT_SLICED);
    }

    @Test
    void aRunThatCannotFitIsRefusedWithItsEstimate() {
        Weft.run("simulate k-computer --set router.buffer_flits=4096 --set router.flit_bits=4096")
                .refused(2, "needs about", "MiB");
    }
}
