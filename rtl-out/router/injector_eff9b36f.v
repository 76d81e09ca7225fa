// Generated from weft.chip.router.Injector. Do not edit.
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

module injector_eff9b36f (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [6:0]  address_i,

  input  wire        in_0_tvalid,
  output wire        in_0_tready,
  input  wire        in_0_tlast,
  input  wire [6:0]  in_0_tdest,
  input  wire [3:0]  in_0_tuser,
  input  wire [63:0] in_0_tdata,

  output wire        link_valid_o,
  output wire [1:0]  link_vc_o,
  output wire        link_flit_head_o,
  output wire        link_flit_tail_o,
  output wire [6:0]  link_flit_header_source_o,
  output wire [12:0] link_flit_header_route_o,
  output wire [63:0] link_flit_payload_o,
  input  wire [3:0]  link_credit_i
);

  reg mid_packet_0_q;
  reg [1:0] held_vc_0_q;
  reg [12:0] route_0_q;
  reg discarding_0_q;
  reg sent_q;
  reg sent_network_q;
  reg sent_head_q;
  reg sent_tail_q;
  reg [63:0] sent_payload_q;
  wire arbiter_request;
  wire arbiter_grant;
  wire downstream_send_data_head;
  wire downstream_send_data_tail;
  wire [1:0] downstream_vc;
  wire [3:0] downstream_room;
  wire downstream_open;

  wire stray0 = mid_packet_0_q ? discarding_0_q : in_0_tdest > 7'd95;
  assign in_0_tready = arbiter_grant || (in_0_tvalid && stray0);
  assign link_valid_o = sent_q;
  assign link_vc_o = held_vc_0_q;
  assign link_flit_head_o = sent_head_q;
  assign link_flit_tail_o = sent_tail_q;
  assign link_flit_header_source_o =
      {6'd0, address_i[0]} +
      ({6'd0, address_i[1]} * 7'd2) +
      ({6'd0, address_i[2]} * 7'd4) +
      ({6'd0, address_i[3]} * 7'd8) +
      ({5'd0, address_i[5:4]} * 7'd16) +
      ({6'd0, address_i[6]} * 7'd48);
  assign link_flit_header_route_o = route_0_q;
  assign link_flit_payload_o = sent_payload_q;
  wire arbiter_request_1 = !mid_packet_0_q ? downstream_open : downstream_room[held_vc_0_q];
  assign arbiter_request = in_0_tvalid && !stray0 && arbiter_request_1;
  assign downstream_send_data_head = !mid_packet_0_q;
  assign downstream_send_data_tail = in_0_tlast;
  wire held_vc_0_1 = in_0_tvalid && in_0_tready;
  wire [2:0] partial = {1'b0, in_0_tuser[3:2]};
  wire fits = partial >= 3'd3;
  wire [2:0] remainder = fits ? partial - 3'd3 : partial;
  wire [2:0] partial_1 = {remainder[1:0], in_0_tuser[1]};
  wire fits_1 = partial_1 >= 3'd3;
  wire [2:0] remainder_1 = fits_1 ? partial_1 - 3'd3 : partial_1;
  wire [3:0] via = {fits_1, remainder_1[1:0], in_0_tuser[0]};
  wire [2:0] partial_2 = {1'b0, in_0_tdest[6:5]};
  wire fits_2 = partial_2 >= 3'd3;
  wire [2:0] remainder_2 = fits_2 ? partial_2 - 3'd3 : partial_2;
  wire [2:0] partial_3 = {remainder_2[1:0], in_0_tdest[4]};
  wire fits_3 = partial_3 >= 3'd3;
  wire [2:0] remainder_3 = fits_3 ? partial_3 - 3'd3 : partial_3;
  wire [6:0] target = {fits_3, remainder_3[1:0], in_0_tdest[3:0]};
  wire parity = target[0] ^ target[1] ^ target[2] ^ target[3] ^ target[4] ^ target[6];

  round_robin_arbiter_requesters1 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (arbiter_request),
    .accept_i  (arbiter_request),
    .grant_o   (arbiter_grant)
  );

  downstream_ad064db4 u_downstream (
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
        route_0_q <= {1'b1, via, parity, target};
        discarding_0_q <= stray0;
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

  wire unused =
      &{sent_network_q,
      remainder[2],
      remainder_1[2],
      remainder_2[2],
      remainder_3[2],
      1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    mid_packet_0_q = 1'b0;
    held_vc_0_q = 2'd0;
    route_0_q = 13'd0;
    discarding_0_q = 1'b0;
    sent_q = 1'b0;
    sent_network_q = 1'b0;
    sent_head_q = 1'b0;
    sent_tail_q = 1'b0;
    sent_payload_q = 64'd0;
  end
`endif

`ifdef FORMAL
  reg [1:0] checkFails;
  always @* begin
    checkFails = 2'd0;
    if (!rst_i) begin
      if (held_vc_0_1) begin
        if (!mid_packet_0_q) begin
          checkFails[0] = !(in_0_tdest <= 7'd95);
          checkFails[1] = !(in_0_tuser <= 4'd11);
        end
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
      if (held_vc_0_1) begin
        if (!mid_packet_0_q) begin
          if (!(in_0_tdest <= 7'd95)) begin
            $display("%m: check failed: TDEST names no node");
            $stop;
          end
          if (!(in_0_tuser <= 4'd11)) begin
            $display("%m: check failed: TUSER names no path");
            $stop;
          end
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
