// Generated from weft.chip.switch2.OutputPort. Do not edit.
// - nodes = 4
// - switchesPerRoute = 1
// - flitBits = 16
// - inputFlits = 32
// - centralBufferFlits = 0
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module output_port_fd62caab (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [7:0]  request_i,
  input  wire [7:0]  tails_i,
  output wire [7:0]  grant_o,
  output wire [7:0]  clear_o,

  input  wire [1:0]  crossbar_0_header_source_i,
  input  wire [7:0]  crossbar_0_header_route_i,
  input  wire [15:0] crossbar_0_payload_i,

  input  wire [1:0]  crossbar_1_header_source_i,
  input  wire [7:0]  crossbar_1_header_route_i,
  input  wire [15:0] crossbar_1_payload_i,

  input  wire [1:0]  crossbar_2_header_source_i,
  input  wire [7:0]  crossbar_2_header_route_i,
  input  wire [15:0] crossbar_2_payload_i,

  input  wire [1:0]  crossbar_3_header_source_i,
  input  wire [7:0]  crossbar_3_header_route_i,
  input  wire [15:0] crossbar_3_payload_i,

  input  wire [1:0]  crossbar_4_header_source_i,
  input  wire [7:0]  crossbar_4_header_route_i,
  input  wire [15:0] crossbar_4_payload_i,

  input  wire [1:0]  crossbar_5_header_source_i,
  input  wire [7:0]  crossbar_5_header_route_i,
  input  wire [15:0] crossbar_5_payload_i,

  input  wire [1:0]  crossbar_6_header_source_i,
  input  wire [7:0]  crossbar_6_header_route_i,
  input  wire [15:0] crossbar_6_payload_i,

  input  wire [1:0]  crossbar_7_header_source_i,
  input  wire [7:0]  crossbar_7_header_route_i,
  input  wire [15:0] crossbar_7_payload_i,

  input  wire [7:0]  withdrawal_queued_i,
  input  wire [7:0]  withdrawal_readable_i,
  output wire        withdrawal_request_o,
  output wire [2:0]  withdrawal_from_o,
  input  wire        withdrawal_granted_i,
  input  wire [2:0]  withdrawal_extent_more_i,
  input  wire        withdrawal_extent_tail_i,

  input  wire [1:0]  words_header_source_i,
  input  wire [7:0]  words_header_route_i,
  input  wire [15:0] words_payloads_0_i,
  input  wire [15:0] words_payloads_1_i,
  input  wire [15:0] words_payloads_2_i,
  input  wire [15:0] words_payloads_3_i,
  input  wire [15:0] words_payloads_4_i,
  input  wire [15:0] words_payloads_5_i,
  input  wire [15:0] words_payloads_6_i,
  input  wire [15:0] words_payloads_7_i,

  output wire        link_valid_o,
  output wire        link_vc_o,
  output wire        link_flit_head_o,
  output wire        link_flit_tail_o,
  output wire [1:0]  link_flit_header_source_o,
  output wire [7:0]  link_flit_header_route_o,
  output wire [15:0] link_flit_payload_o,
  input  wire        link_credit_i
);

  reg [7:0] owner_q;
  reg [2:0] following_q;
  reg chunk_ends_packet_q;
  reg sent_q;
  reg sent_head_q;
  reg sent_tail_q;
  reg sent_from_buffer_q;
  reg [2:0] sent_from_q;
  wire [7:0] arbiter_grant;
  wire [5:0] credits_left;

  wire owned_1 = owner_q == 8'd0;
  wire owned = !owned_1;
  wire able_1 = following_q == 3'd0;
  wire able = able_1 && (credits_left != 6'd0);
  wire [7:0] wanting = able ? request_i | withdrawal_readable_i : 8'd0;
  wire [7:0] winner = owned ? owner_q & wanting : arbiter_grant;
  assign grant_o = winner & request_i;
  wire [7:0] clear_1 = owned ? owner_q : (withdrawal_queued_i != 8'd0) ? 8'd0 : 8'd255;
  assign clear_o = able ? clear_1 : 8'd0;
  assign withdrawal_request_o =
      ((winner & withdrawal_readable_i) != 8'd0) &&
      (credits_left >= 6'd8);
  assign withdrawal_from_o =
      {(winner & 8'd240) != 8'd0,
      (winner & 8'd204) != 8'd0,
      (winner & 8'd170) != 8'd0};
  assign link_valid_o = sent_q;
  assign link_vc_o = 1'b0;
  assign link_flit_head_o = sent_head_q;
  assign link_flit_tail_o = sent_tail_q;
  assign link_flit_header_source_o =
      sent_from_buffer_q ? words_header_source_i :
      (sent_from_q == 3'd0) ? crossbar_0_header_source_i :
      (sent_from_q == 3'd1) ? crossbar_1_header_source_i :
      (sent_from_q == 3'd2) ? crossbar_2_header_source_i :
      (sent_from_q == 3'd3) ? crossbar_3_header_source_i :
      (sent_from_q == 3'd4) ? crossbar_4_header_source_i :
      (sent_from_q == 3'd5) ? crossbar_5_header_source_i :
      (sent_from_q == 3'd6) ? crossbar_6_header_source_i :
      crossbar_7_header_source_i;
  assign link_flit_header_route_o =
      sent_from_buffer_q ? words_header_route_i :
      (sent_from_q == 3'd0) ? crossbar_0_header_route_i :
      (sent_from_q == 3'd1) ? crossbar_1_header_route_i :
      (sent_from_q == 3'd2) ? crossbar_2_header_route_i :
      (sent_from_q == 3'd3) ? crossbar_3_header_route_i :
      (sent_from_q == 3'd4) ? crossbar_4_header_route_i :
      (sent_from_q == 3'd5) ? crossbar_5_header_route_i :
      (sent_from_q == 3'd6) ? crossbar_6_header_route_i :
      crossbar_7_header_route_i;
  wire [15:0] link_flit_payload_1 =
      (sent_from_q == 3'd0) ? words_payloads_0_i :
      (sent_from_q == 3'd1) ? words_payloads_1_i :
      (sent_from_q == 3'd2) ? words_payloads_2_i :
      (sent_from_q == 3'd3) ? words_payloads_3_i :
      (sent_from_q == 3'd4) ? words_payloads_4_i :
      (sent_from_q == 3'd5) ? words_payloads_5_i :
      (sent_from_q == 3'd6) ? words_payloads_6_i :
      words_payloads_7_i;
  assign link_flit_payload_o =
      sent_from_buffer_q ? link_flit_payload_1 :
      (sent_from_q == 3'd0) ? crossbar_0_payload_i :
      (sent_from_q == 3'd1) ? crossbar_1_payload_i :
      (sent_from_q == 3'd2) ? crossbar_2_payload_i :
      (sent_from_q == 3'd3) ? crossbar_3_payload_i :
      (sent_from_q == 3'd4) ? crossbar_4_payload_i :
      (sent_from_q == 3'd5) ? crossbar_5_payload_i :
      (sent_from_q == 3'd6) ? crossbar_6_payload_i :
      crossbar_7_payload_i;
  wire starting = (grant_o != 8'd0) || withdrawal_granted_i;
  wire streaming = !able_1;
  wire moved_tail =
      withdrawal_granted_i ? withdrawal_extent_tail_i :
      (grant_o & tails_i) != 8'd0;
  wire [2:0] moved_more = withdrawal_granted_i ? withdrawal_extent_more_i : 3'd0;

  round_robin_arbiter_requesters8 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (owned ? 8'd0 : wanting),
    .accept_i  (starting),
    .grant_o   (arbiter_grant)
  );

  credits_slots32 u_credits (
    .clk_i    (clk_i),
    .rst_i    (rst_i),
    .spend_i  (starting || streaming),
    .refund_i (link_credit_i),
    .left_o   (credits_left)
  );

  always @(posedge clk_i) begin
    if (starting) begin
      chunk_ends_packet_q <= moved_tail;
      sent_head_q <= owned_1;
      sent_tail_q <= moved_tail && (moved_more == 3'd0);
      sent_from_buffer_q <= withdrawal_granted_i;
      sent_from_q <=
          {(grant_o & 8'd240) != 8'd0,
          (grant_o & 8'd204) != 8'd0,
          (grant_o & 8'd170) != 8'd0};
    end else if (streaming) begin
      sent_head_q <= 1'b0;
      sent_tail_q <= chunk_ends_packet_q && (following_q == 3'd1);
      sent_from_q <= sent_from_q + 3'd1;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      owner_q <= 8'd0;
      following_q <= 3'd0;
      sent_q <= 1'b0;
    end else begin
      if (starting) begin
        owner_q <= moved_tail ? 8'd0 : winner;
        following_q <= moved_more;
      end else if (streaming) begin
        following_q <= following_q - 3'd1;
      end
      sent_q <= starting || streaming;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    owner_q = 8'd0;
    following_q = 3'd0;
    chunk_ends_packet_q = 1'b0;
    sent_q = 1'b0;
    sent_head_q = 1'b0;
    sent_tail_q = 1'b0;
    sent_from_buffer_q = 1'b0;
    sent_from_q = 3'd0;
  end
`endif

endmodule

`default_nettype wire
