// Generated from weft.chip.router.InputPort. Do not edit.
// - routing = DimensionOrder(grid: Grid(name: "tofu 2x2x2", axes: [Axis(name: "X", side: 2, ring:
// | false, ports: 2), Axis(name: "Y", side: 2, ring: false, ports: 2), Axis(name: "Z", side: 2,
// | ring: false, ports: 2), Axis(name: "A", side: 2, ring: false, ports: 1), Axis(name: "B", side:
// | 3, ring: true, ports: 2), Axis(name: "C", side: 2, ring: false, ports: 1)]), legs: [Leg(axis:
// | 4, kind: DEPART), Leg(axis: 5, kind: DEPART), Leg(axis: 3, kind: DEPART), Leg(axis: 0, kind:
// | TRAVEL), Leg(axis: 1, kind: TRAVEL), Leg(axis: 2, kind: TRAVEL), Leg(axis: 3, kind: ARRIVE),
// | Leg(axis: 5, kind: ARRIVE), Leg(axis: 4, kind: ARRIVE)], classes: 2)
// - vcs = 4
// - virtualNetworks = 1
// - bufferFlits = 8
// - flitBits = 64
// - claimFlits = 1
// - ordered = false
// - arbitration = ROUND_ROBIN
// - linkLatency = 1
// - bypassLatency = 1
// - ram = LUT
`default_nettype none

module input_port_2ad03d17 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [6:0]  address_i,

  input  wire        link_valid_i,
  input  wire [1:0]  link_vc_i,
  input  wire        link_flit_head_i,
  input  wire        link_flit_tail_i,
  input  wire [6:0]  link_flit_header_source_i,
  input  wire [12:0] link_flit_header_route_i,
  input  wire [63:0] link_flit_payload_i,
  output wire [3:0]  link_credit_o,

  input  wire [3:0]  offers_0_room_i,
  input  wire [1:0]  offers_0_open_i,

  input  wire [3:0]  offers_1_room_i,
  input  wire [1:0]  offers_1_open_i,

  input  wire [3:0]  offers_2_room_i,
  input  wire [1:0]  offers_2_open_i,

  input  wire [3:0]  offers_3_room_i,
  input  wire [1:0]  offers_3_open_i,

  input  wire [3:0]  offers_4_room_i,
  input  wire [1:0]  offers_4_open_i,

  input  wire [3:0]  offers_5_room_i,
  input  wire [1:0]  offers_5_open_i,

  input  wire [3:0]  offers_6_room_i,
  input  wire [1:0]  offers_6_open_i,

  input  wire [3:0]  offers_7_room_i,
  input  wire [1:0]  offers_7_open_i,

  input  wire [3:0]  offers_8_room_i,
  input  wire [1:0]  offers_8_open_i,

  input  wire [3:0]  offers_9_room_i,
  input  wire [1:0]  offers_9_open_i,

  input  wire [3:0]  offers_10_room_i,
  input  wire [1:0]  offers_10_open_i,

  output wire [10:0] waiting_0_o,
  output wire [10:0] waiting_1_o,
  output wire [10:0] request_o,

  output wire        bid_head_o,
  output wire        bid_tail_o,
  output wire        bid_pool_o,
  output wire [1:0]  bid_vc_o,

  input  wire        grant_valid_i,
  input  wire [1:0]  grant_data_i,

  output wire        flit_head_o,
  output wire        flit_tail_o,
  output wire [6:0]  flit_header_source_o,
  output wire [12:0] flit_header_route_o,
  output wire [63:0] flit_payload_o
);

  reg leaving_head_q;
  reg leaving_tail_q;
  reg [3:0] freed_q;
  wire [3:0] route_unit_next_port;
  wire route_unit_next_vc_class;
  wire [12:0] route_unit_next_route;
  wire vcs_0_occupied;
  wire [3:0] vcs_0_port;
  wire vcs_0_bid_head;
  wire vcs_0_bid_tail;
  wire vcs_0_bid_pool;
  wire [1:0] vcs_0_bid_vc;
  wire [2:0] vcs_0_read_slot;
  wire [2:0] vcs_0_write_slot;
  wire vcs_1_occupied;
  wire [3:0] vcs_1_port;
  wire vcs_1_bid_head;
  wire vcs_1_bid_tail;
  wire vcs_1_bid_pool;
  wire [1:0] vcs_1_bid_vc;
  wire [2:0] vcs_1_read_slot;
  wire [2:0] vcs_1_write_slot;
  wire vcs_2_occupied;
  wire [3:0] vcs_2_port;
  wire vcs_2_bid_head;
  wire vcs_2_bid_tail;
  wire vcs_2_bid_pool;
  wire [1:0] vcs_2_bid_vc;
  wire [2:0] vcs_2_read_slot;
  wire [2:0] vcs_2_write_slot;
  wire vcs_3_occupied;
  wire [3:0] vcs_3_port;
  wire vcs_3_bid_head;
  wire vcs_3_bid_tail;
  wire vcs_3_bid_pool;
  wire [1:0] vcs_3_bid_vc;
  wire [2:0] vcs_3_read_slot;
  wire [2:0] vcs_3_write_slot;
  wire [3:0] arbiter_grant;
  wire [6:0] buffer_word_header_source;
  wire [12:0] buffer_word_header_route;
  wire [63:0] buffer_word_payload;

  assign link_credit_o = freed_q;
  wire [3:0] busy_1 = {vcs_3_occupied, vcs_2_occupied, vcs_1_occupied, vcs_0_occupied};
  wire busy = busy_1 != 4'd0;
  wire [10:0] wanted0 = vcs_0_occupied ? 11'd1 << vcs_0_port : 11'd0;
  wire [10:0] wanted1 = vcs_1_occupied ? 11'd1 << vcs_1_port : 11'd0;
  wire [10:0] wanted2 = vcs_2_occupied ? 11'd1 << vcs_2_port : 11'd0;
  wire [10:0] wanted3 = vcs_3_occupied ? 11'd1 << vcs_3_port : 11'd0;
  wire [10:0] waiting_0_1 =
      ((vcs_0_bid_head && !vcs_0_bid_pool) ? wanted0 : 11'd0) |
      ((vcs_1_bid_head && !vcs_1_bid_pool) ? wanted1 : 11'd0) |
      ((vcs_2_bid_head && !vcs_2_bid_pool) ? wanted2 : 11'd0) |
      ((vcs_3_bid_head && !vcs_3_bid_pool) ? wanted3 : 11'd0);
  assign waiting_0_o = busy ? waiting_0_1 : 11'd0;
  wire [10:0] waiting_1_1 =
      ((vcs_0_bid_head && vcs_0_bid_pool) ? wanted0 : 11'd0) |
      ((vcs_1_bid_head && vcs_1_bid_pool) ? wanted1 : 11'd0) |
      ((vcs_2_bid_head && vcs_2_bid_pool) ? wanted2 : 11'd0) |
      ((vcs_3_bid_head && vcs_3_bid_pool) ? wanted3 : 11'd0);
  assign waiting_1_o = busy ? waiting_1_1 : 11'd0;
  wire [10:0] request_1 =
      (arbiter_grant[0] ? wanted0 : 11'd0) |
      (arbiter_grant[1] ? wanted1 : 11'd0) |
      (arbiter_grant[2] ? wanted2 : 11'd0) |
      (arbiter_grant[3] ? wanted3 : 11'd0);
  assign request_o = busy ? request_1 : 11'd0;
  wire bid_head_1 =
      (arbiter_grant[0] && vcs_0_bid_head) ||
      (arbiter_grant[1] && vcs_1_bid_head) ||
      (arbiter_grant[2] && vcs_2_bid_head) ||
      (arbiter_grant[3] && vcs_3_bid_head);
  assign bid_head_o = busy && bid_head_1;
  wire bid_tail_1 =
      (arbiter_grant[0] && vcs_0_bid_tail) ||
      (arbiter_grant[1] && vcs_1_bid_tail) ||
      (arbiter_grant[2] && vcs_2_bid_tail) ||
      (arbiter_grant[3] && vcs_3_bid_tail);
  assign bid_tail_o = busy && bid_tail_1;
  wire bid_pool_1 =
      (arbiter_grant[0] && vcs_0_bid_pool) ||
      (arbiter_grant[1] && vcs_1_bid_pool) ||
      (arbiter_grant[2] && vcs_2_bid_pool) ||
      (arbiter_grant[3] && vcs_3_bid_pool);
  assign bid_pool_o = busy && bid_pool_1;
  wire [1:0] bid_vc_1 =
      (arbiter_grant[0] ? vcs_0_bid_vc : 2'd0) |
      (arbiter_grant[1] ? vcs_1_bid_vc : 2'd0) |
      (arbiter_grant[2] ? vcs_2_bid_vc : 2'd0) |
      (arbiter_grant[3] ? vcs_3_bid_vc : 2'd0);
  assign bid_vc_o = busy ? bid_vc_1 : 2'd0;
  assign flit_head_o = leaving_head_q;
  assign flit_tail_o = leaving_tail_q;
  assign flit_header_source_o = buffer_word_header_source;
  assign flit_header_route_o = buffer_word_header_route;
  assign flit_payload_o = buffer_word_payload;
  wire pool = (route_unit_next_port == 4'd10) ? 1'b0 : route_unit_next_vc_class;
  wire [1:0] offer3_open =
      (vcs_3_port == 4'd0) ? offers_0_open_i :
      (vcs_3_port == 4'd1) ? offers_1_open_i :
      (vcs_3_port == 4'd2) ? offers_2_open_i :
      (vcs_3_port == 4'd3) ? offers_3_open_i :
      (vcs_3_port == 4'd4) ? offers_4_open_i :
      (vcs_3_port == 4'd5) ? offers_5_open_i :
      (vcs_3_port == 4'd6) ? offers_6_open_i :
      (vcs_3_port == 4'd7) ? offers_7_open_i :
      (vcs_3_port == 4'd8) ? offers_8_open_i :
      (vcs_3_port == 4'd9) ? offers_9_open_i :
      (vcs_3_port == 4'd10) ? offers_10_open_i :
      2'd0;
  wire [3:0] offer3_room =
      (vcs_3_port == 4'd0) ? offers_0_room_i :
      (vcs_3_port == 4'd1) ? offers_1_room_i :
      (vcs_3_port == 4'd2) ? offers_2_room_i :
      (vcs_3_port == 4'd3) ? offers_3_room_i :
      (vcs_3_port == 4'd4) ? offers_4_room_i :
      (vcs_3_port == 4'd5) ? offers_5_room_i :
      (vcs_3_port == 4'd6) ? offers_6_room_i :
      (vcs_3_port == 4'd7) ? offers_7_room_i :
      (vcs_3_port == 4'd8) ? offers_8_room_i :
      (vcs_3_port == 4'd9) ? offers_9_room_i :
      (vcs_3_port == 4'd10) ? offers_10_room_i :
      4'd0;
  wire can_send3_1 = vcs_3_bid_head ? offer3_open[vcs_3_bid_pool] : offer3_room[vcs_3_bid_vc];
  wire can_send3 = vcs_3_occupied && can_send3_1;
  wire [1:0] offer2_open =
      (vcs_2_port == 4'd0) ? offers_0_open_i :
      (vcs_2_port == 4'd1) ? offers_1_open_i :
      (vcs_2_port == 4'd2) ? offers_2_open_i :
      (vcs_2_port == 4'd3) ? offers_3_open_i :
      (vcs_2_port == 4'd4) ? offers_4_open_i :
      (vcs_2_port == 4'd5) ? offers_5_open_i :
      (vcs_2_port == 4'd6) ? offers_6_open_i :
      (vcs_2_port == 4'd7) ? offers_7_open_i :
      (vcs_2_port == 4'd8) ? offers_8_open_i :
      (vcs_2_port == 4'd9) ? offers_9_open_i :
      (vcs_2_port == 4'd10) ? offers_10_open_i :
      2'd0;
  wire [3:0] offer2_room =
      (vcs_2_port == 4'd0) ? offers_0_room_i :
      (vcs_2_port == 4'd1) ? offers_1_room_i :
      (vcs_2_port == 4'd2) ? offers_2_room_i :
      (vcs_2_port == 4'd3) ? offers_3_room_i :
      (vcs_2_port == 4'd4) ? offers_4_room_i :
      (vcs_2_port == 4'd5) ? offers_5_room_i :
      (vcs_2_port == 4'd6) ? offers_6_room_i :
      (vcs_2_port == 4'd7) ? offers_7_room_i :
      (vcs_2_port == 4'd8) ? offers_8_room_i :
      (vcs_2_port == 4'd9) ? offers_9_room_i :
      (vcs_2_port == 4'd10) ? offers_10_room_i :
      4'd0;
  wire can_send2_1 = vcs_2_bid_head ? offer2_open[vcs_2_bid_pool] : offer2_room[vcs_2_bid_vc];
  wire can_send2 = vcs_2_occupied && can_send2_1;
  wire [1:0] offer1_open =
      (vcs_1_port == 4'd0) ? offers_0_open_i :
      (vcs_1_port == 4'd1) ? offers_1_open_i :
      (vcs_1_port == 4'd2) ? offers_2_open_i :
      (vcs_1_port == 4'd3) ? offers_3_open_i :
      (vcs_1_port == 4'd4) ? offers_4_open_i :
      (vcs_1_port == 4'd5) ? offers_5_open_i :
      (vcs_1_port == 4'd6) ? offers_6_open_i :
      (vcs_1_port == 4'd7) ? offers_7_open_i :
      (vcs_1_port == 4'd8) ? offers_8_open_i :
      (vcs_1_port == 4'd9) ? offers_9_open_i :
      (vcs_1_port == 4'd10) ? offers_10_open_i :
      2'd0;
  wire [3:0] offer1_room =
      (vcs_1_port == 4'd0) ? offers_0_room_i :
      (vcs_1_port == 4'd1) ? offers_1_room_i :
      (vcs_1_port == 4'd2) ? offers_2_room_i :
      (vcs_1_port == 4'd3) ? offers_3_room_i :
      (vcs_1_port == 4'd4) ? offers_4_room_i :
      (vcs_1_port == 4'd5) ? offers_5_room_i :
      (vcs_1_port == 4'd6) ? offers_6_room_i :
      (vcs_1_port == 4'd7) ? offers_7_room_i :
      (vcs_1_port == 4'd8) ? offers_8_room_i :
      (vcs_1_port == 4'd9) ? offers_9_room_i :
      (vcs_1_port == 4'd10) ? offers_10_room_i :
      4'd0;
  wire can_send1_1 = vcs_1_bid_head ? offer1_open[vcs_1_bid_pool] : offer1_room[vcs_1_bid_vc];
  wire can_send1 = vcs_1_occupied && can_send1_1;
  wire [1:0] offer0_open =
      (vcs_0_port == 4'd0) ? offers_0_open_i :
      (vcs_0_port == 4'd1) ? offers_1_open_i :
      (vcs_0_port == 4'd2) ? offers_2_open_i :
      (vcs_0_port == 4'd3) ? offers_3_open_i :
      (vcs_0_port == 4'd4) ? offers_4_open_i :
      (vcs_0_port == 4'd5) ? offers_5_open_i :
      (vcs_0_port == 4'd6) ? offers_6_open_i :
      (vcs_0_port == 4'd7) ? offers_7_open_i :
      (vcs_0_port == 4'd8) ? offers_8_open_i :
      (vcs_0_port == 4'd9) ? offers_9_open_i :
      (vcs_0_port == 4'd10) ? offers_10_open_i :
      2'd0;
  wire [3:0] offer0_room =
      (vcs_0_port == 4'd0) ? offers_0_room_i :
      (vcs_0_port == 4'd1) ? offers_1_room_i :
      (vcs_0_port == 4'd2) ? offers_2_room_i :
      (vcs_0_port == 4'd3) ? offers_3_room_i :
      (vcs_0_port == 4'd4) ? offers_4_room_i :
      (vcs_0_port == 4'd5) ? offers_5_room_i :
      (vcs_0_port == 4'd6) ? offers_6_room_i :
      (vcs_0_port == 4'd7) ? offers_7_room_i :
      (vcs_0_port == 4'd8) ? offers_8_room_i :
      (vcs_0_port == 4'd9) ? offers_9_room_i :
      (vcs_0_port == 4'd10) ? offers_10_room_i :
      4'd0;
  wire can_send0_1 = vcs_0_bid_head ? offer0_open[vcs_0_bid_pool] : offer0_room[vcs_0_bid_vc];
  wire can_send0 = vcs_0_occupied && can_send0_1;
  wire [3:0] eligible = {can_send3, can_send2, can_send1, can_send0};
  wire [3:0] under_way_1 = {vcs_3_bid_head, vcs_2_bid_head, vcs_1_bid_head, vcs_0_bid_head};
  wire [3:0] under_way = eligible & ~under_way_1;
  wire [2:0] write_slot =
      (link_vc_i == 2'd0) ? vcs_0_write_slot :
      (link_vc_i == 2'd1) ? vcs_1_write_slot :
      (link_vc_i == 2'd2) ? vcs_2_write_slot :
      vcs_3_write_slot;
  wire [2:0] read_slot =
      (arbiter_grant[0] ? vcs_0_read_slot : 3'd0) |
      (arbiter_grant[1] ? vcs_1_read_slot : 3'd0) |
      (arbiter_grant[2] ? vcs_2_read_slot : 3'd0) |
      (arbiter_grant[3] ? vcs_3_read_slot : 3'd0);
  wire [4:0] buffer_read_data_1 =
      {(arbiter_grant & 4'd12) != 4'd0,
      (arbiter_grant & 4'd10) != 4'd0,
      read_slot};

  route_unit_48808f8f u_route_unit (
    .address_i       (address_i),
    .route_i         (link_flit_header_route_i),
    .next_port_o     (route_unit_next_port),
    .next_vc_class_o (route_unit_next_vc_class),
    .next_route_o    (route_unit_next_route)
  );

  virtual_channel_e58fe820 u_vcs_0 (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .push_valid_i          (link_valid_i && (link_vc_i == 2'd0)),
    .push_data_head_i      (link_flit_head_i),
    .push_data_tail_i      (link_flit_tail_i),
    .push_data_turn_port_i (route_unit_next_port),
    .push_data_turn_pool_i (pool),
    .pop_valid_i           (grant_valid_i && arbiter_grant[0]),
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

  virtual_channel_e58fe820 u_vcs_1 (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .push_valid_i          (link_valid_i && (link_vc_i == 2'd1)),
    .push_data_head_i      (link_flit_head_i),
    .push_data_tail_i      (link_flit_tail_i),
    .push_data_turn_port_i (route_unit_next_port),
    .push_data_turn_pool_i (pool),
    .pop_valid_i           (grant_valid_i && arbiter_grant[1]),
    .pop_data_i            (grant_data_i),
    .occupied_o            (vcs_1_occupied),
    .port_o                (vcs_1_port),
    .bid_head_o            (vcs_1_bid_head),
    .bid_tail_o            (vcs_1_bid_tail),
    .bid_pool_o            (vcs_1_bid_pool),
    .bid_vc_o              (vcs_1_bid_vc),
    .read_slot_o           (vcs_1_read_slot),
    .write_slot_o          (vcs_1_write_slot)
  );

  virtual_channel_e58fe820 u_vcs_2 (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .push_valid_i          (link_valid_i && (link_vc_i == 2'd2)),
    .push_data_head_i      (link_flit_head_i),
    .push_data_tail_i      (link_flit_tail_i),
    .push_data_turn_port_i (route_unit_next_port),
    .push_data_turn_pool_i (pool),
    .pop_valid_i           (grant_valid_i && arbiter_grant[2]),
    .pop_data_i            (grant_data_i),
    .occupied_o            (vcs_2_occupied),
    .port_o                (vcs_2_port),
    .bid_head_o            (vcs_2_bid_head),
    .bid_tail_o            (vcs_2_bid_tail),
    .bid_pool_o            (vcs_2_bid_pool),
    .bid_vc_o              (vcs_2_bid_vc),
    .read_slot_o           (vcs_2_read_slot),
    .write_slot_o          (vcs_2_write_slot)
  );

  virtual_channel_e58fe820 u_vcs_3 (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .push_valid_i          (link_valid_i && (link_vc_i == 2'd3)),
    .push_data_head_i      (link_flit_head_i),
    .push_data_tail_i      (link_flit_tail_i),
    .push_data_turn_port_i (route_unit_next_port),
    .push_data_turn_pool_i (pool),
    .pop_valid_i           (grant_valid_i && arbiter_grant[3]),
    .pop_data_i            (grant_data_i),
    .occupied_o            (vcs_3_occupied),
    .port_o                (vcs_3_port),
    .bid_head_o            (vcs_3_bid_head),
    .bid_tail_o            (vcs_3_bid_tail),
    .bid_pool_o            (vcs_3_bid_pool),
    .bid_vc_o              (vcs_3_bid_vc),
    .read_slot_o           (vcs_3_read_slot),
    .write_slot_o          (vcs_3_write_slot)
  );

  least_recent_arbiter_requesters4 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (busy ? ((under_way != 4'd0) ? under_way : eligible) : 4'd0),
    .accept_i  (grant_valid_i && bid_tail_o),
    .grant_o   (arbiter_grant)
  );

  flit_ram_071a9de3 u_buffer (
    .clk_i                   (clk_i),
    .write_valid_i           (link_valid_i),
    .write_data_i            ({link_vc_i, write_slot}),
    .head_i                  (link_flit_head_i),
    .written_header_source_i (link_flit_header_source_i),
    .written_header_route_i  (route_unit_next_route),
    .written_payload_i       (link_flit_payload_i),
    .read_valid_i            (grant_valid_i),
    .read_data_i             (buffer_read_data_1),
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
      freed_q <= 4'd0;
    end else begin
      freed_q <= grant_valid_i ? arbiter_grant : 4'd0;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    leaving_head_q = 1'b0;
    leaving_tail_q = 1'b0;
    freed_q = 4'd0;
  end
`endif

endmodule

`default_nettype wire
