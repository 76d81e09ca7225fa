package weft.formal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.error.BadInputException;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Memory;
import weft.hdl.UInt;

/** An edit of the Verilog is either refused or proved as the circuit that it is. */
class AuditTest {
    record Params() {}

    /** Keeps an input twice, in a register and in a memory. */
    static final class Keeper extends Component<Params> {
        final UInt in = input(UInt.bits(2));
        final UInt out = output(UInt.bits(2));
        private final UInt kept = reg(UInt.bits(2), 0);
        private final Memory<UInt> words = memory(UInt.bits(2), 2);

        Keeper() {
            super(new Params());
        }

        @Override
        protected void build() {
            kept.setNext(in);
            words.write(in.truncate(1), in);
            out.set(kept.or(words.read(kept.truncate(1)).and(kept)));
            check(out.eq(kept), "the copies differ");
        }
    }

    static final class Pair extends Component<Params> {
        final Bool go = input(Bool.TYPE);
        final UInt x = input(UInt.bits(2));
        final UInt y = output(UInt.bits(2));
        private final Keeper keeper = instance(new Keeper());
        private final UInt last = reg(UInt.bits(2), 0);
        private final UInt next = x.not();
        private final Bool agree = last.eq(keeper.out);

        Pair() {
            super(new Params());
        }

        @Override
        protected void build() {
            keeper.in.set(next);
            last.setNext(next);
            y.set(last);
            assume(x.ne(0), "zero");
            check(agree, "they differ");
            check(last.ne(3), "three");
        }
    }

    private static final Bench BENCH = Proofs.bench(new Pair());

    /** In the replacement, a tilde between spaces is a line break. */
    private static List<Finding> prove(String module, String pattern, String replacement) {
        Map<String, String> rtl = new LinkedHashMap<>(BENCH.verilog().files());
        rtl.computeIfPresent(
                module + ".v", (file, text) -> text.replaceFirst(pattern, replacement.replace(" ~ ", "\n")));
        assertThat(rtl)
                .as("the place for the edit")
                .isNotEqualTo(BENCH.verilog().files());
        return Proofs.of(BENCH, rtl);
    }

    @Tag("tools")
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            pair  # always @\\(posedge clk_i\\)          # wire gated = clk_i & go_i; always @(posedge gated)        # the register last_q in pair (instance u_top) is clocked by gated
            pair  # always @\\(posedge clk_i\\)          # reg half = 0; always @(posedge clk_i) half <= !half; always @(posedge half) # last_q in pair (instance u_top) is clocked by half
            pair  # posedge clk_i                        # posedge go_i                                              # last_q in pair (instance u_top) is clocked by go_i
            pair  # posedge clk_i                        # negedge clk_i                                             # last_q in pair (instance u_top) is clocked on the falling edge
            pair  # posedge clk_i                        # posedge clk_i or posedge rst_i                            # last_q in pair (instance u_top) has an asynchronous reset
            pair  # \\(clk_i\\)                          # (!clk_i)                                                  # in keeper (instance u_top.u_keeper) is clocked by clk_i, which is not wired straight
            keeper# posedge clk_i                        # negedge clk_i                                             # a write to the memory words in keeper (instance u_top.u_keeper) is clocked on the falling edge
            keeper# posedge clk_i                        # posedge in_i[0]                                           # a write to the memory words in keeper (instance u_top.u_keeper) is clocked by in_i
            pair  # assign y_o = last_q;                 # reg [1:0] held; always @* if (go_i) held = last_q; assign y_o = held; # the register held in pair (instance u_top) is a latch
            pair  # last_q <= next                       # last_q <= clk_i ? next : 2'd0                             # reads the clock as data
            pair  # assign y_o = last_q;                 # $0 assign next[0] = 1'b0;                                 # multiple conflicting drivers for pair.next
            pair  # assign y_o = last_q;                 # $0 assign x_i = 2'd1;                                     # multiple conflicting drivers for pair.x_i
            pair  # wire \\[1:0\\] next = .*             # wire [1:0] next;                                          # is used but has no driver
            pair  # next = ~x_i                          # next = ~x_i ^ (next & {2{go_i}})                          # found logic loop
            pair  # checkFails\\[2\\] = .*               # ""                                                        # does not have the check "three"
            pair  # agree = .*                           # agree = 1'b1;                                             # does not have the check "they differ"
            pair  # checkFails\\[0\\] = .*               # checkFails[0] = x_i != 2'd3;                              # does not have the assumption "zero"
            keeper# (?s)`ifdef FORMAL.*`endif            # ""                                                        # keeper does not have the checks and assumptions
            pair  # assume \\(.*                         # $0 assume (go_i);                                         # pair has an assert or an assume that the design does not have
            pair  # assert \\(.*                         # $0 assert (go_i);                                         # pair has an assert or an assume that the design does not have
            pair  # \\.rst_i +\\(rst_i\\)                # .rst_i (1'b1)                                             # top.keeper does not get the top's reset
            pair  # last_q <= next;                      # `ifdef FORMAL ~ $0 ~ `else ~ last_q <= x_i; ~ `endif      # pair is one circuit in the proof and another in synthesis
            keeper# always @\\(posedge clk_i\\)          # `ifdef SYNTHESIS ~ always @(negedge clk_i) ~ `else ~ $0 ~ `endif # words depends on whether FORMAL or SYNTHESIS is defined
            pair  # next = ~x_i                          # next = \\$initstate ? 2'd0 : ~x_i                         # pair uses $initstate
            pair  # \\[1:0\\] x_i                        # [2:0] x_i                                                 # the port x_i of pair does not have the width
            pair  # (?s)keeper u_keeper \\(.*?\\n  \\);  # assign keeper_out = last_q;                               # the instance u_keeper in pair, which is gone
            """)
    void anEditThatTheProofDoesNotModelIsRefused(String module, String pattern, String replacement, String message) {
        assertThatThrownBy(() -> prove(module, pattern, replacement))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Tag("campaign")
    @ParameterizedTest(name = "{0} to {1}")
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            always @\\(posedge clk_i\\)  # wire same = clk_i; always @(posedge same)                   # ""
            next = ~x_i                  # next = 2'd3 - x_i                                           # ""
            last_q <= next;              # case ({go_i, x_i}) 0: last_q <= 3; 4: last_q <= 3; 1: last_q <= 2; 2: last_q <= 1; 3: last_q <= 0; 5: last_q <= 2; 6: last_q <= 1; 7: last_q <= 0; endcase # ""
            checkFails\\[2\\] =          # $0 /* Moved. */ ~                                           # ""
            last_q <= next;              # $0 `ifndef SYNTHESIS ~ \\$display("a cycle"); ~ `endif      # ""
            last_q <= next;              # if (go_i) $0                                                # they differ
            last_q = 2'd0;               # ""                                                          # they differ,three
            next = ~x_i                  # next = go_i ? ~x_i : 2'bxx                                  # three
            next = ~x_i                  # next = {1'b1, x_i[{go_i, 1'b0}] && go_i}                    # three
            next = ~x_i                  # next = 2'd1 % {1'b0, go_i}                                  # three
            """)
    void anyOtherEditIsProvedAsItIs(String pattern, String replacement, String failures) {
        List<Finding> findings = prove("pair", pattern, replacement + " ");
        assertThat(Proofs.namesOf(Finding.Result.BOUNDED, findings)).isEmpty();
        assertThat(String.join(",", Proofs.namesOf(Finding.Result.FAILED, findings))
                        .replaceAll("never |\"", ""))
                .isEqualTo(failures);
    }
}
