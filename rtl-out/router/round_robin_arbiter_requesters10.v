// Generated from weft.parts.RoundRobinArbiter. Do not edit.
// - requesters = 10
`default_nettype none

module round_robin_arbiter_requesters10 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire [9:0] request_i,
  input  wire       accept_i,
  output wire [9:0] grant_o
);

  reg [9:0] favoured_q;

  wire [9:0] ahead = request_i & favoured_q;
  wire [9:0] candidates = (ahead != 10'd0) ? ahead : request_i;
  assign grant_o = candidates & (~candidates + 10'd1);

  always @(posedge clk_i) begin
    if (rst_i) begin
      favoured_q <= 10'd0;
    end else begin
      if (accept_i && (request_i != 10'd0)) begin
        favoured_q <= ~(grant_o | (grant_o - 10'd1));
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    favoured_q = 10'd0;
  end
`endif

endmodule

`default_nettype wire
