package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.chip.nic.Nic;
import weft.chip.nic.NicParams;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.chip.switch2.Adapter;
import weft.chip.switch2.Switch2;
import weft.chip.switch2.SwitchParams;
import weft.parts.Ram;
import weft.proof.Goal;

/** Small chips are proved as they are, and each proof fails once the bug that it guards against is in their Verilog. */
@Tag("campaign")
class PlantedBugTest {
    private static final SwitchParams SWITCH = SwitchParams.forNetwork(8, 1)
            .withFlitBits(1)
            .withInputFlits(16)
            .withCentralBufferFlits(24)
            .withRam(Ram.BLOCK);

    private static final RouterParams FAST =
            RouterParams.mesh(2).withFlitBits(1).withPipeline(RouterParams.Pipeline.FAST);

    private static final NicParams NIC =
            NicParams.forNetwork(4, 32).withPacketFlits(2).withQueueDepth(3).withBufferBytes(4);

    private static Bench bench(String name) {
        return switch (name) {
            case "router" ->
                Bench.of(new Router(RouterParams.mesh(2)
                                .withVcs(1)
                                .withBufferFlits(2)
                                .withFlitBits(1)))
                        .get(0);
            case "arbiters" ->
                Bench.of(new Router(RouterParams.mesh(2).withVcs(3))).get(1);
            case "odd router" ->
                Bench.of(new Router(RouterParams.torus(3)
                                .withVcs(3)
                                .withBufferFlits(3)
                                .withCutThrough(2)
                                .withFlitBits(1)
                                .withLinkLatency(2)
                                .withRam(Ram.BLOCK)))
                        .get(0);
            case "fast router" ->
                Bench.of(new Router(FAST.withVcs(1).withBufferFlits(2))).get(0);
            case "odd fast router" ->
                Bench.of(new Router(FAST.withVcs(3)
                                .withVirtualNetworks(2)
                                .withBufferFlits(5)
                                .withCutThrough(2)
                                .withRam(Ram.BLOCK)))
                        .get(0);
            case "adaptive router" ->
                Bench.of(new Router(FAST.withVcs(2)
                                .withBufferFlits(2)
                                .withSteering(RouterParams.Steering.ADAPTIVE)
                                .withArbitration(RouterParams.Arbitration.OLDEST)))
                        .get(0);
            case "fast arbiters" -> Bench.of(new Router(FAST.withVcs(3))).get(1);
            case "switch input" -> Bench.of(new Switch2(SWITCH)).get(1);
            case "switch" -> Bench.of(new Switch2(SWITCH)).get(0);
            case "split switch input" ->
                Bench.of(new Switch2(SWITCH.withChunkFlits(2))).get(1);
            case "split switch" ->
                Bench.of(new Switch2(SWITCH.withChunkFlits(4))).get(0);
            case "adapter" ->
                Bench.of(new Adapter(
                                new Adapter.Params(SWITCH.withLinkLatency(2), 1),
                                Collections.nCopies(SWITCH.nodes(), BigInteger.ONE)))
                        .get(0);
            case "nic" -> Bench.of(new Nic(NIC.withSeats(2))).get(0);
            case "rnr nic" ->
                Bench.of(new Nic(NIC.withFlowControl(NicParams.FlowControl.RNR)))
                        .get(0);
            case "eager nic" ->
                Bench.of(new Nic(NIC.withSeats(1).withFlowControl(NicParams.FlowControl.EAGER)))
                        .get(0);
            case "credits nic" ->
                Bench.of(new Nic(NIC.withFlowControl(NicParams.FlowControl.CREDITS)))
                        .get(0);
            case "barrier nic" ->
                Bench.of(new Nic(NicParams.forNetwork(3, 32)
                                .withPacketFlits(2)
                                .withQueueDepth(2)
                                .withBufferBytes(4)
                                .withSeats(3)
                                .withOrdered(false)
                                .withSharesNetwork(true)
                                .withBarrier(true)))
                        .get(0);
            case "router with injectors" ->
                Bench.of(new Router(RouterParams.mesh(2)
                                .withVcs(1)
                                .withBufferFlits(2)
                                .withFlitBits(1)
                                .withInjectors(2)))
                        .get(0);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static List<Finding> prove(Bench bench, Map<String, String> rtl, int depth) {
        try (Prover prover = new Prover(bench, rtl, Duration.ofHours(1))) {
            return prover.run(depth, stage -> {});
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "odd router",
                "arbiters",
                "odd fast router",
                "adaptive router",
                "fast arbiters",
                "switch input",
                "switch",
                "split switch input",
                "split switch",
                "adapter",
                "nic",
                "rnr nic",
                "eager nic",
                "credits nic",
                "barrier nic",
                "router with injectors"
            })
    void allIsProvedOfTheChipAsItIs(String chip) {
        Bench bench = bench(chip);
        assertThat(prove(bench, bench.verilog().files(), 1))
                .hasSizeGreaterThan(3)
                .allMatch(finding -> finding.result() == Finding.Result.PROVED);
    }

    /** The adapter in a folder of release 0.1.0 has another condition on TDEST, so the proof must not rest on that. */
    @Test
    void theAdapterIsProvedWhateverItAssumesOfAddresses() {
        Bench bench = bench("adapter");
        Map<String, String> rtl = new LinkedHashMap<>(bench.verilog().files());
        rtl.replaceAll((file, text) ->
                file.startsWith("adapter") ? text.replaceFirst("(checkFails\\[0\\] =) .*", "$1 !(1'b1);") : text);
        assertThat(rtl)
                .as("the place for the edit")
                .isNotEqualTo(bench.verilog().files());

        assertThat(bench.notTried()).singleElement().asString().contains("TDEST names no node");
        assertThat(prove(bench, rtl, 1)).isNotEmpty().allMatch(finding -> finding.result() == Finding.Result.PROVED);
    }

    @ParameterizedTest(name = "{0}: {3}")
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            router      ; NO_OVERFLOW               ; 6; a sender ignores its credits     ; (has_credit|claimable)_0_q <= .*left0.*    ; "$1_0_q <= 1'b1;"
            router      ; CREDITS_CONSERVED         ; 4; a tail's credit is lost          ; freed_q <= grant_valid_i                   ; freed_q <= grant_valid_i && !bid_tail_o
            router      ; GRANTS_EXCLUSIVE          ; 3; every requester is granted       ; (?<= )grant_o = wraps \\? .*               ; "grant_o = request_i;"
            router      ; TURNS                     ; 5; an output never rotates          ; \\.accept_i +\\(winner_tail\\)             ; .accept_i (1'b0)
            arbiters    ; BOUNDED_WAIT              ; 4; a winner stays favoured          ; favoured_q <= wraps \\? above_any          ; favoured_q <= wraps ? above_any | grant_o
            arbiters    ; GRANTS_EAGER BOUNDED_WAIT ; 5; the winner stays ahead of some   ; precedes_1_q <= grant_o\\[2\\] \\? 2'd0     ; precedes_1_q <= grant_o[2] ? 2'd1
            fast router ; CREDITS_CONSERVED         ;11; a last credit is promised twice  ; has_spare_0_q <= .*                        ; "has_spare_0_q <= 1'b1;"
            fast arbiters; BOUNDED_WAIT             ; 4; a served requester stays ahead   ; precedes_1_q <= served_i\\[2\\] \\? 2'd0    ; precedes_1_q <= served_i[2] ? 2'd3
            switch input; CREDITS_CONSERVED         ; 3; a credit comes with each arrival ; freed_q <= pop_i                           ; freed_q <= link_valid_i
            split switch; GRANTS_EXCLUSIVE          ; 8; two sections are asked at once   ; (deposit_request_o = diverting) && .*      ; "$1;"
            adapter     ; CREDITS_CONSERVED         ; 4; the credits are not counted      ; refund_i \\? count_q .*                    ; "count_q;"
            adapter     ; VALID_IGNORES_READY       ; 2; a beat waits for ready           ; (eject_0_tvalid = \\w+)                   ; $1 && eject_0_tready
            adapter     ; VALID_HOLDS DATA_HOLDS    ; 4; a beat leaves unasked            ; \\.deq_ready_i +\\(eject_0_tready\\)       ; .deq_ready_i (1'b1)
            nic         ; BUFFERS_POSTED            ; 5; a granted buffer stays queued    ; buffer_ready_o = line_deq_valid.*          ; "buffer_ready_o = 1'b0;"
            nic         ; GRANT_OFFERED GRANT_LEAVES; 5; a grant waits for a quiet cycle  ; granting = line_deq_valid                  ; granting = !request_valid_i && line_deq_valid
            nic         ; NO_OVERFLOW               ; 4; nobody is told to follow         ; must_follow = newcomer                     ; must_follow = 1'b0
            eager nic   ; LINE_GOES_FIRST           ; 8; a message passes a follower      ; (?<= )awaited_o = .*                       ; "awaited_o = 1'b0;"
            eager nic   ; BUFFERS_POSTED            ; 6; an admitted message frees none   ; buffer_ready_o = answer_valid_o.*          ; "buffer_ready_o = 1'b0;"
            credits nic ; CREDITS_SPENT             ; 7; a message needs no credit        ; spending_o = trying.*                      ; "spending_o = trying;"
            credits nic ; CREDITS_RETURNED          ; 3; a post counts twice              ; debt = debts_entry \\+ 2'd1                ; debt = debts_entry + 2'd2
            barrier nic ; SIGNALS_CONSERVED         ; 5; a gate reads the other round     ; inbox = \\{at_q, odd_round_q\\}           ; inbox = {at_q, !odd_round_q}
            barrier nic ; ONE_RESULT                ; 3; a result comes unasked           ; (?<= )host_result_valid_o = .*             ; "host_result_valid_o = 1'b1;"
            """)
    void aPlantedBugBreaksItsProof(String chip, String goals, int depth, String bug, String right, String wrong) {
        Bench bench = bench(chip);
        Map<String, String> rtl = new LinkedHashMap<>(bench.verilog().files());
        rtl.replaceAll((file, text) -> text.replaceAll(right, wrong));
        assertThat(rtl).as("the place for the bug").isNotEqualTo(bench.verilog().files());

        assertThat(prove(bench, rtl, depth).stream()
                        .filter(finding -> finding.result() == Finding.Result.FAILED)
                        .map(finding -> finding.property().name()))
                .as(bug)
                .containsAll(List.of(goals.split(" ")).stream()
                        .map(goal -> Goal.valueOf(goal).text)
                        .toList());
    }
}
