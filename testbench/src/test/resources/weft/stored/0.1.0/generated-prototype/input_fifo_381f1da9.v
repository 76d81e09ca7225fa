// Generated from weft.chip.switch2.InputFifo. Do not edit.
// - nodes = 4
// - switchesPerRoute = 1
// - flitBits = 16
// - inputFlits = 32
// - centralBufferFlits = 0
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module input_fifo_381f1da9 (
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

  output wire        front_valid_o,
  output wire [7:0]  front_data_wish_allowed_o,
  output wire        front_data_tail_o,
  output wire        front_data_ends_chunk_o,
  output wire        front_data_whole_o,
  output wire [2:0]  front_data_rest_more_o,
  output wire        front_data_rest_tail_o,

  input  wire        pop_i,

  output wire [1:0]  cargo_header_source_o,
  output wire [7:0]  cargo_header_route_o,
  output wire [15:0] cargo_payload_o
);

  reg [4:0] write_ptr_q;
  reg [4:0] read_ptr_q;
  reg filled_q;
  reg freed_q;
  reg [2:0] arrived_q;
  reg [2:0] gone_q;
  wire [1:0] buffer_word_header_source;
  wire [7:0] buffer_word_header_route;
  wire [15:0] buffer_word_payload;
  wire wishes_front_valid;
  wire [7:0] wishes_front_data_allowed;
  wire extents_front_valid;
  wire [2:0] extents_front_data_more;
  wire extents_front_data_tail;

  assign link_credit_o = freed_q;
  assign front_valid_o = filled_q;
  assign front_data_wish_allowed_o = wishes_front_data_allowed;
  wire ends_chunk = extents_front_valid && (gone_q == extents_front_data_more);
  assign front_data_tail_o = ends_chunk && extents_front_data_tail;
  assign front_data_ends_chunk_o = ends_chunk;
  assign front_data_whole_o = extents_front_valid;
  assign front_data_rest_more_o = extents_front_data_more - gone_q;
  assign front_data_rest_tail_o = extents_front_data_tail;
  assign cargo_header_source_o = buffer_word_header_source;
  assign cargo_header_route_o = buffer_word_header_route;
  assign cargo_payload_o = buffer_word_payload;
  wire [7:0] route_masks = link_flit_header_route_i;

  flit_ram_f7d60bde u_buffer (
    .clk_i                   (clk_i),
    .write_valid_i           (link_valid_i),
    .write_data_i            (write_ptr_q),
    .head_i                  (link_flit_head_i),
    .written_header_source_i (link_flit_header_source_i),
    .written_header_route_i  (8'd0),
    .written_payload_i       (link_flit_payload_i),
    .read_valid_i            (pop_i),
    .read_data_i             (read_ptr_q),
    .word_header_source_o    (buffer_word_header_source),
    .word_header_route_o     (buffer_word_header_route),
    .word_payload_o          (buffer_word_payload)
  );

  front_fifo_2e8d9b3b u_wishes (
    .clk_i                (clk_i),
    .rst_i                (rst_i),
    .push_valid_i         (link_valid_i && link_flit_head_i),
    .push_data_allowed_i  (route_masks),
    .front_valid_o        (wishes_front_valid),
    .front_data_allowed_o (wishes_front_data_allowed),
    .pop_i                (pop_i && front_data_tail_o)
  );

  front_fifo_e4b9af86 u_extents (
    .clk_i             (clk_i),
    .rst_i             (rst_i),
    .push_valid_i      (link_valid_i && (link_flit_tail_i || (arrived_q == 3'd7))),
    .push_data_more_i  (arrived_q),
    .push_data_tail_i  (link_flit_tail_i),
    .front_valid_o     (extents_front_valid),
    .front_data_more_o (extents_front_data_more),
    .front_data_tail_o (extents_front_data_tail),
    .pop_i             (pop_i && ends_chunk)
  );

  always @(posedge clk_i) begin
    if (rst_i) begin
      write_ptr_q <= 5'd0;
      read_ptr_q <= 5'd0;
      filled_q <= 1'b0;
      freed_q <= 1'b0;
      arrived_q <= 3'd0;
      gone_q <= 3'd0;
    end else begin
      if (link_valid_i) begin
        write_ptr_q <= write_ptr_q + 5'd1;
        filled_q <= 1'b1;
        arrived_q <= link_flit_tail_i ? 3'd0 : arrived_q + 3'd1;
      end
      freed_q <= pop_i;
      if (pop_i) begin
        read_ptr_q <= read_ptr_q + 5'd1;
        filled_q <= link_valid_i || ((read_ptr_q + 5'd1) != write_ptr_q);
        gone_q <= ends_chunk ? 3'd0 : gone_q + 3'd1;
      end
    end
  end

  wire unused = &{wishes_front_valid, link_vc_i, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    write_ptr_q = 5'd0;
    read_ptr_q = 5'd0;
    filled_q = 1'b0;
    freed_q = 1'b0;
    arrived_q = 3'd0;
    gone_q = 3'd0;
  end
`endif

`ifdef FORMAL
  reg [1:0] checkFails;
  always @* begin
    checkFails = 2'd0;
    if (!rst_i) begin
      if (link_valid_i) begin
        checkFails[0] = !(!(filled_q && (read_ptr_q == write_ptr_q)));
      end
      if (pop_i) begin
        checkFails[1] = !(filled_q);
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
      if (link_valid_i) begin
        if (!(!(filled_q && (read_ptr_q == write_ptr_q)))) begin
          $display("%m: check failed: a flit arrived at a full input");
          $stop;
        end
      end
      if (pop_i) begin
        if (!(filled_q)) begin
          $display("%m: check failed: a flit was taken from an empty input");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
