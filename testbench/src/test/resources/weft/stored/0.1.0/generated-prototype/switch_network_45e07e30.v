// Generated from weft.fabric.prototype.SwitchNetwork. Do not edit.
// - topology = "fat-tree 4"
// - adapter = Params(chip: SwitchParams(nodes: 4, switchesPerRoute: 1, flitBits: 16, inputFlits:
// | 32, centralBufferFlits: 0, selection: LRU, linkLatency: 1, ram: LUT), routesPerNode: 1)
// - packets = Packets(nodes: 4, paths: 1, virtualNetworks: 1, flitBits: 16, flits: 4)
// - failed = Damage(nodes: [], links: [])
`default_nettype none

module switch_network_45e07e30 #(
  parameter File_adapters_0_Of_routes = "prototype_b6f5e217.network.adapters_0.routes.hex",

  parameter File_adapters_1_Of_routes = "prototype_b6f5e217.network.adapters_1.routes.hex",

  parameter File_adapters_2_Of_routes = "prototype_b6f5e217.network.adapters_2.routes.hex",

  parameter File_adapters_3_Of_routes = "prototype_b6f5e217.network.adapters_3.routes.hex"

) (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        inject_0_0_tvalid,
  output wire        inject_0_0_tready,
  input  wire        inject_0_0_tlast,
  input  wire [1:0]  inject_0_0_tdest,
  input  wire [15:0] inject_0_0_tdata,

  input  wire        inject_1_0_tvalid,
  output wire        inject_1_0_tready,
  input  wire        inject_1_0_tlast,
  input  wire [1:0]  inject_1_0_tdest,
  input  wire [15:0] inject_1_0_tdata,

  input  wire        inject_2_0_tvalid,
  output wire        inject_2_0_tready,
  input  wire        inject_2_0_tlast,
  input  wire [1:0]  inject_2_0_tdest,
  input  wire [15:0] inject_2_0_tdata,

  input  wire        inject_3_0_tvalid,
  output wire        inject_3_0_tready,
  input  wire        inject_3_0_tlast,
  input  wire [1:0]  inject_3_0_tdest,
  input  wire [15:0] inject_3_0_tdata,

  output wire        eject_0_0_tvalid,
  input  wire        eject_0_0_tready,
  output wire        eject_0_0_tlast,
  output wire [1:0]  eject_0_0_tid,
  output wire [15:0] eject_0_0_tdata,

  output wire        eject_1_0_tvalid,
  input  wire        eject_1_0_tready,
  output wire        eject_1_0_tlast,
  output wire [1:0]  eject_1_0_tid,
  output wire [15:0] eject_1_0_tdata,

  output wire        eject_2_0_tvalid,
  input  wire        eject_2_0_tready,
  output wire        eject_2_0_tlast,
  output wire [1:0]  eject_2_0_tid,
  output wire [15:0] eject_2_0_tdata,

  output wire        eject_3_0_tvalid,
  input  wire        eject_3_0_tready,
  output wire        eject_3_0_tlast,
  output wire [1:0]  eject_3_0_tid,
  output wire [15:0] eject_3_0_tdata
);

  wire adapters_0_inject_0_tready;
  wire adapters_0_eject_0_tvalid;
  wire adapters_0_eject_0_tlast;
  wire [1:0] adapters_0_eject_0_tid;
  wire [15:0] adapters_0_eject_0_tdata;
  wire adapters_0_in_credit;
  wire adapters_0_out_valid;
  wire adapters_0_out_vc;
  wire adapters_0_out_flit_head;
  wire adapters_0_out_flit_tail;
  wire [1:0] adapters_0_out_flit_header_source;
  wire [7:0] adapters_0_out_flit_header_route;
  wire [15:0] adapters_0_out_flit_payload;
  wire adapters_1_inject_0_tready;
  wire adapters_1_eject_0_tvalid;
  wire adapters_1_eject_0_tlast;
  wire [1:0] adapters_1_eject_0_tid;
  wire [15:0] adapters_1_eject_0_tdata;
  wire adapters_1_in_credit;
  wire adapters_1_out_valid;
  wire adapters_1_out_vc;
  wire adapters_1_out_flit_head;
  wire adapters_1_out_flit_tail;
  wire [1:0] adapters_1_out_flit_header_source;
  wire [7:0] adapters_1_out_flit_header_route;
  wire [15:0] adapters_1_out_flit_payload;
  wire adapters_2_inject_0_tready;
  wire adapters_2_eject_0_tvalid;
  wire adapters_2_eject_0_tlast;
  wire [1:0] adapters_2_eject_0_tid;
  wire [15:0] adapters_2_eject_0_tdata;
  wire adapters_2_in_credit;
  wire adapters_2_out_valid;
  wire adapters_2_out_vc;
  wire adapters_2_out_flit_head;
  wire adapters_2_out_flit_tail;
  wire [1:0] adapters_2_out_flit_header_source;
  wire [7:0] adapters_2_out_flit_header_route;
  wire [15:0] adapters_2_out_flit_payload;
  wire adapters_3_inject_0_tready;
  wire adapters_3_eject_0_tvalid;
  wire adapters_3_eject_0_tlast;
  wire [1:0] adapters_3_eject_0_tid;
  wire [15:0] adapters_3_eject_0_tdata;
  wire adapters_3_in_credit;
  wire adapters_3_out_valid;
  wire adapters_3_out_vc;
  wire adapters_3_out_flit_head;
  wire adapters_3_out_flit_tail;
  wire [1:0] adapters_3_out_flit_header_source;
  wire [7:0] adapters_3_out_flit_header_route;
  wire [15:0] adapters_3_out_flit_payload;
  wire switches_0_in_0_credit;
  wire switches_0_in_1_credit;
  wire switches_0_in_2_credit;
  wire switches_0_in_3_credit;
  wire switches_0_in_4_credit;
  wire switches_0_in_5_credit;
  wire switches_0_in_6_credit;
  wire switches_0_in_7_credit;
  wire switches_0_out_0_valid;
  wire switches_0_out_0_vc;
  wire switches_0_out_0_flit_head;
  wire switches_0_out_0_flit_tail;
  wire [1:0] switches_0_out_0_flit_header_source;
  wire [7:0] switches_0_out_0_flit_header_route;
  wire [15:0] switches_0_out_0_flit_payload;
  wire switches_0_out_1_valid;
  wire switches_0_out_1_vc;
  wire switches_0_out_1_flit_head;
  wire switches_0_out_1_flit_tail;
  wire [1:0] switches_0_out_1_flit_header_source;
  wire [7:0] switches_0_out_1_flit_header_route;
  wire [15:0] switches_0_out_1_flit_payload;
  wire switches_0_out_2_valid;
  wire switches_0_out_2_vc;
  wire switches_0_out_2_flit_head;
  wire switches_0_out_2_flit_tail;
  wire [1:0] switches_0_out_2_flit_header_source;
  wire [7:0] switches_0_out_2_flit_header_route;
  wire [15:0] switches_0_out_2_flit_payload;
  wire switches_0_out_3_valid;
  wire switches_0_out_3_vc;
  wire switches_0_out_3_flit_head;
  wire switches_0_out_3_flit_tail;
  wire [1:0] switches_0_out_3_flit_header_source;
  wire [7:0] switches_0_out_3_flit_header_route;
  wire [15:0] switches_0_out_3_flit_payload;
  wire switches_0_out_4_valid;
  wire switches_0_out_4_vc;
  wire switches_0_out_4_flit_head;
  wire switches_0_out_4_flit_tail;
  wire [1:0] switches_0_out_4_flit_header_source;
  wire [7:0] switches_0_out_4_flit_header_route;
  wire [15:0] switches_0_out_4_flit_payload;
  wire switches_0_out_5_valid;
  wire switches_0_out_5_vc;
  wire switches_0_out_5_flit_head;
  wire switches_0_out_5_flit_tail;
  wire [1:0] switches_0_out_5_flit_header_source;
  wire [7:0] switches_0_out_5_flit_header_route;
  wire [15:0] switches_0_out_5_flit_payload;
  wire switches_0_out_6_valid;
  wire switches_0_out_6_vc;
  wire switches_0_out_6_flit_head;
  wire switches_0_out_6_flit_tail;
  wire [1:0] switches_0_out_6_flit_header_source;
  wire [7:0] switches_0_out_6_flit_header_route;
  wire [15:0] switches_0_out_6_flit_payload;
  wire switches_0_out_7_valid;
  wire switches_0_out_7_vc;
  wire switches_0_out_7_flit_head;
  wire switches_0_out_7_flit_tail;
  wire [1:0] switches_0_out_7_flit_header_source;
  wire [7:0] switches_0_out_7_flit_header_route;
  wire [15:0] switches_0_out_7_flit_payload;

  assign inject_0_0_tready = adapters_0_inject_0_tready;
  assign inject_1_0_tready = adapters_1_inject_0_tready;
  assign inject_2_0_tready = adapters_2_inject_0_tready;
  assign inject_3_0_tready = adapters_3_inject_0_tready;
  assign eject_0_0_tvalid = adapters_0_eject_0_tvalid;
  assign eject_0_0_tlast = adapters_0_eject_0_tlast;
  assign eject_0_0_tid = adapters_0_eject_0_tid;
  assign eject_0_0_tdata = adapters_0_eject_0_tdata;
  assign eject_1_0_tvalid = adapters_1_eject_0_tvalid;
  assign eject_1_0_tlast = adapters_1_eject_0_tlast;
  assign eject_1_0_tid = adapters_1_eject_0_tid;
  assign eject_1_0_tdata = adapters_1_eject_0_tdata;
  assign eject_2_0_tvalid = adapters_2_eject_0_tvalid;
  assign eject_2_0_tlast = adapters_2_eject_0_tlast;
  assign eject_2_0_tid = adapters_2_eject_0_tid;
  assign eject_2_0_tdata = adapters_2_eject_0_tdata;
  assign eject_3_0_tvalid = adapters_3_eject_0_tvalid;
  assign eject_3_0_tlast = adapters_3_eject_0_tlast;
  assign eject_3_0_tid = adapters_3_eject_0_tid;
  assign eject_3_0_tdata = adapters_3_eject_0_tdata;

  adapter_2e700c9d #(
    .File_routes (File_adapters_0_Of_routes)
  ) u_adapters_0 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .address_i                (2'd0),
    .inject_0_tvalid          (inject_0_0_tvalid),
    .inject_0_tready          (adapters_0_inject_0_tready),
    .inject_0_tlast           (inject_0_0_tlast),
    .inject_0_tdest           (inject_0_0_tdest),
    .inject_0_tdata           (inject_0_0_tdata),
    .eject_0_tvalid           (adapters_0_eject_0_tvalid),
    .eject_0_tready           (eject_0_0_tready),
    .eject_0_tlast            (adapters_0_eject_0_tlast),
    .eject_0_tid              (adapters_0_eject_0_tid),
    .eject_0_tdata            (adapters_0_eject_0_tdata),
    .in_valid_i               (switches_0_out_0_valid),
    .in_vc_i                  (switches_0_out_0_vc),
    .in_flit_head_i           (switches_0_out_0_flit_head),
    .in_flit_tail_i           (switches_0_out_0_flit_tail),
    .in_flit_header_source_i  (switches_0_out_0_flit_header_source),
    .in_flit_header_route_i   (switches_0_out_0_flit_header_route),
    .in_flit_payload_i        (switches_0_out_0_flit_payload),
    .in_credit_o              (adapters_0_in_credit),
    .out_valid_o              (adapters_0_out_valid),
    .out_vc_o                 (adapters_0_out_vc),
    .out_flit_head_o          (adapters_0_out_flit_head),
    .out_flit_tail_o          (adapters_0_out_flit_tail),
    .out_flit_header_source_o (adapters_0_out_flit_header_source),
    .out_flit_header_route_o  (adapters_0_out_flit_header_route),
    .out_flit_payload_o       (adapters_0_out_flit_payload),
    .out_credit_i             (switches_0_in_0_credit)
  );

  adapter_2e700c9d #(
    .File_routes (File_adapters_1_Of_routes)
  ) u_adapters_1 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .address_i                (2'd1),
    .inject_0_tvalid          (inject_1_0_tvalid),
    .inject_0_tready          (adapters_1_inject_0_tready),
    .inject_0_tlast           (inject_1_0_tlast),
    .inject_0_tdest           (inject_1_0_tdest),
    .inject_0_tdata           (inject_1_0_tdata),
    .eject_0_tvalid           (adapters_1_eject_0_tvalid),
    .eject_0_tready           (eject_1_0_tready),
    .eject_0_tlast            (adapters_1_eject_0_tlast),
    .eject_0_tid              (adapters_1_eject_0_tid),
    .eject_0_tdata            (adapters_1_eject_0_tdata),
    .in_valid_i               (switches_0_out_1_valid),
    .in_vc_i                  (switches_0_out_1_vc),
    .in_flit_head_i           (switches_0_out_1_flit_head),
    .in_flit_tail_i           (switches_0_out_1_flit_tail),
    .in_flit_header_source_i  (switches_0_out_1_flit_header_source),
    .in_flit_header_route_i   (switches_0_out_1_flit_header_route),
    .in_flit_payload_i        (switches_0_out_1_flit_payload),
    .in_credit_o              (adapters_1_in_credit),
    .out_valid_o              (adapters_1_out_valid),
    .out_vc_o                 (adapters_1_out_vc),
    .out_flit_head_o          (adapters_1_out_flit_head),
    .out_flit_tail_o          (adapters_1_out_flit_tail),
    .out_flit_header_source_o (adapters_1_out_flit_header_source),
    .out_flit_header_route_o  (adapters_1_out_flit_header_route),
    .out_flit_payload_o       (adapters_1_out_flit_payload),
    .out_credit_i             (switches_0_in_1_credit)
  );

  adapter_2e700c9d #(
    .File_routes (File_adapters_2_Of_routes)
  ) u_adapters_2 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .address_i                (2'd2),
    .inject_0_tvalid          (inject_2_0_tvalid),
    .inject_0_tready          (adapters_2_inject_0_tready),
    .inject_0_tlast           (inject_2_0_tlast),
    .inject_0_tdest           (inject_2_0_tdest),
    .inject_0_tdata           (inject_2_0_tdata),
    .eject_0_tvalid           (adapters_2_eject_0_tvalid),
    .eject_0_tready           (eject_2_0_tready),
    .eject_0_tlast            (adapters_2_eject_0_tlast),
    .eject_0_tid              (adapters_2_eject_0_tid),
    .eject_0_tdata            (adapters_2_eject_0_tdata),
    .in_valid_i               (switches_0_out_2_valid),
    .in_vc_i                  (switches_0_out_2_vc),
    .in_flit_head_i           (switches_0_out_2_flit_head),
    .in_flit_tail_i           (switches_0_out_2_flit_tail),
    .in_flit_header_source_i  (switches_0_out_2_flit_header_source),
    .in_flit_header_route_i   (switches_0_out_2_flit_header_route),
    .in_flit_payload_i        (switches_0_out_2_flit_payload),
    .in_credit_o              (adapters_2_in_credit),
    .out_valid_o              (adapters_2_out_valid),
    .out_vc_o                 (adapters_2_out_vc),
    .out_flit_head_o          (adapters_2_out_flit_head),
    .out_flit_tail_o          (adapters_2_out_flit_tail),
    .out_flit_header_source_o (adapters_2_out_flit_header_source),
    .out_flit_header_route_o  (adapters_2_out_flit_header_route),
    .out_flit_payload_o       (adapters_2_out_flit_payload),
    .out_credit_i             (switches_0_in_2_credit)
  );

  adapter_2e700c9d #(
    .File_routes (File_adapters_3_Of_routes)
  ) u_adapters_3 (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .address_i                (2'd3),
    .inject_0_tvalid          (inject_3_0_tvalid),
    .inject_0_tready          (adapters_3_inject_0_tready),
    .inject_0_tlast           (inject_3_0_tlast),
    .inject_0_tdest           (inject_3_0_tdest),
    .inject_0_tdata           (inject_3_0_tdata),
    .eject_0_tvalid           (adapters_3_eject_0_tvalid),
    .eject_0_tready           (eject_3_0_tready),
    .eject_0_tlast            (adapters_3_eject_0_tlast),
    .eject_0_tid              (adapters_3_eject_0_tid),
    .eject_0_tdata            (adapters_3_eject_0_tdata),
    .in_valid_i               (switches_0_out_3_valid),
    .in_vc_i                  (switches_0_out_3_vc),
    .in_flit_head_i           (switches_0_out_3_flit_head),
    .in_flit_tail_i           (switches_0_out_3_flit_tail),
    .in_flit_header_source_i  (switches_0_out_3_flit_header_source),
    .in_flit_header_route_i   (switches_0_out_3_flit_header_route),
    .in_flit_payload_i        (switches_0_out_3_flit_payload),
    .in_credit_o              (adapters_3_in_credit),
    .out_valid_o              (adapters_3_out_valid),
    .out_vc_o                 (adapters_3_out_vc),
    .out_flit_head_o          (adapters_3_out_flit_head),
    .out_flit_tail_o          (adapters_3_out_flit_tail),
    .out_flit_header_source_o (adapters_3_out_flit_header_source),
    .out_flit_header_route_o  (adapters_3_out_flit_header_route),
    .out_flit_payload_o       (adapters_3_out_flit_payload),
    .out_credit_i             (switches_0_in_3_credit)
  );

  switch2_26936c2d u_switches_0 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .in_0_valid_i               (adapters_0_out_valid),
    .in_0_vc_i                  (adapters_0_out_vc),
    .in_0_flit_head_i           (adapters_0_out_flit_head),
    .in_0_flit_tail_i           (adapters_0_out_flit_tail),
    .in_0_flit_header_source_i  (adapters_0_out_flit_header_source),
    .in_0_flit_header_route_i   (adapters_0_out_flit_header_route),
    .in_0_flit_payload_i        (adapters_0_out_flit_payload),
    .in_0_credit_o              (switches_0_in_0_credit),
    .in_1_valid_i               (adapters_1_out_valid),
    .in_1_vc_i                  (adapters_1_out_vc),
    .in_1_flit_head_i           (adapters_1_out_flit_head),
    .in_1_flit_tail_i           (adapters_1_out_flit_tail),
    .in_1_flit_header_source_i  (adapters_1_out_flit_header_source),
    .in_1_flit_header_route_i   (adapters_1_out_flit_header_route),
    .in_1_flit_payload_i        (adapters_1_out_flit_payload),
    .in_1_credit_o              (switches_0_in_1_credit),
    .in_2_valid_i               (adapters_2_out_valid),
    .in_2_vc_i                  (adapters_2_out_vc),
    .in_2_flit_head_i           (adapters_2_out_flit_head),
    .in_2_flit_tail_i           (adapters_2_out_flit_tail),
    .in_2_flit_header_source_i  (adapters_2_out_flit_header_source),
    .in_2_flit_header_route_i   (adapters_2_out_flit_header_route),
    .in_2_flit_payload_i        (adapters_2_out_flit_payload),
    .in_2_credit_o              (switches_0_in_2_credit),
    .in_3_valid_i               (adapters_3_out_valid),
    .in_3_vc_i                  (adapters_3_out_vc),
    .in_3_flit_head_i           (adapters_3_out_flit_head),
    .in_3_flit_tail_i           (adapters_3_out_flit_tail),
    .in_3_flit_header_source_i  (adapters_3_out_flit_header_source),
    .in_3_flit_header_route_i   (adapters_3_out_flit_header_route),
    .in_3_flit_payload_i        (adapters_3_out_flit_payload),
    .in_3_credit_o              (switches_0_in_3_credit),
    .in_4_valid_i               (1'b0),
    .in_4_vc_i                  (1'b0),
    .in_4_flit_head_i           (1'b0),
    .in_4_flit_tail_i           (1'b0),
    .in_4_flit_header_source_i  (2'd0),
    .in_4_flit_header_route_i   (8'd0),
    .in_4_flit_payload_i        (16'd0),
    .in_4_credit_o              (switches_0_in_4_credit),
    .in_5_valid_i               (1'b0),
    .in_5_vc_i                  (1'b0),
    .in_5_flit_head_i           (1'b0),
    .in_5_flit_tail_i           (1'b0),
    .in_5_flit_header_source_i  (2'd0),
    .in_5_flit_header_route_i   (8'd0),
    .in_5_flit_payload_i        (16'd0),
    .in_5_credit_o              (switches_0_in_5_credit),
    .in_6_valid_i               (1'b0),
    .in_6_vc_i                  (1'b0),
    .in_6_flit_head_i           (1'b0),
    .in_6_flit_tail_i           (1'b0),
    .in_6_flit_header_source_i  (2'd0),
    .in_6_flit_header_route_i   (8'd0),
    .in_6_flit_payload_i        (16'd0),
    .in_6_credit_o              (switches_0_in_6_credit),
    .in_7_valid_i               (1'b0),
    .in_7_vc_i                  (1'b0),
    .in_7_flit_head_i           (1'b0),
    .in_7_flit_tail_i           (1'b0),
    .in_7_flit_header_source_i  (2'd0),
    .in_7_flit_header_route_i   (8'd0),
    .in_7_flit_payload_i        (16'd0),
    .in_7_credit_o              (switches_0_in_7_credit),
    .out_0_valid_o              (switches_0_out_0_valid),
    .out_0_vc_o                 (switches_0_out_0_vc),
    .out_0_flit_head_o          (switches_0_out_0_flit_head),
    .out_0_flit_tail_o          (switches_0_out_0_flit_tail),
    .out_0_flit_header_source_o (switches_0_out_0_flit_header_source),
    .out_0_flit_header_route_o  (switches_0_out_0_flit_header_route),
    .out_0_flit_payload_o       (switches_0_out_0_flit_payload),
    .out_0_credit_i             (adapters_0_in_credit),
    .out_1_valid_o              (switches_0_out_1_valid),
    .out_1_vc_o                 (switches_0_out_1_vc),
    .out_1_flit_head_o          (switches_0_out_1_flit_head),
    .out_1_flit_tail_o          (switches_0_out_1_flit_tail),
    .out_1_flit_header_source_o (switches_0_out_1_flit_header_source),
    .out_1_flit_header_route_o  (switches_0_out_1_flit_header_route),
    .out_1_flit_payload_o       (switches_0_out_1_flit_payload),
    .out_1_credit_i             (adapters_1_in_credit),
    .out_2_valid_o              (switches_0_out_2_valid),
    .out_2_vc_o                 (switches_0_out_2_vc),
    .out_2_flit_head_o          (switches_0_out_2_flit_head),
    .out_2_flit_tail_o          (switches_0_out_2_flit_tail),
    .out_2_flit_header_source_o (switches_0_out_2_flit_header_source),
    .out_2_flit_header_route_o  (switches_0_out_2_flit_header_route),
    .out_2_flit_payload_o       (switches_0_out_2_flit_payload),
    .out_2_credit_i             (adapters_2_in_credit),
    .out_3_valid_o              (switches_0_out_3_valid),
    .out_3_vc_o                 (switches_0_out_3_vc),
    .out_3_flit_head_o          (switches_0_out_3_flit_head),
    .out_3_flit_tail_o          (switches_0_out_3_flit_tail),
    .out_3_flit_header_source_o (switches_0_out_3_flit_header_source),
    .out_3_flit_header_route_o  (switches_0_out_3_flit_header_route),
    .out_3_flit_payload_o       (switches_0_out_3_flit_payload),
    .out_3_credit_i             (adapters_3_in_credit),
    .out_4_valid_o              (switches_0_out_4_valid),
    .out_4_vc_o                 (switches_0_out_4_vc),
    .out_4_flit_head_o          (switches_0_out_4_flit_head),
    .out_4_flit_tail_o          (switches_0_out_4_flit_tail),
    .out_4_flit_header_source_o (switches_0_out_4_flit_header_source),
    .out_4_flit_header_route_o  (switches_0_out_4_flit_header_route),
    .out_4_flit_payload_o       (switches_0_out_4_flit_payload),
    .out_4_credit_i             (1'b0),
    .out_5_valid_o              (switches_0_out_5_valid),
    .out_5_vc_o                 (switches_0_out_5_vc),
    .out_5_flit_head_o          (switches_0_out_5_flit_head),
    .out_5_flit_tail_o          (switches_0_out_5_flit_tail),
    .out_5_flit_header_source_o (switches_0_out_5_flit_header_source),
    .out_5_flit_header_route_o  (switches_0_out_5_flit_header_route),
    .out_5_flit_payload_o       (switches_0_out_5_flit_payload),
    .out_5_credit_i             (1'b0),
    .out_6_valid_o              (switches_0_out_6_valid),
    .out_6_vc_o                 (switches_0_out_6_vc),
    .out_6_flit_head_o          (switches_0_out_6_flit_head),
    .out_6_flit_tail_o          (switches_0_out_6_flit_tail),
    .out_6_flit_header_source_o (switches_0_out_6_flit_header_source),
    .out_6_flit_header_route_o  (switches_0_out_6_flit_header_route),
    .out_6_flit_payload_o       (switches_0_out_6_flit_payload),
    .out_6_credit_i             (1'b0),
    .out_7_valid_o              (switches_0_out_7_valid),
    .out_7_vc_o                 (switches_0_out_7_vc),
    .out_7_flit_head_o          (switches_0_out_7_flit_head),
    .out_7_flit_tail_o          (switches_0_out_7_flit_tail),
    .out_7_flit_header_source_o (switches_0_out_7_flit_header_source),
    .out_7_flit_header_route_o  (switches_0_out_7_flit_header_route),
    .out_7_flit_payload_o       (switches_0_out_7_flit_payload),
    .out_7_credit_i             (1'b0)
  );

  wire unused =
      &{switches_0_in_4_credit,
      switches_0_in_5_credit,
      switches_0_in_6_credit,
      switches_0_in_7_credit,
      switches_0_out_4_valid,
      switches_0_out_4_vc,
      switches_0_out_4_flit_head,
      switches_0_out_4_flit_tail,
      switches_0_out_4_flit_header_source,
      switches_0_out_4_flit_header_route,
      switches_0_out_4_flit_payload,
      switches_0_out_5_valid,
      switches_0_out_5_vc,
      switches_0_out_5_flit_head,
      switches_0_out_5_flit_tail,
      switches_0_out_5_flit_header_source,
      switches_0_out_5_flit_header_route,
      switches_0_out_5_flit_payload,
      switches_0_out_6_valid,
      switches_0_out_6_vc,
      switches_0_out_6_flit_head,
      switches_0_out_6_flit_tail,
      switches_0_out_6_flit_header_source,
      switches_0_out_6_flit_header_route,
      switches_0_out_6_flit_payload,
      switches_0_out_7_valid,
      switches_0_out_7_vc,
      switches_0_out_7_flit_head,
      switches_0_out_7_flit_tail,
      switches_0_out_7_flit_header_source,
      switches_0_out_7_flit_header_route,
      switches_0_out_7_flit_payload,
      1'b0};

endmodule

`default_nettype wire
