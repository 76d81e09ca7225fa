// Generated from weft.chip.router.OutputPort. Do not edit.
// - inputs = 11
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(7), route: UInt.bits(13)), payload: UInt.bits(64))
// - downstream = Params(pools: Pools(plan: ChannelPlan(vcs: 1, classes: 1), virtualNetworks: 1,
// | ordered: false), credits: 4, claimCredits: 1)
// - arbitration = ROUND_ROBIN
`default_nettype none

module output_port_5cc0c8f7 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [10:0] waiting_0_i,
  input  wire [10:0] request_i,

  input  wire        bids_0_head_i,
  input  wire        bids_0_tail_i,
  input  wire        bids_0_pool_i,
  input  wire        bids_0_vc_i,

  input  wire        bids_1_head_i,
  input  wire        bids_1_tail_i,
  input  wire        bids_1_pool_i,
  input  wire        bids_1_vc_i,

  input  wire        bids_2_head_i,
  input  wire        bids_2_tail_i,
  input  wire        bids_2_pool_i,
  input  wire        bids_2_vc_i,

  input  wire        bids_3_head_i,
  input  wire        bids_3_tail_i,
  input  wire        bids_3_pool_i,
  input  wire        bids_3_vc_i,

  input  wire        bids_4_head_i,
  input  wire        bids_4_tail_i,
  input  wire        bids_4_pool_i,
  input  wire        bids_4_vc_i,

  input  wire        bids_5_head_i,
  input  wire        bids_5_tail_i,
  input  wire        bids_5_pool_i,
  input  wire        bids_5_vc_i,

  input  wire        bids_6_head_i,
  input  wire        bids_6_tail_i,
  input  wire        bids_6_pool_i,
  input  wire        bids_6_vc_i,

  input  wire        bids_7_head_i,
  input  wire        bids_7_tail_i,
  input  wire        bids_7_pool_i,
  input  wire        bids_7_vc_i,

  input  wire        bids_8_head_i,
  input  wire        bids_8_tail_i,
  input  wire        bids_8_pool_i,
  input  wire        bids_8_vc_i,

  input  wire        bids_9_head_i,
  input  wire        bids_9_tail_i,
  input  wire        bids_9_pool_i,
  input  wire        bids_9_vc_i,

  input  wire        bids_10_head_i,
  input  wire        bids_10_tail_i,
  input  wire        bids_10_pool_i,
  input  wire        bids_10_vc_i,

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

  output wire        room_0_o,
  output wire        room_1_o,
  output wire        room_2_o,
  output wire        room_3_o,
  output wire        room_4_o,
  output wire        room_5_o,
  output wire        room_6_o,
  output wire        room_7_o,
  output wire        room_8_o,
  output wire        room_9_o,
  output wire        room_10_o,
  output wire        open_0_o,
  output wire        open_1_o,
  output wire        open_2_o,
  output wire        open_3_o,
  output wire        open_4_o,
  output wire        open_5_o,
  output wire        open_6_o,
  output wire        open_7_o,
  output wire        open_8_o,
  output wire        open_9_o,
  output wire        open_10_o,
  output wire [10:0] grant_o,
  output wire        vc_o,

  output wire        link_valid_o,
  output wire        link_vc_o,
  output wire        link_flit_head_o,
  output wire        link_flit_tail_o,
  output wire [6:0]  link_flit_header_source_o,
  output wire [12:0] link_flit_header_route_o,
  output wire [63:0] link_flit_payload_o,
  input  wire        link_credit_i
);

  reg crossing_q;
  reg [3:0] crossing_from_q;
  reg crossing_vc_q;
  reg [10:0] barred_q;
  wire [10:0] arbiter_grant;
  wire [10:0] queues_0_urgent;
  wire downstream_vc;
  wire downstream_room;
  wire downstream_open;

  assign room_0_o = barred_q[0] ? 1'b0 : downstream_room;
  assign room_1_o = barred_q[1] ? 1'b0 : downstream_room;
  assign room_2_o = barred_q[2] ? 1'b0 : downstream_room;
  assign room_3_o = barred_q[3] ? 1'b0 : downstream_room;
  assign room_4_o = barred_q[4] ? 1'b0 : downstream_room;
  assign room_5_o = barred_q[5] ? 1'b0 : downstream_room;
  assign room_6_o = barred_q[6] ? 1'b0 : downstream_room;
  assign room_7_o = barred_q[7] ? 1'b0 : downstream_room;
  assign room_8_o = barred_q[8] ? 1'b0 : downstream_room;
  assign room_9_o = barred_q[9] ? 1'b0 : downstream_room;
  assign room_10_o = barred_q[10] ? 1'b0 : downstream_room;
  wire urgent_pools = queues_0_urgent != 11'd0;
  wire for_all = (urgent_pools && downstream_open) ? 1'b0 : downstream_open;
  assign open_0_o =
      barred_q[0] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[0] && downstream_open) :
      downstream_open;
  assign open_1_o =
      barred_q[1] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[1] && downstream_open) :
      downstream_open;
  assign open_2_o =
      barred_q[2] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[2] && downstream_open) :
      downstream_open;
  assign open_3_o =
      barred_q[3] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[3] && downstream_open) :
      downstream_open;
  assign open_4_o =
      barred_q[4] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[4] && downstream_open) :
      downstream_open;
  assign open_5_o =
      barred_q[5] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[5] && downstream_open) :
      downstream_open;
  assign open_6_o =
      barred_q[6] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[6] && downstream_open) :
      downstream_open;
  assign open_7_o =
      barred_q[7] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[7] && downstream_open) :
      downstream_open;
  assign open_8_o =
      barred_q[8] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[8] && downstream_open) :
      downstream_open;
  assign open_9_o =
      barred_q[9] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[9] && downstream_open) :
      downstream_open;
  assign open_10_o =
      barred_q[10] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[10] && downstream_open) :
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
    .served_i  (grant_o),
    .taken_i   (sending && downstream_open),
    .urgent_o  (queues_0_urgent)
  );

  downstream_4a6ddedc u_downstream (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .send_valid_i     (sending),
    .send_data_head_i (sending),
    .send_data_tail_i (winner_tail),
    .send_data_pool_i (1'b0),
    .send_data_vc_i   (1'b0),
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

  wire unused =
      &{bids_0_head_i,
      bids_0_pool_i,
      bids_0_vc_i,
      bids_1_head_i,
      bids_1_pool_i,
      bids_1_vc_i,
      bids_2_head_i,
      bids_2_pool_i,
      bids_2_vc_i,
      bids_3_head_i,
      bids_3_pool_i,
      bids_3_vc_i,
      bids_4_head_i,
      bids_4_pool_i,
      bids_4_vc_i,
      bids_5_head_i,
      bids_5_pool_i,
      bids_5_vc_i,
      bids_6_head_i,
      bids_6_pool_i,
      bids_6_vc_i,
      bids_7_head_i,
      bids_7_pool_i,
      bids_7_vc_i,
      bids_8_head_i,
      bids_8_pool_i,
      bids_8_vc_i,
      bids_9_head_i,
      bids_9_pool_i,
      bids_9_vc_i,
      bids_10_head_i,
      bids_10_pool_i,
      bids_10_vc_i,
      1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    crossing_q = 1'b0;
    crossing_from_q = 4'd0;
    crossing_vc_q = 1'b0;
    barred_q = 11'd0;
  end
`endif

endmodule

`default_nettype wire
