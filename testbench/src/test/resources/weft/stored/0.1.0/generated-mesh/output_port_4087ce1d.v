// Generated from weft.chip.router.OutputPort. Do not edit.
// - inputs = 1
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(1), route: UInt.bits(1)), payload: UInt.bits(8))
// - downstream = Params(pools: Pools(plan: ChannelPlan(vcs: 1, classes: 1), virtualNetworks: 1,
// | ordered: false), credits: 2, claimCredits: 1)
// - arbitration = ROUND_ROBIN
`default_nettype none

module output_port_4087ce1d (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       waiting_0_i,
  input  wire       request_i,

  input  wire       bids_0_head_i,
  input  wire       bids_0_tail_i,
  input  wire       bids_0_pool_i,
  input  wire       bids_0_vc_i,

  input  wire       flits_0_head_i,
  input  wire       flits_0_tail_i,
  input  wire       flits_0_header_source_i,
  input  wire       flits_0_header_route_i,
  input  wire [7:0] flits_0_payload_i,

  output wire       room_0_o,
  output wire       open_0_o,
  output wire       grant_o,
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
  reg barred_q;
  wire arbiter_grant;
  wire queues_0_urgent;
  wire downstream_vc;
  wire downstream_room;
  wire downstream_open;

  assign room_0_o = barred_q ? 1'b0 : downstream_room;
  wire urgent_pools = queues_0_urgent;
  wire for_all = (urgent_pools && downstream_open) ? 1'b0 : downstream_open;
  assign open_0_o =
      barred_q ? 1'b0 :
      urgent_pools ? for_all || (queues_0_urgent && downstream_open) :
      downstream_open;
  assign grant_o = request_i && arbiter_grant;
  assign vc_o = downstream_vc;
  assign link_valid_o = crossing_q;
  assign link_vc_o = crossing_vc_q;
  assign link_flit_head_o = flits_0_head_i;
  assign link_flit_tail_o = flits_0_tail_i;
  assign link_flit_header_source_o = flits_0_header_source_i;
  assign link_flit_header_route_o = flits_0_header_route_i;
  assign link_flit_payload_o = flits_0_payload_i;
  wire winner_tail = request_i && (arbiter_grant && bids_0_tail_i);

  round_robin_arbiter_requesters1 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (request_i),
    .accept_i  (winner_tail),
    .grant_o   (arbiter_grant)
  );

  claim_queue_inputs1 u_queues_0 (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .waiting_i (waiting_0_i),
    .served_i  (grant_o),
    .taken_i   (request_i && downstream_open),
    .urgent_o  (queues_0_urgent)
  );

  downstream_ad666917 u_downstream (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .send_valid_i     (request_i),
    .send_data_head_i (request_i),
    .send_data_tail_i (winner_tail),
    .send_data_pool_i (1'b0),
    .send_data_vc_i   (1'b0),
    .credit_i         (link_credit_i),
    .vc_o             (downstream_vc),
    .room_o           (downstream_room),
    .open_o           (downstream_open)
  );

  always @(posedge clk_i) begin
    if (request_i) begin
      crossing_from_q <= 1'b0;
      crossing_vc_q <= downstream_vc;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      crossing_q <= 1'b0;
      barred_q <= 1'b0;
    end else begin
      barred_q <= request_i && !winner_tail && !grant_o;
      crossing_q <= request_i;
    end
  end

  wire unused = &{bids_0_head_i, bids_0_pool_i, bids_0_vc_i, crossing_from_q, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    crossing_q = 1'b0;
    crossing_from_q = 1'b0;
    crossing_vc_q = 1'b0;
    barred_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
