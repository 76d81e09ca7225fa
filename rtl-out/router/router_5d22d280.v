// Generated from weft.chip.router.Router. Do not edit.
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

module router_5d22d280 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [6:0]  address_i,

  input  wire        inject_0_tvalid,
  output wire        inject_0_tready,
  input  wire        inject_0_tlast,
  input  wire [6:0]  inject_0_tdest,
  input  wire [3:0]  inject_0_tuser,
  input  wire [63:0] inject_0_tdata,

  output wire        eject_0_tvalid,
  input  wire        eject_0_tready,
  output wire        eject_0_tlast,
  output wire [6:0]  eject_0_tid,
  output wire [63:0] eject_0_tdata,

  input  wire        in_0_valid_i,
  input  wire [1:0]  in_0_vc_i,
  input  wire        in_0_flit_head_i,
  input  wire        in_0_flit_tail_i,
  input  wire [6:0]  in_0_flit_header_source_i,
  input  wire [12:0] in_0_flit_header_route_i,
  input  wire [63:0] in_0_flit_payload_i,
  output wire [3:0]  in_0_credit_o,

  input  wire        in_1_valid_i,
  input  wire [1:0]  in_1_vc_i,
  input  wire        in_1_flit_head_i,
  input  wire        in_1_flit_tail_i,
  input  wire [6:0]  in_1_flit_header_source_i,
  input  wire [12:0] in_1_flit_header_route_i,
  input  wire [63:0] in_1_flit_payload_i,
  output wire [3:0]  in_1_credit_o,

  input  wire        in_2_valid_i,
  input  wire [1:0]  in_2_vc_i,
  input  wire        in_2_flit_head_i,
  input  wire        in_2_flit_tail_i,
  input  wire [6:0]  in_2_flit_header_source_i,
  input  wire [12:0] in_2_flit_header_route_i,
  input  wire [63:0] in_2_flit_payload_i,
  output wire [3:0]  in_2_credit_o,

  input  wire        in_3_valid_i,
  input  wire [1:0]  in_3_vc_i,
  input  wire        in_3_flit_head_i,
  input  wire        in_3_flit_tail_i,
  input  wire [6:0]  in_3_flit_header_source_i,
  input  wire [12:0] in_3_flit_header_route_i,
  input  wire [63:0] in_3_flit_payload_i,
  output wire [3:0]  in_3_credit_o,

  input  wire        in_4_valid_i,
  input  wire [1:0]  in_4_vc_i,
  input  wire        in_4_flit_head_i,
  input  wire        in_4_flit_tail_i,
  input  wire [6:0]  in_4_flit_header_source_i,
  input  wire [12:0] in_4_flit_header_route_i,
  input  wire [63:0] in_4_flit_payload_i,
  output wire [3:0]  in_4_credit_o,

  input  wire        in_5_valid_i,
  input  wire [1:0]  in_5_vc_i,
  input  wire        in_5_flit_head_i,
  input  wire        in_5_flit_tail_i,
  input  wire [6:0]  in_5_flit_header_source_i,
  input  wire [12:0] in_5_flit_header_route_i,
  input  wire [63:0] in_5_flit_payload_i,
  output wire [3:0]  in_5_credit_o,

  input  wire        in_6_valid_i,
  input  wire [1:0]  in_6_vc_i,
  input  wire        in_6_flit_head_i,
  input  wire        in_6_flit_tail_i,
  input  wire [6:0]  in_6_flit_header_source_i,
  input  wire [12:0] in_6_flit_header_route_i,
  input  wire [63:0] in_6_flit_payload_i,
  output wire [3:0]  in_6_credit_o,

  input  wire        in_7_valid_i,
  input  wire [1:0]  in_7_vc_i,
  input  wire        in_7_flit_head_i,
  input  wire        in_7_flit_tail_i,
  input  wire [6:0]  in_7_flit_header_source_i,
  input  wire [12:0] in_7_flit_header_route_i,
  input  wire [63:0] in_7_flit_payload_i,
  output wire [3:0]  in_7_credit_o,

  input  wire        in_8_valid_i,
  input  wire [1:0]  in_8_vc_i,
  input  wire        in_8_flit_head_i,
  input  wire        in_8_flit_tail_i,
  input  wire [6:0]  in_8_flit_header_source_i,
  input  wire [12:0] in_8_flit_header_route_i,
  input  wire [63:0] in_8_flit_payload_i,
  output wire [3:0]  in_8_credit_o,

  input  wire        in_9_valid_i,
  input  wire [1:0]  in_9_vc_i,
  input  wire        in_9_flit_head_i,
  input  wire        in_9_flit_tail_i,
  input  wire [6:0]  in_9_flit_header_source_i,
  input  wire [12:0] in_9_flit_header_route_i,
  input  wire [63:0] in_9_flit_payload_i,
  output wire [3:0]  in_9_credit_o,

  output wire        out_0_valid_o,
  output wire [1:0]  out_0_vc_o,
  output wire        out_0_flit_head_o,
  output wire        out_0_flit_tail_o,
  output wire [6:0]  out_0_flit_header_source_o,
  output wire [12:0] out_0_flit_header_route_o,
  output wire [63:0] out_0_flit_payload_o,
  input  wire [3:0]  out_0_credit_i,

  output wire        out_1_valid_o,
  output wire [1:0]  out_1_vc_o,
  output wire        out_1_flit_head_o,
  output wire        out_1_flit_tail_o,
  output wire [6:0]  out_1_flit_header_source_o,
  output wire [12:0] out_1_flit_header_route_o,
  output wire [63:0] out_1_flit_payload_o,
  input  wire [3:0]  out_1_credit_i,

  output wire        out_2_valid_o,
  output wire [1:0]  out_2_vc_o,
  output wire        out_2_flit_head_o,
  output wire        out_2_flit_tail_o,
  output wire [6:0]  out_2_flit_header_source_o,
  output wire [12:0] out_2_flit_header_route_o,
  output wire [63:0] out_2_flit_payload_o,
  input  wire [3:0]  out_2_credit_i,

  output wire        out_3_valid_o,
  output wire [1:0]  out_3_vc_o,
  output wire        out_3_flit_head_o,
  output wire        out_3_flit_tail_o,
  output wire [6:0]  out_3_flit_header_source_o,
  output wire [12:0] out_3_flit_header_route_o,
  output wire [63:0] out_3_flit_payload_o,
  input  wire [3:0]  out_3_credit_i,

  output wire        out_4_valid_o,
  output wire [1:0]  out_4_vc_o,
  output wire        out_4_flit_head_o,
  output wire        out_4_flit_tail_o,
  output wire [6:0]  out_4_flit_header_source_o,
  output wire [12:0] out_4_flit_header_route_o,
  output wire [63:0] out_4_flit_payload_o,
  input  wire [3:0]  out_4_credit_i,

  output wire        out_5_valid_o,
  output wire [1:0]  out_5_vc_o,
  output wire        out_5_flit_head_o,
  output wire        out_5_flit_tail_o,
  output wire [6:0]  out_5_flit_header_source_o,
  output wire [12:0] out_5_flit_header_route_o,
  output wire [63:0] out_5_flit_payload_o,
  input  wire [3:0]  out_5_credit_i,

  output wire        out_6_valid_o,
  output wire [1:0]  out_6_vc_o,
  output wire        out_6_flit_head_o,
  output wire        out_6_flit_tail_o,
  output wire [6:0]  out_6_flit_header_source_o,
  output wire [12:0] out_6_flit_header_route_o,
  output wire [63:0] out_6_flit_payload_o,
  input  wire [3:0]  out_6_credit_i,

  output wire        out_7_valid_o,
  output wire [1:0]  out_7_vc_o,
  output wire        out_7_flit_head_o,
  output wire        out_7_flit_tail_o,
  output wire [6:0]  out_7_flit_header_source_o,
  output wire [12:0] out_7_flit_header_route_o,
  output wire [63:0] out_7_flit_payload_o,
  input  wire [3:0]  out_7_credit_i,

  output wire        out_8_valid_o,
  output wire [1:0]  out_8_vc_o,
  output wire        out_8_flit_head_o,
  output wire        out_8_flit_tail_o,
  output wire [6:0]  out_8_flit_header_source_o,
  output wire [12:0] out_8_flit_header_route_o,
  output wire [63:0] out_8_flit_payload_o,
  input  wire [3:0]  out_8_credit_i,

  output wire        out_9_valid_o,
  output wire [1:0]  out_9_vc_o,
  output wire        out_9_flit_head_o,
  output wire        out_9_flit_tail_o,
  output wire [6:0]  out_9_flit_header_source_o,
  output wire [12:0] out_9_flit_header_route_o,
  output wire [63:0] out_9_flit_payload_o,
  input  wire [3:0]  out_9_credit_i
);

  wire injector_in_0_tready;
  wire injector_link_valid;
  wire [1:0] injector_link_vc;
  wire injector_link_flit_head;
  wire injector_link_flit_tail;
  wire [6:0] injector_link_flit_header_source;
  wire [12:0] injector_link_flit_header_route;
  wire [63:0] injector_link_flit_payload;
  wire [3:0] inputs_0_link_credit;
  wire [10:0] inputs_0_waiting_0;
  wire [10:0] inputs_0_waiting_1;
  wire [10:0] inputs_0_request;
  wire inputs_0_bid_head;
  wire inputs_0_bid_tail;
  wire inputs_0_bid_pool;
  wire [1:0] inputs_0_bid_vc;
  wire inputs_0_flit_head;
  wire inputs_0_flit_tail;
  wire [6:0] inputs_0_flit_header_source;
  wire [12:0] inputs_0_flit_header_route;
  wire [63:0] inputs_0_flit_payload;
  wire [3:0] inputs_1_link_credit;
  wire [10:0] inputs_1_waiting_0;
  wire [10:0] inputs_1_waiting_1;
  wire [10:0] inputs_1_request;
  wire inputs_1_bid_head;
  wire inputs_1_bid_tail;
  wire inputs_1_bid_pool;
  wire [1:0] inputs_1_bid_vc;
  wire inputs_1_flit_head;
  wire inputs_1_flit_tail;
  wire [6:0] inputs_1_flit_header_source;
  wire [12:0] inputs_1_flit_header_route;
  wire [63:0] inputs_1_flit_payload;
  wire [3:0] inputs_2_link_credit;
  wire [10:0] inputs_2_waiting_0;
  wire [10:0] inputs_2_waiting_1;
  wire [10:0] inputs_2_request;
  wire inputs_2_bid_head;
  wire inputs_2_bid_tail;
  wire inputs_2_bid_pool;
  wire [1:0] inputs_2_bid_vc;
  wire inputs_2_flit_head;
  wire inputs_2_flit_tail;
  wire [6:0] inputs_2_flit_header_source;
  wire [12:0] inputs_2_flit_header_route;
  wire [63:0] inputs_2_flit_payload;
  wire [3:0] inputs_3_link_credit;
  wire [10:0] inputs_3_waiting_0;
  wire [10:0] inputs_3_waiting_1;
  wire [10:0] inputs_3_request;
  wire inputs_3_bid_head;
  wire inputs_3_bid_tail;
  wire inputs_3_bid_pool;
  wire [1:0] inputs_3_bid_vc;
  wire inputs_3_flit_head;
  wire inputs_3_flit_tail;
  wire [6:0] inputs_3_flit_header_source;
  wire [12:0] inputs_3_flit_header_route;
  wire [63:0] inputs_3_flit_payload;
  wire [3:0] inputs_4_link_credit;
  wire [10:0] inputs_4_waiting_0;
  wire [10:0] inputs_4_waiting_1;
  wire [10:0] inputs_4_request;
  wire inputs_4_bid_head;
  wire inputs_4_bid_tail;
  wire inputs_4_bid_pool;
  wire [1:0] inputs_4_bid_vc;
  wire inputs_4_flit_head;
  wire inputs_4_flit_tail;
  wire [6:0] inputs_4_flit_header_source;
  wire [12:0] inputs_4_flit_header_route;
  wire [63:0] inputs_4_flit_payload;
  wire [3:0] inputs_5_link_credit;
  wire [10:0] inputs_5_waiting_0;
  wire [10:0] inputs_5_waiting_1;
  wire [10:0] inputs_5_request;
  wire inputs_5_bid_head;
  wire inputs_5_bid_tail;
  wire inputs_5_bid_pool;
  wire [1:0] inputs_5_bid_vc;
  wire inputs_5_flit_head;
  wire inputs_5_flit_tail;
  wire [6:0] inputs_5_flit_header_source;
  wire [12:0] inputs_5_flit_header_route;
  wire [63:0] inputs_5_flit_payload;
  wire [3:0] inputs_6_link_credit;
  wire [10:0] inputs_6_waiting_0;
  wire [10:0] inputs_6_waiting_1;
  wire [10:0] inputs_6_request;
  wire inputs_6_bid_head;
  wire inputs_6_bid_tail;
  wire inputs_6_bid_pool;
  wire [1:0] inputs_6_bid_vc;
  wire inputs_6_flit_head;
  wire inputs_6_flit_tail;
  wire [6:0] inputs_6_flit_header_source;
  wire [12:0] inputs_6_flit_header_route;
  wire [63:0] inputs_6_flit_payload;
  wire [3:0] inputs_7_link_credit;
  wire [10:0] inputs_7_waiting_0;
  wire [10:0] inputs_7_waiting_1;
  wire [10:0] inputs_7_request;
  wire inputs_7_bid_head;
  wire inputs_7_bid_tail;
  wire inputs_7_bid_pool;
  wire [1:0] inputs_7_bid_vc;
  wire inputs_7_flit_head;
  wire inputs_7_flit_tail;
  wire [6:0] inputs_7_flit_header_source;
  wire [12:0] inputs_7_flit_header_route;
  wire [63:0] inputs_7_flit_payload;
  wire [3:0] inputs_8_link_credit;
  wire [10:0] inputs_8_waiting_0;
  wire [10:0] inputs_8_waiting_1;
  wire [10:0] inputs_8_request;
  wire inputs_8_bid_head;
  wire inputs_8_bid_tail;
  wire inputs_8_bid_pool;
  wire [1:0] inputs_8_bid_vc;
  wire inputs_8_flit_head;
  wire inputs_8_flit_tail;
  wire [6:0] inputs_8_flit_header_source;
  wire [12:0] inputs_8_flit_header_route;
  wire [63:0] inputs_8_flit_payload;
  wire [3:0] inputs_9_link_credit;
  wire [10:0] inputs_9_waiting_0;
  wire [10:0] inputs_9_waiting_1;
  wire [10:0] inputs_9_request;
  wire inputs_9_bid_head;
  wire inputs_9_bid_tail;
  wire inputs_9_bid_pool;
  wire [1:0] inputs_9_bid_vc;
  wire inputs_9_flit_head;
  wire inputs_9_flit_tail;
  wire [6:0] inputs_9_flit_header_source;
  wire [12:0] inputs_9_flit_header_route;
  wire [63:0] inputs_9_flit_payload;
  wire [3:0] inputs_10_link_credit;
  wire [10:0] inputs_10_waiting_0;
  wire [10:0] inputs_10_waiting_1;
  wire [10:0] inputs_10_request;
  wire inputs_10_bid_head;
  wire inputs_10_bid_tail;
  wire inputs_10_bid_pool;
  wire [1:0] inputs_10_bid_vc;
  wire inputs_10_flit_head;
  wire inputs_10_flit_tail;
  wire [6:0] inputs_10_flit_header_source;
  wire [12:0] inputs_10_flit_header_route;
  wire [63:0] inputs_10_flit_payload;
  wire [3:0] outputs_0_room_0;
  wire [3:0] outputs_0_room_1;
  wire [3:0] outputs_0_room_2;
  wire [3:0] outputs_0_room_3;
  wire [3:0] outputs_0_room_4;
  wire [3:0] outputs_0_room_5;
  wire [1:0] outputs_0_open_0;
  wire [1:0] outputs_0_open_1;
  wire [1:0] outputs_0_open_2;
  wire [1:0] outputs_0_open_3;
  wire [1:0] outputs_0_open_4;
  wire [1:0] outputs_0_open_5;
  wire [5:0] outputs_0_grant;
  wire [1:0] outputs_0_vc;
  wire outputs_0_link_valid;
  wire [1:0] outputs_0_link_vc;
  wire outputs_0_link_flit_head;
  wire outputs_0_link_flit_tail;
  wire [6:0] outputs_0_link_flit_header_source;
  wire [12:0] outputs_0_link_flit_header_route;
  wire [63:0] outputs_0_link_flit_payload;
  wire [3:0] outputs_1_room_0;
  wire [3:0] outputs_1_room_1;
  wire [3:0] outputs_1_room_2;
  wire [3:0] outputs_1_room_3;
  wire [3:0] outputs_1_room_4;
  wire [3:0] outputs_1_room_5;
  wire [1:0] outputs_1_open_0;
  wire [1:0] outputs_1_open_1;
  wire [1:0] outputs_1_open_2;
  wire [1:0] outputs_1_open_3;
  wire [1:0] outputs_1_open_4;
  wire [1:0] outputs_1_open_5;
  wire [5:0] outputs_1_grant;
  wire [1:0] outputs_1_vc;
  wire outputs_1_link_valid;
  wire [1:0] outputs_1_link_vc;
  wire outputs_1_link_flit_head;
  wire outputs_1_link_flit_tail;
  wire [6:0] outputs_1_link_flit_header_source;
  wire [12:0] outputs_1_link_flit_header_route;
  wire [63:0] outputs_1_link_flit_payload;
  wire [3:0] outputs_2_room_0;
  wire [3:0] outputs_2_room_1;
  wire [3:0] outputs_2_room_2;
  wire [3:0] outputs_2_room_3;
  wire [3:0] outputs_2_room_4;
  wire [3:0] outputs_2_room_5;
  wire [3:0] outputs_2_room_6;
  wire [3:0] outputs_2_room_7;
  wire [1:0] outputs_2_open_0;
  wire [1:0] outputs_2_open_1;
  wire [1:0] outputs_2_open_2;
  wire [1:0] outputs_2_open_3;
  wire [1:0] outputs_2_open_4;
  wire [1:0] outputs_2_open_5;
  wire [1:0] outputs_2_open_6;
  wire [1:0] outputs_2_open_7;
  wire [7:0] outputs_2_grant;
  wire [1:0] outputs_2_vc;
  wire outputs_2_link_valid;
  wire [1:0] outputs_2_link_vc;
  wire outputs_2_link_flit_head;
  wire outputs_2_link_flit_tail;
  wire [6:0] outputs_2_link_flit_header_source;
  wire [12:0] outputs_2_link_flit_header_route;
  wire [63:0] outputs_2_link_flit_payload;
  wire [3:0] outputs_3_room_0;
  wire [3:0] outputs_3_room_1;
  wire [3:0] outputs_3_room_2;
  wire [3:0] outputs_3_room_3;
  wire [3:0] outputs_3_room_4;
  wire [3:0] outputs_3_room_5;
  wire [3:0] outputs_3_room_6;
  wire [3:0] outputs_3_room_7;
  wire [1:0] outputs_3_open_0;
  wire [1:0] outputs_3_open_1;
  wire [1:0] outputs_3_open_2;
  wire [1:0] outputs_3_open_3;
  wire [1:0] outputs_3_open_4;
  wire [1:0] outputs_3_open_5;
  wire [1:0] outputs_3_open_6;
  wire [1:0] outputs_3_open_7;
  wire [7:0] outputs_3_grant;
  wire [1:0] outputs_3_vc;
  wire outputs_3_link_valid;
  wire [1:0] outputs_3_link_vc;
  wire outputs_3_link_flit_head;
  wire outputs_3_link_flit_tail;
  wire [6:0] outputs_3_link_flit_header_source;
  wire [12:0] outputs_3_link_flit_header_route;
  wire [63:0] outputs_3_link_flit_payload;
  wire [3:0] outputs_4_room_0;
  wire [3:0] outputs_4_room_1;
  wire [3:0] outputs_4_room_2;
  wire [3:0] outputs_4_room_3;
  wire [3:0] outputs_4_room_4;
  wire [3:0] outputs_4_room_5;
  wire [3:0] outputs_4_room_6;
  wire [3:0] outputs_4_room_7;
  wire [3:0] outputs_4_room_8;
  wire [3:0] outputs_4_room_9;
  wire [1:0] outputs_4_open_0;
  wire [1:0] outputs_4_open_1;
  wire [1:0] outputs_4_open_2;
  wire [1:0] outputs_4_open_3;
  wire [1:0] outputs_4_open_4;
  wire [1:0] outputs_4_open_5;
  wire [1:0] outputs_4_open_6;
  wire [1:0] outputs_4_open_7;
  wire [1:0] outputs_4_open_8;
  wire [1:0] outputs_4_open_9;
  wire [9:0] outputs_4_grant;
  wire [1:0] outputs_4_vc;
  wire outputs_4_link_valid;
  wire [1:0] outputs_4_link_vc;
  wire outputs_4_link_flit_head;
  wire outputs_4_link_flit_tail;
  wire [6:0] outputs_4_link_flit_header_source;
  wire [12:0] outputs_4_link_flit_header_route;
  wire [63:0] outputs_4_link_flit_payload;
  wire [3:0] outputs_5_room_0;
  wire [3:0] outputs_5_room_1;
  wire [3:0] outputs_5_room_2;
  wire [3:0] outputs_5_room_3;
  wire [3:0] outputs_5_room_4;
  wire [3:0] outputs_5_room_5;
  wire [3:0] outputs_5_room_6;
  wire [3:0] outputs_5_room_7;
  wire [3:0] outputs_5_room_8;
  wire [3:0] outputs_5_room_9;
  wire [1:0] outputs_5_open_0;
  wire [1:0] outputs_5_open_1;
  wire [1:0] outputs_5_open_2;
  wire [1:0] outputs_5_open_3;
  wire [1:0] outputs_5_open_4;
  wire [1:0] outputs_5_open_5;
  wire [1:0] outputs_5_open_6;
  wire [1:0] outputs_5_open_7;
  wire [1:0] outputs_5_open_8;
  wire [1:0] outputs_5_open_9;
  wire [9:0] outputs_5_grant;
  wire [1:0] outputs_5_vc;
  wire outputs_5_link_valid;
  wire [1:0] outputs_5_link_vc;
  wire outputs_5_link_flit_head;
  wire outputs_5_link_flit_tail;
  wire [6:0] outputs_5_link_flit_header_source;
  wire [12:0] outputs_5_link_flit_header_route;
  wire [63:0] outputs_5_link_flit_payload;
  wire [3:0] outputs_6_room_0;
  wire [3:0] outputs_6_room_1;
  wire [3:0] outputs_6_room_2;
  wire [3:0] outputs_6_room_3;
  wire [3:0] outputs_6_room_4;
  wire [3:0] outputs_6_room_5;
  wire [3:0] outputs_6_room_6;
  wire [3:0] outputs_6_room_7;
  wire [3:0] outputs_6_room_8;
  wire [3:0] outputs_6_room_9;
  wire [3:0] outputs_6_room_10;
  wire [1:0] outputs_6_open_0;
  wire [1:0] outputs_6_open_1;
  wire [1:0] outputs_6_open_2;
  wire [1:0] outputs_6_open_3;
  wire [1:0] outputs_6_open_4;
  wire [1:0] outputs_6_open_5;
  wire [1:0] outputs_6_open_6;
  wire [1:0] outputs_6_open_7;
  wire [1:0] outputs_6_open_8;
  wire [1:0] outputs_6_open_9;
  wire [1:0] outputs_6_open_10;
  wire [10:0] outputs_6_grant;
  wire [1:0] outputs_6_vc;
  wire outputs_6_link_valid;
  wire [1:0] outputs_6_link_vc;
  wire outputs_6_link_flit_head;
  wire outputs_6_link_flit_tail;
  wire [6:0] outputs_6_link_flit_header_source;
  wire [12:0] outputs_6_link_flit_header_route;
  wire [63:0] outputs_6_link_flit_payload;
  wire [3:0] outputs_7_room_0;
  wire [3:0] outputs_7_room_1;
  wire [3:0] outputs_7_room_2;
  wire [3:0] outputs_7_room_3;
  wire [3:0] outputs_7_room_4;
  wire [3:0] outputs_7_room_5;
  wire [3:0] outputs_7_room_6;
  wire [3:0] outputs_7_room_7;
  wire [3:0] outputs_7_room_8;
  wire [3:0] outputs_7_room_9;
  wire [3:0] outputs_7_room_10;
  wire [1:0] outputs_7_open_0;
  wire [1:0] outputs_7_open_1;
  wire [1:0] outputs_7_open_2;
  wire [1:0] outputs_7_open_3;
  wire [1:0] outputs_7_open_4;
  wire [1:0] outputs_7_open_5;
  wire [1:0] outputs_7_open_6;
  wire [1:0] outputs_7_open_7;
  wire [1:0] outputs_7_open_8;
  wire [1:0] outputs_7_open_9;
  wire [1:0] outputs_7_open_10;
  wire [10:0] outputs_7_grant;
  wire [1:0] outputs_7_vc;
  wire outputs_7_link_valid;
  wire [1:0] outputs_7_link_vc;
  wire outputs_7_link_flit_head;
  wire outputs_7_link_flit_tail;
  wire [6:0] outputs_7_link_flit_header_source;
  wire [12:0] outputs_7_link_flit_header_route;
  wire [63:0] outputs_7_link_flit_payload;
  wire [3:0] outputs_8_room_0;
  wire [3:0] outputs_8_room_1;
  wire [3:0] outputs_8_room_2;
  wire [3:0] outputs_8_room_3;
  wire [3:0] outputs_8_room_4;
  wire [3:0] outputs_8_room_5;
  wire [3:0] outputs_8_room_6;
  wire [3:0] outputs_8_room_7;
  wire [3:0] outputs_8_room_8;
  wire [3:0] outputs_8_room_9;
  wire [3:0] outputs_8_room_10;
  wire [1:0] outputs_8_open_0;
  wire [1:0] outputs_8_open_1;
  wire [1:0] outputs_8_open_2;
  wire [1:0] outputs_8_open_3;
  wire [1:0] outputs_8_open_4;
  wire [1:0] outputs_8_open_5;
  wire [1:0] outputs_8_open_6;
  wire [1:0] outputs_8_open_7;
  wire [1:0] outputs_8_open_8;
  wire [1:0] outputs_8_open_9;
  wire [1:0] outputs_8_open_10;
  wire [10:0] outputs_8_grant;
  wire [1:0] outputs_8_vc;
  wire outputs_8_link_valid;
  wire [1:0] outputs_8_link_vc;
  wire outputs_8_link_flit_head;
  wire outputs_8_link_flit_tail;
  wire [6:0] outputs_8_link_flit_header_source;
  wire [12:0] outputs_8_link_flit_header_route;
  wire [63:0] outputs_8_link_flit_payload;
  wire [3:0] outputs_9_room_0;
  wire [3:0] outputs_9_room_1;
  wire [3:0] outputs_9_room_2;
  wire [3:0] outputs_9_room_3;
  wire [3:0] outputs_9_room_4;
  wire [3:0] outputs_9_room_5;
  wire [3:0] outputs_9_room_6;
  wire [3:0] outputs_9_room_7;
  wire [3:0] outputs_9_room_8;
  wire [3:0] outputs_9_room_9;
  wire [3:0] outputs_9_room_10;
  wire [1:0] outputs_9_open_0;
  wire [1:0] outputs_9_open_1;
  wire [1:0] outputs_9_open_2;
  wire [1:0] outputs_9_open_3;
  wire [1:0] outputs_9_open_4;
  wire [1:0] outputs_9_open_5;
  wire [1:0] outputs_9_open_6;
  wire [1:0] outputs_9_open_7;
  wire [1:0] outputs_9_open_8;
  wire [1:0] outputs_9_open_9;
  wire [1:0] outputs_9_open_10;
  wire [10:0] outputs_9_grant;
  wire [1:0] outputs_9_vc;
  wire outputs_9_link_valid;
  wire [1:0] outputs_9_link_vc;
  wire outputs_9_link_flit_head;
  wire outputs_9_link_flit_tail;
  wire [6:0] outputs_9_link_flit_header_source;
  wire [12:0] outputs_9_link_flit_header_route;
  wire [63:0] outputs_9_link_flit_payload;
  wire outputs_10_room_0;
  wire outputs_10_room_1;
  wire outputs_10_room_2;
  wire outputs_10_room_3;
  wire outputs_10_room_4;
  wire outputs_10_room_5;
  wire outputs_10_room_6;
  wire outputs_10_room_7;
  wire outputs_10_room_8;
  wire outputs_10_room_9;
  wire outputs_10_room_10;
  wire outputs_10_open_0;
  wire outputs_10_open_1;
  wire outputs_10_open_2;
  wire outputs_10_open_3;
  wire outputs_10_open_4;
  wire outputs_10_open_5;
  wire outputs_10_open_6;
  wire outputs_10_open_7;
  wire outputs_10_open_8;
  wire outputs_10_open_9;
  wire outputs_10_open_10;
  wire [10:0] outputs_10_grant;
  wire outputs_10_vc;
  wire outputs_10_link_valid;
  wire outputs_10_link_vc;
  wire outputs_10_link_flit_head;
  wire outputs_10_link_flit_tail;
  wire [6:0] outputs_10_link_flit_header_source;
  wire [12:0] outputs_10_link_flit_header_route;
  wire [63:0] outputs_10_link_flit_payload;
  wire [3:0] links_0_in_credit;
  wire links_0_out_valid;
  wire [1:0] links_0_out_vc;
  wire links_0_out_flit_head;
  wire links_0_out_flit_tail;
  wire [6:0] links_0_out_flit_header_source;
  wire [12:0] links_0_out_flit_header_route;
  wire [63:0] links_0_out_flit_payload;
  wire [3:0] links_1_in_credit;
  wire links_1_out_valid;
  wire [1:0] links_1_out_vc;
  wire links_1_out_flit_head;
  wire links_1_out_flit_tail;
  wire [6:0] links_1_out_flit_header_source;
  wire [12:0] links_1_out_flit_header_route;
  wire [63:0] links_1_out_flit_payload;
  wire [3:0] links_2_in_credit;
  wire links_2_out_valid;
  wire [1:0] links_2_out_vc;
  wire links_2_out_flit_head;
  wire links_2_out_flit_tail;
  wire [6:0] links_2_out_flit_header_source;
  wire [12:0] links_2_out_flit_header_route;
  wire [63:0] links_2_out_flit_payload;
  wire [3:0] links_3_in_credit;
  wire links_3_out_valid;
  wire [1:0] links_3_out_vc;
  wire links_3_out_flit_head;
  wire links_3_out_flit_tail;
  wire [6:0] links_3_out_flit_header_source;
  wire [12:0] links_3_out_flit_header_route;
  wire [63:0] links_3_out_flit_payload;
  wire [3:0] links_4_in_credit;
  wire links_4_out_valid;
  wire [1:0] links_4_out_vc;
  wire links_4_out_flit_head;
  wire links_4_out_flit_tail;
  wire [6:0] links_4_out_flit_header_source;
  wire [12:0] links_4_out_flit_header_route;
  wire [63:0] links_4_out_flit_payload;
  wire [3:0] links_5_in_credit;
  wire links_5_out_valid;
  wire [1:0] links_5_out_vc;
  wire links_5_out_flit_head;
  wire links_5_out_flit_tail;
  wire [6:0] links_5_out_flit_header_source;
  wire [12:0] links_5_out_flit_header_route;
  wire [63:0] links_5_out_flit_payload;
  wire [3:0] links_6_in_credit;
  wire links_6_out_valid;
  wire [1:0] links_6_out_vc;
  wire links_6_out_flit_head;
  wire links_6_out_flit_tail;
  wire [6:0] links_6_out_flit_header_source;
  wire [12:0] links_6_out_flit_header_route;
  wire [63:0] links_6_out_flit_payload;
  wire [3:0] links_7_in_credit;
  wire links_7_out_valid;
  wire [1:0] links_7_out_vc;
  wire links_7_out_flit_head;
  wire links_7_out_flit_tail;
  wire [6:0] links_7_out_flit_header_source;
  wire [12:0] links_7_out_flit_header_route;
  wire [63:0] links_7_out_flit_payload;
  wire [3:0] links_8_in_credit;
  wire links_8_out_valid;
  wire [1:0] links_8_out_vc;
  wire links_8_out_flit_head;
  wire links_8_out_flit_tail;
  wire [6:0] links_8_out_flit_header_source;
  wire [12:0] links_8_out_flit_header_route;
  wire [63:0] links_8_out_flit_payload;
  wire [3:0] links_9_in_credit;
  wire links_9_out_valid;
  wire [1:0] links_9_out_vc;
  wire links_9_out_flit_head;
  wire links_9_out_flit_tail;
  wire [6:0] links_9_out_flit_header_source;
  wire [12:0] links_9_out_flit_header_route;
  wire [63:0] links_9_out_flit_payload;
  wire ejector_link_credit;
  wire ejector_out_0_tvalid;
  wire ejector_out_0_tlast;
  wire [6:0] ejector_out_0_tid;
  wire [63:0] ejector_out_0_tdata;

  assign inject_0_tready = injector_in_0_tready;
  assign eject_0_tvalid = ejector_out_0_tvalid;
  assign eject_0_tlast = ejector_out_0_tlast;
  assign eject_0_tid = ejector_out_0_tid;
  assign eject_0_tdata = ejector_out_0_tdata;
  assign in_0_credit_o = inputs_0_link_credit;
  assign in_1_credit_o = inputs_1_link_credit;
  assign in_2_credit_o = inputs_2_link_credit;
  assign in_3_credit_o = inputs_3_link_credit;
  assign in_4_credit_o = inputs_4_link_credit;
  assign in_5_credit_o = inputs_5_link_credit;
  assign in_6_credit_o = inputs_6_link_credit;
  assign in_7_credit_o = inputs_7_link_credit;
  assign in_8_credit_o = inputs_8_link_credit;
  assign in_9_credit_o = inputs_9_link_credit;
  assign out_0_valid_o = links_0_out_valid;
  assign out_0_vc_o = links_0_out_vc;
  assign out_0_flit_head_o = links_0_out_flit_head;
  assign out_0_flit_tail_o = links_0_out_flit_tail;
  assign out_0_flit_header_source_o = links_0_out_flit_header_source;
  assign out_0_flit_header_route_o = links_0_out_flit_header_route;
  assign out_0_flit_payload_o = links_0_out_flit_payload;
  assign out_1_valid_o = links_1_out_valid;
  assign out_1_vc_o = links_1_out_vc;
  assign out_1_flit_head_o = links_1_out_flit_head;
  assign out_1_flit_tail_o = links_1_out_flit_tail;
  assign out_1_flit_header_source_o = links_1_out_flit_header_source;
  assign out_1_flit_header_route_o = links_1_out_flit_header_route;
  assign out_1_flit_payload_o = links_1_out_flit_payload;
  assign out_2_valid_o = links_2_out_valid;
  assign out_2_vc_o = links_2_out_vc;
  assign out_2_flit_head_o = links_2_out_flit_head;
  assign out_2_flit_tail_o = links_2_out_flit_tail;
  assign out_2_flit_header_source_o = links_2_out_flit_header_source;
  assign out_2_flit_header_route_o = links_2_out_flit_header_route;
  assign out_2_flit_payload_o = links_2_out_flit_payload;
  assign out_3_valid_o = links_3_out_valid;
  assign out_3_vc_o = links_3_out_vc;
  assign out_3_flit_head_o = links_3_out_flit_head;
  assign out_3_flit_tail_o = links_3_out_flit_tail;
  assign out_3_flit_header_source_o = links_3_out_flit_header_source;
  assign out_3_flit_header_route_o = links_3_out_flit_header_route;
  assign out_3_flit_payload_o = links_3_out_flit_payload;
  assign out_4_valid_o = links_4_out_valid;
  assign out_4_vc_o = links_4_out_vc;
  assign out_4_flit_head_o = links_4_out_flit_head;
  assign out_4_flit_tail_o = links_4_out_flit_tail;
  assign out_4_flit_header_source_o = links_4_out_flit_header_source;
  assign out_4_flit_header_route_o = links_4_out_flit_header_route;
  assign out_4_flit_payload_o = links_4_out_flit_payload;
  assign out_5_valid_o = links_5_out_valid;
  assign out_5_vc_o = links_5_out_vc;
  assign out_5_flit_head_o = links_5_out_flit_head;
  assign out_5_flit_tail_o = links_5_out_flit_tail;
  assign out_5_flit_header_source_o = links_5_out_flit_header_source;
  assign out_5_flit_header_route_o = links_5_out_flit_header_route;
  assign out_5_flit_payload_o = links_5_out_flit_payload;
  assign out_6_valid_o = links_6_out_valid;
  assign out_6_vc_o = links_6_out_vc;
  assign out_6_flit_head_o = links_6_out_flit_head;
  assign out_6_flit_tail_o = links_6_out_flit_tail;
  assign out_6_flit_header_source_o = links_6_out_flit_header_source;
  assign out_6_flit_header_route_o = links_6_out_flit_header_route;
  assign out_6_flit_payload_o = links_6_out_flit_payload;
  assign out_7_valid_o = links_7_out_valid;
  assign out_7_vc_o = links_7_out_vc;
  assign out_7_flit_head_o = links_7_out_flit_head;
  assign out_7_flit_tail_o = links_7_out_flit_tail;
  assign out_7_flit_header_source_o = links_7_out_flit_header_source;
  assign out_7_flit_header_route_o = links_7_out_flit_header_route;
  assign out_7_flit_payload_o = links_7_out_flit_payload;
  assign out_8_valid_o = links_8_out_valid;
  assign out_8_vc_o = links_8_out_vc;
  assign out_8_flit_head_o = links_8_out_flit_head;
  assign out_8_flit_tail_o = links_8_out_flit_tail;
  assign out_8_flit_header_source_o = links_8_out_flit_header_source;
  assign out_8_flit_header_route_o = links_8_out_flit_header_route;
  assign out_8_flit_payload_o = links_8_out_flit_payload;
  assign out_9_valid_o = links_9_out_valid;
  assign out_9_vc_o = links_9_out_vc;
  assign out_9_flit_head_o = links_9_out_flit_head;
  assign out_9_flit_tail_o = links_9_out_flit_tail;
  assign out_9_flit_header_source_o = links_9_out_flit_header_source;
  assign out_9_flit_header_route_o = links_9_out_flit_header_route;
  assign out_9_flit_payload_o = links_9_out_flit_payload;
  wire [9:0] granted0 =
      {outputs_10_grant[0],
      outputs_9_grant[0],
      outputs_8_grant[0],
      outputs_7_grant[0],
      outputs_6_grant[0],
      outputs_5_grant[0],
      outputs_4_grant[0],
      outputs_3_grant[0],
      outputs_2_grant[0],
      outputs_1_grant[0]};
  wire [1:0] inputs_0_grant_data_1 =
      (granted0[0] ? outputs_1_vc : 2'd0) |
      (granted0[1] ? outputs_2_vc : 2'd0) |
      (granted0[2] ? outputs_3_vc : 2'd0) |
      (granted0[3] ? outputs_4_vc : 2'd0) |
      (granted0[4] ? outputs_5_vc : 2'd0) |
      (granted0[5] ? outputs_6_vc : 2'd0) |
      (granted0[6] ? outputs_7_vc : 2'd0) |
      (granted0[7] ? outputs_8_vc : 2'd0) |
      (granted0[8] ? outputs_9_vc : 2'd0) |
      (granted0[9] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [9:0] granted1 =
      {outputs_10_grant[1],
      outputs_9_grant[1],
      outputs_8_grant[1],
      outputs_7_grant[1],
      outputs_6_grant[1],
      outputs_5_grant[1],
      outputs_4_grant[1],
      outputs_3_grant[1],
      outputs_2_grant[1],
      outputs_0_grant[0]};
  wire [1:0] inputs_1_grant_data_1 =
      (granted1[0] ? outputs_0_vc : 2'd0) |
      (granted1[1] ? outputs_2_vc : 2'd0) |
      (granted1[2] ? outputs_3_vc : 2'd0) |
      (granted1[3] ? outputs_4_vc : 2'd0) |
      (granted1[4] ? outputs_5_vc : 2'd0) |
      (granted1[5] ? outputs_6_vc : 2'd0) |
      (granted1[6] ? outputs_7_vc : 2'd0) |
      (granted1[7] ? outputs_8_vc : 2'd0) |
      (granted1[8] ? outputs_9_vc : 2'd0) |
      (granted1[9] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [7:0] granted2 =
      {outputs_10_grant[2],
      outputs_9_grant[2],
      outputs_8_grant[2],
      outputs_7_grant[2],
      outputs_6_grant[2],
      outputs_5_grant[2],
      outputs_4_grant[2],
      outputs_3_grant[2]};
  wire [1:0] inputs_2_grant_data_1 =
      (granted2[0] ? outputs_3_vc : 2'd0) |
      (granted2[1] ? outputs_4_vc : 2'd0) |
      (granted2[2] ? outputs_5_vc : 2'd0) |
      (granted2[3] ? outputs_6_vc : 2'd0) |
      (granted2[4] ? outputs_7_vc : 2'd0) |
      (granted2[5] ? outputs_8_vc : 2'd0) |
      (granted2[6] ? outputs_9_vc : 2'd0) |
      (granted2[7] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [7:0] granted3 =
      {outputs_10_grant[3],
      outputs_9_grant[3],
      outputs_8_grant[3],
      outputs_7_grant[3],
      outputs_6_grant[3],
      outputs_5_grant[3],
      outputs_4_grant[3],
      outputs_2_grant[2]};
  wire [1:0] inputs_3_grant_data_1 =
      (granted3[0] ? outputs_2_vc : 2'd0) |
      (granted3[1] ? outputs_4_vc : 2'd0) |
      (granted3[2] ? outputs_5_vc : 2'd0) |
      (granted3[3] ? outputs_6_vc : 2'd0) |
      (granted3[4] ? outputs_7_vc : 2'd0) |
      (granted3[5] ? outputs_8_vc : 2'd0) |
      (granted3[6] ? outputs_9_vc : 2'd0) |
      (granted3[7] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [5:0] granted4 =
      {outputs_10_grant[4],
      outputs_9_grant[4],
      outputs_8_grant[4],
      outputs_7_grant[4],
      outputs_6_grant[4],
      outputs_5_grant[4]};
  wire [1:0] inputs_4_grant_data_1 =
      (granted4[0] ? outputs_5_vc : 2'd0) |
      (granted4[1] ? outputs_6_vc : 2'd0) |
      (granted4[2] ? outputs_7_vc : 2'd0) |
      (granted4[3] ? outputs_8_vc : 2'd0) |
      (granted4[4] ? outputs_9_vc : 2'd0) |
      (granted4[5] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [5:0] granted5 =
      {outputs_10_grant[5],
      outputs_9_grant[5],
      outputs_8_grant[5],
      outputs_7_grant[5],
      outputs_6_grant[5],
      outputs_4_grant[4]};
  wire [1:0] inputs_5_grant_data_1 =
      (granted5[0] ? outputs_4_vc : 2'd0) |
      (granted5[1] ? outputs_6_vc : 2'd0) |
      (granted5[2] ? outputs_7_vc : 2'd0) |
      (granted5[3] ? outputs_8_vc : 2'd0) |
      (granted5[4] ? outputs_9_vc : 2'd0) |
      (granted5[5] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [10:0] granted6 =
      {outputs_10_grant[6],
      outputs_9_grant[6],
      outputs_8_grant[6],
      outputs_7_grant[6],
      outputs_6_grant[6],
      outputs_5_grant[5],
      outputs_4_grant[5],
      outputs_3_grant[3],
      outputs_2_grant[3],
      outputs_1_grant[1],
      outputs_0_grant[1]};
  wire [1:0] inputs_6_grant_data_1 =
      (granted6[0] ? outputs_0_vc : 2'd0) |
      (granted6[1] ? outputs_1_vc : 2'd0) |
      (granted6[2] ? outputs_2_vc : 2'd0) |
      (granted6[3] ? outputs_3_vc : 2'd0) |
      (granted6[4] ? outputs_4_vc : 2'd0) |
      (granted6[5] ? outputs_5_vc : 2'd0) |
      (granted6[6] ? outputs_6_vc : 2'd0) |
      (granted6[7] ? outputs_7_vc : 2'd0) |
      (granted6[8] ? outputs_8_vc : 2'd0) |
      (granted6[9] ? outputs_9_vc : 2'd0) |
      (granted6[10] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [10:0] granted7 =
      {outputs_10_grant[7],
      outputs_9_grant[7],
      outputs_8_grant[7],
      outputs_7_grant[7],
      outputs_6_grant[7],
      outputs_5_grant[6],
      outputs_4_grant[6],
      outputs_3_grant[4],
      outputs_2_grant[4],
      outputs_1_grant[2],
      outputs_0_grant[2]};
  wire [1:0] inputs_7_grant_data_1 =
      (granted7[0] ? outputs_0_vc : 2'd0) |
      (granted7[1] ? outputs_1_vc : 2'd0) |
      (granted7[2] ? outputs_2_vc : 2'd0) |
      (granted7[3] ? outputs_3_vc : 2'd0) |
      (granted7[4] ? outputs_4_vc : 2'd0) |
      (granted7[5] ? outputs_5_vc : 2'd0) |
      (granted7[6] ? outputs_6_vc : 2'd0) |
      (granted7[7] ? outputs_7_vc : 2'd0) |
      (granted7[8] ? outputs_8_vc : 2'd0) |
      (granted7[9] ? outputs_9_vc : 2'd0) |
      (granted7[10] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [10:0] granted8 =
      {outputs_10_grant[8],
      outputs_9_grant[8],
      outputs_8_grant[8],
      outputs_7_grant[8],
      outputs_6_grant[8],
      outputs_5_grant[7],
      outputs_4_grant[7],
      outputs_3_grant[5],
      outputs_2_grant[5],
      outputs_1_grant[3],
      outputs_0_grant[3]};
  wire [1:0] inputs_8_grant_data_1 =
      (granted8[0] ? outputs_0_vc : 2'd0) |
      (granted8[1] ? outputs_1_vc : 2'd0) |
      (granted8[2] ? outputs_2_vc : 2'd0) |
      (granted8[3] ? outputs_3_vc : 2'd0) |
      (granted8[4] ? outputs_4_vc : 2'd0) |
      (granted8[5] ? outputs_5_vc : 2'd0) |
      (granted8[6] ? outputs_6_vc : 2'd0) |
      (granted8[7] ? outputs_7_vc : 2'd0) |
      (granted8[8] ? outputs_8_vc : 2'd0) |
      (granted8[9] ? outputs_9_vc : 2'd0) |
      (granted8[10] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [10:0] granted9 =
      {outputs_10_grant[9],
      outputs_9_grant[9],
      outputs_8_grant[9],
      outputs_7_grant[9],
      outputs_6_grant[9],
      outputs_5_grant[8],
      outputs_4_grant[8],
      outputs_3_grant[6],
      outputs_2_grant[6],
      outputs_1_grant[4],
      outputs_0_grant[4]};
  wire [1:0] inputs_9_grant_data_1 =
      (granted9[0] ? outputs_0_vc : 2'd0) |
      (granted9[1] ? outputs_1_vc : 2'd0) |
      (granted9[2] ? outputs_2_vc : 2'd0) |
      (granted9[3] ? outputs_3_vc : 2'd0) |
      (granted9[4] ? outputs_4_vc : 2'd0) |
      (granted9[5] ? outputs_5_vc : 2'd0) |
      (granted9[6] ? outputs_6_vc : 2'd0) |
      (granted9[7] ? outputs_7_vc : 2'd0) |
      (granted9[8] ? outputs_8_vc : 2'd0) |
      (granted9[9] ? outputs_9_vc : 2'd0) |
      (granted9[10] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [10:0] granted10 =
      {outputs_10_grant[10],
      outputs_9_grant[10],
      outputs_8_grant[10],
      outputs_7_grant[10],
      outputs_6_grant[10],
      outputs_5_grant[9],
      outputs_4_grant[9],
      outputs_3_grant[7],
      outputs_2_grant[7],
      outputs_1_grant[5],
      outputs_0_grant[5]};
  wire [1:0] inputs_10_grant_data_1 =
      (granted10[0] ? outputs_0_vc : 2'd0) |
      (granted10[1] ? outputs_1_vc : 2'd0) |
      (granted10[2] ? outputs_2_vc : 2'd0) |
      (granted10[3] ? outputs_3_vc : 2'd0) |
      (granted10[4] ? outputs_4_vc : 2'd0) |
      (granted10[5] ? outputs_5_vc : 2'd0) |
      (granted10[6] ? outputs_6_vc : 2'd0) |
      (granted10[7] ? outputs_7_vc : 2'd0) |
      (granted10[8] ? outputs_8_vc : 2'd0) |
      (granted10[9] ? outputs_9_vc : 2'd0) |
      (granted10[10] ? {1'b0, outputs_10_vc} : 2'd0);
  wire [5:0] outputs_0_waiting_0_1 =
      {inputs_10_waiting_0[0],
      inputs_9_waiting_0[0],
      inputs_8_waiting_0[0],
      inputs_7_waiting_0[0],
      inputs_6_waiting_0[0],
      inputs_1_waiting_0[0]};
  wire [5:0] outputs_0_waiting_1_1 =
      {inputs_10_waiting_1[0],
      inputs_9_waiting_1[0],
      inputs_8_waiting_1[0],
      inputs_7_waiting_1[0],
      inputs_6_waiting_1[0],
      inputs_1_waiting_1[0]};
  wire [5:0] outputs_0_request_1 =
      {inputs_10_request[0],
      inputs_9_request[0],
      inputs_8_request[0],
      inputs_7_request[0],
      inputs_6_request[0],
      inputs_1_request[0]};
  wire [5:0] outputs_1_waiting_0_1 =
      {inputs_10_waiting_0[1],
      inputs_9_waiting_0[1],
      inputs_8_waiting_0[1],
      inputs_7_waiting_0[1],
      inputs_6_waiting_0[1],
      inputs_0_waiting_0[1]};
  wire [5:0] outputs_1_waiting_1_1 =
      {inputs_10_waiting_1[1],
      inputs_9_waiting_1[1],
      inputs_8_waiting_1[1],
      inputs_7_waiting_1[1],
      inputs_6_waiting_1[1],
      inputs_0_waiting_1[1]};
  wire [5:0] outputs_1_request_1 =
      {inputs_10_request[1],
      inputs_9_request[1],
      inputs_8_request[1],
      inputs_7_request[1],
      inputs_6_request[1],
      inputs_0_request[1]};
  wire [7:0] outputs_2_waiting_0_1 =
      {inputs_10_waiting_0[2],
      inputs_9_waiting_0[2],
      inputs_8_waiting_0[2],
      inputs_7_waiting_0[2],
      inputs_6_waiting_0[2],
      inputs_3_waiting_0[2],
      inputs_1_waiting_0[2],
      inputs_0_waiting_0[2]};
  wire [7:0] outputs_2_waiting_1_1 =
      {inputs_10_waiting_1[2],
      inputs_9_waiting_1[2],
      inputs_8_waiting_1[2],
      inputs_7_waiting_1[2],
      inputs_6_waiting_1[2],
      inputs_3_waiting_1[2],
      inputs_1_waiting_1[2],
      inputs_0_waiting_1[2]};
  wire [7:0] outputs_2_request_1 =
      {inputs_10_request[2],
      inputs_9_request[2],
      inputs_8_request[2],
      inputs_7_request[2],
      inputs_6_request[2],
      inputs_3_request[2],
      inputs_1_request[2],
      inputs_0_request[2]};
  wire [7:0] outputs_3_waiting_0_1 =
      {inputs_10_waiting_0[3],
      inputs_9_waiting_0[3],
      inputs_8_waiting_0[3],
      inputs_7_waiting_0[3],
      inputs_6_waiting_0[3],
      inputs_2_waiting_0[3],
      inputs_1_waiting_0[3],
      inputs_0_waiting_0[3]};
  wire [7:0] outputs_3_waiting_1_1 =
      {inputs_10_waiting_1[3],
      inputs_9_waiting_1[3],
      inputs_8_waiting_1[3],
      inputs_7_waiting_1[3],
      inputs_6_waiting_1[3],
      inputs_2_waiting_1[3],
      inputs_1_waiting_1[3],
      inputs_0_waiting_1[3]};
  wire [7:0] outputs_3_request_1 =
      {inputs_10_request[3],
      inputs_9_request[3],
      inputs_8_request[3],
      inputs_7_request[3],
      inputs_6_request[3],
      inputs_2_request[3],
      inputs_1_request[3],
      inputs_0_request[3]};
  wire [9:0] outputs_4_waiting_0_1 =
      {inputs_10_waiting_0[4],
      inputs_9_waiting_0[4],
      inputs_8_waiting_0[4],
      inputs_7_waiting_0[4],
      inputs_6_waiting_0[4],
      inputs_5_waiting_0[4],
      inputs_3_waiting_0[4],
      inputs_2_waiting_0[4],
      inputs_1_waiting_0[4],
      inputs_0_waiting_0[4]};
  wire [9:0] outputs_4_waiting_1_1 =
      {inputs_10_waiting_1[4],
      inputs_9_waiting_1[4],
      inputs_8_waiting_1[4],
      inputs_7_waiting_1[4],
      inputs_6_waiting_1[4],
      inputs_5_waiting_1[4],
      inputs_3_waiting_1[4],
      inputs_2_waiting_1[4],
      inputs_1_waiting_1[4],
      inputs_0_waiting_1[4]};
  wire [9:0] outputs_4_request_1 =
      {inputs_10_request[4],
      inputs_9_request[4],
      inputs_8_request[4],
      inputs_7_request[4],
      inputs_6_request[4],
      inputs_5_request[4],
      inputs_3_request[4],
      inputs_2_request[4],
      inputs_1_request[4],
      inputs_0_request[4]};
  wire [9:0] outputs_5_waiting_0_1 =
      {inputs_10_waiting_0[5],
      inputs_9_waiting_0[5],
      inputs_8_waiting_0[5],
      inputs_7_waiting_0[5],
      inputs_6_waiting_0[5],
      inputs_4_waiting_0[5],
      inputs_3_waiting_0[5],
      inputs_2_waiting_0[5],
      inputs_1_waiting_0[5],
      inputs_0_waiting_0[5]};
  wire [9:0] outputs_5_waiting_1_1 =
      {inputs_10_waiting_1[5],
      inputs_9_waiting_1[5],
      inputs_8_waiting_1[5],
      inputs_7_waiting_1[5],
      inputs_6_waiting_1[5],
      inputs_4_waiting_1[5],
      inputs_3_waiting_1[5],
      inputs_2_waiting_1[5],
      inputs_1_waiting_1[5],
      inputs_0_waiting_1[5]};
  wire [9:0] outputs_5_request_1 =
      {inputs_10_request[5],
      inputs_9_request[5],
      inputs_8_request[5],
      inputs_7_request[5],
      inputs_6_request[5],
      inputs_4_request[5],
      inputs_3_request[5],
      inputs_2_request[5],
      inputs_1_request[5],
      inputs_0_request[5]};
  wire [10:0] outputs_6_waiting_0_1 =
      {inputs_10_waiting_0[6],
      inputs_9_waiting_0[6],
      inputs_8_waiting_0[6],
      inputs_7_waiting_0[6],
      inputs_6_waiting_0[6],
      inputs_5_waiting_0[6],
      inputs_4_waiting_0[6],
      inputs_3_waiting_0[6],
      inputs_2_waiting_0[6],
      inputs_1_waiting_0[6],
      inputs_0_waiting_0[6]};
  wire [10:0] outputs_6_waiting_1_1 =
      {inputs_10_waiting_1[6],
      inputs_9_waiting_1[6],
      inputs_8_waiting_1[6],
      inputs_7_waiting_1[6],
      inputs_6_waiting_1[6],
      inputs_5_waiting_1[6],
      inputs_4_waiting_1[6],
      inputs_3_waiting_1[6],
      inputs_2_waiting_1[6],
      inputs_1_waiting_1[6],
      inputs_0_waiting_1[6]};
  wire [10:0] outputs_6_request_1 =
      {inputs_10_request[6],
      inputs_9_request[6],
      inputs_8_request[6],
      inputs_7_request[6],
      inputs_6_request[6],
      inputs_5_request[6],
      inputs_4_request[6],
      inputs_3_request[6],
      inputs_2_request[6],
      inputs_1_request[6],
      inputs_0_request[6]};
  wire [10:0] outputs_7_waiting_0_1 =
      {inputs_10_waiting_0[7],
      inputs_9_waiting_0[7],
      inputs_8_waiting_0[7],
      inputs_7_waiting_0[7],
      inputs_6_waiting_0[7],
      inputs_5_waiting_0[7],
      inputs_4_waiting_0[7],
      inputs_3_waiting_0[7],
      inputs_2_waiting_0[7],
      inputs_1_waiting_0[7],
      inputs_0_waiting_0[7]};
  wire [10:0] outputs_7_waiting_1_1 =
      {inputs_10_waiting_1[7],
      inputs_9_waiting_1[7],
      inputs_8_waiting_1[7],
      inputs_7_waiting_1[7],
      inputs_6_waiting_1[7],
      inputs_5_waiting_1[7],
      inputs_4_waiting_1[7],
      inputs_3_waiting_1[7],
      inputs_2_waiting_1[7],
      inputs_1_waiting_1[7],
      inputs_0_waiting_1[7]};
  wire [10:0] outputs_7_request_1 =
      {inputs_10_request[7],
      inputs_9_request[7],
      inputs_8_request[7],
      inputs_7_request[7],
      inputs_6_request[7],
      inputs_5_request[7],
      inputs_4_request[7],
      inputs_3_request[7],
      inputs_2_request[7],
      inputs_1_request[7],
      inputs_0_request[7]};
  wire [10:0] outputs_8_waiting_0_1 =
      {inputs_10_waiting_0[8],
      inputs_9_waiting_0[8],
      inputs_8_waiting_0[8],
      inputs_7_waiting_0[8],
      inputs_6_waiting_0[8],
      inputs_5_waiting_0[8],
      inputs_4_waiting_0[8],
      inputs_3_waiting_0[8],
      inputs_2_waiting_0[8],
      inputs_1_waiting_0[8],
      inputs_0_waiting_0[8]};
  wire [10:0] outputs_8_waiting_1_1 =
      {inputs_10_waiting_1[8],
      inputs_9_waiting_1[8],
      inputs_8_waiting_1[8],
      inputs_7_waiting_1[8],
      inputs_6_waiting_1[8],
      inputs_5_waiting_1[8],
      inputs_4_waiting_1[8],
      inputs_3_waiting_1[8],
      inputs_2_waiting_1[8],
      inputs_1_waiting_1[8],
      inputs_0_waiting_1[8]};
  wire [10:0] outputs_8_request_1 =
      {inputs_10_request[8],
      inputs_9_request[8],
      inputs_8_request[8],
      inputs_7_request[8],
      inputs_6_request[8],
      inputs_5_request[8],
      inputs_4_request[8],
      inputs_3_request[8],
      inputs_2_request[8],
      inputs_1_request[8],
      inputs_0_request[8]};
  wire [10:0] outputs_9_waiting_0_1 =
      {inputs_10_waiting_0[9],
      inputs_9_waiting_0[9],
      inputs_8_waiting_0[9],
      inputs_7_waiting_0[9],
      inputs_6_waiting_0[9],
      inputs_5_waiting_0[9],
      inputs_4_waiting_0[9],
      inputs_3_waiting_0[9],
      inputs_2_waiting_0[9],
      inputs_1_waiting_0[9],
      inputs_0_waiting_0[9]};
  wire [10:0] outputs_9_waiting_1_1 =
      {inputs_10_waiting_1[9],
      inputs_9_waiting_1[9],
      inputs_8_waiting_1[9],
      inputs_7_waiting_1[9],
      inputs_6_waiting_1[9],
      inputs_5_waiting_1[9],
      inputs_4_waiting_1[9],
      inputs_3_waiting_1[9],
      inputs_2_waiting_1[9],
      inputs_1_waiting_1[9],
      inputs_0_waiting_1[9]};
  wire [10:0] outputs_9_request_1 =
      {inputs_10_request[9],
      inputs_9_request[9],
      inputs_8_request[9],
      inputs_7_request[9],
      inputs_6_request[9],
      inputs_5_request[9],
      inputs_4_request[9],
      inputs_3_request[9],
      inputs_2_request[9],
      inputs_1_request[9],
      inputs_0_request[9]};
  wire [10:0] outputs_10_waiting_0_1 =
      {inputs_10_waiting_0[10],
      inputs_9_waiting_0[10],
      inputs_8_waiting_0[10],
      inputs_7_waiting_0[10],
      inputs_6_waiting_0[10],
      inputs_5_waiting_0[10],
      inputs_4_waiting_0[10],
      inputs_3_waiting_0[10],
      inputs_2_waiting_0[10],
      inputs_1_waiting_0[10],
      inputs_0_waiting_0[10]};
  wire [10:0] outputs_10_request_1 =
      {inputs_10_request[10],
      inputs_9_request[10],
      inputs_8_request[10],
      inputs_7_request[10],
      inputs_6_request[10],
      inputs_5_request[10],
      inputs_4_request[10],
      inputs_3_request[10],
      inputs_2_request[10],
      inputs_1_request[10],
      inputs_0_request[10]};

  injector_eff9b36f u_injector (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .in_0_tvalid               (inject_0_tvalid),
    .in_0_tready               (injector_in_0_tready),
    .in_0_tlast                (inject_0_tlast),
    .in_0_tdest                (inject_0_tdest),
    .in_0_tuser                (inject_0_tuser),
    .in_0_tdata                (inject_0_tdata),
    .link_valid_o              (injector_link_valid),
    .link_vc_o                 (injector_link_vc),
    .link_flit_head_o          (injector_link_flit_head),
    .link_flit_tail_o          (injector_link_flit_tail),
    .link_flit_header_source_o (injector_link_flit_header_source),
    .link_flit_header_route_o  (injector_link_flit_header_route),
    .link_flit_payload_o       (injector_link_flit_payload),
    .link_credit_i             (inputs_10_link_credit)
  );

  input_port_2ad03d17 u_inputs_0 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_0_valid_i),
    .link_vc_i                 (in_0_vc_i),
    .link_flit_head_i          (in_0_flit_head_i),
    .link_flit_tail_i          (in_0_flit_tail_i),
    .link_flit_header_source_i (in_0_flit_header_source_i),
    .link_flit_header_route_i  (in_0_flit_header_route_i),
    .link_flit_payload_i       (in_0_flit_payload_i),
    .link_credit_o             (inputs_0_link_credit),
    .offers_0_room_i           (4'd0),
    .offers_0_open_i           (2'd0),
    .offers_1_room_i           (outputs_1_room_0),
    .offers_1_open_i           (outputs_1_open_0),
    .offers_2_room_i           (outputs_2_room_0),
    .offers_2_open_i           (outputs_2_open_0),
    .offers_3_room_i           (outputs_3_room_0),
    .offers_3_open_i           (outputs_3_open_0),
    .offers_4_room_i           (outputs_4_room_0),
    .offers_4_open_i           (outputs_4_open_0),
    .offers_5_room_i           (outputs_5_room_0),
    .offers_5_open_i           (outputs_5_open_0),
    .offers_6_room_i           (outputs_6_room_0),
    .offers_6_open_i           (outputs_6_open_0),
    .offers_7_room_i           (outputs_7_room_0),
    .offers_7_open_i           (outputs_7_open_0),
    .offers_8_room_i           (outputs_8_room_0),
    .offers_8_open_i           (outputs_8_open_0),
    .offers_9_room_i           (outputs_9_room_0),
    .offers_9_open_i           (outputs_9_open_0),
    .offers_10_room_i          ({3'd0, outputs_10_room_0}),
    .offers_10_open_i          ({1'b0, outputs_10_open_0}),
    .waiting_0_o               (inputs_0_waiting_0),
    .waiting_1_o               (inputs_0_waiting_1),
    .request_o                 (inputs_0_request),
    .bid_head_o                (inputs_0_bid_head),
    .bid_tail_o                (inputs_0_bid_tail),
    .bid_pool_o                (inputs_0_bid_pool),
    .bid_vc_o                  (inputs_0_bid_vc),
    .grant_valid_i             ((inputs_0_request != 11'd0) && (granted0 != 10'd0)),
    .grant_data_i              (inputs_0_grant_data_1),
    .flit_head_o               (inputs_0_flit_head),
    .flit_tail_o               (inputs_0_flit_tail),
    .flit_header_source_o      (inputs_0_flit_header_source),
    .flit_header_route_o       (inputs_0_flit_header_route),
    .flit_payload_o            (inputs_0_flit_payload)
  );

  input_port_2ad03d17 u_inputs_1 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_1_valid_i),
    .link_vc_i                 (in_1_vc_i),
    .link_flit_head_i          (in_1_flit_head_i),
    .link_flit_tail_i          (in_1_flit_tail_i),
    .link_flit_header_source_i (in_1_flit_header_source_i),
    .link_flit_header_route_i  (in_1_flit_header_route_i),
    .link_flit_payload_i       (in_1_flit_payload_i),
    .link_credit_o             (inputs_1_link_credit),
    .offers_0_room_i           (outputs_0_room_0),
    .offers_0_open_i           (outputs_0_open_0),
    .offers_1_room_i           (4'd0),
    .offers_1_open_i           (2'd0),
    .offers_2_room_i           (outputs_2_room_1),
    .offers_2_open_i           (outputs_2_open_1),
    .offers_3_room_i           (outputs_3_room_1),
    .offers_3_open_i           (outputs_3_open_1),
    .offers_4_room_i           (outputs_4_room_1),
    .offers_4_open_i           (outputs_4_open_1),
    .offers_5_room_i           (outputs_5_room_1),
    .offers_5_open_i           (outputs_5_open_1),
    .offers_6_room_i           (outputs_6_room_1),
    .offers_6_open_i           (outputs_6_open_1),
    .offers_7_room_i           (outputs_7_room_1),
    .offers_7_open_i           (outputs_7_open_1),
    .offers_8_room_i           (outputs_8_room_1),
    .offers_8_open_i           (outputs_8_open_1),
    .offers_9_room_i           (outputs_9_room_1),
    .offers_9_open_i           (outputs_9_open_1),
    .offers_10_room_i          ({3'd0, outputs_10_room_1}),
    .offers_10_open_i          ({1'b0, outputs_10_open_1}),
    .waiting_0_o               (inputs_1_waiting_0),
    .waiting_1_o               (inputs_1_waiting_1),
    .request_o                 (inputs_1_request),
    .bid_head_o                (inputs_1_bid_head),
    .bid_tail_o                (inputs_1_bid_tail),
    .bid_pool_o                (inputs_1_bid_pool),
    .bid_vc_o                  (inputs_1_bid_vc),
    .grant_valid_i             ((inputs_1_request != 11'd0) && (granted1 != 10'd0)),
    .grant_data_i              (inputs_1_grant_data_1),
    .flit_head_o               (inputs_1_flit_head),
    .flit_tail_o               (inputs_1_flit_tail),
    .flit_header_source_o      (inputs_1_flit_header_source),
    .flit_header_route_o       (inputs_1_flit_header_route),
    .flit_payload_o            (inputs_1_flit_payload)
  );

  input_port_2ad03d17 u_inputs_2 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_2_valid_i),
    .link_vc_i                 (in_2_vc_i),
    .link_flit_head_i          (in_2_flit_head_i),
    .link_flit_tail_i          (in_2_flit_tail_i),
    .link_flit_header_source_i (in_2_flit_header_source_i),
    .link_flit_header_route_i  (in_2_flit_header_route_i),
    .link_flit_payload_i       (in_2_flit_payload_i),
    .link_credit_o             (inputs_2_link_credit),
    .offers_0_room_i           (4'd0),
    .offers_0_open_i           (2'd0),
    .offers_1_room_i           (4'd0),
    .offers_1_open_i           (2'd0),
    .offers_2_room_i           (4'd0),
    .offers_2_open_i           (2'd0),
    .offers_3_room_i           (outputs_3_room_2),
    .offers_3_open_i           (outputs_3_open_2),
    .offers_4_room_i           (outputs_4_room_2),
    .offers_4_open_i           (outputs_4_open_2),
    .offers_5_room_i           (outputs_5_room_2),
    .offers_5_open_i           (outputs_5_open_2),
    .offers_6_room_i           (outputs_6_room_2),
    .offers_6_open_i           (outputs_6_open_2),
    .offers_7_room_i           (outputs_7_room_2),
    .offers_7_open_i           (outputs_7_open_2),
    .offers_8_room_i           (outputs_8_room_2),
    .offers_8_open_i           (outputs_8_open_2),
    .offers_9_room_i           (outputs_9_room_2),
    .offers_9_open_i           (outputs_9_open_2),
    .offers_10_room_i          ({3'd0, outputs_10_room_2}),
    .offers_10_open_i          ({1'b0, outputs_10_open_2}),
    .waiting_0_o               (inputs_2_waiting_0),
    .waiting_1_o               (inputs_2_waiting_1),
    .request_o                 (inputs_2_request),
    .bid_head_o                (inputs_2_bid_head),
    .bid_tail_o                (inputs_2_bid_tail),
    .bid_pool_o                (inputs_2_bid_pool),
    .bid_vc_o                  (inputs_2_bid_vc),
    .grant_valid_i             ((inputs_2_request != 11'd0) && (granted2 != 8'd0)),
    .grant_data_i              (inputs_2_grant_data_1),
    .flit_head_o               (inputs_2_flit_head),
    .flit_tail_o               (inputs_2_flit_tail),
    .flit_header_source_o      (inputs_2_flit_header_source),
    .flit_header_route_o       (inputs_2_flit_header_route),
    .flit_payload_o            (inputs_2_flit_payload)
  );

  input_port_2ad03d17 u_inputs_3 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_3_valid_i),
    .link_vc_i                 (in_3_vc_i),
    .link_flit_head_i          (in_3_flit_head_i),
    .link_flit_tail_i          (in_3_flit_tail_i),
    .link_flit_header_source_i (in_3_flit_header_source_i),
    .link_flit_header_route_i  (in_3_flit_header_route_i),
    .link_flit_payload_i       (in_3_flit_payload_i),
    .link_credit_o             (inputs_3_link_credit),
    .offers_0_room_i           (4'd0),
    .offers_0_open_i           (2'd0),
    .offers_1_room_i           (4'd0),
    .offers_1_open_i           (2'd0),
    .offers_2_room_i           (outputs_2_room_2),
    .offers_2_open_i           (outputs_2_open_2),
    .offers_3_room_i           (4'd0),
    .offers_3_open_i           (2'd0),
    .offers_4_room_i           (outputs_4_room_3),
    .offers_4_open_i           (outputs_4_open_3),
    .offers_5_room_i           (outputs_5_room_3),
    .offers_5_open_i           (outputs_5_open_3),
    .offers_6_room_i           (outputs_6_room_3),
    .offers_6_open_i           (outputs_6_open_3),
    .offers_7_room_i           (outputs_7_room_3),
    .offers_7_open_i           (outputs_7_open_3),
    .offers_8_room_i           (outputs_8_room_3),
    .offers_8_open_i           (outputs_8_open_3),
    .offers_9_room_i           (outputs_9_room_3),
    .offers_9_open_i           (outputs_9_open_3),
    .offers_10_room_i          ({3'd0, outputs_10_room_3}),
    .offers_10_open_i          ({1'b0, outputs_10_open_3}),
    .waiting_0_o               (inputs_3_waiting_0),
    .waiting_1_o               (inputs_3_waiting_1),
    .request_o                 (inputs_3_request),
    .bid_head_o                (inputs_3_bid_head),
    .bid_tail_o                (inputs_3_bid_tail),
    .bid_pool_o                (inputs_3_bid_pool),
    .bid_vc_o                  (inputs_3_bid_vc),
    .grant_valid_i             ((inputs_3_request != 11'd0) && (granted3 != 8'd0)),
    .grant_data_i              (inputs_3_grant_data_1),
    .flit_head_o               (inputs_3_flit_head),
    .flit_tail_o               (inputs_3_flit_tail),
    .flit_header_source_o      (inputs_3_flit_header_source),
    .flit_header_route_o       (inputs_3_flit_header_route),
    .flit_payload_o            (inputs_3_flit_payload)
  );

  input_port_2ad03d17 u_inputs_4 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_4_valid_i),
    .link_vc_i                 (in_4_vc_i),
    .link_flit_head_i          (in_4_flit_head_i),
    .link_flit_tail_i          (in_4_flit_tail_i),
    .link_flit_header_source_i (in_4_flit_header_source_i),
    .link_flit_header_route_i  (in_4_flit_header_route_i),
    .link_flit_payload_i       (in_4_flit_payload_i),
    .link_credit_o             (inputs_4_link_credit),
    .offers_0_room_i           (4'd0),
    .offers_0_open_i           (2'd0),
    .offers_1_room_i           (4'd0),
    .offers_1_open_i           (2'd0),
    .offers_2_room_i           (4'd0),
    .offers_2_open_i           (2'd0),
    .offers_3_room_i           (4'd0),
    .offers_3_open_i           (2'd0),
    .offers_4_room_i           (4'd0),
    .offers_4_open_i           (2'd0),
    .offers_5_room_i           (outputs_5_room_4),
    .offers_5_open_i           (outputs_5_open_4),
    .offers_6_room_i           (outputs_6_room_4),
    .offers_6_open_i           (outputs_6_open_4),
    .offers_7_room_i           (outputs_7_room_4),
    .offers_7_open_i           (outputs_7_open_4),
    .offers_8_room_i           (outputs_8_room_4),
    .offers_8_open_i           (outputs_8_open_4),
    .offers_9_room_i           (outputs_9_room_4),
    .offers_9_open_i           (outputs_9_open_4),
    .offers_10_room_i          ({3'd0, outputs_10_room_4}),
    .offers_10_open_i          ({1'b0, outputs_10_open_4}),
    .waiting_0_o               (inputs_4_waiting_0),
    .waiting_1_o               (inputs_4_waiting_1),
    .request_o                 (inputs_4_request),
    .bid_head_o                (inputs_4_bid_head),
    .bid_tail_o                (inputs_4_bid_tail),
    .bid_pool_o                (inputs_4_bid_pool),
    .bid_vc_o                  (inputs_4_bid_vc),
    .grant_valid_i             ((inputs_4_request != 11'd0) && (granted4 != 6'd0)),
    .grant_data_i              (inputs_4_grant_data_1),
    .flit_head_o               (inputs_4_flit_head),
    .flit_tail_o               (inputs_4_flit_tail),
    .flit_header_source_o      (inputs_4_flit_header_source),
    .flit_header_route_o       (inputs_4_flit_header_route),
    .flit_payload_o            (inputs_4_flit_payload)
  );

  input_port_2ad03d17 u_inputs_5 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_5_valid_i),
    .link_vc_i                 (in_5_vc_i),
    .link_flit_head_i          (in_5_flit_head_i),
    .link_flit_tail_i          (in_5_flit_tail_i),
    .link_flit_header_source_i (in_5_flit_header_source_i),
    .link_flit_header_route_i  (in_5_flit_header_route_i),
    .link_flit_payload_i       (in_5_flit_payload_i),
    .link_credit_o             (inputs_5_link_credit),
    .offers_0_room_i           (4'd0),
    .offers_0_open_i           (2'd0),
    .offers_1_room_i           (4'd0),
    .offers_1_open_i           (2'd0),
    .offers_2_room_i           (4'd0),
    .offers_2_open_i           (2'd0),
    .offers_3_room_i           (4'd0),
    .offers_3_open_i           (2'd0),
    .offers_4_room_i           (outputs_4_room_4),
    .offers_4_open_i           (outputs_4_open_4),
    .offers_5_room_i           (4'd0),
    .offers_5_open_i           (2'd0),
    .offers_6_room_i           (outputs_6_room_5),
    .offers_6_open_i           (outputs_6_open_5),
    .offers_7_room_i           (outputs_7_room_5),
    .offers_7_open_i           (outputs_7_open_5),
    .offers_8_room_i           (outputs_8_room_5),
    .offers_8_open_i           (outputs_8_open_5),
    .offers_9_room_i           (outputs_9_room_5),
    .offers_9_open_i           (outputs_9_open_5),
    .offers_10_room_i          ({3'd0, outputs_10_room_5}),
    .offers_10_open_i          ({1'b0, outputs_10_open_5}),
    .waiting_0_o               (inputs_5_waiting_0),
    .waiting_1_o               (inputs_5_waiting_1),
    .request_o                 (inputs_5_request),
    .bid_head_o                (inputs_5_bid_head),
    .bid_tail_o                (inputs_5_bid_tail),
    .bid_pool_o                (inputs_5_bid_pool),
    .bid_vc_o                  (inputs_5_bid_vc),
    .grant_valid_i             ((inputs_5_request != 11'd0) && (granted5 != 6'd0)),
    .grant_data_i              (inputs_5_grant_data_1),
    .flit_head_o               (inputs_5_flit_head),
    .flit_tail_o               (inputs_5_flit_tail),
    .flit_header_source_o      (inputs_5_flit_header_source),
    .flit_header_route_o       (inputs_5_flit_header_route),
    .flit_payload_o            (inputs_5_flit_payload)
  );

  input_port_2ad03d17 u_inputs_6 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_6_valid_i),
    .link_vc_i                 (in_6_vc_i),
    .link_flit_head_i          (in_6_flit_head_i),
    .link_flit_tail_i          (in_6_flit_tail_i),
    .link_flit_header_source_i (in_6_flit_header_source_i),
    .link_flit_header_route_i  (in_6_flit_header_route_i),
    .link_flit_payload_i       (in_6_flit_payload_i),
    .link_credit_o             (inputs_6_link_credit),
    .offers_0_room_i           (outputs_0_room_1),
    .offers_0_open_i           (outputs_0_open_1),
    .offers_1_room_i           (outputs_1_room_1),
    .offers_1_open_i           (outputs_1_open_1),
    .offers_2_room_i           (outputs_2_room_3),
    .offers_2_open_i           (outputs_2_open_3),
    .offers_3_room_i           (outputs_3_room_3),
    .offers_3_open_i           (outputs_3_open_3),
    .offers_4_room_i           (outputs_4_room_5),
    .offers_4_open_i           (outputs_4_open_5),
    .offers_5_room_i           (outputs_5_room_5),
    .offers_5_open_i           (outputs_5_open_5),
    .offers_6_room_i           (outputs_6_room_6),
    .offers_6_open_i           (outputs_6_open_6),
    .offers_7_room_i           (outputs_7_room_6),
    .offers_7_open_i           (outputs_7_open_6),
    .offers_8_room_i           (outputs_8_room_6),
    .offers_8_open_i           (outputs_8_open_6),
    .offers_9_room_i           (outputs_9_room_6),
    .offers_9_open_i           (outputs_9_open_6),
    .offers_10_room_i          ({3'd0, outputs_10_room_6}),
    .offers_10_open_i          ({1'b0, outputs_10_open_6}),
    .waiting_0_o               (inputs_6_waiting_0),
    .waiting_1_o               (inputs_6_waiting_1),
    .request_o                 (inputs_6_request),
    .bid_head_o                (inputs_6_bid_head),
    .bid_tail_o                (inputs_6_bid_tail),
    .bid_pool_o                (inputs_6_bid_pool),
    .bid_vc_o                  (inputs_6_bid_vc),
    .grant_valid_i             ((inputs_6_request != 11'd0) && (granted6 != 11'd0)),
    .grant_data_i              (inputs_6_grant_data_1),
    .flit_head_o               (inputs_6_flit_head),
    .flit_tail_o               (inputs_6_flit_tail),
    .flit_header_source_o      (inputs_6_flit_header_source),
    .flit_header_route_o       (inputs_6_flit_header_route),
    .flit_payload_o            (inputs_6_flit_payload)
  );

  input_port_2ad03d17 u_inputs_7 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_7_valid_i),
    .link_vc_i                 (in_7_vc_i),
    .link_flit_head_i          (in_7_flit_head_i),
    .link_flit_tail_i          (in_7_flit_tail_i),
    .link_flit_header_source_i (in_7_flit_header_source_i),
    .link_flit_header_route_i  (in_7_flit_header_route_i),
    .link_flit_payload_i       (in_7_flit_payload_i),
    .link_credit_o             (inputs_7_link_credit),
    .offers_0_room_i           (outputs_0_room_2),
    .offers_0_open_i           (outputs_0_open_2),
    .offers_1_room_i           (outputs_1_room_2),
    .offers_1_open_i           (outputs_1_open_2),
    .offers_2_room_i           (outputs_2_room_4),
    .offers_2_open_i           (outputs_2_open_4),
    .offers_3_room_i           (outputs_3_room_4),
    .offers_3_open_i           (outputs_3_open_4),
    .offers_4_room_i           (outputs_4_room_6),
    .offers_4_open_i           (outputs_4_open_6),
    .offers_5_room_i           (outputs_5_room_6),
    .offers_5_open_i           (outputs_5_open_6),
    .offers_6_room_i           (outputs_6_room_7),
    .offers_6_open_i           (outputs_6_open_7),
    .offers_7_room_i           (outputs_7_room_7),
    .offers_7_open_i           (outputs_7_open_7),
    .offers_8_room_i           (outputs_8_room_7),
    .offers_8_open_i           (outputs_8_open_7),
    .offers_9_room_i           (outputs_9_room_7),
    .offers_9_open_i           (outputs_9_open_7),
    .offers_10_room_i          ({3'd0, outputs_10_room_7}),
    .offers_10_open_i          ({1'b0, outputs_10_open_7}),
    .waiting_0_o               (inputs_7_waiting_0),
    .waiting_1_o               (inputs_7_waiting_1),
    .request_o                 (inputs_7_request),
    .bid_head_o                (inputs_7_bid_head),
    .bid_tail_o                (inputs_7_bid_tail),
    .bid_pool_o                (inputs_7_bid_pool),
    .bid_vc_o                  (inputs_7_bid_vc),
    .grant_valid_i             ((inputs_7_request != 11'd0) && (granted7 != 11'd0)),
    .grant_data_i              (inputs_7_grant_data_1),
    .flit_head_o               (inputs_7_flit_head),
    .flit_tail_o               (inputs_7_flit_tail),
    .flit_header_source_o      (inputs_7_flit_header_source),
    .flit_header_route_o       (inputs_7_flit_header_route),
    .flit_payload_o            (inputs_7_flit_payload)
  );

  input_port_2ad03d17 u_inputs_8 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_8_valid_i),
    .link_vc_i                 (in_8_vc_i),
    .link_flit_head_i          (in_8_flit_head_i),
    .link_flit_tail_i          (in_8_flit_tail_i),
    .link_flit_header_source_i (in_8_flit_header_source_i),
    .link_flit_header_route_i  (in_8_flit_header_route_i),
    .link_flit_payload_i       (in_8_flit_payload_i),
    .link_credit_o             (inputs_8_link_credit),
    .offers_0_room_i           (outputs_0_room_3),
    .offers_0_open_i           (outputs_0_open_3),
    .offers_1_room_i           (outputs_1_room_3),
    .offers_1_open_i           (outputs_1_open_3),
    .offers_2_room_i           (outputs_2_room_5),
    .offers_2_open_i           (outputs_2_open_5),
    .offers_3_room_i           (outputs_3_room_5),
    .offers_3_open_i           (outputs_3_open_5),
    .offers_4_room_i           (outputs_4_room_7),
    .offers_4_open_i           (outputs_4_open_7),
    .offers_5_room_i           (outputs_5_room_7),
    .offers_5_open_i           (outputs_5_open_7),
    .offers_6_room_i           (outputs_6_room_8),
    .offers_6_open_i           (outputs_6_open_8),
    .offers_7_room_i           (outputs_7_room_8),
    .offers_7_open_i           (outputs_7_open_8),
    .offers_8_room_i           (outputs_8_room_8),
    .offers_8_open_i           (outputs_8_open_8),
    .offers_9_room_i           (outputs_9_room_8),
    .offers_9_open_i           (outputs_9_open_8),
    .offers_10_room_i          ({3'd0, outputs_10_room_8}),
    .offers_10_open_i          ({1'b0, outputs_10_open_8}),
    .waiting_0_o               (inputs_8_waiting_0),
    .waiting_1_o               (inputs_8_waiting_1),
    .request_o                 (inputs_8_request),
    .bid_head_o                (inputs_8_bid_head),
    .bid_tail_o                (inputs_8_bid_tail),
    .bid_pool_o                (inputs_8_bid_pool),
    .bid_vc_o                  (inputs_8_bid_vc),
    .grant_valid_i             ((inputs_8_request != 11'd0) && (granted8 != 11'd0)),
    .grant_data_i              (inputs_8_grant_data_1),
    .flit_head_o               (inputs_8_flit_head),
    .flit_tail_o               (inputs_8_flit_tail),
    .flit_header_source_o      (inputs_8_flit_header_source),
    .flit_header_route_o       (inputs_8_flit_header_route),
    .flit_payload_o            (inputs_8_flit_payload)
  );

  input_port_2ad03d17 u_inputs_9 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (in_9_valid_i),
    .link_vc_i                 (in_9_vc_i),
    .link_flit_head_i          (in_9_flit_head_i),
    .link_flit_tail_i          (in_9_flit_tail_i),
    .link_flit_header_source_i (in_9_flit_header_source_i),
    .link_flit_header_route_i  (in_9_flit_header_route_i),
    .link_flit_payload_i       (in_9_flit_payload_i),
    .link_credit_o             (inputs_9_link_credit),
    .offers_0_room_i           (outputs_0_room_4),
    .offers_0_open_i           (outputs_0_open_4),
    .offers_1_room_i           (outputs_1_room_4),
    .offers_1_open_i           (outputs_1_open_4),
    .offers_2_room_i           (outputs_2_room_6),
    .offers_2_open_i           (outputs_2_open_6),
    .offers_3_room_i           (outputs_3_room_6),
    .offers_3_open_i           (outputs_3_open_6),
    .offers_4_room_i           (outputs_4_room_8),
    .offers_4_open_i           (outputs_4_open_8),
    .offers_5_room_i           (outputs_5_room_8),
    .offers_5_open_i           (outputs_5_open_8),
    .offers_6_room_i           (outputs_6_room_9),
    .offers_6_open_i           (outputs_6_open_9),
    .offers_7_room_i           (outputs_7_room_9),
    .offers_7_open_i           (outputs_7_open_9),
    .offers_8_room_i           (outputs_8_room_9),
    .offers_8_open_i           (outputs_8_open_9),
    .offers_9_room_i           (outputs_9_room_9),
    .offers_9_open_i           (outputs_9_open_9),
    .offers_10_room_i          ({3'd0, outputs_10_room_9}),
    .offers_10_open_i          ({1'b0, outputs_10_open_9}),
    .waiting_0_o               (inputs_9_waiting_0),
    .waiting_1_o               (inputs_9_waiting_1),
    .request_o                 (inputs_9_request),
    .bid_head_o                (inputs_9_bid_head),
    .bid_tail_o                (inputs_9_bid_tail),
    .bid_pool_o                (inputs_9_bid_pool),
    .bid_vc_o                  (inputs_9_bid_vc),
    .grant_valid_i             ((inputs_9_request != 11'd0) && (granted9 != 11'd0)),
    .grant_data_i              (inputs_9_grant_data_1),
    .flit_head_o               (inputs_9_flit_head),
    .flit_tail_o               (inputs_9_flit_tail),
    .flit_header_source_o      (inputs_9_flit_header_source),
    .flit_header_route_o       (inputs_9_flit_header_route),
    .flit_payload_o            (inputs_9_flit_payload)
  );

  input_port_2ad03d17 u_inputs_10 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .link_valid_i              (injector_link_valid),
    .link_vc_i                 (injector_link_vc),
    .link_flit_head_i          (injector_link_flit_head),
    .link_flit_tail_i          (injector_link_flit_tail),
    .link_flit_header_source_i (injector_link_flit_header_source),
    .link_flit_header_route_i  (injector_link_flit_header_route),
    .link_flit_payload_i       (injector_link_flit_payload),
    .link_credit_o             (inputs_10_link_credit),
    .offers_0_room_i           (outputs_0_room_5),
    .offers_0_open_i           (outputs_0_open_5),
    .offers_1_room_i           (outputs_1_room_5),
    .offers_1_open_i           (outputs_1_open_5),
    .offers_2_room_i           (outputs_2_room_7),
    .offers_2_open_i           (outputs_2_open_7),
    .offers_3_room_i           (outputs_3_room_7),
    .offers_3_open_i           (outputs_3_open_7),
    .offers_4_room_i           (outputs_4_room_9),
    .offers_4_open_i           (outputs_4_open_9),
    .offers_5_room_i           (outputs_5_room_9),
    .offers_5_open_i           (outputs_5_open_9),
    .offers_6_room_i           (outputs_6_room_10),
    .offers_6_open_i           (outputs_6_open_10),
    .offers_7_room_i           (outputs_7_room_10),
    .offers_7_open_i           (outputs_7_open_10),
    .offers_8_room_i           (outputs_8_room_10),
    .offers_8_open_i           (outputs_8_open_10),
    .offers_9_room_i           (outputs_9_room_10),
    .offers_9_open_i           (outputs_9_open_10),
    .offers_10_room_i          ({3'd0, outputs_10_room_10}),
    .offers_10_open_i          ({1'b0, outputs_10_open_10}),
    .waiting_0_o               (inputs_10_waiting_0),
    .waiting_1_o               (inputs_10_waiting_1),
    .request_o                 (inputs_10_request),
    .bid_head_o                (inputs_10_bid_head),
    .bid_tail_o                (inputs_10_bid_tail),
    .bid_pool_o                (inputs_10_bid_pool),
    .bid_vc_o                  (inputs_10_bid_vc),
    .grant_valid_i             ((inputs_10_request != 11'd0) && (granted10 != 11'd0)),
    .grant_data_i              (inputs_10_grant_data_1),
    .flit_head_o               (inputs_10_flit_head),
    .flit_tail_o               (inputs_10_flit_tail),
    .flit_header_source_o      (inputs_10_flit_header_source),
    .flit_header_route_o       (inputs_10_flit_header_route),
    .flit_payload_o            (inputs_10_flit_payload)
  );

  output_port_3517b44f u_outputs_0 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_0_waiting_0_1),
    .waiting_1_i               (outputs_0_waiting_1_1),
    .request_i                 (outputs_0_request_1),
    .bids_0_head_i             (inputs_1_bid_head),
    .bids_0_tail_i             (inputs_1_bid_tail),
    .bids_0_pool_i             (inputs_1_bid_pool),
    .bids_0_vc_i               (inputs_1_bid_vc),
    .bids_1_head_i             (inputs_6_bid_head),
    .bids_1_tail_i             (inputs_6_bid_tail),
    .bids_1_pool_i             (inputs_6_bid_pool),
    .bids_1_vc_i               (inputs_6_bid_vc),
    .bids_2_head_i             (inputs_7_bid_head),
    .bids_2_tail_i             (inputs_7_bid_tail),
    .bids_2_pool_i             (inputs_7_bid_pool),
    .bids_2_vc_i               (inputs_7_bid_vc),
    .bids_3_head_i             (inputs_8_bid_head),
    .bids_3_tail_i             (inputs_8_bid_tail),
    .bids_3_pool_i             (inputs_8_bid_pool),
    .bids_3_vc_i               (inputs_8_bid_vc),
    .bids_4_head_i             (inputs_9_bid_head),
    .bids_4_tail_i             (inputs_9_bid_tail),
    .bids_4_pool_i             (inputs_9_bid_pool),
    .bids_4_vc_i               (inputs_9_bid_vc),
    .bids_5_head_i             (inputs_10_bid_head),
    .bids_5_tail_i             (inputs_10_bid_tail),
    .bids_5_pool_i             (inputs_10_bid_pool),
    .bids_5_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_1_flit_head),
    .flits_0_tail_i            (inputs_1_flit_tail),
    .flits_0_header_source_i   (inputs_1_flit_header_source),
    .flits_0_header_route_i    (inputs_1_flit_header_route),
    .flits_0_payload_i         (inputs_1_flit_payload),
    .flits_1_head_i            (inputs_6_flit_head),
    .flits_1_tail_i            (inputs_6_flit_tail),
    .flits_1_header_source_i   (inputs_6_flit_header_source),
    .flits_1_header_route_i    (inputs_6_flit_header_route),
    .flits_1_payload_i         (inputs_6_flit_payload),
    .flits_2_head_i            (inputs_7_flit_head),
    .flits_2_tail_i            (inputs_7_flit_tail),
    .flits_2_header_source_i   (inputs_7_flit_header_source),
    .flits_2_header_route_i    (inputs_7_flit_header_route),
    .flits_2_payload_i         (inputs_7_flit_payload),
    .flits_3_head_i            (inputs_8_flit_head),
    .flits_3_tail_i            (inputs_8_flit_tail),
    .flits_3_header_source_i   (inputs_8_flit_header_source),
    .flits_3_header_route_i    (inputs_8_flit_header_route),
    .flits_3_payload_i         (inputs_8_flit_payload),
    .flits_4_head_i            (inputs_9_flit_head),
    .flits_4_tail_i            (inputs_9_flit_tail),
    .flits_4_header_source_i   (inputs_9_flit_header_source),
    .flits_4_header_route_i    (inputs_9_flit_header_route),
    .flits_4_payload_i         (inputs_9_flit_payload),
    .flits_5_head_i            (inputs_10_flit_head),
    .flits_5_tail_i            (inputs_10_flit_tail),
    .flits_5_header_source_i   (inputs_10_flit_header_source),
    .flits_5_header_route_i    (inputs_10_flit_header_route),
    .flits_5_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_0_room_0),
    .room_1_o                  (outputs_0_room_1),
    .room_2_o                  (outputs_0_room_2),
    .room_3_o                  (outputs_0_room_3),
    .room_4_o                  (outputs_0_room_4),
    .room_5_o                  (outputs_0_room_5),
    .open_0_o                  (outputs_0_open_0),
    .open_1_o                  (outputs_0_open_1),
    .open_2_o                  (outputs_0_open_2),
    .open_3_o                  (outputs_0_open_3),
    .open_4_o                  (outputs_0_open_4),
    .open_5_o                  (outputs_0_open_5),
    .grant_o                   (outputs_0_grant),
    .vc_o                      (outputs_0_vc),
    .link_valid_o              (outputs_0_link_valid),
    .link_vc_o                 (outputs_0_link_vc),
    .link_flit_head_o          (outputs_0_link_flit_head),
    .link_flit_tail_o          (outputs_0_link_flit_tail),
    .link_flit_header_source_o (outputs_0_link_flit_header_source),
    .link_flit_header_route_o  (outputs_0_link_flit_header_route),
    .link_flit_payload_o       (outputs_0_link_flit_payload),
    .link_credit_i             (links_0_in_credit)
  );

  output_port_3517b44f u_outputs_1 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_1_waiting_0_1),
    .waiting_1_i               (outputs_1_waiting_1_1),
    .request_i                 (outputs_1_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_6_bid_head),
    .bids_1_tail_i             (inputs_6_bid_tail),
    .bids_1_pool_i             (inputs_6_bid_pool),
    .bids_1_vc_i               (inputs_6_bid_vc),
    .bids_2_head_i             (inputs_7_bid_head),
    .bids_2_tail_i             (inputs_7_bid_tail),
    .bids_2_pool_i             (inputs_7_bid_pool),
    .bids_2_vc_i               (inputs_7_bid_vc),
    .bids_3_head_i             (inputs_8_bid_head),
    .bids_3_tail_i             (inputs_8_bid_tail),
    .bids_3_pool_i             (inputs_8_bid_pool),
    .bids_3_vc_i               (inputs_8_bid_vc),
    .bids_4_head_i             (inputs_9_bid_head),
    .bids_4_tail_i             (inputs_9_bid_tail),
    .bids_4_pool_i             (inputs_9_bid_pool),
    .bids_4_vc_i               (inputs_9_bid_vc),
    .bids_5_head_i             (inputs_10_bid_head),
    .bids_5_tail_i             (inputs_10_bid_tail),
    .bids_5_pool_i             (inputs_10_bid_pool),
    .bids_5_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_6_flit_head),
    .flits_1_tail_i            (inputs_6_flit_tail),
    .flits_1_header_source_i   (inputs_6_flit_header_source),
    .flits_1_header_route_i    (inputs_6_flit_header_route),
    .flits_1_payload_i         (inputs_6_flit_payload),
    .flits_2_head_i            (inputs_7_flit_head),
    .flits_2_tail_i            (inputs_7_flit_tail),
    .flits_2_header_source_i   (inputs_7_flit_header_source),
    .flits_2_header_route_i    (inputs_7_flit_header_route),
    .flits_2_payload_i         (inputs_7_flit_payload),
    .flits_3_head_i            (inputs_8_flit_head),
    .flits_3_tail_i            (inputs_8_flit_tail),
    .flits_3_header_source_i   (inputs_8_flit_header_source),
    .flits_3_header_route_i    (inputs_8_flit_header_route),
    .flits_3_payload_i         (inputs_8_flit_payload),
    .flits_4_head_i            (inputs_9_flit_head),
    .flits_4_tail_i            (inputs_9_flit_tail),
    .flits_4_header_source_i   (inputs_9_flit_header_source),
    .flits_4_header_route_i    (inputs_9_flit_header_route),
    .flits_4_payload_i         (inputs_9_flit_payload),
    .flits_5_head_i            (inputs_10_flit_head),
    .flits_5_tail_i            (inputs_10_flit_tail),
    .flits_5_header_source_i   (inputs_10_flit_header_source),
    .flits_5_header_route_i    (inputs_10_flit_header_route),
    .flits_5_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_1_room_0),
    .room_1_o                  (outputs_1_room_1),
    .room_2_o                  (outputs_1_room_2),
    .room_3_o                  (outputs_1_room_3),
    .room_4_o                  (outputs_1_room_4),
    .room_5_o                  (outputs_1_room_5),
    .open_0_o                  (outputs_1_open_0),
    .open_1_o                  (outputs_1_open_1),
    .open_2_o                  (outputs_1_open_2),
    .open_3_o                  (outputs_1_open_3),
    .open_4_o                  (outputs_1_open_4),
    .open_5_o                  (outputs_1_open_5),
    .grant_o                   (outputs_1_grant),
    .vc_o                      (outputs_1_vc),
    .link_valid_o              (outputs_1_link_valid),
    .link_vc_o                 (outputs_1_link_vc),
    .link_flit_head_o          (outputs_1_link_flit_head),
    .link_flit_tail_o          (outputs_1_link_flit_tail),
    .link_flit_header_source_o (outputs_1_link_flit_header_source),
    .link_flit_header_route_o  (outputs_1_link_flit_header_route),
    .link_flit_payload_o       (outputs_1_link_flit_payload),
    .link_credit_i             (links_1_in_credit)
  );

  output_port_f56afa67 u_outputs_2 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_2_waiting_0_1),
    .waiting_1_i               (outputs_2_waiting_1_1),
    .request_i                 (outputs_2_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_3_bid_head),
    .bids_2_tail_i             (inputs_3_bid_tail),
    .bids_2_pool_i             (inputs_3_bid_pool),
    .bids_2_vc_i               (inputs_3_bid_vc),
    .bids_3_head_i             (inputs_6_bid_head),
    .bids_3_tail_i             (inputs_6_bid_tail),
    .bids_3_pool_i             (inputs_6_bid_pool),
    .bids_3_vc_i               (inputs_6_bid_vc),
    .bids_4_head_i             (inputs_7_bid_head),
    .bids_4_tail_i             (inputs_7_bid_tail),
    .bids_4_pool_i             (inputs_7_bid_pool),
    .bids_4_vc_i               (inputs_7_bid_vc),
    .bids_5_head_i             (inputs_8_bid_head),
    .bids_5_tail_i             (inputs_8_bid_tail),
    .bids_5_pool_i             (inputs_8_bid_pool),
    .bids_5_vc_i               (inputs_8_bid_vc),
    .bids_6_head_i             (inputs_9_bid_head),
    .bids_6_tail_i             (inputs_9_bid_tail),
    .bids_6_pool_i             (inputs_9_bid_pool),
    .bids_6_vc_i               (inputs_9_bid_vc),
    .bids_7_head_i             (inputs_10_bid_head),
    .bids_7_tail_i             (inputs_10_bid_tail),
    .bids_7_pool_i             (inputs_10_bid_pool),
    .bids_7_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_3_flit_head),
    .flits_2_tail_i            (inputs_3_flit_tail),
    .flits_2_header_source_i   (inputs_3_flit_header_source),
    .flits_2_header_route_i    (inputs_3_flit_header_route),
    .flits_2_payload_i         (inputs_3_flit_payload),
    .flits_3_head_i            (inputs_6_flit_head),
    .flits_3_tail_i            (inputs_6_flit_tail),
    .flits_3_header_source_i   (inputs_6_flit_header_source),
    .flits_3_header_route_i    (inputs_6_flit_header_route),
    .flits_3_payload_i         (inputs_6_flit_payload),
    .flits_4_head_i            (inputs_7_flit_head),
    .flits_4_tail_i            (inputs_7_flit_tail),
    .flits_4_header_source_i   (inputs_7_flit_header_source),
    .flits_4_header_route_i    (inputs_7_flit_header_route),
    .flits_4_payload_i         (inputs_7_flit_payload),
    .flits_5_head_i            (inputs_8_flit_head),
    .flits_5_tail_i            (inputs_8_flit_tail),
    .flits_5_header_source_i   (inputs_8_flit_header_source),
    .flits_5_header_route_i    (inputs_8_flit_header_route),
    .flits_5_payload_i         (inputs_8_flit_payload),
    .flits_6_head_i            (inputs_9_flit_head),
    .flits_6_tail_i            (inputs_9_flit_tail),
    .flits_6_header_source_i   (inputs_9_flit_header_source),
    .flits_6_header_route_i    (inputs_9_flit_header_route),
    .flits_6_payload_i         (inputs_9_flit_payload),
    .flits_7_head_i            (inputs_10_flit_head),
    .flits_7_tail_i            (inputs_10_flit_tail),
    .flits_7_header_source_i   (inputs_10_flit_header_source),
    .flits_7_header_route_i    (inputs_10_flit_header_route),
    .flits_7_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_2_room_0),
    .room_1_o                  (outputs_2_room_1),
    .room_2_o                  (outputs_2_room_2),
    .room_3_o                  (outputs_2_room_3),
    .room_4_o                  (outputs_2_room_4),
    .room_5_o                  (outputs_2_room_5),
    .room_6_o                  (outputs_2_room_6),
    .room_7_o                  (outputs_2_room_7),
    .open_0_o                  (outputs_2_open_0),
    .open_1_o                  (outputs_2_open_1),
    .open_2_o                  (outputs_2_open_2),
    .open_3_o                  (outputs_2_open_3),
    .open_4_o                  (outputs_2_open_4),
    .open_5_o                  (outputs_2_open_5),
    .open_6_o                  (outputs_2_open_6),
    .open_7_o                  (outputs_2_open_7),
    .grant_o                   (outputs_2_grant),
    .vc_o                      (outputs_2_vc),
    .link_valid_o              (outputs_2_link_valid),
    .link_vc_o                 (outputs_2_link_vc),
    .link_flit_head_o          (outputs_2_link_flit_head),
    .link_flit_tail_o          (outputs_2_link_flit_tail),
    .link_flit_header_source_o (outputs_2_link_flit_header_source),
    .link_flit_header_route_o  (outputs_2_link_flit_header_route),
    .link_flit_payload_o       (outputs_2_link_flit_payload),
    .link_credit_i             (links_2_in_credit)
  );

  output_port_f56afa67 u_outputs_3 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_3_waiting_0_1),
    .waiting_1_i               (outputs_3_waiting_1_1),
    .request_i                 (outputs_3_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_6_bid_head),
    .bids_3_tail_i             (inputs_6_bid_tail),
    .bids_3_pool_i             (inputs_6_bid_pool),
    .bids_3_vc_i               (inputs_6_bid_vc),
    .bids_4_head_i             (inputs_7_bid_head),
    .bids_4_tail_i             (inputs_7_bid_tail),
    .bids_4_pool_i             (inputs_7_bid_pool),
    .bids_4_vc_i               (inputs_7_bid_vc),
    .bids_5_head_i             (inputs_8_bid_head),
    .bids_5_tail_i             (inputs_8_bid_tail),
    .bids_5_pool_i             (inputs_8_bid_pool),
    .bids_5_vc_i               (inputs_8_bid_vc),
    .bids_6_head_i             (inputs_9_bid_head),
    .bids_6_tail_i             (inputs_9_bid_tail),
    .bids_6_pool_i             (inputs_9_bid_pool),
    .bids_6_vc_i               (inputs_9_bid_vc),
    .bids_7_head_i             (inputs_10_bid_head),
    .bids_7_tail_i             (inputs_10_bid_tail),
    .bids_7_pool_i             (inputs_10_bid_pool),
    .bids_7_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_6_flit_head),
    .flits_3_tail_i            (inputs_6_flit_tail),
    .flits_3_header_source_i   (inputs_6_flit_header_source),
    .flits_3_header_route_i    (inputs_6_flit_header_route),
    .flits_3_payload_i         (inputs_6_flit_payload),
    .flits_4_head_i            (inputs_7_flit_head),
    .flits_4_tail_i            (inputs_7_flit_tail),
    .flits_4_header_source_i   (inputs_7_flit_header_source),
    .flits_4_header_route_i    (inputs_7_flit_header_route),
    .flits_4_payload_i         (inputs_7_flit_payload),
    .flits_5_head_i            (inputs_8_flit_head),
    .flits_5_tail_i            (inputs_8_flit_tail),
    .flits_5_header_source_i   (inputs_8_flit_header_source),
    .flits_5_header_route_i    (inputs_8_flit_header_route),
    .flits_5_payload_i         (inputs_8_flit_payload),
    .flits_6_head_i            (inputs_9_flit_head),
    .flits_6_tail_i            (inputs_9_flit_tail),
    .flits_6_header_source_i   (inputs_9_flit_header_source),
    .flits_6_header_route_i    (inputs_9_flit_header_route),
    .flits_6_payload_i         (inputs_9_flit_payload),
    .flits_7_head_i            (inputs_10_flit_head),
    .flits_7_tail_i            (inputs_10_flit_tail),
    .flits_7_header_source_i   (inputs_10_flit_header_source),
    .flits_7_header_route_i    (inputs_10_flit_header_route),
    .flits_7_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_3_room_0),
    .room_1_o                  (outputs_3_room_1),
    .room_2_o                  (outputs_3_room_2),
    .room_3_o                  (outputs_3_room_3),
    .room_4_o                  (outputs_3_room_4),
    .room_5_o                  (outputs_3_room_5),
    .room_6_o                  (outputs_3_room_6),
    .room_7_o                  (outputs_3_room_7),
    .open_0_o                  (outputs_3_open_0),
    .open_1_o                  (outputs_3_open_1),
    .open_2_o                  (outputs_3_open_2),
    .open_3_o                  (outputs_3_open_3),
    .open_4_o                  (outputs_3_open_4),
    .open_5_o                  (outputs_3_open_5),
    .open_6_o                  (outputs_3_open_6),
    .open_7_o                  (outputs_3_open_7),
    .grant_o                   (outputs_3_grant),
    .vc_o                      (outputs_3_vc),
    .link_valid_o              (outputs_3_link_valid),
    .link_vc_o                 (outputs_3_link_vc),
    .link_flit_head_o          (outputs_3_link_flit_head),
    .link_flit_tail_o          (outputs_3_link_flit_tail),
    .link_flit_header_source_o (outputs_3_link_flit_header_source),
    .link_flit_header_route_o  (outputs_3_link_flit_header_route),
    .link_flit_payload_o       (outputs_3_link_flit_payload),
    .link_credit_i             (links_3_in_credit)
  );

  output_port_8733437c u_outputs_4 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_4_waiting_0_1),
    .waiting_1_i               (outputs_4_waiting_1_1),
    .request_i                 (outputs_4_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_5_bid_head),
    .bids_4_tail_i             (inputs_5_bid_tail),
    .bids_4_pool_i             (inputs_5_bid_pool),
    .bids_4_vc_i               (inputs_5_bid_vc),
    .bids_5_head_i             (inputs_6_bid_head),
    .bids_5_tail_i             (inputs_6_bid_tail),
    .bids_5_pool_i             (inputs_6_bid_pool),
    .bids_5_vc_i               (inputs_6_bid_vc),
    .bids_6_head_i             (inputs_7_bid_head),
    .bids_6_tail_i             (inputs_7_bid_tail),
    .bids_6_pool_i             (inputs_7_bid_pool),
    .bids_6_vc_i               (inputs_7_bid_vc),
    .bids_7_head_i             (inputs_8_bid_head),
    .bids_7_tail_i             (inputs_8_bid_tail),
    .bids_7_pool_i             (inputs_8_bid_pool),
    .bids_7_vc_i               (inputs_8_bid_vc),
    .bids_8_head_i             (inputs_9_bid_head),
    .bids_8_tail_i             (inputs_9_bid_tail),
    .bids_8_pool_i             (inputs_9_bid_pool),
    .bids_8_vc_i               (inputs_9_bid_vc),
    .bids_9_head_i             (inputs_10_bid_head),
    .bids_9_tail_i             (inputs_10_bid_tail),
    .bids_9_pool_i             (inputs_10_bid_pool),
    .bids_9_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_5_flit_head),
    .flits_4_tail_i            (inputs_5_flit_tail),
    .flits_4_header_source_i   (inputs_5_flit_header_source),
    .flits_4_header_route_i    (inputs_5_flit_header_route),
    .flits_4_payload_i         (inputs_5_flit_payload),
    .flits_5_head_i            (inputs_6_flit_head),
    .flits_5_tail_i            (inputs_6_flit_tail),
    .flits_5_header_source_i   (inputs_6_flit_header_source),
    .flits_5_header_route_i    (inputs_6_flit_header_route),
    .flits_5_payload_i         (inputs_6_flit_payload),
    .flits_6_head_i            (inputs_7_flit_head),
    .flits_6_tail_i            (inputs_7_flit_tail),
    .flits_6_header_source_i   (inputs_7_flit_header_source),
    .flits_6_header_route_i    (inputs_7_flit_header_route),
    .flits_6_payload_i         (inputs_7_flit_payload),
    .flits_7_head_i            (inputs_8_flit_head),
    .flits_7_tail_i            (inputs_8_flit_tail),
    .flits_7_header_source_i   (inputs_8_flit_header_source),
    .flits_7_header_route_i    (inputs_8_flit_header_route),
    .flits_7_payload_i         (inputs_8_flit_payload),
    .flits_8_head_i            (inputs_9_flit_head),
    .flits_8_tail_i            (inputs_9_flit_tail),
    .flits_8_header_source_i   (inputs_9_flit_header_source),
    .flits_8_header_route_i    (inputs_9_flit_header_route),
    .flits_8_payload_i         (inputs_9_flit_payload),
    .flits_9_head_i            (inputs_10_flit_head),
    .flits_9_tail_i            (inputs_10_flit_tail),
    .flits_9_header_source_i   (inputs_10_flit_header_source),
    .flits_9_header_route_i    (inputs_10_flit_header_route),
    .flits_9_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_4_room_0),
    .room_1_o                  (outputs_4_room_1),
    .room_2_o                  (outputs_4_room_2),
    .room_3_o                  (outputs_4_room_3),
    .room_4_o                  (outputs_4_room_4),
    .room_5_o                  (outputs_4_room_5),
    .room_6_o                  (outputs_4_room_6),
    .room_7_o                  (outputs_4_room_7),
    .room_8_o                  (outputs_4_room_8),
    .room_9_o                  (outputs_4_room_9),
    .open_0_o                  (outputs_4_open_0),
    .open_1_o                  (outputs_4_open_1),
    .open_2_o                  (outputs_4_open_2),
    .open_3_o                  (outputs_4_open_3),
    .open_4_o                  (outputs_4_open_4),
    .open_5_o                  (outputs_4_open_5),
    .open_6_o                  (outputs_4_open_6),
    .open_7_o                  (outputs_4_open_7),
    .open_8_o                  (outputs_4_open_8),
    .open_9_o                  (outputs_4_open_9),
    .grant_o                   (outputs_4_grant),
    .vc_o                      (outputs_4_vc),
    .link_valid_o              (outputs_4_link_valid),
    .link_vc_o                 (outputs_4_link_vc),
    .link_flit_head_o          (outputs_4_link_flit_head),
    .link_flit_tail_o          (outputs_4_link_flit_tail),
    .link_flit_header_source_o (outputs_4_link_flit_header_source),
    .link_flit_header_route_o  (outputs_4_link_flit_header_route),
    .link_flit_payload_o       (outputs_4_link_flit_payload),
    .link_credit_i             (links_4_in_credit)
  );

  output_port_8733437c u_outputs_5 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_5_waiting_0_1),
    .waiting_1_i               (outputs_5_waiting_1_1),
    .request_i                 (outputs_5_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc),
    .bids_5_head_i             (inputs_6_bid_head),
    .bids_5_tail_i             (inputs_6_bid_tail),
    .bids_5_pool_i             (inputs_6_bid_pool),
    .bids_5_vc_i               (inputs_6_bid_vc),
    .bids_6_head_i             (inputs_7_bid_head),
    .bids_6_tail_i             (inputs_7_bid_tail),
    .bids_6_pool_i             (inputs_7_bid_pool),
    .bids_6_vc_i               (inputs_7_bid_vc),
    .bids_7_head_i             (inputs_8_bid_head),
    .bids_7_tail_i             (inputs_8_bid_tail),
    .bids_7_pool_i             (inputs_8_bid_pool),
    .bids_7_vc_i               (inputs_8_bid_vc),
    .bids_8_head_i             (inputs_9_bid_head),
    .bids_8_tail_i             (inputs_9_bid_tail),
    .bids_8_pool_i             (inputs_9_bid_pool),
    .bids_8_vc_i               (inputs_9_bid_vc),
    .bids_9_head_i             (inputs_10_bid_head),
    .bids_9_tail_i             (inputs_10_bid_tail),
    .bids_9_pool_i             (inputs_10_bid_pool),
    .bids_9_vc_i               (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_6_flit_head),
    .flits_5_tail_i            (inputs_6_flit_tail),
    .flits_5_header_source_i   (inputs_6_flit_header_source),
    .flits_5_header_route_i    (inputs_6_flit_header_route),
    .flits_5_payload_i         (inputs_6_flit_payload),
    .flits_6_head_i            (inputs_7_flit_head),
    .flits_6_tail_i            (inputs_7_flit_tail),
    .flits_6_header_source_i   (inputs_7_flit_header_source),
    .flits_6_header_route_i    (inputs_7_flit_header_route),
    .flits_6_payload_i         (inputs_7_flit_payload),
    .flits_7_head_i            (inputs_8_flit_head),
    .flits_7_tail_i            (inputs_8_flit_tail),
    .flits_7_header_source_i   (inputs_8_flit_header_source),
    .flits_7_header_route_i    (inputs_8_flit_header_route),
    .flits_7_payload_i         (inputs_8_flit_payload),
    .flits_8_head_i            (inputs_9_flit_head),
    .flits_8_tail_i            (inputs_9_flit_tail),
    .flits_8_header_source_i   (inputs_9_flit_header_source),
    .flits_8_header_route_i    (inputs_9_flit_header_route),
    .flits_8_payload_i         (inputs_9_flit_payload),
    .flits_9_head_i            (inputs_10_flit_head),
    .flits_9_tail_i            (inputs_10_flit_tail),
    .flits_9_header_source_i   (inputs_10_flit_header_source),
    .flits_9_header_route_i    (inputs_10_flit_header_route),
    .flits_9_payload_i         (inputs_10_flit_payload),
    .room_0_o                  (outputs_5_room_0),
    .room_1_o                  (outputs_5_room_1),
    .room_2_o                  (outputs_5_room_2),
    .room_3_o                  (outputs_5_room_3),
    .room_4_o                  (outputs_5_room_4),
    .room_5_o                  (outputs_5_room_5),
    .room_6_o                  (outputs_5_room_6),
    .room_7_o                  (outputs_5_room_7),
    .room_8_o                  (outputs_5_room_8),
    .room_9_o                  (outputs_5_room_9),
    .open_0_o                  (outputs_5_open_0),
    .open_1_o                  (outputs_5_open_1),
    .open_2_o                  (outputs_5_open_2),
    .open_3_o                  (outputs_5_open_3),
    .open_4_o                  (outputs_5_open_4),
    .open_5_o                  (outputs_5_open_5),
    .open_6_o                  (outputs_5_open_6),
    .open_7_o                  (outputs_5_open_7),
    .open_8_o                  (outputs_5_open_8),
    .open_9_o                  (outputs_5_open_9),
    .grant_o                   (outputs_5_grant),
    .vc_o                      (outputs_5_vc),
    .link_valid_o              (outputs_5_link_valid),
    .link_vc_o                 (outputs_5_link_vc),
    .link_flit_head_o          (outputs_5_link_flit_head),
    .link_flit_tail_o          (outputs_5_link_flit_tail),
    .link_flit_header_source_o (outputs_5_link_flit_header_source),
    .link_flit_header_route_o  (outputs_5_link_flit_header_route),
    .link_flit_payload_o       (outputs_5_link_flit_payload),
    .link_credit_i             (links_5_in_credit)
  );

  output_port_80547aa9 u_outputs_6 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_6_waiting_0_1),
    .waiting_1_i               (outputs_6_waiting_1_1),
    .request_i                 (outputs_6_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc),
    .bids_5_head_i             (inputs_5_bid_head),
    .bids_5_tail_i             (inputs_5_bid_tail),
    .bids_5_pool_i             (inputs_5_bid_pool),
    .bids_5_vc_i               (inputs_5_bid_vc),
    .bids_6_head_i             (inputs_6_bid_head),
    .bids_6_tail_i             (inputs_6_bid_tail),
    .bids_6_pool_i             (inputs_6_bid_pool),
    .bids_6_vc_i               (inputs_6_bid_vc),
    .bids_7_head_i             (inputs_7_bid_head),
    .bids_7_tail_i             (inputs_7_bid_tail),
    .bids_7_pool_i             (inputs_7_bid_pool),
    .bids_7_vc_i               (inputs_7_bid_vc),
    .bids_8_head_i             (inputs_8_bid_head),
    .bids_8_tail_i             (inputs_8_bid_tail),
    .bids_8_pool_i             (inputs_8_bid_pool),
    .bids_8_vc_i               (inputs_8_bid_vc),
    .bids_9_head_i             (inputs_9_bid_head),
    .bids_9_tail_i             (inputs_9_bid_tail),
    .bids_9_pool_i             (inputs_9_bid_pool),
    .bids_9_vc_i               (inputs_9_bid_vc),
    .bids_10_head_i            (inputs_10_bid_head),
    .bids_10_tail_i            (inputs_10_bid_tail),
    .bids_10_pool_i            (inputs_10_bid_pool),
    .bids_10_vc_i              (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_5_flit_head),
    .flits_5_tail_i            (inputs_5_flit_tail),
    .flits_5_header_source_i   (inputs_5_flit_header_source),
    .flits_5_header_route_i    (inputs_5_flit_header_route),
    .flits_5_payload_i         (inputs_5_flit_payload),
    .flits_6_head_i            (inputs_6_flit_head),
    .flits_6_tail_i            (inputs_6_flit_tail),
    .flits_6_header_source_i   (inputs_6_flit_header_source),
    .flits_6_header_route_i    (inputs_6_flit_header_route),
    .flits_6_payload_i         (inputs_6_flit_payload),
    .flits_7_head_i            (inputs_7_flit_head),
    .flits_7_tail_i            (inputs_7_flit_tail),
    .flits_7_header_source_i   (inputs_7_flit_header_source),
    .flits_7_header_route_i    (inputs_7_flit_header_route),
    .flits_7_payload_i         (inputs_7_flit_payload),
    .flits_8_head_i            (inputs_8_flit_head),
    .flits_8_tail_i            (inputs_8_flit_tail),
    .flits_8_header_source_i   (inputs_8_flit_header_source),
    .flits_8_header_route_i    (inputs_8_flit_header_route),
    .flits_8_payload_i         (inputs_8_flit_payload),
    .flits_9_head_i            (inputs_9_flit_head),
    .flits_9_tail_i            (inputs_9_flit_tail),
    .flits_9_header_source_i   (inputs_9_flit_header_source),
    .flits_9_header_route_i    (inputs_9_flit_header_route),
    .flits_9_payload_i         (inputs_9_flit_payload),
    .flits_10_head_i           (inputs_10_flit_head),
    .flits_10_tail_i           (inputs_10_flit_tail),
    .flits_10_header_source_i  (inputs_10_flit_header_source),
    .flits_10_header_route_i   (inputs_10_flit_header_route),
    .flits_10_payload_i        (inputs_10_flit_payload),
    .room_0_o                  (outputs_6_room_0),
    .room_1_o                  (outputs_6_room_1),
    .room_2_o                  (outputs_6_room_2),
    .room_3_o                  (outputs_6_room_3),
    .room_4_o                  (outputs_6_room_4),
    .room_5_o                  (outputs_6_room_5),
    .room_6_o                  (outputs_6_room_6),
    .room_7_o                  (outputs_6_room_7),
    .room_8_o                  (outputs_6_room_8),
    .room_9_o                  (outputs_6_room_9),
    .room_10_o                 (outputs_6_room_10),
    .open_0_o                  (outputs_6_open_0),
    .open_1_o                  (outputs_6_open_1),
    .open_2_o                  (outputs_6_open_2),
    .open_3_o                  (outputs_6_open_3),
    .open_4_o                  (outputs_6_open_4),
    .open_5_o                  (outputs_6_open_5),
    .open_6_o                  (outputs_6_open_6),
    .open_7_o                  (outputs_6_open_7),
    .open_8_o                  (outputs_6_open_8),
    .open_9_o                  (outputs_6_open_9),
    .open_10_o                 (outputs_6_open_10),
    .grant_o                   (outputs_6_grant),
    .vc_o                      (outputs_6_vc),
    .link_valid_o              (outputs_6_link_valid),
    .link_vc_o                 (outputs_6_link_vc),
    .link_flit_head_o          (outputs_6_link_flit_head),
    .link_flit_tail_o          (outputs_6_link_flit_tail),
    .link_flit_header_source_o (outputs_6_link_flit_header_source),
    .link_flit_header_route_o  (outputs_6_link_flit_header_route),
    .link_flit_payload_o       (outputs_6_link_flit_payload),
    .link_credit_i             (links_6_in_credit)
  );

  output_port_80547aa9 u_outputs_7 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_7_waiting_0_1),
    .waiting_1_i               (outputs_7_waiting_1_1),
    .request_i                 (outputs_7_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc),
    .bids_5_head_i             (inputs_5_bid_head),
    .bids_5_tail_i             (inputs_5_bid_tail),
    .bids_5_pool_i             (inputs_5_bid_pool),
    .bids_5_vc_i               (inputs_5_bid_vc),
    .bids_6_head_i             (inputs_6_bid_head),
    .bids_6_tail_i             (inputs_6_bid_tail),
    .bids_6_pool_i             (inputs_6_bid_pool),
    .bids_6_vc_i               (inputs_6_bid_vc),
    .bids_7_head_i             (inputs_7_bid_head),
    .bids_7_tail_i             (inputs_7_bid_tail),
    .bids_7_pool_i             (inputs_7_bid_pool),
    .bids_7_vc_i               (inputs_7_bid_vc),
    .bids_8_head_i             (inputs_8_bid_head),
    .bids_8_tail_i             (inputs_8_bid_tail),
    .bids_8_pool_i             (inputs_8_bid_pool),
    .bids_8_vc_i               (inputs_8_bid_vc),
    .bids_9_head_i             (inputs_9_bid_head),
    .bids_9_tail_i             (inputs_9_bid_tail),
    .bids_9_pool_i             (inputs_9_bid_pool),
    .bids_9_vc_i               (inputs_9_bid_vc),
    .bids_10_head_i            (inputs_10_bid_head),
    .bids_10_tail_i            (inputs_10_bid_tail),
    .bids_10_pool_i            (inputs_10_bid_pool),
    .bids_10_vc_i              (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_5_flit_head),
    .flits_5_tail_i            (inputs_5_flit_tail),
    .flits_5_header_source_i   (inputs_5_flit_header_source),
    .flits_5_header_route_i    (inputs_5_flit_header_route),
    .flits_5_payload_i         (inputs_5_flit_payload),
    .flits_6_head_i            (inputs_6_flit_head),
    .flits_6_tail_i            (inputs_6_flit_tail),
    .flits_6_header_source_i   (inputs_6_flit_header_source),
    .flits_6_header_route_i    (inputs_6_flit_header_route),
    .flits_6_payload_i         (inputs_6_flit_payload),
    .flits_7_head_i            (inputs_7_flit_head),
    .flits_7_tail_i            (inputs_7_flit_tail),
    .flits_7_header_source_i   (inputs_7_flit_header_source),
    .flits_7_header_route_i    (inputs_7_flit_header_route),
    .flits_7_payload_i         (inputs_7_flit_payload),
    .flits_8_head_i            (inputs_8_flit_head),
    .flits_8_tail_i            (inputs_8_flit_tail),
    .flits_8_header_source_i   (inputs_8_flit_header_source),
    .flits_8_header_route_i    (inputs_8_flit_header_route),
    .flits_8_payload_i         (inputs_8_flit_payload),
    .flits_9_head_i            (inputs_9_flit_head),
    .flits_9_tail_i            (inputs_9_flit_tail),
    .flits_9_header_source_i   (inputs_9_flit_header_source),
    .flits_9_header_route_i    (inputs_9_flit_header_route),
    .flits_9_payload_i         (inputs_9_flit_payload),
    .flits_10_head_i           (inputs_10_flit_head),
    .flits_10_tail_i           (inputs_10_flit_tail),
    .flits_10_header_source_i  (inputs_10_flit_header_source),
    .flits_10_header_route_i   (inputs_10_flit_header_route),
    .flits_10_payload_i        (inputs_10_flit_payload),
    .room_0_o                  (outputs_7_room_0),
    .room_1_o                  (outputs_7_room_1),
    .room_2_o                  (outputs_7_room_2),
    .room_3_o                  (outputs_7_room_3),
    .room_4_o                  (outputs_7_room_4),
    .room_5_o                  (outputs_7_room_5),
    .room_6_o                  (outputs_7_room_6),
    .room_7_o                  (outputs_7_room_7),
    .room_8_o                  (outputs_7_room_8),
    .room_9_o                  (outputs_7_room_9),
    .room_10_o                 (outputs_7_room_10),
    .open_0_o                  (outputs_7_open_0),
    .open_1_o                  (outputs_7_open_1),
    .open_2_o                  (outputs_7_open_2),
    .open_3_o                  (outputs_7_open_3),
    .open_4_o                  (outputs_7_open_4),
    .open_5_o                  (outputs_7_open_5),
    .open_6_o                  (outputs_7_open_6),
    .open_7_o                  (outputs_7_open_7),
    .open_8_o                  (outputs_7_open_8),
    .open_9_o                  (outputs_7_open_9),
    .open_10_o                 (outputs_7_open_10),
    .grant_o                   (outputs_7_grant),
    .vc_o                      (outputs_7_vc),
    .link_valid_o              (outputs_7_link_valid),
    .link_vc_o                 (outputs_7_link_vc),
    .link_flit_head_o          (outputs_7_link_flit_head),
    .link_flit_tail_o          (outputs_7_link_flit_tail),
    .link_flit_header_source_o (outputs_7_link_flit_header_source),
    .link_flit_header_route_o  (outputs_7_link_flit_header_route),
    .link_flit_payload_o       (outputs_7_link_flit_payload),
    .link_credit_i             (links_7_in_credit)
  );

  output_port_80547aa9 u_outputs_8 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_8_waiting_0_1),
    .waiting_1_i               (outputs_8_waiting_1_1),
    .request_i                 (outputs_8_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc),
    .bids_5_head_i             (inputs_5_bid_head),
    .bids_5_tail_i             (inputs_5_bid_tail),
    .bids_5_pool_i             (inputs_5_bid_pool),
    .bids_5_vc_i               (inputs_5_bid_vc),
    .bids_6_head_i             (inputs_6_bid_head),
    .bids_6_tail_i             (inputs_6_bid_tail),
    .bids_6_pool_i             (inputs_6_bid_pool),
    .bids_6_vc_i               (inputs_6_bid_vc),
    .bids_7_head_i             (inputs_7_bid_head),
    .bids_7_tail_i             (inputs_7_bid_tail),
    .bids_7_pool_i             (inputs_7_bid_pool),
    .bids_7_vc_i               (inputs_7_bid_vc),
    .bids_8_head_i             (inputs_8_bid_head),
    .bids_8_tail_i             (inputs_8_bid_tail),
    .bids_8_pool_i             (inputs_8_bid_pool),
    .bids_8_vc_i               (inputs_8_bid_vc),
    .bids_9_head_i             (inputs_9_bid_head),
    .bids_9_tail_i             (inputs_9_bid_tail),
    .bids_9_pool_i             (inputs_9_bid_pool),
    .bids_9_vc_i               (inputs_9_bid_vc),
    .bids_10_head_i            (inputs_10_bid_head),
    .bids_10_tail_i            (inputs_10_bid_tail),
    .bids_10_pool_i            (inputs_10_bid_pool),
    .bids_10_vc_i              (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_5_flit_head),
    .flits_5_tail_i            (inputs_5_flit_tail),
    .flits_5_header_source_i   (inputs_5_flit_header_source),
    .flits_5_header_route_i    (inputs_5_flit_header_route),
    .flits_5_payload_i         (inputs_5_flit_payload),
    .flits_6_head_i            (inputs_6_flit_head),
    .flits_6_tail_i            (inputs_6_flit_tail),
    .flits_6_header_source_i   (inputs_6_flit_header_source),
    .flits_6_header_route_i    (inputs_6_flit_header_route),
    .flits_6_payload_i         (inputs_6_flit_payload),
    .flits_7_head_i            (inputs_7_flit_head),
    .flits_7_tail_i            (inputs_7_flit_tail),
    .flits_7_header_source_i   (inputs_7_flit_header_source),
    .flits_7_header_route_i    (inputs_7_flit_header_route),
    .flits_7_payload_i         (inputs_7_flit_payload),
    .flits_8_head_i            (inputs_8_flit_head),
    .flits_8_tail_i            (inputs_8_flit_tail),
    .flits_8_header_source_i   (inputs_8_flit_header_source),
    .flits_8_header_route_i    (inputs_8_flit_header_route),
    .flits_8_payload_i         (inputs_8_flit_payload),
    .flits_9_head_i            (inputs_9_flit_head),
    .flits_9_tail_i            (inputs_9_flit_tail),
    .flits_9_header_source_i   (inputs_9_flit_header_source),
    .flits_9_header_route_i    (inputs_9_flit_header_route),
    .flits_9_payload_i         (inputs_9_flit_payload),
    .flits_10_head_i           (inputs_10_flit_head),
    .flits_10_tail_i           (inputs_10_flit_tail),
    .flits_10_header_source_i  (inputs_10_flit_header_source),
    .flits_10_header_route_i   (inputs_10_flit_header_route),
    .flits_10_payload_i        (inputs_10_flit_payload),
    .room_0_o                  (outputs_8_room_0),
    .room_1_o                  (outputs_8_room_1),
    .room_2_o                  (outputs_8_room_2),
    .room_3_o                  (outputs_8_room_3),
    .room_4_o                  (outputs_8_room_4),
    .room_5_o                  (outputs_8_room_5),
    .room_6_o                  (outputs_8_room_6),
    .room_7_o                  (outputs_8_room_7),
    .room_8_o                  (outputs_8_room_8),
    .room_9_o                  (outputs_8_room_9),
    .room_10_o                 (outputs_8_room_10),
    .open_0_o                  (outputs_8_open_0),
    .open_1_o                  (outputs_8_open_1),
    .open_2_o                  (outputs_8_open_2),
    .open_3_o                  (outputs_8_open_3),
    .open_4_o                  (outputs_8_open_4),
    .open_5_o                  (outputs_8_open_5),
    .open_6_o                  (outputs_8_open_6),
    .open_7_o                  (outputs_8_open_7),
    .open_8_o                  (outputs_8_open_8),
    .open_9_o                  (outputs_8_open_9),
    .open_10_o                 (outputs_8_open_10),
    .grant_o                   (outputs_8_grant),
    .vc_o                      (outputs_8_vc),
    .link_valid_o              (outputs_8_link_valid),
    .link_vc_o                 (outputs_8_link_vc),
    .link_flit_head_o          (outputs_8_link_flit_head),
    .link_flit_tail_o          (outputs_8_link_flit_tail),
    .link_flit_header_source_o (outputs_8_link_flit_header_source),
    .link_flit_header_route_o  (outputs_8_link_flit_header_route),
    .link_flit_payload_o       (outputs_8_link_flit_payload),
    .link_credit_i             (links_8_in_credit)
  );

  output_port_80547aa9 u_outputs_9 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_9_waiting_0_1),
    .waiting_1_i               (outputs_9_waiting_1_1),
    .request_i                 (outputs_9_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc),
    .bids_5_head_i             (inputs_5_bid_head),
    .bids_5_tail_i             (inputs_5_bid_tail),
    .bids_5_pool_i             (inputs_5_bid_pool),
    .bids_5_vc_i               (inputs_5_bid_vc),
    .bids_6_head_i             (inputs_6_bid_head),
    .bids_6_tail_i             (inputs_6_bid_tail),
    .bids_6_pool_i             (inputs_6_bid_pool),
    .bids_6_vc_i               (inputs_6_bid_vc),
    .bids_7_head_i             (inputs_7_bid_head),
    .bids_7_tail_i             (inputs_7_bid_tail),
    .bids_7_pool_i             (inputs_7_bid_pool),
    .bids_7_vc_i               (inputs_7_bid_vc),
    .bids_8_head_i             (inputs_8_bid_head),
    .bids_8_tail_i             (inputs_8_bid_tail),
    .bids_8_pool_i             (inputs_8_bid_pool),
    .bids_8_vc_i               (inputs_8_bid_vc),
    .bids_9_head_i             (inputs_9_bid_head),
    .bids_9_tail_i             (inputs_9_bid_tail),
    .bids_9_pool_i             (inputs_9_bid_pool),
    .bids_9_vc_i               (inputs_9_bid_vc),
    .bids_10_head_i            (inputs_10_bid_head),
    .bids_10_tail_i            (inputs_10_bid_tail),
    .bids_10_pool_i            (inputs_10_bid_pool),
    .bids_10_vc_i              (inputs_10_bid_vc),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_5_flit_head),
    .flits_5_tail_i            (inputs_5_flit_tail),
    .flits_5_header_source_i   (inputs_5_flit_header_source),
    .flits_5_header_route_i    (inputs_5_flit_header_route),
    .flits_5_payload_i         (inputs_5_flit_payload),
    .flits_6_head_i            (inputs_6_flit_head),
    .flits_6_tail_i            (inputs_6_flit_tail),
    .flits_6_header_source_i   (inputs_6_flit_header_source),
    .flits_6_header_route_i    (inputs_6_flit_header_route),
    .flits_6_payload_i         (inputs_6_flit_payload),
    .flits_7_head_i            (inputs_7_flit_head),
    .flits_7_tail_i            (inputs_7_flit_tail),
    .flits_7_header_source_i   (inputs_7_flit_header_source),
    .flits_7_header_route_i    (inputs_7_flit_header_route),
    .flits_7_payload_i         (inputs_7_flit_payload),
    .flits_8_head_i            (inputs_8_flit_head),
    .flits_8_tail_i            (inputs_8_flit_tail),
    .flits_8_header_source_i   (inputs_8_flit_header_source),
    .flits_8_header_route_i    (inputs_8_flit_header_route),
    .flits_8_payload_i         (inputs_8_flit_payload),
    .flits_9_head_i            (inputs_9_flit_head),
    .flits_9_tail_i            (inputs_9_flit_tail),
    .flits_9_header_source_i   (inputs_9_flit_header_source),
    .flits_9_header_route_i    (inputs_9_flit_header_route),
    .flits_9_payload_i         (inputs_9_flit_payload),
    .flits_10_head_i           (inputs_10_flit_head),
    .flits_10_tail_i           (inputs_10_flit_tail),
    .flits_10_header_source_i  (inputs_10_flit_header_source),
    .flits_10_header_route_i   (inputs_10_flit_header_route),
    .flits_10_payload_i        (inputs_10_flit_payload),
    .room_0_o                  (outputs_9_room_0),
    .room_1_o                  (outputs_9_room_1),
    .room_2_o                  (outputs_9_room_2),
    .room_3_o                  (outputs_9_room_3),
    .room_4_o                  (outputs_9_room_4),
    .room_5_o                  (outputs_9_room_5),
    .room_6_o                  (outputs_9_room_6),
    .room_7_o                  (outputs_9_room_7),
    .room_8_o                  (outputs_9_room_8),
    .room_9_o                  (outputs_9_room_9),
    .room_10_o                 (outputs_9_room_10),
    .open_0_o                  (outputs_9_open_0),
    .open_1_o                  (outputs_9_open_1),
    .open_2_o                  (outputs_9_open_2),
    .open_3_o                  (outputs_9_open_3),
    .open_4_o                  (outputs_9_open_4),
    .open_5_o                  (outputs_9_open_5),
    .open_6_o                  (outputs_9_open_6),
    .open_7_o                  (outputs_9_open_7),
    .open_8_o                  (outputs_9_open_8),
    .open_9_o                  (outputs_9_open_9),
    .open_10_o                 (outputs_9_open_10),
    .grant_o                   (outputs_9_grant),
    .vc_o                      (outputs_9_vc),
    .link_valid_o              (outputs_9_link_valid),
    .link_vc_o                 (outputs_9_link_vc),
    .link_flit_head_o          (outputs_9_link_flit_head),
    .link_flit_tail_o          (outputs_9_link_flit_tail),
    .link_flit_header_source_o (outputs_9_link_flit_header_source),
    .link_flit_header_route_o  (outputs_9_link_flit_header_route),
    .link_flit_payload_o       (outputs_9_link_flit_payload),
    .link_credit_i             (links_9_in_credit)
  );

  output_port_5cc0c8f7 u_outputs_10 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (outputs_10_waiting_0_1),
    .request_i                 (outputs_10_request_1),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc[0]),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc[0]),
    .bids_2_head_i             (inputs_2_bid_head),
    .bids_2_tail_i             (inputs_2_bid_tail),
    .bids_2_pool_i             (inputs_2_bid_pool),
    .bids_2_vc_i               (inputs_2_bid_vc[0]),
    .bids_3_head_i             (inputs_3_bid_head),
    .bids_3_tail_i             (inputs_3_bid_tail),
    .bids_3_pool_i             (inputs_3_bid_pool),
    .bids_3_vc_i               (inputs_3_bid_vc[0]),
    .bids_4_head_i             (inputs_4_bid_head),
    .bids_4_tail_i             (inputs_4_bid_tail),
    .bids_4_pool_i             (inputs_4_bid_pool),
    .bids_4_vc_i               (inputs_4_bid_vc[0]),
    .bids_5_head_i             (inputs_5_bid_head),
    .bids_5_tail_i             (inputs_5_bid_tail),
    .bids_5_pool_i             (inputs_5_bid_pool),
    .bids_5_vc_i               (inputs_5_bid_vc[0]),
    .bids_6_head_i             (inputs_6_bid_head),
    .bids_6_tail_i             (inputs_6_bid_tail),
    .bids_6_pool_i             (inputs_6_bid_pool),
    .bids_6_vc_i               (inputs_6_bid_vc[0]),
    .bids_7_head_i             (inputs_7_bid_head),
    .bids_7_tail_i             (inputs_7_bid_tail),
    .bids_7_pool_i             (inputs_7_bid_pool),
    .bids_7_vc_i               (inputs_7_bid_vc[0]),
    .bids_8_head_i             (inputs_8_bid_head),
    .bids_8_tail_i             (inputs_8_bid_tail),
    .bids_8_pool_i             (inputs_8_bid_pool),
    .bids_8_vc_i               (inputs_8_bid_vc[0]),
    .bids_9_head_i             (inputs_9_bid_head),
    .bids_9_tail_i             (inputs_9_bid_tail),
    .bids_9_pool_i             (inputs_9_bid_pool),
    .bids_9_vc_i               (inputs_9_bid_vc[0]),
    .bids_10_head_i            (inputs_10_bid_head),
    .bids_10_tail_i            (inputs_10_bid_tail),
    .bids_10_pool_i            (inputs_10_bid_pool),
    .bids_10_vc_i              (inputs_10_bid_vc[0]),
    .flits_0_head_i            (inputs_0_flit_head),
    .flits_0_tail_i            (inputs_0_flit_tail),
    .flits_0_header_source_i   (inputs_0_flit_header_source),
    .flits_0_header_route_i    (inputs_0_flit_header_route),
    .flits_0_payload_i         (inputs_0_flit_payload),
    .flits_1_head_i            (inputs_1_flit_head),
    .flits_1_tail_i            (inputs_1_flit_tail),
    .flits_1_header_source_i   (inputs_1_flit_header_source),
    .flits_1_header_route_i    (inputs_1_flit_header_route),
    .flits_1_payload_i         (inputs_1_flit_payload),
    .flits_2_head_i            (inputs_2_flit_head),
    .flits_2_tail_i            (inputs_2_flit_tail),
    .flits_2_header_source_i   (inputs_2_flit_header_source),
    .flits_2_header_route_i    (inputs_2_flit_header_route),
    .flits_2_payload_i         (inputs_2_flit_payload),
    .flits_3_head_i            (inputs_3_flit_head),
    .flits_3_tail_i            (inputs_3_flit_tail),
    .flits_3_header_source_i   (inputs_3_flit_header_source),
    .flits_3_header_route_i    (inputs_3_flit_header_route),
    .flits_3_payload_i         (inputs_3_flit_payload),
    .flits_4_head_i            (inputs_4_flit_head),
    .flits_4_tail_i            (inputs_4_flit_tail),
    .flits_4_header_source_i   (inputs_4_flit_header_source),
    .flits_4_header_route_i    (inputs_4_flit_header_route),
    .flits_4_payload_i         (inputs_4_flit_payload),
    .flits_5_head_i            (inputs_5_flit_head),
    .flits_5_tail_i            (inputs_5_flit_tail),
    .flits_5_header_source_i   (inputs_5_flit_header_source),
    .flits_5_header_route_i    (inputs_5_flit_header_route),
    .flits_5_payload_i         (inputs_5_flit_payload),
    .flits_6_head_i            (inputs_6_flit_head),
    .flits_6_tail_i            (inputs_6_flit_tail),
    .flits_6_header_source_i   (inputs_6_flit_header_source),
    .flits_6_header_route_i    (inputs_6_flit_header_route),
    .flits_6_payload_i         (inputs_6_flit_payload),
    .flits_7_head_i            (inputs_7_flit_head),
    .flits_7_tail_i            (inputs_7_flit_tail),
    .flits_7_header_source_i   (inputs_7_flit_header_source),
    .flits_7_header_route_i    (inputs_7_flit_header_route),
    .flits_7_payload_i         (inputs_7_flit_payload),
    .flits_8_head_i            (inputs_8_flit_head),
    .flits_8_tail_i            (inputs_8_flit_tail),
    .flits_8_header_source_i   (inputs_8_flit_header_source),
    .flits_8_header_route_i    (inputs_8_flit_header_route),
    .flits_8_payload_i         (inputs_8_flit_payload),
    .flits_9_head_i            (inputs_9_flit_head),
    .flits_9_tail_i            (inputs_9_flit_tail),
    .flits_9_header_source_i   (inputs_9_flit_header_source),
    .flits_9_header_route_i    (inputs_9_flit_header_route),
    .flits_9_payload_i         (inputs_9_flit_payload),
    .flits_10_head_i           (inputs_10_flit_head),
    .flits_10_tail_i           (inputs_10_flit_tail),
    .flits_10_header_source_i  (inputs_10_flit_header_source),
    .flits_10_header_route_i   (inputs_10_flit_header_route),
    .flits_10_payload_i        (inputs_10_flit_payload),
    .room_0_o                  (outputs_10_room_0),
    .room_1_o                  (outputs_10_room_1),
    .room_2_o                  (outputs_10_room_2),
    .room_3_o                  (outputs_10_room_3),
    .room_4_o                  (outputs_10_room_4),
    .room_5_o                  (outputs_10_room_5),
    .room_6_o                  (outputs_10_room_6),
    .room_7_o                  (outputs_10_room_7),
    .room_8_o                  (outputs_10_room_8),
    .room_9_o                  (outputs_10_room_9),
    .room_10_o                 (outputs_10_room_10),
    .open_0_o                  (outputs_10_open_0),
    .open_1_o                  (outputs_10_open_1),
    .open_2_o                  (outputs_10_open_2),
    .open_3_o                  (outputs_10_open_3),
    .open_4_o                  (outputs_10_open_4),
    .open_5_o                  (outputs_10_open_5),
    .open_6_o                  (outputs_10_open_6),
    .open_7_o                  (outputs_10_open_7),
    .open_8_o                  (outputs_10_open_8),
    .open_9_o                  (outputs_10_open_9),
    .open_10_o                 (outputs_10_open_10),
    .grant_o                   (outputs_10_grant),
    .vc_o                      (outputs_10_vc),
    .link_valid_o              (outputs_10_link_valid),
    .link_vc_o                 (outputs_10_link_vc),
    .link_flit_head_o          (outputs_10_link_flit_head),
    .link_flit_tail_o          (outputs_10_link_flit_tail),
    .link_flit_header_source_o (outputs_10_link_flit_header_source),
    .link_flit_header_route_o  (outputs_10_link_flit_header_route),
    .link_flit_payload_o       (outputs_10_link_flit_payload),
    .link_credit_i             (ejector_link_credit)
  );

  link_stages_cf61c696 u_links_0 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_0_link_valid),
    .in_vc_i                  (outputs_0_link_vc),
    .in_flit_head_i           (outputs_0_link_flit_head),
    .in_flit_tail_i           (outputs_0_link_flit_tail),
    .in_flit_header_source_i  (outputs_0_link_flit_header_source),
    .in_flit_header_route_i   (outputs_0_link_flit_header_route),
    .in_flit_payload_i        (outputs_0_link_flit_payload),
    .in_credit_o              (links_0_in_credit),
    .out_valid_o              (links_0_out_valid),
    .out_vc_o                 (links_0_out_vc),
    .out_flit_head_o          (links_0_out_flit_head),
    .out_flit_tail_o          (links_0_out_flit_tail),
    .out_flit_header_source_o (links_0_out_flit_header_source),
    .out_flit_header_route_o  (links_0_out_flit_header_route),
    .out_flit_payload_o       (links_0_out_flit_payload),
    .out_credit_i             (out_0_credit_i)
  );

  link_stages_cf61c696 u_links_1 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_1_link_valid),
    .in_vc_i                  (outputs_1_link_vc),
    .in_flit_head_i           (outputs_1_link_flit_head),
    .in_flit_tail_i           (outputs_1_link_flit_tail),
    .in_flit_header_source_i  (outputs_1_link_flit_header_source),
    .in_flit_header_route_i   (outputs_1_link_flit_header_route),
    .in_flit_payload_i        (outputs_1_link_flit_payload),
    .in_credit_o              (links_1_in_credit),
    .out_valid_o              (links_1_out_valid),
    .out_vc_o                 (links_1_out_vc),
    .out_flit_head_o          (links_1_out_flit_head),
    .out_flit_tail_o          (links_1_out_flit_tail),
    .out_flit_header_source_o (links_1_out_flit_header_source),
    .out_flit_header_route_o  (links_1_out_flit_header_route),
    .out_flit_payload_o       (links_1_out_flit_payload),
    .out_credit_i             (out_1_credit_i)
  );

  link_stages_cf61c696 u_links_2 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_2_link_valid),
    .in_vc_i                  (outputs_2_link_vc),
    .in_flit_head_i           (outputs_2_link_flit_head),
    .in_flit_tail_i           (outputs_2_link_flit_tail),
    .in_flit_header_source_i  (outputs_2_link_flit_header_source),
    .in_flit_header_route_i   (outputs_2_link_flit_header_route),
    .in_flit_payload_i        (outputs_2_link_flit_payload),
    .in_credit_o              (links_2_in_credit),
    .out_valid_o              (links_2_out_valid),
    .out_vc_o                 (links_2_out_vc),
    .out_flit_head_o          (links_2_out_flit_head),
    .out_flit_tail_o          (links_2_out_flit_tail),
    .out_flit_header_source_o (links_2_out_flit_header_source),
    .out_flit_header_route_o  (links_2_out_flit_header_route),
    .out_flit_payload_o       (links_2_out_flit_payload),
    .out_credit_i             (out_2_credit_i)
  );

  link_stages_cf61c696 u_links_3 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_3_link_valid),
    .in_vc_i                  (outputs_3_link_vc),
    .in_flit_head_i           (outputs_3_link_flit_head),
    .in_flit_tail_i           (outputs_3_link_flit_tail),
    .in_flit_header_source_i  (outputs_3_link_flit_header_source),
    .in_flit_header_route_i   (outputs_3_link_flit_header_route),
    .in_flit_payload_i        (outputs_3_link_flit_payload),
    .in_credit_o              (links_3_in_credit),
    .out_valid_o              (links_3_out_valid),
    .out_vc_o                 (links_3_out_vc),
    .out_flit_head_o          (links_3_out_flit_head),
    .out_flit_tail_o          (links_3_out_flit_tail),
    .out_flit_header_source_o (links_3_out_flit_header_source),
    .out_flit_header_route_o  (links_3_out_flit_header_route),
    .out_flit_payload_o       (links_3_out_flit_payload),
    .out_credit_i             (out_3_credit_i)
  );

  link_stages_cf61c696 u_links_4 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_4_link_valid),
    .in_vc_i                  (outputs_4_link_vc),
    .in_flit_head_i           (outputs_4_link_flit_head),
    .in_flit_tail_i           (outputs_4_link_flit_tail),
    .in_flit_header_source_i  (outputs_4_link_flit_header_source),
    .in_flit_header_route_i   (outputs_4_link_flit_header_route),
    .in_flit_payload_i        (outputs_4_link_flit_payload),
    .in_credit_o              (links_4_in_credit),
    .out_valid_o              (links_4_out_valid),
    .out_vc_o                 (links_4_out_vc),
    .out_flit_head_o          (links_4_out_flit_head),
    .out_flit_tail_o          (links_4_out_flit_tail),
    .out_flit_header_source_o (links_4_out_flit_header_source),
    .out_flit_header_route_o  (links_4_out_flit_header_route),
    .out_flit_payload_o       (links_4_out_flit_payload),
    .out_credit_i             (out_4_credit_i)
  );

  link_stages_cf61c696 u_links_5 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_5_link_valid),
    .in_vc_i                  (outputs_5_link_vc),
    .in_flit_head_i           (outputs_5_link_flit_head),
    .in_flit_tail_i           (outputs_5_link_flit_tail),
    .in_flit_header_source_i  (outputs_5_link_flit_header_source),
    .in_flit_header_route_i   (outputs_5_link_flit_header_route),
    .in_flit_payload_i        (outputs_5_link_flit_payload),
    .in_credit_o              (links_5_in_credit),
    .out_valid_o              (links_5_out_valid),
    .out_vc_o                 (links_5_out_vc),
    .out_flit_head_o          (links_5_out_flit_head),
    .out_flit_tail_o          (links_5_out_flit_tail),
    .out_flit_header_source_o (links_5_out_flit_header_source),
    .out_flit_header_route_o  (links_5_out_flit_header_route),
    .out_flit_payload_o       (links_5_out_flit_payload),
    .out_credit_i             (out_5_credit_i)
  );

  link_stages_cf61c696 u_links_6 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_6_link_valid),
    .in_vc_i                  (outputs_6_link_vc),
    .in_flit_head_i           (outputs_6_link_flit_head),
    .in_flit_tail_i           (outputs_6_link_flit_tail),
    .in_flit_header_source_i  (outputs_6_link_flit_header_source),
    .in_flit_header_route_i   (outputs_6_link_flit_header_route),
    .in_flit_payload_i        (outputs_6_link_flit_payload),
    .in_credit_o              (links_6_in_credit),
    .out_valid_o              (links_6_out_valid),
    .out_vc_o                 (links_6_out_vc),
    .out_flit_head_o          (links_6_out_flit_head),
    .out_flit_tail_o          (links_6_out_flit_tail),
    .out_flit_header_source_o (links_6_out_flit_header_source),
    .out_flit_header_route_o  (links_6_out_flit_header_route),
    .out_flit_payload_o       (links_6_out_flit_payload),
    .out_credit_i             (out_6_credit_i)
  );

  link_stages_cf61c696 u_links_7 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_7_link_valid),
    .in_vc_i                  (outputs_7_link_vc),
    .in_flit_head_i           (outputs_7_link_flit_head),
    .in_flit_tail_i           (outputs_7_link_flit_tail),
    .in_flit_header_source_i  (outputs_7_link_flit_header_source),
    .in_flit_header_route_i   (outputs_7_link_flit_header_route),
    .in_flit_payload_i        (outputs_7_link_flit_payload),
    .in_credit_o              (links_7_in_credit),
    .out_valid_o              (links_7_out_valid),
    .out_vc_o                 (links_7_out_vc),
    .out_flit_head_o          (links_7_out_flit_head),
    .out_flit_tail_o          (links_7_out_flit_tail),
    .out_flit_header_source_o (links_7_out_flit_header_source),
    .out_flit_header_route_o  (links_7_out_flit_header_route),
    .out_flit_payload_o       (links_7_out_flit_payload),
    .out_credit_i             (out_7_credit_i)
  );

  link_stages_cf61c696 u_links_8 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_8_link_valid),
    .in_vc_i                  (outputs_8_link_vc),
    .in_flit_head_i           (outputs_8_link_flit_head),
    .in_flit_tail_i           (outputs_8_link_flit_tail),
    .in_flit_header_source_i  (outputs_8_link_flit_header_source),
    .in_flit_header_route_i   (outputs_8_link_flit_header_route),
    .in_flit_payload_i        (outputs_8_link_flit_payload),
    .in_credit_o              (links_8_in_credit),
    .out_valid_o              (links_8_out_valid),
    .out_vc_o                 (links_8_out_vc),
    .out_flit_head_o          (links_8_out_flit_head),
    .out_flit_tail_o          (links_8_out_flit_tail),
    .out_flit_header_source_o (links_8_out_flit_header_source),
    .out_flit_header_route_o  (links_8_out_flit_header_route),
    .out_flit_payload_o       (links_8_out_flit_payload),
    .out_credit_i             (out_8_credit_i)
  );

  link_stages_cf61c696 u_links_9 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (outputs_9_link_valid),
    .in_vc_i                  (outputs_9_link_vc),
    .in_flit_head_i           (outputs_9_link_flit_head),
    .in_flit_tail_i           (outputs_9_link_flit_tail),
    .in_flit_header_source_i  (outputs_9_link_flit_header_source),
    .in_flit_header_route_i   (outputs_9_link_flit_header_route),
    .in_flit_payload_i        (outputs_9_link_flit_payload),
    .in_credit_o              (links_9_in_credit),
    .out_valid_o              (links_9_out_valid),
    .out_vc_o                 (links_9_out_vc),
    .out_flit_head_o          (links_9_out_flit_head),
    .out_flit_tail_o          (links_9_out_flit_tail),
    .out_flit_header_source_o (links_9_out_flit_header_source),
    .out_flit_header_route_o  (links_9_out_flit_header_route),
    .out_flit_payload_o       (links_9_out_flit_payload),
    .out_credit_i             (out_9_credit_i)
  );

  ejector_ab317a1d u_ejector (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .link_valid_i              (outputs_10_link_valid),
    .link_vc_i                 (outputs_10_link_vc),
    .link_flit_head_i          (outputs_10_link_flit_head),
    .link_flit_tail_i          (outputs_10_link_flit_tail),
    .link_flit_header_source_i (outputs_10_link_flit_header_source),
    .link_flit_header_route_i  (outputs_10_link_flit_header_route),
    .link_flit_payload_i       (outputs_10_link_flit_payload),
    .link_credit_o             (ejector_link_credit),
    .out_0_tvalid              (ejector_out_0_tvalid),
    .out_0_tready              (eject_0_tready),
    .out_0_tlast               (ejector_out_0_tlast),
    .out_0_tid                 (ejector_out_0_tid),
    .out_0_tdata               (ejector_out_0_tdata)
  );

  wire unused =
      &{inputs_0_waiting_0[0],
      inputs_0_waiting_1[0],
      inputs_0_waiting_1[10],
      inputs_1_waiting_0[1],
      inputs_1_waiting_1[1],
      inputs_1_waiting_1[10],
      inputs_2_waiting_0[2:0],
      inputs_2_waiting_1[2:0],
      inputs_2_waiting_1[10],
      inputs_3_waiting_0[1:0],
      inputs_3_waiting_0[3],
      inputs_3_waiting_1[1:0],
      inputs_3_waiting_1[3],
      inputs_3_waiting_1[10],
      inputs_4_waiting_0[4:0],
      inputs_4_waiting_1[4:0],
      inputs_4_waiting_1[10],
      inputs_5_waiting_0[3:0],
      inputs_5_waiting_0[5],
      inputs_5_waiting_1[3:0],
      inputs_5_waiting_1[5],
      inputs_5_waiting_1[10],
      inputs_6_waiting_1[10],
      inputs_7_waiting_1[10],
      inputs_8_waiting_1[10],
      inputs_9_waiting_1[10],
      inputs_10_waiting_1[10],
      1'b0};

endmodule

`default_nettype wire
