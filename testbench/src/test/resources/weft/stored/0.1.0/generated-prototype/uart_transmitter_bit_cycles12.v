// Generated from weft.fabric.prototype.UartTransmitter. Do not edit.
// - bitCycles = 12
`default_nettype none

module uart_transmitter_bit_cycles12 (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire       in_valid_i,
  output wire       in_ready_o,
  input  wire [7:0] in_data_i,

  output wire       line_o
);

  reg level_q;
  reg [7:0] bits_q;
  reg [3:0] left_q;
  reg [3:0] pause_q;

  assign in_ready_o = left_q == 4'd0;
  assign line_o = level_q;
  wire bits_1 = pause_q != 4'd0;

  always @(posedge clk_i) begin
    if (in_ready_o) begin
      if (in_valid_i) begin
        bits_q <= in_data_i;
        pause_q <= 4'd11;
      end
    end else if (bits_1) begin
      pause_q <= pause_q - 4'd1;
    end else begin
      bits_q <= {1'b1, bits_q[7:1]};
      pause_q <= 4'd11;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      level_q <= 1'b1;
      left_q <= 4'd0;
    end else begin
      if (in_ready_o) begin
        if (in_valid_i) begin
          level_q <= 1'b0;
          left_q <= 4'd10;
        end
      end else if (bits_1) begin
      end else begin
        level_q <= bits_q[0];
        left_q <= left_q - 4'd1;
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    level_q = 1'b1;
    bits_q = 8'd0;
    left_q = 4'd0;
    pause_q = 4'd0;
  end
`endif

endmodule

`default_nettype wire
