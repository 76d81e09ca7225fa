// Generated from weft.fabric.prototype.Divider. Do not edit.
// - dividendBits = 49
// - divisorBits = 26
`default_nettype none

module divider_dividend_bits49_divisor_bits26 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        start_valid_i,
  input  wire [48:0] start_data_i,

  input  wire [25:0] divisor_i,
  output wire        busy_o,
  output wire [48:0] quotient_o
);

  reg [48:0] bits_q;
  reg [25:0] remainder_q;
  reg [5:0] steps_q;

  assign busy_o = steps_q != 6'd0;
  assign quotient_o = bits_q;
  wire [26:0] part = {remainder_q, bits_q[48]};
  wire [27:0] less = {1'b0, part} - {2'd0, divisor_i};
  wire fits = !less[27];

  always @(posedge clk_i) begin
    if (start_valid_i) begin
      bits_q <= start_data_i;
      remainder_q <= 26'd0;
    end else if (busy_o) begin
      remainder_q <= fits ? less[25:0] : part[25:0];
      bits_q <= {bits_q[47:0], fits && (divisor_i != 26'd0)};
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      steps_q <= 6'd0;
    end else begin
      if (start_valid_i) begin
        steps_q <= 6'd49;
      end else if (busy_o) begin
        steps_q <= steps_q - 6'd1;
      end
    end
  end

  wire unused = &{less[26], 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    bits_q = 49'd0;
    remainder_q = 26'd0;
    steps_q = 6'd0;
  end
`endif

endmodule

`default_nettype wire
