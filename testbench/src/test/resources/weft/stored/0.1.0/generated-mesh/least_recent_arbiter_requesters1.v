// Generated from weft.parts.LeastRecentArbiter. Do not edit.
// - requesters = 1
`default_nettype none

module least_recent_arbiter_requesters1 (
  input  wire request_i,
  input  wire accept_i,
  output wire grant_o
);

  assign grant_o = request_i;

  wire unused = &{accept_i, 1'b0};

endmodule

`default_nettype wire
