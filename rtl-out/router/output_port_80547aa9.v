// Generated from weft.chip.router.OutputPort. Do not edit.
// - inputs = 11
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(7), route: UInt.bits(13)), payload: UInt.bits(64))
// - downstream = Params(pools: Pools(plan: ChannelPlan(vcs: 4, classes: 2), virtualNetworks: 1,
// | ordered: false), credits: 8, claimCredits: 1)
// - arbitration = ROUND_ROBIN
`default_nettype none

module output_port_80547aa9 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [10:0] waiting_0_i,
  input  wire [10:0] waiting_1_i,
  input  wire [10:0] request_i,

  input  wire        bids_0_head_i,
  input  wire        bids_0_tail_i,
  input  wire        bids_0_pool_i,
  input  wire [1:0]  bids_0_vc_i,

  input  wire        bids_1_head_i,
  input  wire        bids_1_tail_i,
  input  wire        bids_1_pool_i,
  input  wire [1:0]  bids_1_vc_i,

  input  wire        bids_2_head_i,
  input  wire        bids_2_tail_i,
  input  wire        bids_2_pool_i,
  input  wire [1:0]  bids_2_vc_i,

  input  wire        bids_3_head_i,
  input  wire        bids_3_tail_i,
  input  wire        bids_3_pool_i,
  input  wire [1:0]  bids_3_vc_i,

  input  wire        bids_4_head_i,
  input  wire        bids_4_tail_i,
  input  wire        bids_4_pool_i,
  input  wire [1:0]  bids_4_vc_i,

  input  wire        bids_5_head_i,
  input  wire        bids_5_tail_i,
  input  wire        bids_5_pool_i,
  input  wire [1:0]  bids_5_vc_i,

  input  wire        bids_6_head_i,
  input  wire        bids_6_tail_i,
  input  wire        bids_6_pool_i,
  input  wire [1:0]  bids_6_vc_i,

  input  wire        bids_7_head_i,
  input  wire        bids_7_tail_i,
  input  wire        bids_7_pool_i,
  input  wire [1:0]  bids_7_vc_i,

  input  wire        bids_8_head_i,
  input  wire        bids_8_tail_i,
  input  wire        bids_8_pool_i,
  input  wire [1:0]  bids_8_vc_i,

  input  wire        bids_9_head_i,
  input  wire        bids_9_tail_i,
  input  wire        bids_9_pool_i,
  input  wire [1:0]  bids_9_vc_i,

  input  wire        bids_10_head_i,
  input  wire        bids_10_tail_i,
  input  wire        bids_10_pool_i,
  input  wire [1:0]  bids_10_vc_i,

  input  wire        flits_0_head_i,
  input  wire        flits_0_tail_i,
  input  wire [6:0]  flits_0_header_source_i,
  input  wire [12:0] flits_0_header_route_i,
  input  wire [63:0] flits_0_payload_i,

  input  wire        flits_1_head_i,
  input  wire        flits_1_tail_i,
  input  wire [6:0]  flits_1_header_source_i,
  input  wire [12:0] flits_1_header_route_i,
  input  wire [63:0] flits_1_payload_i,

  input  wire        flits_2_head_i,
  input  wire        flits_2_tail_i,
  input  wire [6:0]  flits_2_header_source_i,
  input  wire [12:0] flits_2_header_route_i,
  input  wire [63:0] flits_2_payload_i,

  input  wire        flits_3_head_i,
  input  wire        flits_3_tail_i,
  input  wire [6:0]  flits_3_header_source_i,
  input  wire [12:0] flits_3_header_route_i,
  input  wire [63:0] flits_3_payload_i,

  input  wire        flits_4_head_i,
  input  wire        flits_4_tail_i,
  input  wire [6:0]  flits_4_header_source_i,
  input  wire [12:0] flits_4_header_route_i,
  input  wire [63:0] flits_4_payload_i,

  input  wire        flits_5_head_i,
  input  wire        flits_5_tail_i,
  input  wire [6:0]  flits_5_header_source_i,
  input  wire [12:0] flits_5_header_route_i,
  input  wire [63:0] flits_5_payload_i,

  input  wire        flits_6_head_i,
  input  wire        flits_6_tail_i,
  input  wire [6:0]  flits_6_header_source_i,
  input  wire [12:0] flits_6_header_route_i,
  input  wire [63:0] flits_6_payload_i,

  input  wire        flits_7_head_i,
  input  wire        flits_7_tail_i,
  input  wire [6:0]  flits_7_header_source_i,
  input  wire [12:0] flits_7_header_route_i,
  input  wire [63:0] flits_7_payload_i,

  input  wire        flits_8_head_i,
  input  wire        flits_8_tail_i,
  input  wire [6:0]  flits_8_header_source_i,
  input  wire [12:0] flits_8_header_route_i,
  input  wire [63:0] flits_8_payload_i,

  input  wire        flits_9_head_i,
  input  wire        flits_9_tail_i,
  input  wire [6:0]  flits_9_header_source_i,
  input  wire [12:0] flits_9_header_route_i,
  input  wire [63:0] flits_9_payload_i,

  input  wire        flits_10_head_i,
  input  wire        flits_10_tail_i,
  input  wire [6:0]  flits_10_header_source_i,
  input  wire [12:0] flits_10_header_route_i,
  input  wire [63:0] flits_10_payload_i,

  output wire [3:0]  room_0_o,
  output wire [3:0]  room_1_o,
  output wire [3:0]  room_2_o,
  output wire [3:0]  room_3_o,
  output wire [3:0]  room_4_o,
  output wire [3:0]  room_5_o,
  output wire [3:0]  room_6_o,
  output wire [3:0]  room_7_o,
  output wire [3:0]  room_8_o,
  output wire [3:0]  room_9_o,
  output wire [3:0]  room_10_o,
  output wire [1:0]  open_0_o,
  output wire [1:0]  open_1_o,
  output wire [1:0]  open_2_o,
  output wire [1:0]  open_3_o,
  output wire [1:0]  open_4_o,
  output wire [1:0]  open_5_o,
  output wire [1:0]  open_6_o,
  output wire [1:0]  open_7_o,
  output wire [1:0]  open_8_o,
  output wire [1:0]  open_9_o,
  output wire [1:0]  open_10_o,
  output wire [10:0] grant_o,
  output wire [1:0]  vc_o,

  output wire        link_valid_o,
  output wire [1:0]  link_vc_o,
  output wire        link_flit_head_o,
  output wire        link_flit_tail_o,
  output wire [6:0]  link_flit_header_source_o,
  output wire [12:0] link_flit_header_route_o,
  output wire [63:0] link_flit_payload_o,
  input  wire [3:0]  link_credit_i
);

  reg crossing_q;
  reg [3:0] crossing_from_q;
  reg [1:0] crossing_vc_q;
  reg [10:0] barred_q;
  wire [10:0] arbiter_grant;
  wire [10:0] queues_0_urgent;
  wire [10:0] queues_1_urgent;
  wire [1:0] downstream_vc;
  wire [3:0] downstream_room;
  wire [1:0] downstream_open;

  assign room_0_o = barred_q[0] ? 4'd0 : downstream_room;
  assign room_1_o = barred_q[1] ? 4'd0 : downstream_room;
  assign room_2_o = barred_q[2] ? 4'd0 : downstream_room;
  assign room_3_o = barred_q[3] ? 4'd0 : downstream_room;
  assign room_4_o = barred_q[4] ? 4'd0 : downstream_room;
  assign room_5_o = barred_q[5] ? 4'd0 : downstream_room;
  assign room_6_o = barred_q[6] ? 4'd0 : downstream_room;
  assign room_7_o = barred_q[7] ? 4'd0 : downstream_room;
  assign room_8_o = barred_q[8] ? 4'd0 : downstream_room;
  assign room_9_o = barred_q[9] ? 4'd0 : downstream_room;
  assign room_10_o = barred_q[10] ? 4'd0 : downstream_room;
  wire [1:0] urgent_pools = {queues_1_urgent != 11'd0, queues_0_urgent != 11'd0};
  wire [1:0] for_all = ((urgent_pools & downstream_open) != 2'd0) ? 2'd0 : downstream_open;
  wire [1:0] open_0_1 =
      for_all |
      ({queues_1_urgent[0], queues_0_urgent[0]} & downstream_open);
  assign open_0_o = barred_q[0] ? 2'd0 : (urgent_pools != 2'd0) ? open_0_1 : downstream_open;
  wire [1:0] open_1_1 =
      for_all |
      ({queues_1_urgent[1], queues_0_urgent[1]} & downstream_open);
  assign open_1_o = barred_q[1] ? 2'd0 : (urgent_pools != 2'd0) ? open_1_1 : downstream_open;
  wire [1:0] open_2_1 =
      for_all |
      ({queues_1_urgent[2], queues_0_urgent[2]} & downstream_open);
  assign open_2_o = barred_q[2] ? 2'd0 : (urgent_pools != 2'd0) ? open_2_1 : downstream_open;
  wire [1:0] open_3_1 =
      for_all |
      ({queues_1_urgent[3], queues_0_urgent[3]} & downstream_open);
  assign open_3_o = barred_q[3] ? 2'd0 : (urgent_pools != 2'd0) ? open_3_1 : downstream_open;
  wire [1:0] open_4_1 =
      for_all |
      ({queues_1_urgent[4], queues_0_urgent[4]} & downstream_open);
  assign open_4_o = barred_q[4] ? 2'd0 : (urgent_pools != 2'd0) ? open_4_1 : downstream_open;
  wire [1:0] open_5_1 =
      for_all |
      ({queues_1_urgent[5], queues_0_urgent[5]} & downstream_open);
  assign open_5_o = barred_q[5] ? 2'd0 : (urgent_pools != 2'd0) ? open_5_1 : downstream_open;
  wire [1:0] open_6_1 =
      for_all |
      ({queues_1_urgent[6], queues_0_urgent[6]} & downstream_open);
  assign open_6_o = barred_q[6] ? 2'd0 : (urgent_pools != 2'd0) ? open_6_1 : downstream_open;
  wire [1:0] open_7_1 =
      for_all |
      ({queues_1_urgent[7], queues_0_urgent[7]} & downstream_open);
  assign open_7_o = barred_q[7] ? 2'd0 : (urgent_pools != 2'd0) ? open_7_1 : downstream_open;
  wire [1:0] open_8_1 =
      for_all |
      ({queues_1_urgent[8], queues_0_urgent[8]} & downstream_open);
  assign open_8_o = barred_q[8] ? 2'd0 : (urgent_pools != 2'd0) ? open_8_1 : downstream_open;
  wire [1:0] open_9_1 =
      for_all |
      ({queues_1_urgent[9], queues_0_urgent[9]} & downstream_open);
  assign open_9_o = barred_q[9] ? 2'd0 : (urgent_pools != 2'd0) ? open_9_1 : downstream_open;
  wire [1:0] open_10_1 =
      for_all |
      ({queues_1_urgent[10], queues_0_urgent[10]} & downstream_open);
  assign open_10_o =
      barred_q[10] ? 2'd0 :
      (urgent_pools != 2'd0) ? open_10_1 :
      downstream_open;
  wire sending = request_i != 11'd0;
  assign grant_o = sending ? arbiter_grant : 11'd0;
  assign vc_o = downstream_vc;
  assign link_valid_o = crossing_q;
  assign link_vc_o = crossing_vc_q;
  assign link_flit_head_o =
      (crossing_from_q == 4'd0) ? flits_0_head_i :
      (crossing_from_q == 4'd1) ? flits_1_head_i :
      (crossing_from_q == 4'd2) ? flits_2_head_i :
      (crossing_from_q == 4'd3) ? flits_3_head_i :
      (crossing_from_q == 4'd4) ? flits_4_head_i :
      (crossing_from_q == 4'd5) ? flits_5_head_i :
      (crossing_from_q == 4'd6) ? flits_6_head_i :
      (crossing_from_q == 4'd7) ? flits_7_head_i :
      (crossing_from_q == 4'd8) ? flits_8_head_i :
      (crossing_from_q == 4'd9) ? flits_9_head_i :
      (crossing_from_q == 4'd10) ? flits_10_head_i :
      1'b0;
  assign link_flit_tail_o =
      (crossing_from_q == 4'd0) ? flits_0_tail_i :
      (crossing_from_q == 4'd1) ? flits_1_tail_i :
      (crossing_from_q == 4'd2) ? flits_2_tail_i :
      (crossing_from_q == 4'd3) ? flits_3_tail_i :
      (crossing_from_q == 4'd4) ? flits_4_tail_i :
      (crossing_from_q == 4'd5) ? flits_5_tail_i :
      (crossing_from_q == 4'd6) ? flits_6_tail_i :
      (crossing_from_q == 4'd7) ? flits_7_tail_i :
      (crossing_from_q == 4'd8) ? flits_8_tail_i :
      (crossing_from_q == 4'd9) ? flits_9_tail_i :
      (crossing_from_q == 4'd10) ? flits_10_tail_i :
      1'b0;
  assign link_flit_header_source_o =
      (crossing_from_q == 4'd0) ? flits_0_header_source_i :
      (crossing_from_q == 4'd1) ? flits_1_header_source_i :
      (crossing_from_q == 4'd2) ? flits_2_header_source_i :
      (crossing_from_q == 4'd3) ? flits_3_header_source_i :
      (crossing_from_q == 4'd4) ? flits_4_header_source_i :
      (crossing_from_q == 4'd5) ? flits_5_header_source_i :
      (crossing_from_q == 4'd6) ? flits_6_header_source_i :
      (crossing_from_q == 4'd7) ? flits_7_header_source_i :
      (crossing_from_q == 4'd8) ? flits_8_header_source_i :
      (crossing_from_q == 4'd9) ? flits_9_header_source_i :
      (crossing_from_q == 4'd10) ? flits_10_header_source_i :
      7'd0;
  assign link_flit_header_route_o =
      (crossing_from_q == 4'd0) ? flits_0_header_route_i :
      (crossing_from_q == 4'd1) ? flits_1_header_route_i :
      (crossing_from_q == 4'd2) ? flits_2_header_route_i :
      (crossing_from_q == 4'd3) ? flits_3_header_route_i :
      (crossing_from_q == 4'd4) ? flits_4_header_route_i :
      (crossing_from_q == 4'd5) ? flits_5_header_route_i :
      (crossing_from_q == 4'd6) ? flits_6_header_route_i :
      (crossing_from_q == 4'd7) ? flits_7_header_route_i :
      (crossing_from_q == 4'd8) ? flits_8_header_route_i :
      (crossing_from_q == 4'd9) ? flits_9_header_route_i :
      (crossing_from_q == 4'd10) ? flits_10_header_route_i :
      13'd0;
  assign link_flit_payload_o =
      (crossing_from_q == 4'd0) ? flits_0_payload_i :
      (crossing_from_q == 4'd1) ? flits_1_payload_i :
      (crossing_from_q == 4'd2) ? flits_2_payload_i :
      (crossing_from_q == 4'd3) ? flits_3_payload_i :
      (crossing_from_q == 4'd4) ? flits_4_payload_i :
      (crossing_from_q == 4'd5) ? flits_5_payload_i :
      (crossing_from_q == 4'd6) ? flits_6_payload_i :
      (crossing_from_q == 4'd7) ? flits_7_payload_i :
      (crossing_from_q == 4'd8) ? flits_8_payload_i :
      (crossing_from_q == 4'd9) ? flits_9_payload_i :
      (crossing_from_q == 4'd10) ? flits_10_payload_i :
      64'd0;
  wire winner_tail_1 =
      (arbiter_grant[0] && bids_0_tail_i) ||
      (arbiter_grant[1] && bids_1_tail_i) ||
      (arbiter_grant[2] && bids_2_tail_i) ||
      (arbiter_grant[3] && bids_3_tail_i) ||
      (arbiter_grant[4] && bids_4_tail_i) ||
      (arbiter_grant[5] && bids_5_tail_i) ||
      (arbiter_grant[6] && bids_6_tail_i) ||
      (arbiter_grant[7] && bids_7_tail_i) ||
      (arbiter_grant[8] && bids_8_tail_i) ||
      (arbiter_grant[9] && bids_9_tail_i) ||
      (arbiter_grant[10] && bids_10_tail_i);
  wire winner_tail = sending && winner_tail_1;
  wire winner_pool_1 =
      (arbiter_grant[0] && bids_0_pool_i) ||
      (arbiter_grant[1] && bids_1_pool_i) ||
      (arbiter_grant[2] && bids_2_pool_i) ||
      (arbiter_grant[3] && bids_3_pool_i) ||
      (arbiter_grant[4] && bids_4_pool_i) ||
      (arbiter_grant[5] && bids_5_pool_i) ||
      (arbiter_grant[6] && bids_6_pool_i) ||
      (arbiter_grant[7] && bids_7_pool_i) ||
      (arbiter_grant[8] && bids_8_pool_i) ||
      (arbiter_grant[9] && bids_9_pool_i) ||
      (arbiter_grant[10] && bids_10_pool_i);
  wire winner_pool = sending && winner_pool_1;
  wire winner_head_1 =
      (arbiter_grant[0] && bids_0_head_i) ||
      (arbiter_grant[1] && bids_1_head_i) ||
      (arbiter_grant[2] && bids_2_head_i) ||
      (arbiter_grant[3] && bids_3_head_i) ||
      (arbiter_grant[4] && bids_4_head_i) ||
      (arbiter_grant[5] && bids_5_head_i) ||
      (arbiter_grant[6] && bids_6_head_i) ||
      (arbiter_grant[7] && bids_7_head_i) ||
      (arbiter_grant[8] && bids_8_head_i) ||
      (arbiter_grant[9] && bids_9_head_i) ||
      (arbiter_grant[10] && bids_10_head_i);
  wire winner_head = sending && winner_head_1;
  wire [1:0] winner_vc_1 =
      (arbiter_grant[0] ? bids_0_vc_i : 2'd0) |
      (arbiter_grant[1] ? bids_1_vc_i : 2'd0) |
      (arbiter_grant[2] ? bids_2_vc_i : 2'd0) |
      (arbiter_grant[3] ? bids_3_vc_i : 2'd0) |
      (arbiter_grant[4] ? bids_4_vc_i : 2'd0) |
      (arbiter_grant[5] ? bids_5_vc_i : 2'd0) |
      (arbiter_grant[6] ? bids_6_vc_i : 2'd0) |
      (arbiter_grant[7] ? bids_7_vc_i : 2'd0) |
      (arbiter_grant[8] ? bids_8_vc_i : 2'd0) |
      (arbiter_grant[9] ? bids_9_vc_i : 2'd0) |
      (arbiter_grant[10] ? bids_10_vc_i : 2'd0);
  wire [1:0] winner_vc = sending ? winner_vc_1 : 2'd0;

  round_robin_arbiter_requesters11 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (request_i),
    .accept_i  (winner_tail),
    .grant_o   (arbiter_grant)
  );

  claim_queue_inputs11 u_queues_0 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .waiting_i (waiting_0_i),
    .served_i  (!winner_pool ? grant_o : 11'd0),
    .taken_i   (winner_head && downstream_open[0]),
    .urgent_o  (queues_0_urgent)
  );

  claim_queue_inputs11 u_queues_1 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .waiting_i (waiting_1_i),
    .served_i  (winner_pool ? grant_o : 11'd0),
    .taken_i   (winner_head && downstream_open[1]),
    .urgent_o  (queues_1_urgent)
  );

  downstream_dc401934 u_downstream (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .send_valid_i     (sending),
    .send_data_head_i (winner_head),
    .send_data_tail_i (winner_tail),
    .send_data_pool_i (winner_pool),
    .send_data_vc_i   (winner_vc),
    .credit_i         (link_credit_i),
    .vc_o             (downstream_vc),
    .room_o           (downstream_room),
    .open_o           (downstream_open)
  );

  always @(posedge clk_i) begin
    if (sending) begin
      crossing_from_q <=
          {(grant_o & 11'h700) != 11'd0,
          (grant_o & 11'd240) != 11'd0,
          (grant_o & 11'h4cc) != 11'd0,
          (grant_o & 11'h2aa) != 11'd0};
      crossing_vc_q <= downstream_vc;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      crossing_q <= 1'b0;
      barred_q <= 11'd0;
    end else begin
      barred_q <= (sending && !winner_tail) ? ~grant_o : 11'd0;
      crossing_q <= sending;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    crossing_q = 1'b0;
    crossing_from_q = 4'd0;
    crossing_vc_q = 2'd0;
    barred_q = 11'd0;
  end
`endif

endmodule

`default_nettype wire
