// Generated from weft.parts.LeastRecentArbiter. Do not edit.
// - requesters = 4
`default_nettype none

module least_recent_arbiter_requesters4 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire [3:0] request_i,
  input  wire       accept_i,
  output wire [3:0] grant_o
);

  reg precedes_0_q;
  reg [1:0] precedes_1_q;
  reg [2:0] precedes_2_q;

  wire [3:0] beaten_from_above =
      {3'd0, request_i[1] && precedes_0_q} |
      {2'd0, request_i[2] ? precedes_1_q : 2'd0} |
      {1'b0, request_i[3] ? precedes_2_q : 3'd0};
  wire [3:0] beaten_from_below =
      {(request_i[2:0] & ~precedes_2_q) != 3'd0,
      (request_i[1:0] & ~precedes_1_q) != 2'd0,
      request_i[0] && !precedes_0_q,
      1'b0};
  assign grant_o = request_i & ~(beaten_from_above | beaten_from_below);

  always @(posedge clk_i) begin
    if (rst_i) begin
      precedes_0_q <= 1'b0;
      precedes_1_q <= 2'd0;
      precedes_2_q <= 3'd0;
    end else begin
      if (accept_i) begin
        precedes_0_q <= grant_o[1] ? 1'b0 : precedes_0_q || grant_o[0];
        precedes_1_q <= grant_o[2] ? 2'd0 : precedes_1_q | grant_o[1:0];
        precedes_2_q <= grant_o[3] ? 3'd0 : precedes_2_q | grant_o[2:0];
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    precedes_0_q = 1'b0;
    precedes_1_q = 2'd0;
    precedes_2_q = 3'd0;
  end
`endif

endmodule

`default_nettype wire
