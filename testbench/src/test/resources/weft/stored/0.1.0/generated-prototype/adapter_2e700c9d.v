// Generated from weft.chip.switch2.Adapter. Do not edit.
// - chip = SwitchParams(nodes: 4, switchesPerRoute: 1, flitBits: 16, inputFlits: 32,
// | centralBufferFlits: 0, selection: LRU, linkLatency: 1, ram: LUT)
// - routesPerNode = 1
`default_nettype none

module adapter_2e700c9d #(
  parameter File_routes = "prototype_b6f5e217.network.adapters_0.routes.hex"

) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [1:0]  address_i,

  input  wire        inject_0_tvalid,
  output wire        inject_0_tready,
  input  wire        inject_0_tlast,
  input  wire [1:0]  inject_0_tdest,
  input  wire [15:0] inject_0_tdata,

  output wire        eject_0_tvalid,
  input  wire        eject_0_tready,
  output wire        eject_0_tlast,
  output wire [1:0]  eject_0_tid,
  output wire [15:0] eject_0_tdata,

  input  wire        in_valid_i,
  input  wire        in_vc_i,
  input  wire        in_flit_head_i,
  input  wire        in_flit_tail_i,
  input  wire [1:0]  in_flit_header_source_i,
  input  wire [7:0]  in_flit_header_route_i,
  input  wire [15:0] in_flit_payload_i,
  output wire        in_credit_o,

  output wire        out_valid_o,
  output wire        out_vc_o,
  output wire        out_flit_head_o,
  output wire        out_flit_tail_o,
  output wire [1:0]  out_flit_header_source_o,
  output wire [7:0]  out_flit_header_route_o,
  output wire [15:0] out_flit_payload_o,
  input  wire        out_credit_i
);

  reg mid_packet_q;
  reg staged_q;
  reg staged_head_q;
  reg staged_beat_last_q;
  reg [1:0] staged_beat_dest_q;
  reg [15:0] staged_beat_data_q;
  reg [1:0] sender_q;
  reg freed_q;
  reg [7:0] routes_read_q;
  reg [7:0] routes [0:3];
  initial $readmemh(File_routes, routes);
  wire [5:0] credits_left;
  wire link_in_credit;
  wire link_out_valid;
  wire link_out_vc;
  wire link_out_flit_head;
  wire link_out_flit_tail;
  wire [1:0] link_out_flit_header_source;
  wire [7:0] link_out_flit_header_route;
  wire [15:0] link_out_flit_payload;
  wire arrived_enq_ready;
  wire arrived_deq_valid;
  wire arrived_deq_data_last;
  wire [1:0] arrived_deq_data_id;
  wire [15:0] arrived_deq_data_data;
  wire [5:0] arrived_level;

  wire sending = staged_q && (credits_left != 6'd0);
  assign inject_0_tready = !staged_q || sending;
  assign eject_0_tvalid = arrived_deq_valid;
  assign eject_0_tlast = arrived_deq_data_last;
  assign eject_0_tid = arrived_deq_data_id;
  assign eject_0_tdata = arrived_deq_data_data;
  assign in_credit_o = freed_q;
  assign out_valid_o = link_out_valid;
  assign out_vc_o = link_out_vc;
  assign out_flit_head_o = link_out_flit_head;
  assign out_flit_tail_o = link_out_flit_tail;
  assign out_flit_header_source_o = link_out_flit_header_source;
  assign out_flit_header_route_o = link_out_flit_header_route;
  assign out_flit_payload_o = link_out_flit_payload;
  wire [1:0] source = in_flit_head_i ? in_flit_header_source_i : sender_q;
  wire staged_head_1 = inject_0_tvalid && inject_0_tready;
  wire starting = inject_0_tvalid && inject_0_tready && !mid_packet_q;

  credits_slots32 u_credits (
    .clk_i    (clk_i),
    .rst_i    (rst_i),
    .spend_i  (sending),
    .refund_i (link_in_credit),
    .left_o   (credits_left)
  );

  link_stages_d1b1815d u_link (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .in_valid_i               (sending),
    .in_vc_i                  (1'b0),
    .in_flit_head_i           (staged_head_q),
    .in_flit_tail_i           (staged_beat_last_q),
    .in_flit_header_source_i  (address_i),
    .in_flit_header_route_i   (routes_read_q),
    .in_flit_payload_i        (staged_beat_data_q),
    .in_credit_o              (link_in_credit),
    .out_valid_o              (link_out_valid),
    .out_vc_o                 (link_out_vc),
    .out_flit_head_o          (link_out_flit_head),
    .out_flit_tail_o          (link_out_flit_tail),
    .out_flit_header_source_o (link_out_flit_header_source),
    .out_flit_header_route_o  (link_out_flit_header_route),
    .out_flit_payload_o       (link_out_flit_payload),
    .out_credit_i             (out_credit_i)
  );

  fifo_068ff84d u_arrived (
    .clk_i           (clk_i),
    .rst_i           (rst_i),
    .enq_valid_i     (in_valid_i),
    .enq_ready_o     (arrived_enq_ready),
    .enq_data_last_i (in_flit_tail_i),
    .enq_data_id_i   (source),
    .enq_data_data_i (in_flit_payload_i),
    .deq_valid_o     (arrived_deq_valid),
    .deq_ready_i     (eject_0_tready),
    .deq_data_last_o (arrived_deq_data_last),
    .deq_data_id_o   (arrived_deq_data_id),
    .deq_data_data_o (arrived_deq_data_data),
    .level_o         (arrived_level)
  );

  always @(posedge clk_i) begin
    if (staged_head_1) begin
      staged_head_q <= !mid_packet_q;
      staged_beat_last_q <= inject_0_tlast;
      staged_beat_dest_q <= inject_0_tdest;
      staged_beat_data_q <= inject_0_tdata;
    end
    if (in_valid_i) begin
      sender_q <= source;
    end
    if (starting) begin
      routes_read_q <= routes[inject_0_tdest];
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      mid_packet_q <= 1'b0;
      staged_q <= 1'b0;
      freed_q <= 1'b0;
    end else begin
      staged_q <= inject_0_tvalid || !inject_0_tready;
      if (staged_head_1) begin
        mid_packet_q <= !inject_0_tlast;
      end
      freed_q <= eject_0_tvalid && eject_0_tready;
    end
  end

  wire unused = &{arrived_level, in_vc_i, in_flit_header_route_i, staged_beat_dest_q, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    mid_packet_q = 1'b0;
    staged_q = 1'b0;
    staged_head_q = 1'b0;
    staged_beat_last_q = 1'b0;
    staged_beat_dest_q = 2'd0;
    staged_beat_data_q = 16'd0;
    sender_q = 2'd0;
    freed_q = 1'b0;
    routes_read_q = 8'd0;
  end
`endif

`ifdef FORMAL
  reg [1:0] checkFails;
  always @* begin
    checkFails = 2'd0;
    if (!rst_i) begin
      if (starting) begin
        checkFails[0] = !(1'b1);
      end
      if (in_valid_i) begin
        checkFails[1] = !(arrived_enq_ready);
      end
    end
  end
  always @(posedge clk_i) begin
    assert (!checkFails[0]);
    assert (!checkFails[1]);
  end
`elsif SYNTHESIS
`else
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (starting) begin
        if (!(1'b1)) begin
          $display("%m: check failed: TDEST names no node");
          $stop;
        end
      end
      if (in_valid_i) begin
        if (!(arrived_enq_ready)) begin
          $display("%m: check failed: a flit arrived at a full adapter");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
