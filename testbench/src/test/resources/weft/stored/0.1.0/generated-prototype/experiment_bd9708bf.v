// Generated from weft.fabric.prototype.Experiment. Do not edit.
// - packets = Packets(nodes: 4, paths: 1, virtualNetworks: 1, flitBits: 16, flits: 4)
// - patterns = 7
// - lag = 5
`default_nettype none

module experiment_bd9708bf (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        order_valid_i,
  output wire        order_ready_o,
  input  wire        order_data_understood_i,
  input  wire [2:0]  order_data_pattern_i,
  input  wire [6:0]  order_data_load_i,
  input  wire [23:0] order_data_cycles_i,

  output wire        pace_running_o,
  output wire [2:0]  pace_pattern_o,
  output wire [20:0] pace_chance_o,
  output wire [15:0] pace_now_o,

  input  wire [2:0]  tally_sent_i,
  input  wire [2:0]  tally_received_i,
  input  wire [2:0]  tally_errors_i,
  input  wire [18:0] tally_latency_i,
  input  wire [15:0] tally_longest_i,

  output wire        outcome_valid_o,
  input  wire        outcome_ready_i,
  output wire        outcome_data_order_understood_o,
  output wire [2:0]  outcome_data_order_pattern_o,
  output wire [6:0]  outcome_data_order_load_o,
  output wire [23:0] outcome_data_order_cycles_o,
  output wire [25:0] outcome_data_sent_o,
  output wire [25:0] outcome_data_received_o,
  output wire [25:0] outcome_data_errors_o,
  output wire [22:0] outcome_data_mean_o,
  output wire [15:0] outcome_data_longest_o,

  output wire        led_ready_o,
  output wire        led_running_o,
  output wire        led_passed_o,
  output wire        led_failed_o
);

  localparam [2:0] PHASE_DONE = 3'd5;
  localparam [2:0] PHASE_IDLE = 3'd0;
  localparam [2:0] PHASE_SCALING = 3'd3;
  localparam [2:0] PHASE_RUNNING = 3'd1;
  localparam [2:0] PHASE_DRAINING = 3'd2;
  localparam [2:0] PHASE_DIVIDING = 3'd4;

  reg [2:0] phase_q;
  reg running_q;
  reg [2:0] pattern_q;
  reg [20:0] chance_q;
  reg [23:0] remaining_q;
  reg [15:0] waited_q;
  reg [15:0] now_q;
  reg [25:0] totals_sent_q;
  reg [25:0] totals_received_q;
  reg [25:0] totals_errors_q;
  reg [41:0] totals_latency_q;
  reg [15:0] totals_longest_q;
  reg passed_q;
  reg failed_q;
  wire divider_busy;
  wire [48:0] divider_quotient;

  assign order_ready_o = outcome_valid_o && outcome_ready_i;
  assign pace_running_o = running_q;
  assign pace_pattern_o = pattern_q;
  assign pace_chance_o = chance_q;
  assign pace_now_o = now_q;
  assign outcome_valid_o = phase_q == PHASE_DONE;
  assign outcome_data_order_understood_o = order_data_understood_i;
  assign outcome_data_order_pattern_o = order_data_pattern_i;
  assign outcome_data_order_load_o = order_data_load_i;
  assign outcome_data_order_cycles_o = order_data_cycles_i;
  assign outcome_data_sent_o = totals_sent_q;
  assign outcome_data_received_o = totals_received_q;
  assign outcome_data_errors_o = totals_errors_q;
  assign outcome_data_mean_o = divider_quotient[22:0];
  assign outcome_data_longest_o = totals_longest_q;
  assign led_ready_o = phase_q == PHASE_IDLE;
  assign led_running_o = running_q;
  assign led_passed_o = passed_q;
  assign led_failed_o = failed_q;
  wire totals_sent_1 = (phase_q == PHASE_RUNNING) || (phase_q == PHASE_DRAINING);
  wire drained = totals_sent_q == totals_received_q;
  wire sound = drained && (totals_errors_q == 26'd0);

  divider_dividend_bits49_divisor_bits26 u_divider (
    .clk_i         (clk_i),
    .rst_i         (rst_i),
    .start_valid_i (phase_q == PHASE_SCALING),
    .start_data_i  ({7'd0, totals_latency_q} * 49'd100),
    .divisor_i     (totals_received_q),
    .busy_o        (divider_busy),
    .quotient_o    (divider_quotient)
  );

  always @(posedge clk_i) begin
    if (totals_sent_1) begin
      totals_sent_q <= totals_sent_q + {23'd0, tally_sent_i};
      totals_received_q <= totals_received_q + {23'd0, tally_received_i};
      totals_errors_q <= totals_errors_q + {23'd0, tally_errors_i};
      totals_latency_q <= totals_latency_q + {23'd0, tally_latency_i};
      totals_longest_q <=
          (totals_longest_q < tally_longest_i) ? tally_longest_i :
          totals_longest_q;
    end
    case (phase_q)
      PHASE_IDLE: begin
        if (order_valid_i) begin
          pattern_q <= order_data_pattern_i;
          chance_q <= {14'd0, order_data_load_i} * 21'ha3e;
          remaining_q <= order_data_cycles_i;
          waited_q <= 16'd0;
          totals_sent_q <= 26'd0;
          totals_received_q <= 26'd0;
          totals_errors_q <= 26'd0;
          totals_latency_q <= 42'd0;
          totals_longest_q <= 16'd0;
        end
      end
      PHASE_RUNNING: begin
        remaining_q <= remaining_q - 24'd1;
      end
      PHASE_DRAINING: begin
        waited_q <= waited_q + 16'd1;
      end
      default: ;
    endcase
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      phase_q <= 3'd0;
      running_q <= 1'b0;
      now_q <= 16'd0;
      passed_q <= 1'b0;
      failed_q <= 1'b0;
    end else begin
      if (totals_sent_1) begin
        now_q <= now_q + 16'd1;
      end
      case (phase_q)
        PHASE_IDLE: begin
          if (order_valid_i) begin
            passed_q <= 1'b0;
            failed_q <= 1'b0;
            running_q <= order_data_understood_i;
            if (order_data_understood_i) begin
              phase_q <= PHASE_RUNNING;
            end else begin
              phase_q <= PHASE_DONE;
            end
          end
        end
        PHASE_RUNNING: begin
          if (remaining_q == 24'd1) begin
            running_q <= 1'b0;
            phase_q <= PHASE_DRAINING;
          end
        end
        PHASE_DRAINING: begin
          if ((waited_q == 16'hffff) || (drained && (waited_q > 16'd5))) begin
            phase_q <= PHASE_SCALING;
          end
        end
        PHASE_SCALING: begin
          passed_q <= sound;
          failed_q <= !sound;
          phase_q <= PHASE_DIVIDING;
        end
        PHASE_DIVIDING: begin
          if (!divider_busy) begin
            phase_q <= PHASE_DONE;
          end
        end
        default: begin
          if (outcome_ready_i) begin
            phase_q <= PHASE_IDLE;
          end
        end
      endcase
    end
  end

  wire unused = &{divider_quotient[48:23], 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    phase_q = 3'd0;
    running_q = 1'b0;
    pattern_q = 3'd0;
    chance_q = 21'd0;
    remaining_q = 24'd0;
    waited_q = 16'd0;
    now_q = 16'd0;
    totals_sent_q = 26'd0;
    totals_received_q = 26'd0;
    totals_errors_q = 26'd0;
    totals_latency_q = 42'd0;
    totals_longest_q = 16'd0;
    passed_q = 1'b0;
    failed_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
