package weft.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static weft.study.Runner.run;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.nic.NicParams.FlowControl;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.error.RunFailedException;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.setup.NetworkDesign;
import weft.setup.NicDesign;

/** NICs on networks that reorder packets, or have one virtual network. The scoreboard checks every message's contents and order. */
public class NicNetworksTest {

    /** Weft's router stands for a chip of which nothing is known. */
    public record OwnRing() implements CustomNetwork {
        @Override
        public Network network() {
            RouterParams ring = RouterParams.torus(5).withVirtualNetworks(2);
            return Network.of(Network.of(ring).graph()).withChip(() -> new Router(ring));
        }
    }

    /** Many messages of several packets, and few buffers. */
    private static final String CROWD = " traffic.pattern=all-to-all traffic.messages=3 traffic.message_bytes=90"
            + " traffic.packet_flits=3 nic.queue_depth=4 nic.seats=2 nic.buffer_bytes=64 nic.host_latency=7 nic.retry_delay=40";

    private static final String SWITCHES = "network.nodes=16 switch.central_buffer_flits=64" + CROWD;
    private static final String DETOURS = "network.shape=3x3 router.routing=valiant router.vcs=4" + CROWD;

    private static void assertAllArrive(NetworkDesign design) {
        int nodes = design.topology().nodes();
        NicFigures figures = run(design).nic();
        // Each message goes as two, since it is longer than a buffer.
        assertThat(figures.messagesDelivered()).isEqualTo(2L * 3 * nodes * (nodes - 1));
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(FlowControl.class)
    void everyModeWorksOnSwitchesAndWithDetours(FlowControl mode) {
        for (int buffers : List.of(1, 4)) {
            String nic = " nic.flow_control=" + mode + " nic.buffers=" + buffers;
            assertAllArrive(Runner.design("switch2", SWITCHES + nic));
            assertAllArrive(Runner.design("srq", DETOURS + nic));
        }
    }

    /** This shows that the networks above do reorder what a NIC sends. */
    @ParameterizedTest
    @ValueSource(strings = {"switch2", "srq"})
    void aNicThatExpectsOrderFailsThere(String name) {
        NetworkDesign sound = Runner.design(
                name, (name.equals("srq") ? DETOURS : SWITCHES) + " nic.flow_control=credits nic.buffers=4");
        NicDesign nic = sound.nic().orElseThrow();
        NetworkDesign trusting = new NetworkDesign(
                sound.chips(),
                Optional.of(new NicDesign(nic.params().withOrdered(true), nic.host())),
                sound.faults(),
                sound.traffic(),
                sound.clockMhz(),
                sound.integration(),
                sound.origin());

        assertThatThrownBy(() -> run(trusting)).isInstanceOf(RunFailedException.class);
    }

    @Test
    void aChipOfTheUsersOwnCarriesThemAndGivesNoHops() {
        NetworkDesign design = Runner.design(
                "srq", "network.topology=custom network.class=" + OwnRing.class.getName() + CROWD + " nic.buffers=2");

        assertAllArrive(design);
        assertThat(run(design).measurement().delays().meanHops()).isNull();
    }

    /** On 16 nodes, a message crosses no link to the 3 others on its switch, and two to the 12 beyond. */
    @Test
    void onSwitchesOnlyDataCountsAsHops() {
        Outcome outcome = run(Runner.design("switch2", SWITCHES + " nic.buffers=4"));

        assertThat(outcome.measurement().delays().meanHops()).isEqualTo(2.0 * 12 / 15);
    }
}
