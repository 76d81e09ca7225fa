package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.design.Designs;
import weft.files.Spelling;
import weft.setup.NetworkDesign;
import weft.traffic.TrafficPattern;

/** iBT, Mesh/iBT and Metacube on the twin. */
class TopologyStudyTest {
    private static NetworkDesign design(String name, String overrides) {
        return Designs.network(name, List.of(overrides.split(" ")));
    }

    private static Outcome run(Study study, NetworkDesign design, long cycles) {
        Plan plan = new Plan(
                1, Optional.of(100L), Optional.of(cycles), Optional.empty(), new Execution(Optional.empty(), 1));
        return study.run(design, plan, Progress.NONE, Optional.empty());
    }

    /** With the fewest channels that the proof accepts, and buffers that a packet stretches across. */
    @Tag("slow")
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            ibt      | network.shape=16x16 network.bypass=[4,8]                      | 10
            mesh-ibt | network.shape=8x4x1 network.bypass_axes=2 network.bypass=2    | 6
            metacube | router.vcs=2                                                  | 8
            metacube | router.vcs=3                                                  | 8
            """)
    void drainsAfterOverloadWithEveryPatternThatApplies(String name, String overrides, int patterns) {
        String full = overrides + " traffic.load=1 router.buffer_flits=2 traffic.packet_flits=6";
        Study study = new Study(design(name, full));
        assertThat(List.of(TrafficPattern.values()))
                .filteredOn(pattern ->
                        pattern.obstacle(design(name, full).topology()).isEmpty())
                .hasSize(patterns)
                .allSatisfy(pattern -> {
                    Measurement run = run(study, design(name, full + " traffic.pattern=" + Spelling.of(pattern)), 200)
                            .measurement();
                    assertThat(run.throughput().saturated()).isTrue();
                    assertThat(run.packets().packetsDelivered())
                            .isPositive()
                            .isEqualTo(run.packets().packetsSent());
                });
    }

    @Test
    void latencyIsToldApartWithinAndBetweenGroups() {
        NetworkDesign design =
                design("tofu", "network.shape=2x1x1 router.vcs=2 traffic.load=0.001 traffic.packet_flits=1");
        Measurement run = run(new Study(design), design, 200_000).measurement();

        // The axes A, B and C take 1/2, 2/3 and 1/2 hops, with variances of 1/4, 2/9 and 1/4; a hop is 3 cycles.
        assertThat(run.delays().latencyWithinGroups().mean()).isCloseTo(3 * 5 / 3.0 + 4, within(0.2));
        assertThat(run.delays().latencyBetweenGroups().mean()).isCloseTo(3 * 8 / 3.0 + 4, within(0.2));
        assertThat(run.delays().latencyBetweenGroups().stddev()).isCloseTo(3 * Math.sqrt(13 / 18.0), within(0.1));
    }

    @Test
    void thePictureHasEachLinkOnItsOwnAxis() {
        NetworkDesign ring = design("ibt", "network.shape=4x4 router.flit_bits=8 traffic.load=0.3");
        LinkMap bypassed = run(new Study(ring), ring, 500).links();
        assertThat(bypassed.perMille()).hasSize(16 * 4).allMatch(load -> load > 0);
        // Node 0 has a link up X, node 1 up Y, and node 2 down X.
        assertThat(IntStream.range(0, 12)
                        .filter(index -> bypassed.bypassPerMille().get(index) >= 0))
                .containsExactly(0, 4 + 2, 8 + 1);

        NetworkDesign cube = design("metacube", "network.shape=1x1 router.vcs=2");
        LinkMap bits = run(new Study(cube), cube, 500).links();
        assertThat(bits.bypassPerMille()).isNull();
        // Node 6 is of class 1: it has links down field 1 and down the class bit.
        assertThat(IntStream.range(0, 6).filter(index -> bits.perMille().get(6 * 6 + index) >= 0))
                .containsExactly(3, 5);
    }
}
