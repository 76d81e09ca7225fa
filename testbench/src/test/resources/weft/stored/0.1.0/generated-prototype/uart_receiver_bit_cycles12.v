// Generated from weft.fabric.prototype.UartReceiver. Do not edit.
// - bitCycles = 12
`default_nettype none

module uart_receiver_bit_cycles12 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       line_i,

  output wire       out_valid_o,
  output wire [7:0] out_data_o
);

  localparam [1:0] PHASE_IDLE = 2'd0;
  localparam [1:0] PHASE_START = 2'd1;
  localparam [1:0] PHASE_DATA = 2'd2;
  localparam [1:0] PHASE_STOP = 2'd3;

  reg unsettled_q;
  reg level_q;
  reg earlier_q;
  reg [1:0] phase_q;
  reg [3:0] pause_q;
  reg [2:0] taken_q;
  reg [7:0] bits_q;
  reg complete_q;

  assign out_valid_o = complete_q;
  assign out_data_o = bits_q;
  wire pause_1 = phase_q == PHASE_IDLE;
  wire pause_2 = pause_q != 4'd0;

  always @(posedge clk_i) begin
    if (pause_1) begin
      pause_q <= 4'd5;
    end else if (pause_2) begin
      pause_q <= pause_q - 4'd1;
    end else begin
      pause_q <= 4'd11;
      case (phase_q)
        PHASE_START: ;
        PHASE_DATA: begin
          bits_q <= {level_q, bits_q[7:1]};
        end
        default: ;
      endcase
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      unsettled_q <= 1'b1;
      level_q <= 1'b1;
      earlier_q <= 1'b1;
      phase_q <= 2'd0;
      taken_q <= 3'd0;
      complete_q <= 1'b0;
    end else begin
      unsettled_q <= line_i;
      level_q <= unsettled_q;
      earlier_q <= level_q;
      complete_q <= 1'b0;
      if (pause_1) begin
        if (earlier_q && !level_q) begin
          phase_q <= PHASE_START;
        end
      end else if (pause_2) begin
      end else begin
        case (phase_q)
          PHASE_START: begin
            if (level_q) begin
              phase_q <= PHASE_IDLE;
            end else begin
              phase_q <= PHASE_DATA;
            end
          end
          PHASE_DATA: begin
            taken_q <= taken_q + 3'd1;
            if (taken_q == 3'd7) begin
              phase_q <= PHASE_STOP;
            end
          end
          default: begin
            complete_q <= level_q;
            phase_q <= PHASE_IDLE;
          end
        endcase
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    unsettled_q = 1'b1;
    level_q = 1'b1;
    earlier_q = 1'b1;
    phase_q = 2'd0;
    pause_q = 4'd0;
    taken_q = 3'd0;
    bits_q = 8'd0;
    complete_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
