// Generated from weft.chip.router.InputPort. Do not edit.
// - routing = DimensionOrder(grid: Grid(name: "mesh 2", axes: [Axis(name: "X", side: 2, ring:
// | false, ports: 1)]), legs: [Leg(axis: 0, kind: TRAVEL)], classes: 1)
// - vcs = 1
// - virtualNetworks = 1
// - bufferFlits = 2
// - flitBits = 8
// - claimFlits = 1
// - ordered = false
// - arbitration = ROUND_ROBIN
// - linkLatency = 1
// - bypassLatency = 1
// - ram = LUT
`default_nettype none

module input_port_85796d08 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       address_i,

  input  wire       link_valid_i,
  input  wire       link_vc_i,
  input  wire       link_flit_head_i,
  input  wire       link_flit_tail_i,
  input  wire       link_flit_header_source_i,
  input  wire       link_flit_header_route_i,
  input  wire [7:0] link_flit_payload_i,
  output wire       link_credit_o,

  input  wire       offers_0_room_i,
  input  wire       offers_0_open_i,

  input  wire       offers_1_room_i,
  input  wire       offers_1_open_i,

  output wire [1:0] waiting_0_o,
  output wire [1:0] request_o,

  output wire       bid_head_o,
  output wire       bid_tail_o,
  output wire       bid_pool_o,
  output wire       bid_vc_o,

  input  wire       grant_valid_i,
  input  wire       grant_data_i,

  output wire       flit_head_o,
  output wire       flit_tail_o,
  output wire       flit_header_source_o,
  output wire       flit_header_route_o,
  output wire [7:0] flit_payload_o
);

  reg leaving_head_q;
  reg leaving_tail_q;
  reg freed_q;
  wire route_unit_next_port;
  wire route_unit_next_vc_class;
  wire route_unit_next_route;
  wire vcs_0_occupied;
  wire vcs_0_port;
  wire vcs_0_bid_head;
  wire vcs_0_bid_tail;
  wire vcs_0_bid_pool;
  wire vcs_0_bid_vc;
  wire vcs_0_read_slot;
  wire vcs_0_write_slot;
  wire arbiter_grant;
  wire buffer_word_header_source;
  wire buffer_word_header_route;
  wire [7:0] buffer_word_payload;

  assign link_credit_o = freed_q;
  wire [1:0] wanted0 = vcs_0_occupied ? 2'd1 << vcs_0_port : 2'd0;
  assign waiting_0_o =
      vcs_0_occupied ? ((vcs_0_bid_head && !vcs_0_bid_pool) ? wanted0 : 2'd0) :
      2'd0;
  assign request_o = vcs_0_occupied ? (arbiter_grant ? wanted0 : 2'd0) : 2'd0;
  assign bid_head_o = vcs_0_occupied && (arbiter_grant && vcs_0_bid_head);
  assign bid_tail_o = vcs_0_occupied && (arbiter_grant && vcs_0_bid_tail);
  assign bid_pool_o = vcs_0_occupied && (arbiter_grant && vcs_0_bid_pool);
  assign bid_vc_o = vcs_0_occupied && (arbiter_grant && vcs_0_bid_vc);
  assign flit_head_o = leaving_head_q;
  assign flit_tail_o = leaving_tail_q;
  assign flit_header_source_o = buffer_word_header_source;
  assign flit_header_route_o = buffer_word_header_route;
  assign flit_payload_o = buffer_word_payload;
  wire offer0_open = vcs_0_port ? offers_1_open_i : offers_0_open_i;
  wire offer0_room = vcs_0_port ? offers_1_room_i : offers_0_room_i;
  wire can_send0_1 =
      vcs_0_bid_head ? offer0_open >> vcs_0_bid_pool :
      offer0_room >> vcs_0_bid_vc;
  wire can_send0 = vcs_0_occupied && can_send0_1;
  wire eligible = can_send0;
  wire under_way = eligible && !vcs_0_bid_head;
  wire write_slot = vcs_0_write_slot;
  wire read_slot = arbiter_grant && vcs_0_read_slot;

  route_unit_12d2b30a u_route_unit (
    .address_i       (address_i),
    .route_i         (link_flit_header_route_i),
    .next_port_o     (route_unit_next_port),
    .next_vc_class_o (route_unit_next_vc_class),
    .next_route_o    (route_unit_next_route)
  );

  virtual_channel_00f3c8b9 u_vcs_0 (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .push_valid_i          (link_valid_i && !link_vc_i),
    .push_data_head_i      (link_flit_head_i),
    .push_data_tail_i      (link_flit_tail_i),
    .push_data_turn_port_i (route_unit_next_port),
    .push_data_turn_pool_i (1'b0),
    .pop_valid_i           (grant_valid_i && arbiter_grant),
    .pop_data_i            (grant_data_i),
    .occupied_o            (vcs_0_occupied),
    .port_o                (vcs_0_port),
    .bid_head_o            (vcs_0_bid_head),
    .bid_tail_o            (vcs_0_bid_tail),
    .bid_pool_o            (vcs_0_bid_pool),
    .bid_vc_o              (vcs_0_bid_vc),
    .read_slot_o           (vcs_0_read_slot),
    .write_slot_o          (vcs_0_write_slot)
  );

  least_recent_arbiter_requesters1 u_arbiter (
    .request_i (vcs_0_occupied && (under_way ? under_way : eligible)),
    .accept_i  (grant_valid_i && bid_tail_o),
    .grant_o   (arbiter_grant)
  );

  flit_ram_d197a131 u_buffer (
    .clk_i                   (clk_i),
    .write_valid_i           (link_valid_i),
    .write_data_i            (write_slot),
    .head_i                  (link_flit_head_i),
    .written_header_source_i (link_flit_header_source_i),
    .written_header_route_i  (route_unit_next_route),
    .written_payload_i       (link_flit_payload_i),
    .read_valid_i            (grant_valid_i),
    .read_data_i             (read_slot),
    .word_header_source_o    (buffer_word_header_source),
    .word_header_route_o     (buffer_word_header_route),
    .word_payload_o          (buffer_word_payload)
  );

  always @(posedge clk_i) begin
    if (grant_valid_i) begin
      leaving_head_q <= bid_head_o;
      leaving_tail_q <= bid_tail_o;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      freed_q <= 1'b0;
    end else begin
      freed_q <= grant_valid_i && arbiter_grant;
    end
  end

  wire unused = &{route_unit_next_vc_class, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    leaving_head_q = 1'b0;
    leaving_tail_q = 1'b0;
    freed_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
