// Generated from weft.chip.switch2.ArbiterSelector. Do not edit.
// - nodes = 4
// - switchesPerRoute = 1
// - flitBits = 16
// - inputFlits = 32
// - centralBufferFlits = 0
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module arbiter_selector_5663d620 (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire [7:0] queries_0_candidates_i,
  input  wire       queries_0_commit_i,
  output wire [7:0] queries_0_choice_o,

  input  wire [7:0] queries_1_candidates_i,
  input  wire       queries_1_commit_i,
  output wire [7:0] queries_1_choice_o,

  input  wire [7:0] queries_2_candidates_i,
  input  wire       queries_2_commit_i,
  output wire [7:0] queries_2_choice_o,

  input  wire [7:0] queries_3_candidates_i,
  input  wire       queries_3_commit_i,
  output wire [7:0] queries_3_choice_o,

  input  wire [7:0] queries_4_candidates_i,
  input  wire       queries_4_commit_i,
  output wire [7:0] queries_4_choice_o,

  input  wire [7:0] queries_5_candidates_i,
  input  wire       queries_5_commit_i,
  output wire [7:0] queries_5_choice_o,

  input  wire [7:0] queries_6_candidates_i,
  input  wire       queries_6_commit_i,
  output wire [7:0] queries_6_choice_o,

  input  wire [7:0] queries_7_candidates_i,
  input  wire       queries_7_commit_i,
  output wire [7:0] queries_7_choice_o
);

  wire [7:0] arbiters_0_grant;
  wire [7:0] arbiters_1_grant;
  wire [7:0] arbiters_2_grant;
  wire [7:0] arbiters_3_grant;
  wire [7:0] arbiters_4_grant;
  wire [7:0] arbiters_5_grant;
  wire [7:0] arbiters_6_grant;
  wire [7:0] arbiters_7_grant;

  assign queries_0_choice_o = arbiters_0_grant;
  assign queries_1_choice_o = arbiters_1_grant;
  assign queries_2_choice_o = arbiters_2_grant;
  assign queries_3_choice_o = arbiters_3_grant;
  assign queries_4_choice_o = arbiters_4_grant;
  assign queries_5_choice_o = arbiters_5_grant;
  assign queries_6_choice_o = arbiters_6_grant;
  assign queries_7_choice_o = arbiters_7_grant;

  least_recent_arbiter_requesters8 u_arbiters_0 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_0_candidates_i),
    .accept_i  (queries_0_commit_i),
    .grant_o   (arbiters_0_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_1 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_1_candidates_i),
    .accept_i  (queries_1_commit_i),
    .grant_o   (arbiters_1_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_2 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_2_candidates_i),
    .accept_i  (queries_2_commit_i),
    .grant_o   (arbiters_2_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_3 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_3_candidates_i),
    .accept_i  (queries_3_commit_i),
    .grant_o   (arbiters_3_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_4 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_4_candidates_i),
    .accept_i  (queries_4_commit_i),
    .grant_o   (arbiters_4_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_5 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_5_candidates_i),
    .accept_i  (queries_5_commit_i),
    .grant_o   (arbiters_5_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_6 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_6_candidates_i),
    .accept_i  (queries_6_commit_i),
    .grant_o   (arbiters_6_grant)
  );

  least_recent_arbiter_requesters8 u_arbiters_7 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (queries_7_candidates_i),
    .accept_i  (queries_7_commit_i),
    .grant_o   (arbiters_7_grant)
  );

endmodule

`default_nettype wire
