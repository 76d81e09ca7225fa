// Generated from weft.parts.RoundRobinArbiter. Do not edit.
// - requesters = 8
`default_nettype none

module round_robin_arbiter_requesters8 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire [7:0] request_i,
  input  wire       accept_i,
  output wire [7:0] grant_o
);

  reg [7:0] favoured_q;

  wire [7:0] ahead = request_i & favoured_q;
  wire [7:0] candidates = (ahead != 8'd0) ? ahead : request_i;
  assign grant_o = candidates & (~candidates + 8'd1);

  always @(posedge clk_i) begin
    if (rst_i) begin
      favoured_q <= 8'd0;
    end else begin
      if (accept_i && (request_i != 8'd0)) begin
        favoured_q <= ~(grant_o | (grant_o - 8'd1));
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    favoured_q = 8'd0;
  end
`endif

endmodule

`default_nettype wire
