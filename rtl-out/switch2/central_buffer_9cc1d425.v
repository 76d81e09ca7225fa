// Generated from weft.chip.switch2.CentralBuffer. Do not edit.
// - nodes = 64
// - switchesPerRoute = 4
// - flitBits = 64
// - inputFlits = 32
// - centralBufferFlits = 2048
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module central_buffer_9cc1d425 (
  input  wire        clk_i,
  input  wire        rst_i,

  output wire        deposits_0_room_o,
  input  wire        deposits_0_request_i,
  input  wire [2:0]  deposits_0_chunk_to_i,
  input  wire        deposits_0_chunk_head_i,
  input  wire [2:0]  deposits_0_chunk_extent_more_i,
  input  wire        deposits_0_chunk_extent_tail_i,
  output wire        deposits_0_granted_o,

  output wire        deposits_1_room_o,
  input  wire        deposits_1_request_i,
  input  wire [2:0]  deposits_1_chunk_to_i,
  input  wire        deposits_1_chunk_head_i,
  input  wire [2:0]  deposits_1_chunk_extent_more_i,
  input  wire        deposits_1_chunk_extent_tail_i,
  output wire        deposits_1_granted_o,

  output wire        deposits_2_room_o,
  input  wire        deposits_2_request_i,
  input  wire [2:0]  deposits_2_chunk_to_i,
  input  wire        deposits_2_chunk_head_i,
  input  wire [2:0]  deposits_2_chunk_extent_more_i,
  input  wire        deposits_2_chunk_extent_tail_i,
  output wire        deposits_2_granted_o,

  output wire        deposits_3_room_o,
  input  wire        deposits_3_request_i,
  input  wire [2:0]  deposits_3_chunk_to_i,
  input  wire        deposits_3_chunk_head_i,
  input  wire [2:0]  deposits_3_chunk_extent_more_i,
  input  wire        deposits_3_chunk_extent_tail_i,
  output wire        deposits_3_granted_o,

  output wire        deposits_4_room_o,
  input  wire        deposits_4_request_i,
  input  wire [2:0]  deposits_4_chunk_to_i,
  input  wire        deposits_4_chunk_head_i,
  input  wire [2:0]  deposits_4_chunk_extent_more_i,
  input  wire        deposits_4_chunk_extent_tail_i,
  output wire        deposits_4_granted_o,

  output wire        deposits_5_room_o,
  input  wire        deposits_5_request_i,
  input  wire [2:0]  deposits_5_chunk_to_i,
  input  wire        deposits_5_chunk_head_i,
  input  wire [2:0]  deposits_5_chunk_extent_more_i,
  input  wire        deposits_5_chunk_extent_tail_i,
  output wire        deposits_5_granted_o,

  output wire        deposits_6_room_o,
  input  wire        deposits_6_request_i,
  input  wire [2:0]  deposits_6_chunk_to_i,
  input  wire        deposits_6_chunk_head_i,
  input  wire [2:0]  deposits_6_chunk_extent_more_i,
  input  wire        deposits_6_chunk_extent_tail_i,
  output wire        deposits_6_granted_o,

  output wire        deposits_7_room_o,
  input  wire        deposits_7_request_i,
  input  wire [2:0]  deposits_7_chunk_to_i,
  input  wire        deposits_7_chunk_head_i,
  input  wire [2:0]  deposits_7_chunk_extent_more_i,
  input  wire        deposits_7_chunk_extent_tail_i,
  output wire        deposits_7_granted_o,

  input  wire [5:0]  inputs_0_header_source_i,
  input  wire [31:0] inputs_0_header_route_i,
  input  wire [63:0] inputs_0_payload_i,

  input  wire [5:0]  inputs_1_header_source_i,
  input  wire [31:0] inputs_1_header_route_i,
  input  wire [63:0] inputs_1_payload_i,

  input  wire [5:0]  inputs_2_header_source_i,
  input  wire [31:0] inputs_2_header_route_i,
  input  wire [63:0] inputs_2_payload_i,

  input  wire [5:0]  inputs_3_header_source_i,
  input  wire [31:0] inputs_3_header_route_i,
  input  wire [63:0] inputs_3_payload_i,

  input  wire [5:0]  inputs_4_header_source_i,
  input  wire [31:0] inputs_4_header_route_i,
  input  wire [63:0] inputs_4_payload_i,

  input  wire [5:0]  inputs_5_header_source_i,
  input  wire [31:0] inputs_5_header_route_i,
  input  wire [63:0] inputs_5_payload_i,

  input  wire [5:0]  inputs_6_header_source_i,
  input  wire [31:0] inputs_6_header_route_i,
  input  wire [63:0] inputs_6_payload_i,

  input  wire [5:0]  inputs_7_header_source_i,
  input  wire [31:0] inputs_7_header_route_i,
  input  wire [63:0] inputs_7_payload_i,

  output wire [7:0]  withdrawals_0_queued_o,
  output wire [7:0]  withdrawals_0_readable_o,
  input  wire        withdrawals_0_request_i,
  input  wire [2:0]  withdrawals_0_from_i,
  output wire        withdrawals_0_granted_o,
  output wire [2:0]  withdrawals_0_extent_more_o,
  output wire        withdrawals_0_extent_tail_o,

  output wire [7:0]  withdrawals_1_queued_o,
  output wire [7:0]  withdrawals_1_readable_o,
  input  wire        withdrawals_1_request_i,
  input  wire [2:0]  withdrawals_1_from_i,
  output wire        withdrawals_1_granted_o,
  output wire [2:0]  withdrawals_1_extent_more_o,
  output wire        withdrawals_1_extent_tail_o,

  output wire [7:0]  withdrawals_2_queued_o,
  output wire [7:0]  withdrawals_2_readable_o,
  input  wire        withdrawals_2_request_i,
  input  wire [2:0]  withdrawals_2_from_i,
  output wire        withdrawals_2_granted_o,
  output wire [2:0]  withdrawals_2_extent_more_o,
  output wire        withdrawals_2_extent_tail_o,

  output wire [7:0]  withdrawals_3_queued_o,
  output wire [7:0]  withdrawals_3_readable_o,
  input  wire        withdrawals_3_request_i,
  input  wire [2:0]  withdrawals_3_from_i,
  output wire        withdrawals_3_granted_o,
  output wire [2:0]  withdrawals_3_extent_more_o,
  output wire        withdrawals_3_extent_tail_o,

  output wire [7:0]  withdrawals_4_queued_o,
  output wire [7:0]  withdrawals_4_readable_o,
  input  wire        withdrawals_4_request_i,
  input  wire [2:0]  withdrawals_4_from_i,
  output wire        withdrawals_4_granted_o,
  output wire [2:0]  withdrawals_4_extent_more_o,
  output wire        withdrawals_4_extent_tail_o,

  output wire [7:0]  withdrawals_5_queued_o,
  output wire [7:0]  withdrawals_5_readable_o,
  input  wire        withdrawals_5_request_i,
  input  wire [2:0]  withdrawals_5_from_i,
  output wire        withdrawals_5_granted_o,
  output wire [2:0]  withdrawals_5_extent_more_o,
  output wire        withdrawals_5_extent_tail_o,

  output wire [7:0]  withdrawals_6_queued_o,
  output wire [7:0]  withdrawals_6_readable_o,
  input  wire        withdrawals_6_request_i,
  input  wire [2:0]  withdrawals_6_from_i,
  output wire        withdrawals_6_granted_o,
  output wire [2:0]  withdrawals_6_extent_more_o,
  output wire        withdrawals_6_extent_tail_o,

  output wire [7:0]  withdrawals_7_queued_o,
  output wire [7:0]  withdrawals_7_readable_o,
  input  wire        withdrawals_7_request_i,
  input  wire [2:0]  withdrawals_7_from_i,
  output wire        withdrawals_7_granted_o,
  output wire [2:0]  withdrawals_7_extent_more_o,
  output wire        withdrawals_7_extent_tail_o,

  output wire [5:0]  words_header_source_o,
  output wire [31:0] words_header_route_o,
  output wire [63:0] words_payloads_0_o,
  output wire [63:0] words_payloads_1_o,
  output wire [63:0] words_payloads_2_o,
  output wire [63:0] words_payloads_3_o,
  output wire [63:0] words_payloads_4_o,
  output wire [63:0] words_payloads_5_o,
  output wire [63:0] words_payloads_6_o,
  output wire [63:0] words_payloads_7_o
);

  wire [7:0] write_arbiter_request;
  wire [7:0] write_arbiter_grant;
  wire [7:0] read_arbiter_request;
  wire [7:0] read_arbiter_grant;
  wire queues_append_valid;
  wire [7:0] queues_appended_chunk;
  wire queues_room;
  wire queues_remove_valid;
  wire [2:0] queues_removed_extent_more;
  wire queues_removed_extent_tail;
  wire [7:0] queues_removed_chunk;
  wire [63:0] queues_queued;
  wire [63:0] queues_readable;
  wire [5:0] banks_words_header_source;
  wire [31:0] banks_words_header_route;
  wire [63:0] banks_words_payloads_0;
  wire [63:0] banks_words_payloads_1;
  wire [63:0] banks_words_payloads_2;
  wire [63:0] banks_words_payloads_3;
  wire [63:0] banks_words_payloads_4;
  wire [63:0] banks_words_payloads_5;
  wire [63:0] banks_words_payloads_6;
  wire [63:0] banks_words_payloads_7;

  assign deposits_0_room_o = queues_room;
  assign deposits_0_granted_o = write_arbiter_grant[0];
  assign deposits_1_room_o = queues_room;
  assign deposits_1_granted_o = write_arbiter_grant[1];
  assign deposits_2_room_o = queues_room;
  assign deposits_2_granted_o = write_arbiter_grant[2];
  assign deposits_3_room_o = queues_room;
  assign deposits_3_granted_o = write_arbiter_grant[3];
  assign deposits_4_room_o = queues_room;
  assign deposits_4_granted_o = write_arbiter_grant[4];
  assign deposits_5_room_o = queues_room;
  assign deposits_5_granted_o = write_arbiter_grant[5];
  assign deposits_6_room_o = queues_room;
  assign deposits_6_granted_o = write_arbiter_grant[6];
  assign deposits_7_room_o = queues_room;
  assign deposits_7_granted_o = write_arbiter_grant[7];
  assign withdrawals_0_queued_o = queues_queued[7:0];
  assign withdrawals_0_readable_o = queues_readable[7:0];
  assign withdrawals_0_granted_o = read_arbiter_grant[0];
  assign withdrawals_0_extent_more_o = queues_removed_extent_more;
  assign withdrawals_0_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_1_queued_o = queues_queued[15:8];
  assign withdrawals_1_readable_o = queues_readable[15:8];
  assign withdrawals_1_granted_o = read_arbiter_grant[1];
  assign withdrawals_1_extent_more_o = queues_removed_extent_more;
  assign withdrawals_1_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_2_queued_o = queues_queued[23:16];
  assign withdrawals_2_readable_o = queues_readable[23:16];
  assign withdrawals_2_granted_o = read_arbiter_grant[2];
  assign withdrawals_2_extent_more_o = queues_removed_extent_more;
  assign withdrawals_2_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_3_queued_o = queues_queued[31:24];
  assign withdrawals_3_readable_o = queues_readable[31:24];
  assign withdrawals_3_granted_o = read_arbiter_grant[3];
  assign withdrawals_3_extent_more_o = queues_removed_extent_more;
  assign withdrawals_3_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_4_queued_o = queues_queued[39:32];
  assign withdrawals_4_readable_o = queues_readable[39:32];
  assign withdrawals_4_granted_o = read_arbiter_grant[4];
  assign withdrawals_4_extent_more_o = queues_removed_extent_more;
  assign withdrawals_4_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_5_queued_o = queues_queued[47:40];
  assign withdrawals_5_readable_o = queues_readable[47:40];
  assign withdrawals_5_granted_o = read_arbiter_grant[5];
  assign withdrawals_5_extent_more_o = queues_removed_extent_more;
  assign withdrawals_5_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_6_queued_o = queues_queued[55:48];
  assign withdrawals_6_readable_o = queues_readable[55:48];
  assign withdrawals_6_granted_o = read_arbiter_grant[6];
  assign withdrawals_6_extent_more_o = queues_removed_extent_more;
  assign withdrawals_6_extent_tail_o = queues_removed_extent_tail;
  assign withdrawals_7_queued_o = queues_queued[63:56];
  assign withdrawals_7_readable_o = queues_readable[63:56];
  assign withdrawals_7_granted_o = read_arbiter_grant[7];
  assign withdrawals_7_extent_more_o = queues_removed_extent_more;
  assign withdrawals_7_extent_tail_o = queues_removed_extent_tail;
  assign words_header_source_o = banks_words_header_source;
  assign words_header_route_o = banks_words_header_route;
  assign words_payloads_0_o = banks_words_payloads_0;
  assign words_payloads_1_o = banks_words_payloads_1;
  assign words_payloads_2_o = banks_words_payloads_2;
  assign words_payloads_3_o = banks_words_payloads_3;
  assign words_payloads_4_o = banks_words_payloads_4;
  assign words_payloads_5_o = banks_words_payloads_5;
  assign words_payloads_6_o = banks_words_payloads_6;
  assign words_payloads_7_o = banks_words_payloads_7;
  assign write_arbiter_request =
      {deposits_7_request_i,
      deposits_6_request_i,
      deposits_5_request_i,
      deposits_4_request_i,
      deposits_3_request_i,
      deposits_2_request_i,
      deposits_1_request_i,
      deposits_0_request_i};
  assign read_arbiter_request =
      {withdrawals_7_request_i,
      withdrawals_6_request_i,
      withdrawals_5_request_i,
      withdrawals_4_request_i,
      withdrawals_3_request_i,
      withdrawals_2_request_i,
      withdrawals_1_request_i,
      withdrawals_0_request_i};
  assign queues_append_valid = write_arbiter_request != 8'd0;
  wire [2:0] chunk_to =
      (write_arbiter_grant[0] ? deposits_0_chunk_to_i : 3'd0) |
      (write_arbiter_grant[1] ? deposits_1_chunk_to_i : 3'd0) |
      (write_arbiter_grant[2] ? deposits_2_chunk_to_i : 3'd0) |
      (write_arbiter_grant[3] ? deposits_3_chunk_to_i : 3'd0) |
      (write_arbiter_grant[4] ? deposits_4_chunk_to_i : 3'd0) |
      (write_arbiter_grant[5] ? deposits_5_chunk_to_i : 3'd0) |
      (write_arbiter_grant[6] ? deposits_6_chunk_to_i : 3'd0) |
      (write_arbiter_grant[7] ? deposits_7_chunk_to_i : 3'd0);
  wire [2:0] writer =
      {(write_arbiter_grant & 8'd240) != 8'd0,
      (write_arbiter_grant & 8'd204) != 8'd0,
      (write_arbiter_grant & 8'd170) != 8'd0};
  wire [2:0] chunk_extent_more_1 =
      write_arbiter_grant[0] ? deposits_0_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_2 =
      write_arbiter_grant[1] ? deposits_1_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_3 =
      write_arbiter_grant[2] ? deposits_2_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_4 =
      write_arbiter_grant[3] ? deposits_3_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_5 =
      write_arbiter_grant[4] ? deposits_4_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_6 =
      write_arbiter_grant[5] ? deposits_5_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_7 =
      write_arbiter_grant[6] ? deposits_6_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more_8 =
      write_arbiter_grant[7] ? deposits_7_chunk_extent_more_i :
      3'd0;
  wire [2:0] chunk_extent_more =
      chunk_extent_more_1 |
      chunk_extent_more_2 |
      chunk_extent_more_3 |
      chunk_extent_more_4 |
      chunk_extent_more_5 |
      chunk_extent_more_6 |
      chunk_extent_more_7 |
      chunk_extent_more_8;
  wire chunk_extent_tail =
      (write_arbiter_grant[0] && deposits_0_chunk_extent_tail_i) ||
      (write_arbiter_grant[1] && deposits_1_chunk_extent_tail_i) ||
      (write_arbiter_grant[2] && deposits_2_chunk_extent_tail_i) ||
      (write_arbiter_grant[3] && deposits_3_chunk_extent_tail_i) ||
      (write_arbiter_grant[4] && deposits_4_chunk_extent_tail_i) ||
      (write_arbiter_grant[5] && deposits_5_chunk_extent_tail_i) ||
      (write_arbiter_grant[6] && deposits_6_chunk_extent_tail_i) ||
      (write_arbiter_grant[7] && deposits_7_chunk_extent_tail_i);
  assign queues_remove_valid = read_arbiter_request != 8'd0;
  wire [2:0] queues_remove_data_1 =
      (read_arbiter_grant[0] ? withdrawals_0_from_i : 3'd0) |
      (read_arbiter_grant[1] ? withdrawals_1_from_i : 3'd0) |
      (read_arbiter_grant[2] ? withdrawals_2_from_i : 3'd0) |
      (read_arbiter_grant[3] ? withdrawals_3_from_i : 3'd0) |
      (read_arbiter_grant[4] ? withdrawals_4_from_i : 3'd0) |
      (read_arbiter_grant[5] ? withdrawals_5_from_i : 3'd0) |
      (read_arbiter_grant[6] ? withdrawals_6_from_i : 3'd0) |
      (read_arbiter_grant[7] ? withdrawals_7_from_i : 3'd0);
  wire [5:0] queues_remove_data_2 =
      {(read_arbiter_grant & 8'd240) != 8'd0,
      (read_arbiter_grant & 8'd204) != 8'd0,
      (read_arbiter_grant & 8'd170) != 8'd0,
      queues_remove_data_1};
  wire chunk_head =
      (write_arbiter_grant[0] && deposits_0_chunk_head_i) ||
      (write_arbiter_grant[1] && deposits_1_chunk_head_i) ||
      (write_arbiter_grant[2] && deposits_2_chunk_head_i) ||
      (write_arbiter_grant[3] && deposits_3_chunk_head_i) ||
      (write_arbiter_grant[4] && deposits_4_chunk_head_i) ||
      (write_arbiter_grant[5] && deposits_5_chunk_head_i) ||
      (write_arbiter_grant[6] && deposits_6_chunk_head_i) ||
      (write_arbiter_grant[7] && deposits_7_chunk_head_i);

  round_robin_arbiter_requesters8 u_write_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (write_arbiter_request),
    .accept_i  (1'b1),
    .grant_o   (write_arbiter_grant)
  );

  round_robin_arbiter_requesters8 u_read_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (read_arbiter_request),
    .accept_i  (1'b1),
    .grant_o   (read_arbiter_grant)
  );

  chunk_queues_chunks256_lut u_queues (
    .clk_i                  (clk_i),
    .rst_i                  (rst_i),
    .append_valid_i         (queues_append_valid),
    .append_data_i          ({chunk_to, writer}),
    .appended_extent_more_i (chunk_extent_more),
    .appended_extent_tail_i (chunk_extent_tail),
    .appended_chunk_o       (queues_appended_chunk),
    .room_o                 (queues_room),
    .remove_valid_i         (queues_remove_valid),
    .remove_data_i          (queues_remove_data_2),
    .removed_extent_more_o  (queues_removed_extent_more),
    .removed_extent_tail_o  (queues_removed_extent_tail),
    .removed_chunk_o        (queues_removed_chunk),
    .queued_o               (queues_queued),
    .readable_o             (queues_readable)
  );

  banks_d40874a0 u_banks (
    .clk_i                    (clk_i),
    .rst_i                    (rst_i),
    .write_valid_i            (queues_append_valid),
    .write_data_chunk_i       (queues_appended_chunk),
    .write_data_more_i        (chunk_extent_more),
    .write_from_i             (writer),
    .write_head_i             (chunk_head),
    .inputs_0_header_source_i (inputs_0_header_source_i),
    .inputs_0_header_route_i  (inputs_0_header_route_i),
    .inputs_0_payload_i       (inputs_0_payload_i),
    .inputs_1_header_source_i (inputs_1_header_source_i),
    .inputs_1_header_route_i  (inputs_1_header_route_i),
    .inputs_1_payload_i       (inputs_1_payload_i),
    .inputs_2_header_source_i (inputs_2_header_source_i),
    .inputs_2_header_route_i  (inputs_2_header_route_i),
    .inputs_2_payload_i       (inputs_2_payload_i),
    .inputs_3_header_source_i (inputs_3_header_source_i),
    .inputs_3_header_route_i  (inputs_3_header_route_i),
    .inputs_3_payload_i       (inputs_3_payload_i),
    .inputs_4_header_source_i (inputs_4_header_source_i),
    .inputs_4_header_route_i  (inputs_4_header_route_i),
    .inputs_4_payload_i       (inputs_4_payload_i),
    .inputs_5_header_source_i (inputs_5_header_source_i),
    .inputs_5_header_route_i  (inputs_5_header_route_i),
    .inputs_5_payload_i       (inputs_5_payload_i),
    .inputs_6_header_source_i (inputs_6_header_source_i),
    .inputs_6_header_route_i  (inputs_6_header_route_i),
    .inputs_6_payload_i       (inputs_6_payload_i),
    .inputs_7_header_source_i (inputs_7_header_source_i),
    .inputs_7_header_route_i  (inputs_7_header_route_i),
    .inputs_7_payload_i       (inputs_7_payload_i),
    .read_valid_i             (queues_remove_valid),
    .read_data_chunk_i        (queues_removed_chunk),
    .read_data_more_i         (queues_removed_extent_more),
    .words_header_source_o    (banks_words_header_source),
    .words_header_route_o     (banks_words_header_route),
    .words_payloads_0_o       (banks_words_payloads_0),
    .words_payloads_1_o       (banks_words_payloads_1),
    .words_payloads_2_o       (banks_words_payloads_2),
    .words_payloads_3_o       (banks_words_payloads_3),
    .words_payloads_4_o       (banks_words_payloads_4),
    .words_payloads_5_o       (banks_words_payloads_5),
    .words_payloads_6_o       (banks_words_payloads_6),
    .words_payloads_7_o       (banks_words_payloads_7)
  );

endmodule

`default_nettype wire
