// Generated from weft.chip.switch2.InputPort. Do not edit.
// - nodes = 4
// - switchesPerRoute = 1
// - flitBits = 16
// - inputFlits = 32
// - centralBufferFlits = 0
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module input_port_ae0bdc08 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        link_valid_i,
  input  wire        link_vc_i,
  input  wire        link_flit_head_i,
  input  wire        link_flit_tail_i,
  input  wire [1:0]  link_flit_header_source_i,
  input  wire [7:0]  link_flit_header_route_i,
  input  wire [15:0] link_flit_payload_i,
  output wire        link_credit_o,

  output wire [7:0]  query_candidates_o,
  output wire        query_commit_o,
  input  wire [7:0]  query_choice_i,

  input  wire [7:0]  clear_i,
  input  wire [7:0]  queued_i,
  output wire [7:0]  request_o,
  output wire        tail_o,
  input  wire        granted_i,

  input  wire        deposit_room_i,
  output wire        deposit_request_o,
  output wire [2:0]  deposit_chunk_to_o,
  output wire        deposit_chunk_head_o,
  output wire [2:0]  deposit_chunk_extent_more_o,
  output wire        deposit_chunk_extent_tail_o,
  input  wire        deposit_granted_i,

  output wire [1:0]  cargo_header_source_o,
  output wire [7:0]  cargo_header_route_o,
  output wire [15:0] cargo_payload_o
);

  reg chosen_q;
  reg [7:0] chosen_port_q;
  reg [2:0] waited_q;
  reg mid_packet_q;
  reg depositing_q;
  reg passed_over_q;
  wire fifo_link_credit;
  wire fifo_front_valid;
  wire [7:0] fifo_front_data_wish_allowed;
  wire fifo_front_data_tail;
  wire fifo_front_data_ends_chunk;
  wire fifo_front_data_whole;
  wire [2:0] fifo_front_data_rest_more;
  wire fifo_front_data_rest_tail;
  wire [1:0] fifo_cargo_header_source;
  wire [7:0] fifo_cargo_header_route;
  wire [15:0] fifo_cargo_payload;

  assign link_credit_o = fifo_link_credit;
  wire choosing = fifo_front_valid && !chosen_q;
  wire [7:0] allowed_and_clear = fifo_front_data_wish_allowed & clear_i;
  wire [7:0] query_candidates_1 =
      (allowed_and_clear != 8'd0) ? allowed_and_clear :
      fifo_front_data_wish_allowed;
  assign query_candidates_o = choosing ? query_candidates_1 : 8'd0;
  wire moving = (depositing_q && fifo_front_valid) || granted_i || deposit_granted_i;
  assign query_commit_o = choosing && (moving || (waited_q == 3'd7));
  wire asking = fifo_front_valid && !depositing_q;
  wire [7:0] port = chosen_q ? chosen_port_q : query_choice_i;
  wire blocked = passed_over_q || ((port & ~clear_i) != 8'd0);
  wire diverting = asking && blocked && fifo_front_data_whole && deposit_room_i;
  assign request_o = (asking && !diverting) ? port & ~queued_i : 8'd0;
  assign tail_o = fifo_front_data_tail;
  assign deposit_request_o = diverting;
  assign deposit_chunk_to_o =
      {(port & 8'd240) != 8'd0,
      (port & 8'd204) != 8'd0,
      (port & 8'd170) != 8'd0};
  assign deposit_chunk_head_o = !mid_packet_q;
  assign deposit_chunk_extent_more_o = fifo_front_data_rest_more;
  assign deposit_chunk_extent_tail_o = fifo_front_data_rest_tail;
  assign cargo_header_source_o = fifo_cargo_header_source;
  assign cargo_header_route_o = fifo_cargo_header_route;
  assign cargo_payload_o = fifo_cargo_payload;

  input_fifo_381f1da9 u_fifo (
    .clk_i                     (clk_i),
    .rst_i                     (rst_i),
    .link_valid_i              (link_valid_i),
    .link_vc_i                 (link_vc_i),
    .link_flit_head_i          (link_flit_head_i),
    .link_flit_tail_i          (link_flit_tail_i),
    .link_flit_header_source_i (link_flit_header_source_i),
    .link_flit_header_route_i  (link_flit_header_route_i),
    .link_flit_payload_i       (link_flit_payload_i),
    .link_credit_o             (fifo_link_credit),
    .front_valid_o             (fifo_front_valid),
    .front_data_wish_allowed_o (fifo_front_data_wish_allowed),
    .front_data_tail_o         (fifo_front_data_tail),
    .front_data_ends_chunk_o   (fifo_front_data_ends_chunk),
    .front_data_whole_o        (fifo_front_data_whole),
    .front_data_rest_more_o    (fifo_front_data_rest_more),
    .front_data_rest_tail_o    (fifo_front_data_rest_tail),
    .pop_i                     (moving),
    .cargo_header_source_o     (fifo_cargo_header_source),
    .cargo_header_route_o      (fifo_cargo_header_route),
    .cargo_payload_o           (fifo_cargo_payload)
  );

  always @(posedge clk_i) begin
    if (choosing) begin
      chosen_port_q <= query_choice_i;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      chosen_q <= 1'b0;
      waited_q <= 3'd0;
      mid_packet_q <= 1'b0;
      depositing_q <= 1'b0;
      passed_over_q <= 1'b0;
    end else begin
      if (choosing) begin
        waited_q <= query_commit_o ? 3'd0 : waited_q + 3'd1;
        chosen_q <= query_commit_o;
      end
      passed_over_q <= !moving && (passed_over_q || (diverting && chosen_q));
      if (moving) begin
        depositing_q <= !granted_i && !fifo_front_data_ends_chunk;
        mid_packet_q <= !fifo_front_data_tail;
        chosen_q <= !fifo_front_data_tail;
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    chosen_q = 1'b0;
    chosen_port_q = 8'd0;
    waited_q = 3'd0;
    mid_packet_q = 1'b0;
    depositing_q = 1'b0;
    passed_over_q = 1'b0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (choosing) begin
        checkFails[0] = !(fifo_front_data_wish_allowed != 8'd0);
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
      if (choosing) begin
        if (!(fifo_front_data_wish_allowed != 8'd0)) begin
          $display("%m: check failed: a packet's route has ended, or there is none to its destination");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
