// Generated from Counter. Do not edit.
// - bits = 3
`default_nettype none

module counter_bits3 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       enable_i,
  output wire [2:0] value_o
);

  reg [2:0] count_q;

  assign value_o = count_q;

  always @(posedge clk_i) begin
    if (rst_i) begin
      count_q <= 3'd0;
    end else begin
      if (enable_i) begin
        count_q <= count_q + 3'd1;
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    count_q = 3'd0;
  end
`endif

endmodule

`default_nettype wire
