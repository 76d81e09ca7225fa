// Generated from weft.chip.router.OutputPort. Do not edit.
// - inputs = 6
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(7), route: UInt.bits(13)), payload: UInt.bits(64))
// - downstream = Params(pools: Pools(plan: ChannelPlan(vcs: 4, classes: 2), virtualNetworks: 1,
// | ordered: false), credits: 8, claimCredits: 1)
// - arbitration = ROUND_ROBIN
`default_nettype none

module output_port_3517b44f (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [5:0]  waiting_0_i,
  input  wire [5:0]  waiting_1_i,
  input  wire [5:0]  request_i,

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

  output wire [3:0]  room_0_o,
  output wire [3:0]  room_1_o,
  output wire [3:0]  room_2_o,
  output wire [3:0]  room_3_o,
  output wire [3:0]  room_4_o,
  output wire [3:0]  room_5_o,
  output wire [1:0]  open_0_o,
  output wire [1:0]  open_1_o,
  output wire [1:0]  open_2_o,
  output wire [1:0]  open_3_o,
  output wire [1:0]  open_4_o,
  output wire [1:0]  open_5_o,
  output wire [5:0]  grant_o,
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
  reg [2:0] crossing_from_q;
  reg [1:0] crossing_vc_q;
  reg [5:0] barred_q;
  wire [5:0] arbiter_grant;
  wire [5:0] queues_0_urgent;
  wire [5:0] queues_1_urgent;
  wire [1:0] downstream_vc;
  wire [3:0] downstream_room;
  wire [1:0] downstream_open;

  assign room_0_o = barred_q[0] ? 4'd0 : downstream_room;
  assign room_1_o = barred_q[1] ? 4'd0 : downstream_room;
  assign room_2_o = barred_q[2] ? 4'd0 : downstream_room;
  assign room_3_o = barred_q[3] ? 4'd0 : downstream_room;
  assign room_4_o = barred_q[4] ? 4'd0 : downstream_room;
  assign room_5_o = barred_q[5] ? 4'd0 : downstream_room;
  wire [1:0] urgent_pools = {queues_1_urgent != 6'd0, queues_0_urgent != 6'd0};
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
  wire sending = request_i != 6'd0;
  assign grant_o = sending ? arbiter_grant : 6'd0;
  assign vc_o = downstream_vc;
  assign link_valid_o = crossing_q;
  assign link_vc_o = crossing_vc_q;
  assign link_flit_head_o =
      (crossing_from_q == 3'd0) ? flits_0_head_i :
      (crossing_from_q == 3'd1) ? flits_1_head_i :
      (crossing_from_q == 3'd2) ? flits_2_head_i :
      (crossing_from_q == 3'd3) ? flits_3_head_i :
      (crossing_from_q == 3'd4) ? flits_4_head_i :
      (crossing_from_q == 3'd5) ? flits_5_head_i :
      1'b0;
  assign link_flit_tail_o =
      (crossing_from_q == 3'd0) ? flits_0_tail_i :
      (crossing_from_q == 3'd1) ? flits_1_tail_i :
      (crossing_from_q == 3'd2) ? flits_2_tail_i :
      (crossing_from_q == 3'd3) ? flits_3_tail_i :
      (crossing_from_q == 3'd4) ? flits_4_tail_i :
      (crossing_from_q == 3'd5) ? flits_5_tail_i :
      1'b0;
  assign link_flit_header_source_o =
      (crossing_from_q == 3'd0) ? flits_0_header_source_i :
      (crossing_from_q == 3'd1) ? flits_1_header_source_i :
      (crossing_from_q == 3'd2) ? flits_2_header_source_i :
      (crossing_from_q == 3'd3) ? flits_3_header_source_i :
      (crossing_from_q == 3'd4) ? flits_4_header_source_i :
      (crossing_from_q == 3'd5) ? flits_5_header_source_i :
      7'd0;
  assign link_flit_header_route_o =
      (crossing_from_q == 3'd0) ? flits_0_header_route_i :
      (crossing_from_q == 3'd1) ? flits_1_header_route_i :
      (crossing_from_q == 3'd2) ? flits_2_header_route_i :
      (crossing_from_q == 3'd3) ? flits_3_header_route_i :
      (crossing_from_q == 3'd4) ? flits_4_header_route_i :
      (crossing_from_q == 3'd5) ? flits_5_header_route_i :
      13'd0;
  assign link_flit_payload_o =
      (crossing_from_q == 3'd0) ? flits_0_payload_i :
      (crossing_from_q == 3'd1) ? flits_1_payload_i :
      (crossing_from_q == 3'd2) ? flits_2_payload_i :
      (crossing_from_q == 3'd3) ? flits_3_payload_i :
      (crossing_from_q == 3'd4) ? flits_4_payload_i :
      (crossing_from_q == 3'd5) ? flits_5_payload_i :
      64'd0;
  wire winner_tail_1 =
      (arbiter_grant[0] && bids_0_tail_i) ||
      (arbiter_grant[1] && bids_1_tail_i) ||
      (arbiter_grant[2] && bids_2_tail_i) ||
      (arbiter_grant[3] && bids_3_tail_i) ||
      (arbiter_grant[4] && bids_4_tail_i) ||
      (arbiter_grant[5] && bids_5_tail_i);
  wire winner_tail = sending && winner_tail_1;
  wire winner_pool_1 =
      (arbiter_grant[0] && bids_0_pool_i) ||
      (arbiter_grant[1] && bids_1_pool_i) ||
      (arbiter_grant[2] && bids_2_pool_i) ||
      (arbiter_grant[3] && bids_3_pool_i) ||
      (arbiter_grant[4] && bids_4_pool_i) ||
      (arbiter_grant[5] && bids_5_pool_i);
  wire winner_pool = sending && winner_pool_1;
  wire winner_head_1 =
      (arbiter_grant[0] && bids_0_head_i) ||
      (arbiter_grant[1] && bids_1_head_i) ||
      (arbiter_grant[2] && bids_2_head_i) ||
      (arbiter_grant[3] && bids_3_head_i) ||
      (arbiter_grant[4] && bids_4_head_i) ||
      (arbiter_grant[5] && bids_5_head_i);
  wire winner_head = sending && winner_head_1;
  wire [1:0] winner_vc_1 =
      (arbiter_grant[0] ? bids_0_vc_i : 2'd0) |
      (arbiter_grant[1] ? bids_1_vc_i : 2'd0) |
      (arbiter_grant[2] ? bids_2_vc_i : 2'd0) |
      (arbiter_grant[3] ? bids_3_vc_i : 2'd0) |
      (arbiter_grant[4] ? bids_4_vc_i : 2'd0) |
      (arbiter_grant[5] ? bids_5_vc_i : 2'd0);
  wire [1:0] winner_vc = sending ? winner_vc_1 : 2'd0;

  round_robin_arbiter_requesters6 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (request_i),
    .accept_i  (winner_tail),
    .grant_o   (arbiter_grant)
  );

  claim_queue_inputs6 u_queues_0 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .waiting_i (waiting_0_i),
    .served_i  (!winner_pool ? grant_o : 6'd0),
    .taken_i   (winner_head && downstream_open[0]),
    .urgent_o  (queues_0_urgent)
  );

  claim_queue_inputs6 u_queues_1 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .waiting_i (waiting_1_i),
    .served_i  (winner_pool ? grant_o : 6'd0),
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
          {(grant_o & 6'd48) != 6'd0,
          (grant_o & 6'd12) != 6'd0,
          (grant_o & 6'd42) != 6'd0};
      crossing_vc_q <= downstream_vc;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      crossing_q <= 1'b0;
      barred_q <= 6'd0;
    end else begin
      barred_q <= (sending && !winner_tail) ? ~grant_o : 6'd0;
      crossing_q <= sending;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    crossing_q = 1'b0;
    crossing_from_q = 3'd0;
    crossing_vc_q = 2'd0;
    barred_q = 6'd0;
  end
`endif

endmodule

`default_nettype wire
