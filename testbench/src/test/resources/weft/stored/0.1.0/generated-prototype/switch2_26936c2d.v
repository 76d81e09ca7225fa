// Generated from weft.chip.switch2.Switch2. Do not edit.
// - nodes = 4
// - switchesPerRoute = 1
// - flitBits = 16
// - inputFlits = 32
// - centralBufferFlits = 0
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module switch2_26936c2d (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        in_0_valid_i,
  input  wire        in_0_vc_i,
  input  wire        in_0_flit_head_i,
  input  wire        in_0_flit_tail_i,
  input  wire [1:0]  in_0_flit_header_source_i,
  input  wire [7:0]  in_0_flit_header_route_i,
  input  wire [15:0] in_0_flit_payload_i,
  output wire        in_0_credit_o,

  input  wire        in_1_valid_i,
  input  wire        in_1_vc_i,
  input  wire        in_1_flit_head_i,
  input  wire        in_1_flit_tail_i,
  input  wire [1:0]  in_1_flit_header_source_i,
  input  wire [7:0]  in_1_flit_header_route_i,
  input  wire [15:0] in_1_flit_payload_i,
  output wire        in_1_credit_o,

  input  wire        in_2_valid_i,
  input  wire        in_2_vc_i,
  input  wire        in_2_flit_head_i,
  input  wire        in_2_flit_tail_i,
  input  wire [1:0]  in_2_flit_header_source_i,
  input  wire [7:0]  in_2_flit_header_route_i,
  input  wire [15:0] in_2_flit_payload_i,
  output wire        in_2_credit_o,

  input  wire        in_3_valid_i,
  input  wire        in_3_vc_i,
  input  wire        in_3_flit_head_i,
  input  wire        in_3_flit_tail_i,
  input  wire [1:0]  in_3_flit_header_source_i,
  input  wire [7:0]  in_3_flit_header_route_i,
  input  wire [15:0] in_3_flit_payload_i,
  output wire        in_3_credit_o,

  input  wire        in_4_valid_i,
  input  wire        in_4_vc_i,
  input  wire        in_4_flit_head_i,
  input  wire        in_4_flit_tail_i,
  input  wire [1:0]  in_4_flit_header_source_i,
  input  wire [7:0]  in_4_flit_header_route_i,
  input  wire [15:0] in_4_flit_payload_i,
  output wire        in_4_credit_o,

  input  wire        in_5_valid_i,
  input  wire        in_5_vc_i,
  input  wire        in_5_flit_head_i,
  input  wire        in_5_flit_tail_i,
  input  wire [1:0]  in_5_flit_header_source_i,
  input  wire [7:0]  in_5_flit_header_route_i,
  input  wire [15:0] in_5_flit_payload_i,
  output wire        in_5_credit_o,

  input  wire        in_6_valid_i,
  input  wire        in_6_vc_i,
  input  wire        in_6_flit_head_i,
  input  wire        in_6_flit_tail_i,
  input  wire [1:0]  in_6_flit_header_source_i,
  input  wire [7:0]  in_6_flit_header_route_i,
  input  wire [15:0] in_6_flit_payload_i,
  output wire        in_6_credit_o,

  input  wire        in_7_valid_i,
  input  wire        in_7_vc_i,
  input  wire        in_7_flit_head_i,
  input  wire        in_7_flit_tail_i,
  input  wire [1:0]  in_7_flit_header_source_i,
  input  wire [7:0]  in_7_flit_header_route_i,
  input  wire [15:0] in_7_flit_payload_i,
  output wire        in_7_credit_o,

  output wire        out_0_valid_o,
  output wire        out_0_vc_o,
  output wire        out_0_flit_head_o,
  output wire        out_0_flit_tail_o,
  output wire [1:0]  out_0_flit_header_source_o,
  output wire [7:0]  out_0_flit_header_route_o,
  output wire [15:0] out_0_flit_payload_o,
  input  wire        out_0_credit_i,

  output wire        out_1_valid_o,
  output wire        out_1_vc_o,
  output wire        out_1_flit_head_o,
  output wire        out_1_flit_tail_o,
  output wire [1:0]  out_1_flit_header_source_o,
  output wire [7:0]  out_1_flit_header_route_o,
  output wire [15:0] out_1_flit_payload_o,
  input  wire        out_1_credit_i,

  output wire        out_2_valid_o,
  output wire        out_2_vc_o,
  output wire        out_2_flit_head_o,
  output wire        out_2_flit_tail_o,
  output wire [1:0]  out_2_flit_header_source_o,
  output wire [7:0]  out_2_flit_header_route_o,
  output wire [15:0] out_2_flit_payload_o,
  input  wire        out_2_credit_i,

  output wire        out_3_valid_o,
  output wire        out_3_vc_o,
  output wire        out_3_flit_head_o,
  output wire        out_3_flit_tail_o,
  output wire [1:0]  out_3_flit_header_source_o,
  output wire [7:0]  out_3_flit_header_route_o,
  output wire [15:0] out_3_flit_payload_o,
  input  wire        out_3_credit_i,

  output wire        out_4_valid_o,
  output wire        out_4_vc_o,
  output wire        out_4_flit_head_o,
  output wire        out_4_flit_tail_o,
  output wire [1:0]  out_4_flit_header_source_o,
  output wire [7:0]  out_4_flit_header_route_o,
  output wire [15:0] out_4_flit_payload_o,
  input  wire        out_4_credit_i,

  output wire        out_5_valid_o,
  output wire        out_5_vc_o,
  output wire        out_5_flit_head_o,
  output wire        out_5_flit_tail_o,
  output wire [1:0]  out_5_flit_header_source_o,
  output wire [7:0]  out_5_flit_header_route_o,
  output wire [15:0] out_5_flit_payload_o,
  input  wire        out_5_credit_i,

  output wire        out_6_valid_o,
  output wire        out_6_vc_o,
  output wire        out_6_flit_head_o,
  output wire        out_6_flit_tail_o,
  output wire [1:0]  out_6_flit_header_source_o,
  output wire [7:0]  out_6_flit_header_route_o,
  output wire [15:0] out_6_flit_payload_o,
  input  wire        out_6_credit_i,

  output wire        out_7_valid_o,
  output wire        out_7_vc_o,
  output wire        out_7_flit_head_o,
  output wire        out_7_flit_tail_o,
  output wire [1:0]  out_7_flit_header_source_o,
  output wire [7:0]  out_7_flit_header_route_o,
  output wire [15:0] out_7_flit_payload_o,
  input  wire        out_7_credit_i
);

  wire inputs_0_link_credit;
  wire [7:0] inputs_0_query_candidates;
  wire inputs_0_query_commit;
  wire [7:0] inputs_0_request;
  wire inputs_0_tail;
  wire inputs_0_deposit_request;
  wire [2:0] inputs_0_deposit_chunk_to;
  wire inputs_0_deposit_chunk_head;
  wire [2:0] inputs_0_deposit_chunk_extent_more;
  wire inputs_0_deposit_chunk_extent_tail;
  wire [1:0] inputs_0_cargo_header_source;
  wire [7:0] inputs_0_cargo_header_route;
  wire [15:0] inputs_0_cargo_payload;
  wire inputs_1_link_credit;
  wire [7:0] inputs_1_query_candidates;
  wire inputs_1_query_commit;
  wire [7:0] inputs_1_request;
  wire inputs_1_tail;
  wire inputs_1_deposit_request;
  wire [2:0] inputs_1_deposit_chunk_to;
  wire inputs_1_deposit_chunk_head;
  wire [2:0] inputs_1_deposit_chunk_extent_more;
  wire inputs_1_deposit_chunk_extent_tail;
  wire [1:0] inputs_1_cargo_header_source;
  wire [7:0] inputs_1_cargo_header_route;
  wire [15:0] inputs_1_cargo_payload;
  wire inputs_2_link_credit;
  wire [7:0] inputs_2_query_candidates;
  wire inputs_2_query_commit;
  wire [7:0] inputs_2_request;
  wire inputs_2_tail;
  wire inputs_2_deposit_request;
  wire [2:0] inputs_2_deposit_chunk_to;
  wire inputs_2_deposit_chunk_head;
  wire [2:0] inputs_2_deposit_chunk_extent_more;
  wire inputs_2_deposit_chunk_extent_tail;
  wire [1:0] inputs_2_cargo_header_source;
  wire [7:0] inputs_2_cargo_header_route;
  wire [15:0] inputs_2_cargo_payload;
  wire inputs_3_link_credit;
  wire [7:0] inputs_3_query_candidates;
  wire inputs_3_query_commit;
  wire [7:0] inputs_3_request;
  wire inputs_3_tail;
  wire inputs_3_deposit_request;
  wire [2:0] inputs_3_deposit_chunk_to;
  wire inputs_3_deposit_chunk_head;
  wire [2:0] inputs_3_deposit_chunk_extent_more;
  wire inputs_3_deposit_chunk_extent_tail;
  wire [1:0] inputs_3_cargo_header_source;
  wire [7:0] inputs_3_cargo_header_route;
  wire [15:0] inputs_3_cargo_payload;
  wire inputs_4_link_credit;
  wire [7:0] inputs_4_query_candidates;
  wire inputs_4_query_commit;
  wire [7:0] inputs_4_request;
  wire inputs_4_tail;
  wire inputs_4_deposit_request;
  wire [2:0] inputs_4_deposit_chunk_to;
  wire inputs_4_deposit_chunk_head;
  wire [2:0] inputs_4_deposit_chunk_extent_more;
  wire inputs_4_deposit_chunk_extent_tail;
  wire [1:0] inputs_4_cargo_header_source;
  wire [7:0] inputs_4_cargo_header_route;
  wire [15:0] inputs_4_cargo_payload;
  wire inputs_5_link_credit;
  wire [7:0] inputs_5_query_candidates;
  wire inputs_5_query_commit;
  wire [7:0] inputs_5_request;
  wire inputs_5_tail;
  wire inputs_5_deposit_request;
  wire [2:0] inputs_5_deposit_chunk_to;
  wire inputs_5_deposit_chunk_head;
  wire [2:0] inputs_5_deposit_chunk_extent_more;
  wire inputs_5_deposit_chunk_extent_tail;
  wire [1:0] inputs_5_cargo_header_source;
  wire [7:0] inputs_5_cargo_header_route;
  wire [15:0] inputs_5_cargo_payload;
  wire inputs_6_link_credit;
  wire [7:0] inputs_6_query_candidates;
  wire inputs_6_query_commit;
  wire [7:0] inputs_6_request;
  wire inputs_6_tail;
  wire inputs_6_deposit_request;
  wire [2:0] inputs_6_deposit_chunk_to;
  wire inputs_6_deposit_chunk_head;
  wire [2:0] inputs_6_deposit_chunk_extent_more;
  wire inputs_6_deposit_chunk_extent_tail;
  wire [1:0] inputs_6_cargo_header_source;
  wire [7:0] inputs_6_cargo_header_route;
  wire [15:0] inputs_6_cargo_payload;
  wire inputs_7_link_credit;
  wire [7:0] inputs_7_query_candidates;
  wire inputs_7_query_commit;
  wire [7:0] inputs_7_request;
  wire inputs_7_tail;
  wire inputs_7_deposit_request;
  wire [2:0] inputs_7_deposit_chunk_to;
  wire inputs_7_deposit_chunk_head;
  wire [2:0] inputs_7_deposit_chunk_extent_more;
  wire inputs_7_deposit_chunk_extent_tail;
  wire [1:0] inputs_7_cargo_header_source;
  wire [7:0] inputs_7_cargo_header_route;
  wire [15:0] inputs_7_cargo_payload;
  wire [7:0] outputs_0_grant;
  wire [7:0] outputs_0_clear;
  wire [7:0] outputs_0_withdrawal_queued;
  wire outputs_0_withdrawal_request;
  wire [2:0] outputs_0_withdrawal_from;
  wire outputs_0_link_valid;
  wire outputs_0_link_vc;
  wire outputs_0_link_flit_head;
  wire outputs_0_link_flit_tail;
  wire [1:0] outputs_0_link_flit_header_source;
  wire [7:0] outputs_0_link_flit_header_route;
  wire [15:0] outputs_0_link_flit_payload;
  wire [7:0] outputs_1_grant;
  wire [7:0] outputs_1_clear;
  wire [7:0] outputs_1_withdrawal_queued;
  wire outputs_1_withdrawal_request;
  wire [2:0] outputs_1_withdrawal_from;
  wire outputs_1_link_valid;
  wire outputs_1_link_vc;
  wire outputs_1_link_flit_head;
  wire outputs_1_link_flit_tail;
  wire [1:0] outputs_1_link_flit_header_source;
  wire [7:0] outputs_1_link_flit_header_route;
  wire [15:0] outputs_1_link_flit_payload;
  wire [7:0] outputs_2_grant;
  wire [7:0] outputs_2_clear;
  wire [7:0] outputs_2_withdrawal_queued;
  wire outputs_2_withdrawal_request;
  wire [2:0] outputs_2_withdrawal_from;
  wire outputs_2_link_valid;
  wire outputs_2_link_vc;
  wire outputs_2_link_flit_head;
  wire outputs_2_link_flit_tail;
  wire [1:0] outputs_2_link_flit_header_source;
  wire [7:0] outputs_2_link_flit_header_route;
  wire [15:0] outputs_2_link_flit_payload;
  wire [7:0] outputs_3_grant;
  wire [7:0] outputs_3_clear;
  wire [7:0] outputs_3_withdrawal_queued;
  wire outputs_3_withdrawal_request;
  wire [2:0] outputs_3_withdrawal_from;
  wire outputs_3_link_valid;
  wire outputs_3_link_vc;
  wire outputs_3_link_flit_head;
  wire outputs_3_link_flit_tail;
  wire [1:0] outputs_3_link_flit_header_source;
  wire [7:0] outputs_3_link_flit_header_route;
  wire [15:0] outputs_3_link_flit_payload;
  wire [7:0] outputs_4_grant;
  wire [7:0] outputs_4_clear;
  wire [7:0] outputs_4_withdrawal_queued;
  wire outputs_4_withdrawal_request;
  wire [2:0] outputs_4_withdrawal_from;
  wire outputs_4_link_valid;
  wire outputs_4_link_vc;
  wire outputs_4_link_flit_head;
  wire outputs_4_link_flit_tail;
  wire [1:0] outputs_4_link_flit_header_source;
  wire [7:0] outputs_4_link_flit_header_route;
  wire [15:0] outputs_4_link_flit_payload;
  wire [7:0] outputs_5_grant;
  wire [7:0] outputs_5_clear;
  wire [7:0] outputs_5_withdrawal_queued;
  wire outputs_5_withdrawal_request;
  wire [2:0] outputs_5_withdrawal_from;
  wire outputs_5_link_valid;
  wire outputs_5_link_vc;
  wire outputs_5_link_flit_head;
  wire outputs_5_link_flit_tail;
  wire [1:0] outputs_5_link_flit_header_source;
  wire [7:0] outputs_5_link_flit_header_route;
  wire [15:0] outputs_5_link_flit_payload;
  wire [7:0] outputs_6_grant;
  wire [7:0] outputs_6_clear;
  wire [7:0] outputs_6_withdrawal_queued;
  wire outputs_6_withdrawal_request;
  wire [2:0] outputs_6_withdrawal_from;
  wire outputs_6_link_valid;
  wire outputs_6_link_vc;
  wire outputs_6_link_flit_head;
  wire outputs_6_link_flit_tail;
  wire [1:0] outputs_6_link_flit_header_source;
  wire [7:0] outputs_6_link_flit_header_route;
  wire [15:0] outputs_6_link_flit_payload;
  wire [7:0] outputs_7_grant;
  wire [7:0] outputs_7_clear;
  wire [7:0] outputs_7_withdrawal_queued;
  wire outputs_7_withdrawal_request;
  wire [2:0] outputs_7_withdrawal_from;
  wire outputs_7_link_valid;
  wire outputs_7_link_vc;
  wire outputs_7_link_flit_head;
  wire outputs_7_link_flit_tail;
  wire [1:0] outputs_7_link_flit_header_source;
  wire [7:0] outputs_7_link_flit_header_route;
  wire [15:0] outputs_7_link_flit_payload;
  wire links_0_in_credit;
  wire links_0_out_valid;
  wire links_0_out_vc;
  wire links_0_out_flit_head;
  wire links_0_out_flit_tail;
  wire [1:0] links_0_out_flit_header_source;
  wire [7:0] links_0_out_flit_header_route;
  wire [15:0] links_0_out_flit_payload;
  wire links_1_in_credit;
  wire links_1_out_valid;
  wire links_1_out_vc;
  wire links_1_out_flit_head;
  wire links_1_out_flit_tail;
  wire [1:0] links_1_out_flit_header_source;
  wire [7:0] links_1_out_flit_header_route;
  wire [15:0] links_1_out_flit_payload;
  wire links_2_in_credit;
  wire links_2_out_valid;
  wire links_2_out_vc;
  wire links_2_out_flit_head;
  wire links_2_out_flit_tail;
  wire [1:0] links_2_out_flit_header_source;
  wire [7:0] links_2_out_flit_header_route;
  wire [15:0] links_2_out_flit_payload;
  wire links_3_in_credit;
  wire links_3_out_valid;
  wire links_3_out_vc;
  wire links_3_out_flit_head;
  wire links_3_out_flit_tail;
  wire [1:0] links_3_out_flit_header_source;
  wire [7:0] links_3_out_flit_header_route;
  wire [15:0] links_3_out_flit_payload;
  wire links_4_in_credit;
  wire links_4_out_valid;
  wire links_4_out_vc;
  wire links_4_out_flit_head;
  wire links_4_out_flit_tail;
  wire [1:0] links_4_out_flit_header_source;
  wire [7:0] links_4_out_flit_header_route;
  wire [15:0] links_4_out_flit_payload;
  wire links_5_in_credit;
  wire links_5_out_valid;
  wire links_5_out_vc;
  wire links_5_out_flit_head;
  wire links_5_out_flit_tail;
  wire [1:0] links_5_out_flit_header_source;
  wire [7:0] links_5_out_flit_header_route;
  wire [15:0] links_5_out_flit_payload;
  wire links_6_in_credit;
  wire links_6_out_valid;
  wire links_6_out_vc;
  wire links_6_out_flit_head;
  wire links_6_out_flit_tail;
  wire [1:0] links_6_out_flit_header_source;
  wire [7:0] links_6_out_flit_header_route;
  wire [15:0] links_6_out_flit_payload;
  wire links_7_in_credit;
  wire links_7_out_valid;
  wire links_7_out_vc;
  wire links_7_out_flit_head;
  wire links_7_out_flit_tail;
  wire [1:0] links_7_out_flit_header_source;
  wire [7:0] links_7_out_flit_header_route;
  wire [15:0] links_7_out_flit_payload;
  wire [7:0] selector_queries_0_choice;
  wire [7:0] selector_queries_1_choice;
  wire [7:0] selector_queries_2_choice;
  wire [7:0] selector_queries_3_choice;
  wire [7:0] selector_queries_4_choice;
  wire [7:0] selector_queries_5_choice;
  wire [7:0] selector_queries_6_choice;
  wire [7:0] selector_queries_7_choice;

  assign in_0_credit_o = inputs_0_link_credit;
  assign in_1_credit_o = inputs_1_link_credit;
  assign in_2_credit_o = inputs_2_link_credit;
  assign in_3_credit_o = inputs_3_link_credit;
  assign in_4_credit_o = inputs_4_link_credit;
  assign in_5_credit_o = inputs_5_link_credit;
  assign in_6_credit_o = inputs_6_link_credit;
  assign in_7_credit_o = inputs_7_link_credit;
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
  wire [7:0] inputs_0_clear_1 =
      {outputs_7_clear[0],
      outputs_6_clear[0],
      outputs_5_clear[0],
      outputs_4_clear[0],
      outputs_3_clear[0],
      outputs_2_clear[0],
      outputs_1_clear[0],
      outputs_0_clear[0]};
  wire [7:0] inputs_0_queued_1 =
      {outputs_7_withdrawal_queued[0],
      outputs_6_withdrawal_queued[0],
      outputs_5_withdrawal_queued[0],
      outputs_4_withdrawal_queued[0],
      outputs_3_withdrawal_queued[0],
      outputs_2_withdrawal_queued[0],
      outputs_1_withdrawal_queued[0],
      outputs_0_withdrawal_queued[0]};
  wire [7:0] inputs_0_granted_1 =
      {outputs_7_grant[0],
      outputs_6_grant[0],
      outputs_5_grant[0],
      outputs_4_grant[0],
      outputs_3_grant[0],
      outputs_2_grant[0],
      outputs_1_grant[0],
      outputs_0_grant[0]};
  wire [7:0] inputs_1_clear_1 =
      {outputs_7_clear[1],
      outputs_6_clear[1],
      outputs_5_clear[1],
      outputs_4_clear[1],
      outputs_3_clear[1],
      outputs_2_clear[1],
      outputs_1_clear[1],
      outputs_0_clear[1]};
  wire [7:0] inputs_1_queued_1 =
      {outputs_7_withdrawal_queued[1],
      outputs_6_withdrawal_queued[1],
      outputs_5_withdrawal_queued[1],
      outputs_4_withdrawal_queued[1],
      outputs_3_withdrawal_queued[1],
      outputs_2_withdrawal_queued[1],
      outputs_1_withdrawal_queued[1],
      outputs_0_withdrawal_queued[1]};
  wire [7:0] inputs_1_granted_1 =
      {outputs_7_grant[1],
      outputs_6_grant[1],
      outputs_5_grant[1],
      outputs_4_grant[1],
      outputs_3_grant[1],
      outputs_2_grant[1],
      outputs_1_grant[1],
      outputs_0_grant[1]};
  wire [7:0] inputs_2_clear_1 =
      {outputs_7_clear[2],
      outputs_6_clear[2],
      outputs_5_clear[2],
      outputs_4_clear[2],
      outputs_3_clear[2],
      outputs_2_clear[2],
      outputs_1_clear[2],
      outputs_0_clear[2]};
  wire [7:0] inputs_2_queued_1 =
      {outputs_7_withdrawal_queued[2],
      outputs_6_withdrawal_queued[2],
      outputs_5_withdrawal_queued[2],
      outputs_4_withdrawal_queued[2],
      outputs_3_withdrawal_queued[2],
      outputs_2_withdrawal_queued[2],
      outputs_1_withdrawal_queued[2],
      outputs_0_withdrawal_queued[2]};
  wire [7:0] inputs_2_granted_1 =
      {outputs_7_grant[2],
      outputs_6_grant[2],
      outputs_5_grant[2],
      outputs_4_grant[2],
      outputs_3_grant[2],
      outputs_2_grant[2],
      outputs_1_grant[2],
      outputs_0_grant[2]};
  wire [7:0] inputs_3_clear_1 =
      {outputs_7_clear[3],
      outputs_6_clear[3],
      outputs_5_clear[3],
      outputs_4_clear[3],
      outputs_3_clear[3],
      outputs_2_clear[3],
      outputs_1_clear[3],
      outputs_0_clear[3]};
  wire [7:0] inputs_3_queued_1 =
      {outputs_7_withdrawal_queued[3],
      outputs_6_withdrawal_queued[3],
      outputs_5_withdrawal_queued[3],
      outputs_4_withdrawal_queued[3],
      outputs_3_withdrawal_queued[3],
      outputs_2_withdrawal_queued[3],
      outputs_1_withdrawal_queued[3],
      outputs_0_withdrawal_queued[3]};
  wire [7:0] inputs_3_granted_1 =
      {outputs_7_grant[3],
      outputs_6_grant[3],
      outputs_5_grant[3],
      outputs_4_grant[3],
      outputs_3_grant[3],
      outputs_2_grant[3],
      outputs_1_grant[3],
      outputs_0_grant[3]};
  wire [7:0] inputs_4_clear_1 =
      {outputs_7_clear[4],
      outputs_6_clear[4],
      outputs_5_clear[4],
      outputs_4_clear[4],
      outputs_3_clear[4],
      outputs_2_clear[4],
      outputs_1_clear[4],
      outputs_0_clear[4]};
  wire [7:0] inputs_4_queued_1 =
      {outputs_7_withdrawal_queued[4],
      outputs_6_withdrawal_queued[4],
      outputs_5_withdrawal_queued[4],
      outputs_4_withdrawal_queued[4],
      outputs_3_withdrawal_queued[4],
      outputs_2_withdrawal_queued[4],
      outputs_1_withdrawal_queued[4],
      outputs_0_withdrawal_queued[4]};
  wire [7:0] inputs_4_granted_1 =
      {outputs_7_grant[4],
      outputs_6_grant[4],
      outputs_5_grant[4],
      outputs_4_grant[4],
      outputs_3_grant[4],
      outputs_2_grant[4],
      outputs_1_grant[4],
      outputs_0_grant[4]};
  wire [7:0] inputs_5_clear_1 =
      {outputs_7_clear[5],
      outputs_6_clear[5],
      outputs_5_clear[5],
      outputs_4_clear[5],
      outputs_3_clear[5],
      outputs_2_clear[5],
      outputs_1_clear[5],
      outputs_0_clear[5]};
  wire [7:0] inputs_5_queued_1 =
      {outputs_7_withdrawal_queued[5],
      outputs_6_withdrawal_queued[5],
      outputs_5_withdrawal_queued[5],
      outputs_4_withdrawal_queued[5],
      outputs_3_withdrawal_queued[5],
      outputs_2_withdrawal_queued[5],
      outputs_1_withdrawal_queued[5],
      outputs_0_withdrawal_queued[5]};
  wire [7:0] inputs_5_granted_1 =
      {outputs_7_grant[5],
      outputs_6_grant[5],
      outputs_5_grant[5],
      outputs_4_grant[5],
      outputs_3_grant[5],
      outputs_2_grant[5],
      outputs_1_grant[5],
      outputs_0_grant[5]};
  wire [7:0] inputs_6_clear_1 =
      {outputs_7_clear[6],
      outputs_6_clear[6],
      outputs_5_clear[6],
      outputs_4_clear[6],
      outputs_3_clear[6],
      outputs_2_clear[6],
      outputs_1_clear[6],
      outputs_0_clear[6]};
  wire [7:0] inputs_6_queued_1 =
      {outputs_7_withdrawal_queued[6],
      outputs_6_withdrawal_queued[6],
      outputs_5_withdrawal_queued[6],
      outputs_4_withdrawal_queued[6],
      outputs_3_withdrawal_queued[6],
      outputs_2_withdrawal_queued[6],
      outputs_1_withdrawal_queued[6],
      outputs_0_withdrawal_queued[6]};
  wire [7:0] inputs_6_granted_1 =
      {outputs_7_grant[6],
      outputs_6_grant[6],
      outputs_5_grant[6],
      outputs_4_grant[6],
      outputs_3_grant[6],
      outputs_2_grant[6],
      outputs_1_grant[6],
      outputs_0_grant[6]};
  wire [7:0] inputs_7_clear_1 =
      {outputs_7_clear[7],
      outputs_6_clear[7],
      outputs_5_clear[7],
      outputs_4_clear[7],
      outputs_3_clear[7],
      outputs_2_clear[7],
      outputs_1_clear[7],
      outputs_0_clear[7]};
  wire [7:0] inputs_7_queued_1 =
      {outputs_7_withdrawal_queued[7],
      outputs_6_withdrawal_queued[7],
      outputs_5_withdrawal_queued[7],
      outputs_4_withdrawal_queued[7],
      outputs_3_withdrawal_queued[7],
      outputs_2_withdrawal_queued[7],
      outputs_1_withdrawal_queued[7],
      outputs_0_withdrawal_queued[7]};
  wire [7:0] inputs_7_granted_1 =
      {outputs_7_grant[7],
      outputs_6_grant[7],
      outputs_5_grant[7],
      outputs_4_grant[7],
      outputs_3_grant[7],
      outputs_2_grant[7],
      outputs_1_grant[7],
      outputs_0_grant[7]};
  wire [7:0] outputs_0_request_1 =
      {inputs_7_request[0],
      inputs_6_request[0],
      inputs_5_request[0],
      inputs_4_request[0],
      inputs_3_request[0],
      inputs_2_request[0],
      inputs_1_request[0],
      inputs_0_request[0]};
  wire [7:0] outputs_0_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_0_withdrawal_queued = 8'd0;
  wire [7:0] outputs_1_request_1 =
      {inputs_7_request[1],
      inputs_6_request[1],
      inputs_5_request[1],
      inputs_4_request[1],
      inputs_3_request[1],
      inputs_2_request[1],
      inputs_1_request[1],
      inputs_0_request[1]};
  wire [7:0] outputs_1_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_1_withdrawal_queued = 8'd0;
  wire [7:0] outputs_2_request_1 =
      {inputs_7_request[2],
      inputs_6_request[2],
      inputs_5_request[2],
      inputs_4_request[2],
      inputs_3_request[2],
      inputs_2_request[2],
      inputs_1_request[2],
      inputs_0_request[2]};
  wire [7:0] outputs_2_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_2_withdrawal_queued = 8'd0;
  wire [7:0] outputs_3_request_1 =
      {inputs_7_request[3],
      inputs_6_request[3],
      inputs_5_request[3],
      inputs_4_request[3],
      inputs_3_request[3],
      inputs_2_request[3],
      inputs_1_request[3],
      inputs_0_request[3]};
  wire [7:0] outputs_3_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_3_withdrawal_queued = 8'd0;
  wire [7:0] outputs_4_request_1 =
      {inputs_7_request[4],
      inputs_6_request[4],
      inputs_5_request[4],
      inputs_4_request[4],
      inputs_3_request[4],
      inputs_2_request[4],
      inputs_1_request[4],
      inputs_0_request[4]};
  wire [7:0] outputs_4_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_4_withdrawal_queued = 8'd0;
  wire [7:0] outputs_5_request_1 =
      {inputs_7_request[5],
      inputs_6_request[5],
      inputs_5_request[5],
      inputs_4_request[5],
      inputs_3_request[5],
      inputs_2_request[5],
      inputs_1_request[5],
      inputs_0_request[5]};
  wire [7:0] outputs_5_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_5_withdrawal_queued = 8'd0;
  wire [7:0] outputs_6_request_1 =
      {inputs_7_request[6],
      inputs_6_request[6],
      inputs_5_request[6],
      inputs_4_request[6],
      inputs_3_request[6],
      inputs_2_request[6],
      inputs_1_request[6],
      inputs_0_request[6]};
  wire [7:0] outputs_6_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_6_withdrawal_queued = 8'd0;
  wire [7:0] outputs_7_request_1 =
      {inputs_7_request[7],
      inputs_6_request[7],
      inputs_5_request[7],
      inputs_4_request[7],
      inputs_3_request[7],
      inputs_2_request[7],
      inputs_1_request[7],
      inputs_0_request[7]};
  wire [7:0] outputs_7_tails_1 =
      {inputs_7_tail,
      inputs_6_tail,
      inputs_5_tail,
      inputs_4_tail,
      inputs_3_tail,
      inputs_2_tail,
      inputs_1_tail,
      inputs_0_tail};
  assign outputs_7_withdrawal_queued = 8'd0;

  input_port_ae0bdc08 u_inputs_0 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_0_valid_i),
    .link_vc_i                   (in_0_vc_i),
    .link_flit_head_i            (in_0_flit_head_i),
    .link_flit_tail_i            (in_0_flit_tail_i),
    .link_flit_header_source_i   (in_0_flit_header_source_i),
    .link_flit_header_route_i    (in_0_flit_header_route_i),
    .link_flit_payload_i         (in_0_flit_payload_i),
    .link_credit_o               (inputs_0_link_credit),
    .query_candidates_o          (inputs_0_query_candidates),
    .query_commit_o              (inputs_0_query_commit),
    .query_choice_i              (selector_queries_0_choice),
    .clear_i                     (inputs_0_clear_1),
    .queued_i                    (inputs_0_queued_1),
    .request_o                   (inputs_0_request),
    .tail_o                      (inputs_0_tail),
    .granted_i                   (inputs_0_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_0_deposit_request),
    .deposit_chunk_to_o          (inputs_0_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_0_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_0_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_0_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_0_cargo_header_source),
    .cargo_header_route_o        (inputs_0_cargo_header_route),
    .cargo_payload_o             (inputs_0_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_1 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_1_valid_i),
    .link_vc_i                   (in_1_vc_i),
    .link_flit_head_i            (in_1_flit_head_i),
    .link_flit_tail_i            (in_1_flit_tail_i),
    .link_flit_header_source_i   (in_1_flit_header_source_i),
    .link_flit_header_route_i    (in_1_flit_header_route_i),
    .link_flit_payload_i         (in_1_flit_payload_i),
    .link_credit_o               (inputs_1_link_credit),
    .query_candidates_o          (inputs_1_query_candidates),
    .query_commit_o              (inputs_1_query_commit),
    .query_choice_i              (selector_queries_1_choice),
    .clear_i                     (inputs_1_clear_1),
    .queued_i                    (inputs_1_queued_1),
    .request_o                   (inputs_1_request),
    .tail_o                      (inputs_1_tail),
    .granted_i                   (inputs_1_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_1_deposit_request),
    .deposit_chunk_to_o          (inputs_1_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_1_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_1_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_1_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_1_cargo_header_source),
    .cargo_header_route_o        (inputs_1_cargo_header_route),
    .cargo_payload_o             (inputs_1_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_2 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_2_valid_i),
    .link_vc_i                   (in_2_vc_i),
    .link_flit_head_i            (in_2_flit_head_i),
    .link_flit_tail_i            (in_2_flit_tail_i),
    .link_flit_header_source_i   (in_2_flit_header_source_i),
    .link_flit_header_route_i    (in_2_flit_header_route_i),
    .link_flit_payload_i         (in_2_flit_payload_i),
    .link_credit_o               (inputs_2_link_credit),
    .query_candidates_o          (inputs_2_query_candidates),
    .query_commit_o              (inputs_2_query_commit),
    .query_choice_i              (selector_queries_2_choice),
    .clear_i                     (inputs_2_clear_1),
    .queued_i                    (inputs_2_queued_1),
    .request_o                   (inputs_2_request),
    .tail_o                      (inputs_2_tail),
    .granted_i                   (inputs_2_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_2_deposit_request),
    .deposit_chunk_to_o          (inputs_2_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_2_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_2_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_2_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_2_cargo_header_source),
    .cargo_header_route_o        (inputs_2_cargo_header_route),
    .cargo_payload_o             (inputs_2_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_3 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_3_valid_i),
    .link_vc_i                   (in_3_vc_i),
    .link_flit_head_i            (in_3_flit_head_i),
    .link_flit_tail_i            (in_3_flit_tail_i),
    .link_flit_header_source_i   (in_3_flit_header_source_i),
    .link_flit_header_route_i    (in_3_flit_header_route_i),
    .link_flit_payload_i         (in_3_flit_payload_i),
    .link_credit_o               (inputs_3_link_credit),
    .query_candidates_o          (inputs_3_query_candidates),
    .query_commit_o              (inputs_3_query_commit),
    .query_choice_i              (selector_queries_3_choice),
    .clear_i                     (inputs_3_clear_1),
    .queued_i                    (inputs_3_queued_1),
    .request_o                   (inputs_3_request),
    .tail_o                      (inputs_3_tail),
    .granted_i                   (inputs_3_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_3_deposit_request),
    .deposit_chunk_to_o          (inputs_3_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_3_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_3_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_3_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_3_cargo_header_source),
    .cargo_header_route_o        (inputs_3_cargo_header_route),
    .cargo_payload_o             (inputs_3_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_4 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_4_valid_i),
    .link_vc_i                   (in_4_vc_i),
    .link_flit_head_i            (in_4_flit_head_i),
    .link_flit_tail_i            (in_4_flit_tail_i),
    .link_flit_header_source_i   (in_4_flit_header_source_i),
    .link_flit_header_route_i    (in_4_flit_header_route_i),
    .link_flit_payload_i         (in_4_flit_payload_i),
    .link_credit_o               (inputs_4_link_credit),
    .query_candidates_o          (inputs_4_query_candidates),
    .query_commit_o              (inputs_4_query_commit),
    .query_choice_i              (selector_queries_4_choice),
    .clear_i                     (inputs_4_clear_1),
    .queued_i                    (inputs_4_queued_1),
    .request_o                   (inputs_4_request),
    .tail_o                      (inputs_4_tail),
    .granted_i                   (inputs_4_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_4_deposit_request),
    .deposit_chunk_to_o          (inputs_4_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_4_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_4_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_4_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_4_cargo_header_source),
    .cargo_header_route_o        (inputs_4_cargo_header_route),
    .cargo_payload_o             (inputs_4_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_5 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_5_valid_i),
    .link_vc_i                   (in_5_vc_i),
    .link_flit_head_i            (in_5_flit_head_i),
    .link_flit_tail_i            (in_5_flit_tail_i),
    .link_flit_header_source_i   (in_5_flit_header_source_i),
    .link_flit_header_route_i    (in_5_flit_header_route_i),
    .link_flit_payload_i         (in_5_flit_payload_i),
    .link_credit_o               (inputs_5_link_credit),
    .query_candidates_o          (inputs_5_query_candidates),
    .query_commit_o              (inputs_5_query_commit),
    .query_choice_i              (selector_queries_5_choice),
    .clear_i                     (inputs_5_clear_1),
    .queued_i                    (inputs_5_queued_1),
    .request_o                   (inputs_5_request),
    .tail_o                      (inputs_5_tail),
    .granted_i                   (inputs_5_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_5_deposit_request),
    .deposit_chunk_to_o          (inputs_5_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_5_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_5_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_5_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_5_cargo_header_source),
    .cargo_header_route_o        (inputs_5_cargo_header_route),
    .cargo_payload_o             (inputs_5_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_6 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_6_valid_i),
    .link_vc_i                   (in_6_vc_i),
    .link_flit_head_i            (in_6_flit_head_i),
    .link_flit_tail_i            (in_6_flit_tail_i),
    .link_flit_header_source_i   (in_6_flit_header_source_i),
    .link_flit_header_route_i    (in_6_flit_header_route_i),
    .link_flit_payload_i         (in_6_flit_payload_i),
    .link_credit_o               (inputs_6_link_credit),
    .query_candidates_o          (inputs_6_query_candidates),
    .query_commit_o              (inputs_6_query_commit),
    .query_choice_i              (selector_queries_6_choice),
    .clear_i                     (inputs_6_clear_1),
    .queued_i                    (inputs_6_queued_1),
    .request_o                   (inputs_6_request),
    .tail_o                      (inputs_6_tail),
    .granted_i                   (inputs_6_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_6_deposit_request),
    .deposit_chunk_to_o          (inputs_6_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_6_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_6_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_6_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_6_cargo_header_source),
    .cargo_header_route_o        (inputs_6_cargo_header_route),
    .cargo_payload_o             (inputs_6_cargo_payload)
  );

  input_port_ae0bdc08 u_inputs_7 (
    .clk_i                       (clk_i),
    .rst_i                       (rst_i),
    .link_valid_i                (in_7_valid_i),
    .link_vc_i                   (in_7_vc_i),
    .link_flit_head_i            (in_7_flit_head_i),
    .link_flit_tail_i            (in_7_flit_tail_i),
    .link_flit_header_source_i   (in_7_flit_header_source_i),
    .link_flit_header_route_i    (in_7_flit_header_route_i),
    .link_flit_payload_i         (in_7_flit_payload_i),
    .link_credit_o               (inputs_7_link_credit),
    .query_candidates_o          (inputs_7_query_candidates),
    .query_commit_o              (inputs_7_query_commit),
    .query_choice_i              (selector_queries_7_choice),
    .clear_i                     (inputs_7_clear_1),
    .queued_i                    (inputs_7_queued_1),
    .request_o                   (inputs_7_request),
    .tail_o                      (inputs_7_tail),
    .granted_i                   (inputs_7_granted_1 != 8'd0),
    .deposit_room_i              (1'b0),
    .deposit_request_o           (inputs_7_deposit_request),
    .deposit_chunk_to_o          (inputs_7_deposit_chunk_to),
    .deposit_chunk_head_o        (inputs_7_deposit_chunk_head),
    .deposit_chunk_extent_more_o (inputs_7_deposit_chunk_extent_more),
    .deposit_chunk_extent_tail_o (inputs_7_deposit_chunk_extent_tail),
    .deposit_granted_i           (1'b0),
    .cargo_header_source_o       (inputs_7_cargo_header_source),
    .cargo_header_route_o        (inputs_7_cargo_header_route),
    .cargo_payload_o             (inputs_7_cargo_payload)
  );

  output_port_fd62caab u_outputs_0 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_0_request_1),
    .tails_i                    (outputs_0_tails_1),
    .grant_o                    (outputs_0_grant),
    .clear_o                    (outputs_0_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_0_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_0_withdrawal_request),
    .withdrawal_from_o          (outputs_0_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_0_link_valid),
    .link_vc_o                  (outputs_0_link_vc),
    .link_flit_head_o           (outputs_0_link_flit_head),
    .link_flit_tail_o           (outputs_0_link_flit_tail),
    .link_flit_header_source_o  (outputs_0_link_flit_header_source),
    .link_flit_header_route_o   (outputs_0_link_flit_header_route),
    .link_flit_payload_o        (outputs_0_link_flit_payload),
    .link_credit_i              (links_0_in_credit)
  );

  output_port_fd62caab u_outputs_1 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_1_request_1),
    .tails_i                    (outputs_1_tails_1),
    .grant_o                    (outputs_1_grant),
    .clear_o                    (outputs_1_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_1_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_1_withdrawal_request),
    .withdrawal_from_o          (outputs_1_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_1_link_valid),
    .link_vc_o                  (outputs_1_link_vc),
    .link_flit_head_o           (outputs_1_link_flit_head),
    .link_flit_tail_o           (outputs_1_link_flit_tail),
    .link_flit_header_source_o  (outputs_1_link_flit_header_source),
    .link_flit_header_route_o   (outputs_1_link_flit_header_route),
    .link_flit_payload_o        (outputs_1_link_flit_payload),
    .link_credit_i              (links_1_in_credit)
  );

  output_port_fd62caab u_outputs_2 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_2_request_1),
    .tails_i                    (outputs_2_tails_1),
    .grant_o                    (outputs_2_grant),
    .clear_o                    (outputs_2_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_2_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_2_withdrawal_request),
    .withdrawal_from_o          (outputs_2_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_2_link_valid),
    .link_vc_o                  (outputs_2_link_vc),
    .link_flit_head_o           (outputs_2_link_flit_head),
    .link_flit_tail_o           (outputs_2_link_flit_tail),
    .link_flit_header_source_o  (outputs_2_link_flit_header_source),
    .link_flit_header_route_o   (outputs_2_link_flit_header_route),
    .link_flit_payload_o        (outputs_2_link_flit_payload),
    .link_credit_i              (links_2_in_credit)
  );

  output_port_fd62caab u_outputs_3 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_3_request_1),
    .tails_i                    (outputs_3_tails_1),
    .grant_o                    (outputs_3_grant),
    .clear_o                    (outputs_3_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_3_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_3_withdrawal_request),
    .withdrawal_from_o          (outputs_3_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_3_link_valid),
    .link_vc_o                  (outputs_3_link_vc),
    .link_flit_head_o           (outputs_3_link_flit_head),
    .link_flit_tail_o           (outputs_3_link_flit_tail),
    .link_flit_header_source_o  (outputs_3_link_flit_header_source),
    .link_flit_header_route_o   (outputs_3_link_flit_header_route),
    .link_flit_payload_o        (outputs_3_link_flit_payload),
    .link_credit_i              (links_3_in_credit)
  );

  output_port_fd62caab u_outputs_4 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_4_request_1),
    .tails_i                    (outputs_4_tails_1),
    .grant_o                    (outputs_4_grant),
    .clear_o                    (outputs_4_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_4_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_4_withdrawal_request),
    .withdrawal_from_o          (outputs_4_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_4_link_valid),
    .link_vc_o                  (outputs_4_link_vc),
    .link_flit_head_o           (outputs_4_link_flit_head),
    .link_flit_tail_o           (outputs_4_link_flit_tail),
    .link_flit_header_source_o  (outputs_4_link_flit_header_source),
    .link_flit_header_route_o   (outputs_4_link_flit_header_route),
    .link_flit_payload_o        (outputs_4_link_flit_payload),
    .link_credit_i              (links_4_in_credit)
  );

  output_port_fd62caab u_outputs_5 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_5_request_1),
    .tails_i                    (outputs_5_tails_1),
    .grant_o                    (outputs_5_grant),
    .clear_o                    (outputs_5_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_5_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_5_withdrawal_request),
    .withdrawal_from_o          (outputs_5_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_5_link_valid),
    .link_vc_o                  (outputs_5_link_vc),
    .link_flit_head_o           (outputs_5_link_flit_head),
    .link_flit_tail_o           (outputs_5_link_flit_tail),
    .link_flit_header_source_o  (outputs_5_link_flit_header_source),
    .link_flit_header_route_o   (outputs_5_link_flit_header_route),
    .link_flit_payload_o        (outputs_5_link_flit_payload),
    .link_credit_i              (links_5_in_credit)
  );

  output_port_fd62caab u_outputs_6 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_6_request_1),
    .tails_i                    (outputs_6_tails_1),
    .grant_o                    (outputs_6_grant),
    .clear_o                    (outputs_6_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_6_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_6_withdrawal_request),
    .withdrawal_from_o          (outputs_6_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_6_link_valid),
    .link_vc_o                  (outputs_6_link_vc),
    .link_flit_head_o           (outputs_6_link_flit_head),
    .link_flit_tail_o           (outputs_6_link_flit_tail),
    .link_flit_header_source_o  (outputs_6_link_flit_header_source),
    .link_flit_header_route_o   (outputs_6_link_flit_header_route),
    .link_flit_payload_o        (outputs_6_link_flit_payload),
    .link_credit_i              (links_6_in_credit)
  );

  output_port_fd62caab u_outputs_7 (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .request_i                  (outputs_7_request_1),
    .tails_i                    (outputs_7_tails_1),
    .grant_o                    (outputs_7_grant),
    .clear_o                    (outputs_7_clear),
    .crossbar_0_header_source_i (inputs_0_cargo_header_source),
    .crossbar_0_header_route_i  (inputs_0_cargo_header_route),
    .crossbar_0_payload_i       (inputs_0_cargo_payload),
    .crossbar_1_header_source_i (inputs_1_cargo_header_source),
    .crossbar_1_header_route_i  (inputs_1_cargo_header_route),
    .crossbar_1_payload_i       (inputs_1_cargo_payload),
    .crossbar_2_header_source_i (inputs_2_cargo_header_source),
    .crossbar_2_header_route_i  (inputs_2_cargo_header_route),
    .crossbar_2_payload_i       (inputs_2_cargo_payload),
    .crossbar_3_header_source_i (inputs_3_cargo_header_source),
    .crossbar_3_header_route_i  (inputs_3_cargo_header_route),
    .crossbar_3_payload_i       (inputs_3_cargo_payload),
    .crossbar_4_header_source_i (inputs_4_cargo_header_source),
    .crossbar_4_header_route_i  (inputs_4_cargo_header_route),
    .crossbar_4_payload_i       (inputs_4_cargo_payload),
    .crossbar_5_header_source_i (inputs_5_cargo_header_source),
    .crossbar_5_header_route_i  (inputs_5_cargo_header_route),
    .crossbar_5_payload_i       (inputs_5_cargo_payload),
    .crossbar_6_header_source_i (inputs_6_cargo_header_source),
    .crossbar_6_header_route_i  (inputs_6_cargo_header_route),
    .crossbar_6_payload_i       (inputs_6_cargo_payload),
    .crossbar_7_header_source_i (inputs_7_cargo_header_source),
    .crossbar_7_header_route_i  (inputs_7_cargo_header_route),
    .crossbar_7_payload_i       (inputs_7_cargo_payload),
    .withdrawal_queued_i        (outputs_7_withdrawal_queued),
    .withdrawal_readable_i      (8'd0),
    .withdrawal_request_o       (outputs_7_withdrawal_request),
    .withdrawal_from_o          (outputs_7_withdrawal_from),
    .withdrawal_granted_i       (1'b0),
    .withdrawal_extent_more_i   (3'd0),
    .withdrawal_extent_tail_i   (1'b0),
    .words_header_source_i      (2'd0),
    .words_header_route_i       (8'd0),
    .words_payloads_0_i         (16'd0),
    .words_payloads_1_i         (16'd0),
    .words_payloads_2_i         (16'd0),
    .words_payloads_3_i         (16'd0),
    .words_payloads_4_i         (16'd0),
    .words_payloads_5_i         (16'd0),
    .words_payloads_6_i         (16'd0),
    .words_payloads_7_i         (16'd0),
    .link_valid_o               (outputs_7_link_valid),
    .link_vc_o                  (outputs_7_link_vc),
    .link_flit_head_o           (outputs_7_link_flit_head),
    .link_flit_tail_o           (outputs_7_link_flit_tail),
    .link_flit_header_source_o  (outputs_7_link_flit_header_source),
    .link_flit_header_route_o   (outputs_7_link_flit_header_route),
    .link_flit_payload_o        (outputs_7_link_flit_payload),
    .link_credit_i              (links_7_in_credit)
  );

  link_stages_d1b1815d u_links_0 (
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

  link_stages_d1b1815d u_links_1 (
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

  link_stages_d1b1815d u_links_2 (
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

  link_stages_d1b1815d u_links_3 (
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

  link_stages_d1b1815d u_links_4 (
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

  link_stages_d1b1815d u_links_5 (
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

  link_stages_d1b1815d u_links_6 (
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

  link_stages_d1b1815d u_links_7 (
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

  arbiter_selector_5663d620 u_selector (
    .clk_i                  (clk_i),
    .rst_i                  (rst_i),
    .queries_0_candidates_i (inputs_0_query_candidates),
    .queries_0_commit_i     (inputs_0_query_commit),
    .queries_0_choice_o     (selector_queries_0_choice),
    .queries_1_candidates_i (inputs_1_query_candidates),
    .queries_1_commit_i     (inputs_1_query_commit),
    .queries_1_choice_o     (selector_queries_1_choice),
    .queries_2_candidates_i (inputs_2_query_candidates),
    .queries_2_commit_i     (inputs_2_query_commit),
    .queries_2_choice_o     (selector_queries_2_choice),
    .queries_3_candidates_i (inputs_3_query_candidates),
    .queries_3_commit_i     (inputs_3_query_commit),
    .queries_3_choice_o     (selector_queries_3_choice),
    .queries_4_candidates_i (inputs_4_query_candidates),
    .queries_4_commit_i     (inputs_4_query_commit),
    .queries_4_choice_o     (selector_queries_4_choice),
    .queries_5_candidates_i (inputs_5_query_candidates),
    .queries_5_commit_i     (inputs_5_query_commit),
    .queries_5_choice_o     (selector_queries_5_choice),
    .queries_6_candidates_i (inputs_6_query_candidates),
    .queries_6_commit_i     (inputs_6_query_commit),
    .queries_6_choice_o     (selector_queries_6_choice),
    .queries_7_candidates_i (inputs_7_query_candidates),
    .queries_7_commit_i     (inputs_7_query_commit),
    .queries_7_choice_o     (selector_queries_7_choice)
  );

  wire unused =
      &{inputs_0_deposit_request,
      inputs_0_deposit_chunk_to,
      inputs_0_deposit_chunk_head,
      inputs_0_deposit_chunk_extent_more,
      inputs_0_deposit_chunk_extent_tail,
      inputs_1_deposit_request,
      inputs_1_deposit_chunk_to,
      inputs_1_deposit_chunk_head,
      inputs_1_deposit_chunk_extent_more,
      inputs_1_deposit_chunk_extent_tail,
      inputs_2_deposit_request,
      inputs_2_deposit_chunk_to,
      inputs_2_deposit_chunk_head,
      inputs_2_deposit_chunk_extent_more,
      inputs_2_deposit_chunk_extent_tail,
      inputs_3_deposit_request,
      inputs_3_deposit_chunk_to,
      inputs_3_deposit_chunk_head,
      inputs_3_deposit_chunk_extent_more,
      inputs_3_deposit_chunk_extent_tail,
      inputs_4_deposit_request,
      inputs_4_deposit_chunk_to,
      inputs_4_deposit_chunk_head,
      inputs_4_deposit_chunk_extent_more,
      inputs_4_deposit_chunk_extent_tail,
      inputs_5_deposit_request,
      inputs_5_deposit_chunk_to,
      inputs_5_deposit_chunk_head,
      inputs_5_deposit_chunk_extent_more,
      inputs_5_deposit_chunk_extent_tail,
      inputs_6_deposit_request,
      inputs_6_deposit_chunk_to,
      inputs_6_deposit_chunk_head,
      inputs_6_deposit_chunk_extent_more,
      inputs_6_deposit_chunk_extent_tail,
      inputs_7_deposit_request,
      inputs_7_deposit_chunk_to,
      inputs_7_deposit_chunk_head,
      inputs_7_deposit_chunk_extent_more,
      inputs_7_deposit_chunk_extent_tail,
      outputs_0_withdrawal_request,
      outputs_0_withdrawal_from,
      outputs_1_withdrawal_request,
      outputs_1_withdrawal_from,
      outputs_2_withdrawal_request,
      outputs_2_withdrawal_from,
      outputs_3_withdrawal_request,
      outputs_3_withdrawal_from,
      outputs_4_withdrawal_request,
      outputs_4_withdrawal_from,
      outputs_5_withdrawal_request,
      outputs_5_withdrawal_from,
      outputs_6_withdrawal_request,
      outputs_6_withdrawal_from,
      outputs_7_withdrawal_request,
      outputs_7_withdrawal_from,
      1'b0};

endmodule

`default_nettype wire
