// Generated from weft.chip.router.OutputPort. Do not edit.
// - inputs = 2
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(1), route: UInt.bits(1)), payload: UInt.bits(8))
// - downstream = Params(pools: Pools(plan: ChannelPlan(vcs: 1, classes: 1), virtualNetworks: 1,
// | ordered: false), credits: 4, claimCredits: 1)
// - arbitration = ROUND_ROBIN
`default_nettype none

module output_port_b99ac357 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire [1:0] waiting_0_i,
  input  wire [1:0] request_i,

  input  wire       bids_0_head_i,
  input  wire       bids_0_tail_i,
  input  wire       bids_0_pool_i,
  input  wire       bids_0_vc_i,

  input  wire       bids_1_head_i,
  input  wire       bids_1_tail_i,
  input  wire       bids_1_pool_i,
  input  wire       bids_1_vc_i,

  input  wire       flits_0_head_i,
  input  wire       flits_0_tail_i,
  input  wire       flits_0_header_source_i,
  input  wire       flits_0_header_route_i,
  input  wire [7:0] flits_0_payload_i,

  input  wire       flits_1_head_i,
  input  wire       flits_1_tail_i,
  input  wire       flits_1_header_source_i,
  input  wire       flits_1_header_route_i,
  input  wire [7:0] flits_1_payload_i,

  output wire       room_0_o,
  output wire       room_1_o,
  output wire       open_0_o,
  output wire       open_1_o,
  output wire [1:0] grant_o,
  output wire       vc_o,

  output wire       link_valid_o,
  output wire       link_vc_o,
  output wire       link_flit_head_o,
  output wire       link_flit_tail_o,
  output wire       link_flit_header_source_o,
  output wire       link_flit_header_route_o,
  output wire [7:0] link_flit_payload_o,
  input  wire       link_credit_i
);

  reg crossing_q;
  reg crossing_from_q;
  reg crossing_vc_q;
  reg [1:0] barred_q;
  wire [1:0] arbiter_grant;
  wire [1:0] queues_0_urgent;
  wire downstream_vc;
  wire downstream_room;
  wire downstream_open;

  assign room_0_o = barred_q[0] ? 1'b0 : downstream_room;
  assign room_1_o = barred_q[1] ? 1'b0 : downstream_room;
  wire urgent_pools = queues_0_urgent != 2'd0;
  wire for_all = (urgent_pools && downstream_open) ? 1'b0 : downstream_open;
  assign open_0_o =
      barred_q[0] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[0] && downstream_open) :
      downstream_open;
  assign open_1_o =
      barred_q[1] ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent[1] && downstream_open) :
      downstream_open;
  wire sending = request_i != 2'd0;
  assign grant_o = sending ? arbiter_grant : 2'd0;
  assign vc_o = downstream_vc;
  assign link_valid_o = crossing_q;
  assign link_vc_o = crossing_vc_q;
  assign link_flit_head_o = crossing_from_q ? flits_1_head_i : flits_0_head_i;
  assign link_flit_tail_o = crossing_from_q ? flits_1_tail_i : flits_0_tail_i;
  assign link_flit_header_source_o =
      crossing_from_q ? flits_1_header_source_i :
      flits_0_header_source_i;
  assign link_flit_header_route_o =
      crossing_from_q ? flits_1_header_route_i :
      flits_0_header_route_i;
  assign link_flit_payload_o = crossing_from_q ? flits_1_payload_i : flits_0_payload_i;
  wire winner_tail_1 =
      (arbiter_grant[0] && bids_0_tail_i) ||
      (arbiter_grant[1] && bids_1_tail_i);
  wire winner_tail = sending && winner_tail_1;

  round_robin_arbiter_requesters2 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (request_i),
    .accept_i  (winner_tail),
    .grant_o   (arbiter_grant)
  );

  claim_queue_inputs2 u_queues_0 (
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
      crossing_from_q <= grant_o[1];
      crossing_vc_q <= downstream_vc;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      crossing_q <= 1'b0;
      barred_q <= 2'd0;
    end else begin
      barred_q <= (sending && !winner_tail) ? ~grant_o : 2'd0;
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
      1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    crossing_q = 1'b0;
    crossing_from_q = 1'b0;
    crossing_vc_q = 1'b0;
    barred_q = 2'd0;
  end
`endif

endmodule

`default_nettype wire
