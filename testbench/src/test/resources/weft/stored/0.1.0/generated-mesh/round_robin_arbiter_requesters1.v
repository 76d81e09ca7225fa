// Generated from weft.parts.RoundRobinArbiter. Do not edit.
// - requesters = 1
`default_nettype none

module round_robin_arbiter_requesters1 (
  input  wire clk_i,
  input  wire rst_i,
  input  wire request_i,
  input  wire accept_i,
  output wire grant_o
);

  reg favoured_q;

  wire ahead = request_i && favoured_q;
  wire candidates = ahead ? ahead : request_i;
  assign grant_o = candidates && (!candidates + 1'b1);

  always @(posedge clk_i) begin
    if (rst_i) begin
      favoured_q <= 1'b0;
    end else begin
      if (accept_i && request_i) begin
        favoured_q <= !(grant_o || (grant_o - 1'b1));
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    favoured_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
