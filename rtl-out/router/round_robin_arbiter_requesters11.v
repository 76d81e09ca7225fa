// Generated from weft.parts.RoundRobinArbiter. Do not edit.
// - requesters = 11
`default_nettype none

module round_robin_arbiter_requesters11 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [10:0] request_i,
  input  wire        accept_i,
  output wire [10:0] grant_o
);

  reg [10:0] favoured_q;

  wire [10:0] ahead = request_i & favoured_q;
  wire [10:0] candidates = (ahead != 11'd0) ? ahead : request_i;
  assign grant_o = candidates & (~candidates + 11'd1);

  always @(posedge clk_i) begin
    if (rst_i) begin
      favoured_q <= 11'd0;
    end else begin
      if (accept_i && (request_i != 11'd0)) begin
        favoured_q <= ~(grant_o | (grant_o - 11'd1));
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    favoured_q = 11'd0;
  end
`endif

endmodule

`default_nettype wire
