// Generated from weft.chip.router.Injector. Do not edit.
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

module injector_47059dbb (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       address_i,

  input  wire       in_0_tvalid,
  output wire       in_0_tready,
  input  wire       in_0_tlast,
  input  wire       in_0_tdest,
  input  wire [7:0] in_0_tdata,

  output wire       link_valid_o,
  output wire       link_vc_o,
  output wire       link_flit_head_o,
  output wire       link_flit_tail_o,
  output wire       link_flit_header_source_o,
  output wire       link_flit_header_route_o,
  output wire [7:0] link_flit_payload_o,
  input  wire       link_credit_i
);

  reg mid_packet_0_q;
  reg held_vc_0_q;
  reg route_0_q;
  reg sent_q;
  reg sent_network_q;
  reg sent_head_q;
  reg sent_tail_q;
  reg [7:0] sent_payload_q;
  wire arbiter_request;
  wire arbiter_grant;
  wire downstream_send_data_head;
  wire downstream_send_data_tail;
  wire downstream_vc;
  wire downstream_room;
  wire downstream_open;

  assign in_0_tready = arbiter_grant;
  assign link_valid_o = sent_q;
  assign link_vc_o = held_vc_0_q;
  assign link_flit_head_o = sent_head_q;
  assign link_flit_tail_o = sent_tail_q;
  assign link_flit_header_source_o = address_i;
  assign link_flit_header_route_o = route_0_q;
  assign link_flit_payload_o = sent_payload_q;
  wire arbiter_request_1 = !mid_packet_0_q ? downstream_open : downstream_room >> held_vc_0_q;
  assign arbiter_request = in_0_tvalid && arbiter_request_1;
  assign downstream_send_data_head = !mid_packet_0_q;
  assign downstream_send_data_tail = in_0_tlast;
  wire held_vc_0_1 = in_0_tvalid && in_0_tready;
  wire target = in_0_tdest;

  round_robin_arbiter_requesters1 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (arbiter_request),
    .accept_i  (arbiter_request),
    .grant_o   (arbiter_grant)
  );

  downstream_ad666917 u_downstream (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .send_valid_i     (arbiter_request),
    .send_data_head_i (downstream_send_data_head),
    .send_data_tail_i (downstream_send_data_tail),
    .send_data_pool_i (1'b0),
    .send_data_vc_i   (held_vc_0_q),
    .credit_i         (link_credit_i),
    .vc_o             (downstream_vc),
    .room_o           (downstream_room),
    .open_o           (downstream_open)
  );

  always @(posedge clk_i) begin
    if (held_vc_0_1) begin
      if (!mid_packet_0_q) begin
        held_vc_0_q <= downstream_vc;
        route_0_q <= target;
      end
    end
    if (arbiter_request) begin
      sent_network_q <= 1'b0;
      sent_head_q <= downstream_send_data_head;
      sent_tail_q <= downstream_send_data_tail;
      sent_payload_q <= in_0_tdata;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      mid_packet_0_q <= 1'b0;
      sent_q <= 1'b0;
    end else begin
      if (held_vc_0_1) begin
        mid_packet_0_q <= !in_0_tlast;
      end
      sent_q <= arbiter_request;
    end
  end

  wire unused = &{sent_network_q, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    mid_packet_0_q = 1'b0;
    held_vc_0_q = 1'b0;
    route_0_q = 1'b0;
    sent_q = 1'b0;
    sent_network_q = 1'b0;
    sent_head_q = 1'b0;
    sent_tail_q = 1'b0;
    sent_payload_q = 8'd0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (held_vc_0_1) begin
        if (!mid_packet_0_q) begin
          checkFails[0] = !(1'b1);
        end
      end
    end
  end
  always @(posedge clk_i) begin
    assert (!checkFails[0]);
  end
`elsif SYNTHESIS
`else
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (held_vc_0_1) begin
        if (!mid_packet_0_q) begin
          if (!(1'b1)) begin
            $display("%m: check failed: TDEST names no node");
            $stop;
          end
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
