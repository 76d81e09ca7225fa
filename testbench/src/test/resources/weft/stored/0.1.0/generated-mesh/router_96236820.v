// Generated from weft.chip.router.Router. Do not edit.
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

module router_96236820 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       address_i,

  input  wire       inject_0_tvalid,
  output wire       inject_0_tready,
  input  wire       inject_0_tlast,
  input  wire       inject_0_tdest,
  input  wire [7:0] inject_0_tdata,

  output wire       eject_0_tvalid,
  input  wire       eject_0_tready,
  output wire       eject_0_tlast,
  output wire       eject_0_tid,
  output wire [7:0] eject_0_tdata,

  input  wire       in_0_valid_i,
  input  wire       in_0_vc_i,
  input  wire       in_0_flit_head_i,
  input  wire       in_0_flit_tail_i,
  input  wire       in_0_flit_header_source_i,
  input  wire       in_0_flit_header_route_i,
  input  wire [7:0] in_0_flit_payload_i,
  output wire       in_0_credit_o,

  output wire       out_0_valid_o,
  output wire       out_0_vc_o,
  output wire       out_0_flit_head_o,
  output wire       out_0_flit_tail_o,
  output wire       out_0_flit_header_source_o,
  output wire       out_0_flit_header_route_o,
  output wire [7:0] out_0_flit_payload_o,
  input  wire       out_0_credit_i
);

  wire injector_in_0_tready;
  wire injector_link_valid;
  wire injector_link_vc;
  wire injector_link_flit_head;
  wire injector_link_flit_tail;
  wire injector_link_flit_header_source;
  wire injector_link_flit_header_route;
  wire [7:0] injector_link_flit_payload;
  wire inputs_0_link_credit;
  wire [1:0] inputs_0_waiting_0;
  wire [1:0] inputs_0_request;
  wire inputs_0_bid_head;
  wire inputs_0_bid_tail;
  wire inputs_0_bid_pool;
  wire inputs_0_bid_vc;
  wire inputs_0_flit_head;
  wire inputs_0_flit_tail;
  wire inputs_0_flit_header_source;
  wire inputs_0_flit_header_route;
  wire [7:0] inputs_0_flit_payload;
  wire inputs_1_link_credit;
  wire [1:0] inputs_1_waiting_0;
  wire [1:0] inputs_1_request;
  wire inputs_1_bid_head;
  wire inputs_1_bid_tail;
  wire inputs_1_bid_pool;
  wire inputs_1_bid_vc;
  wire inputs_1_flit_head;
  wire inputs_1_flit_tail;
  wire inputs_1_flit_header_source;
  wire inputs_1_flit_header_route;
  wire [7:0] inputs_1_flit_payload;
  wire outputs_0_room_0;
  wire outputs_0_open_0;
  wire outputs_0_grant;
  wire outputs_0_vc;
  wire outputs_0_link_valid;
  wire outputs_0_link_vc;
  wire outputs_0_link_flit_head;
  wire outputs_0_link_flit_tail;
  wire outputs_0_link_flit_header_source;
  wire outputs_0_link_flit_header_route;
  wire [7:0] outputs_0_link_flit_payload;
  wire outputs_1_room_0;
  wire outputs_1_room_1;
  wire outputs_1_open_0;
  wire outputs_1_open_1;
  wire [1:0] outputs_1_grant;
  wire outputs_1_vc;
  wire outputs_1_link_valid;
  wire outputs_1_link_vc;
  wire outputs_1_link_flit_head;
  wire outputs_1_link_flit_tail;
  wire outputs_1_link_flit_header_source;
  wire outputs_1_link_flit_header_route;
  wire [7:0] outputs_1_link_flit_payload;
  wire links_0_in_credit;
  wire links_0_out_valid;
  wire links_0_out_vc;
  wire links_0_out_flit_head;
  wire links_0_out_flit_tail;
  wire links_0_out_flit_header_source;
  wire links_0_out_flit_header_route;
  wire [7:0] links_0_out_flit_payload;
  wire ejector_link_credit;
  wire ejector_out_0_tvalid;
  wire ejector_out_0_tlast;
  wire ejector_out_0_tid;
  wire [7:0] ejector_out_0_tdata;

  assign inject_0_tready = injector_in_0_tready;
  assign eject_0_tvalid = ejector_out_0_tvalid;
  assign eject_0_tlast = ejector_out_0_tlast;
  assign eject_0_tid = ejector_out_0_tid;
  assign eject_0_tdata = ejector_out_0_tdata;
  assign in_0_credit_o = inputs_0_link_credit;
  assign out_0_valid_o = links_0_out_valid;
  assign out_0_vc_o = links_0_out_vc;
  assign out_0_flit_head_o = links_0_out_flit_head;
  assign out_0_flit_tail_o = links_0_out_flit_tail;
  assign out_0_flit_header_source_o = links_0_out_flit_header_source;
  assign out_0_flit_header_route_o = links_0_out_flit_header_route;
  assign out_0_flit_payload_o = links_0_out_flit_payload;
  wire granted0 = outputs_1_grant[0];
  wire [1:0] granted1 = {outputs_1_grant[1], outputs_0_grant};
  wire inputs_1_grant_data_1 = (granted1[0] && outputs_0_vc) || (granted1[1] && outputs_1_vc);

  injector_47059dbb u_injector (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .address_i                 (address_i),
    .in_0_tvalid               (inject_0_tvalid),
    .in_0_tready               (injector_in_0_tready),
    .in_0_tlast                (inject_0_tlast),
    .in_0_tdest                (inject_0_tdest),
    .in_0_tdata                (inject_0_tdata),
    .link_valid_o              (injector_link_valid),
    .link_vc_o                 (injector_link_vc),
    .link_flit_head_o          (injector_link_flit_head),
    .link_flit_tail_o          (injector_link_flit_tail),
    .link_flit_header_source_o (injector_link_flit_header_source),
    .link_flit_header_route_o  (injector_link_flit_header_route),
    .link_flit_payload_o       (injector_link_flit_payload),
    .link_credit_i             (inputs_1_link_credit)
  );

  input_port_85796d08 u_inputs_0 (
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
    .offers_0_room_i           (1'b0),
    .offers_0_open_i           (1'b0),
    .offers_1_room_i           (outputs_1_room_0),
    .offers_1_open_i           (outputs_1_open_0),
    .waiting_0_o               (inputs_0_waiting_0),
    .request_o                 (inputs_0_request),
    .bid_head_o                (inputs_0_bid_head),
    .bid_tail_o                (inputs_0_bid_tail),
    .bid_pool_o                (inputs_0_bid_pool),
    .bid_vc_o                  (inputs_0_bid_vc),
    .grant_valid_i             ((inputs_0_request != 2'd0) && granted0),
    .grant_data_i              (granted0 && outputs_1_vc),
    .flit_head_o               (inputs_0_flit_head),
    .flit_tail_o               (inputs_0_flit_tail),
    .flit_header_source_o      (inputs_0_flit_header_source),
    .flit_header_route_o       (inputs_0_flit_header_route),
    .flit_payload_o            (inputs_0_flit_payload)
  );

  input_port_85796d08 u_inputs_1 (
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
    .link_credit_o             (inputs_1_link_credit),
    .offers_0_room_i           (outputs_0_room_0),
    .offers_0_open_i           (outputs_0_open_0),
    .offers_1_room_i           (outputs_1_room_1),
    .offers_1_open_i           (outputs_1_open_1),
    .waiting_0_o               (inputs_1_waiting_0),
    .request_o                 (inputs_1_request),
    .bid_head_o                (inputs_1_bid_head),
    .bid_tail_o                (inputs_1_bid_tail),
    .bid_pool_o                (inputs_1_bid_pool),
    .bid_vc_o                  (inputs_1_bid_vc),
    .grant_valid_i             ((inputs_1_request != 2'd0) && (granted1 != 2'd0)),
    .grant_data_i              (inputs_1_grant_data_1),
    .flit_head_o               (inputs_1_flit_head),
    .flit_tail_o               (inputs_1_flit_tail),
    .flit_header_source_o      (inputs_1_flit_header_source),
    .flit_header_route_o       (inputs_1_flit_header_route),
    .flit_payload_o            (inputs_1_flit_payload)
  );

  output_port_4087ce1d u_outputs_0 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               (inputs_1_waiting_0[0]),
    .request_i                 (inputs_1_request[0]),
    .bids_0_head_i             (inputs_1_bid_head),
    .bids_0_tail_i             (inputs_1_bid_tail),
    .bids_0_pool_i             (inputs_1_bid_pool),
    .bids_0_vc_i               (inputs_1_bid_vc),
    .flits_0_head_i            (inputs_1_flit_head),
    .flits_0_tail_i            (inputs_1_flit_tail),
    .flits_0_header_source_i   (inputs_1_flit_header_source),
    .flits_0_header_route_i    (inputs_1_flit_header_route),
    .flits_0_payload_i         (inputs_1_flit_payload),
    .room_0_o                  (outputs_0_room_0),
    .open_0_o                  (outputs_0_open_0),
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

  output_port_b99ac357 u_outputs_1 (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .waiting_0_i               ({inputs_1_waiting_0[1], inputs_0_waiting_0[1]}),
    .request_i                 ({inputs_1_request[1], inputs_0_request[1]}),
    .bids_0_head_i             (inputs_0_bid_head),
    .bids_0_tail_i             (inputs_0_bid_tail),
    .bids_0_pool_i             (inputs_0_bid_pool),
    .bids_0_vc_i               (inputs_0_bid_vc),
    .bids_1_head_i             (inputs_1_bid_head),
    .bids_1_tail_i             (inputs_1_bid_tail),
    .bids_1_pool_i             (inputs_1_bid_pool),
    .bids_1_vc_i               (inputs_1_bid_vc),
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
    .room_0_o                  (outputs_1_room_0),
    .room_1_o                  (outputs_1_room_1),
    .open_0_o                  (outputs_1_open_0),
    .open_1_o                  (outputs_1_open_1),
    .grant_o                   (outputs_1_grant),
    .vc_o                      (outputs_1_vc),
    .link_valid_o              (outputs_1_link_valid),
    .link_vc_o                 (outputs_1_link_vc),
    .link_flit_head_o          (outputs_1_link_flit_head),
    .link_flit_tail_o          (outputs_1_link_flit_tail),
    .link_flit_header_source_o (outputs_1_link_flit_header_source),
    .link_flit_header_route_o  (outputs_1_link_flit_header_route),
    .link_flit_payload_o       (outputs_1_link_flit_payload),
    .link_credit_i             (ejector_link_credit)
  );

  link_stages_75130c33 u_links_0 (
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

  ejector_d28128ca u_ejector (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .link_valid_i              (outputs_1_link_valid),
    .link_vc_i                 (outputs_1_link_vc),
    .link_flit_head_i          (outputs_1_link_flit_head),
    .link_flit_tail_i          (outputs_1_link_flit_tail),
    .link_flit_header_source_i (outputs_1_link_flit_header_source),
    .link_flit_header_route_i  (outputs_1_link_flit_header_route),
    .link_flit_payload_i       (outputs_1_link_flit_payload),
    .link_credit_o             (ejector_link_credit),
    .out_0_tvalid              (ejector_out_0_tvalid),
    .out_0_tready              (eject_0_tready),
    .out_0_tlast               (ejector_out_0_tlast),
    .out_0_tid                 (ejector_out_0_tid),
    .out_0_tdata               (ejector_out_0_tdata)
  );

  wire unused = &{inputs_0_waiting_0[0], 1'b0};

endmodule

`default_nettype wire
