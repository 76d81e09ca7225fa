// Generated from weft.chip.switch2.InputFifo. Do not edit.
// - nodes = 64
// - hops = 4
// - flitBits = 64
// - inputFlits = 32
// - centralBufferFlits = 2048
// - selection = LRU
// - linkLatency = 1
`default_nettype none

module input_fifo_3c4c3489 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        link_valid_i,
  input  wire        link_vc_i,
  input  wire        link_flit_head_i,
  input  wire        link_flit_tail_i,
  input  wire [5:0]  link_flit_header_source_i,
  input  wire [31:0] link_flit_header_route_i,
  input  wire [63:0] link_flit_payload_i,
  output wire        link_credit_o,

  output wire        front_valid_o,
  output wire [7:0]  front_data_wish_allowed_o,
  output wire        front_data_tail_o,
  output wire        front_data_ends_chunk_o,
  output wire        front_data_whole_o,
  output wire [2:0]  front_data_rest_more_o,
  output wire        front_data_rest_tail_o,

  input  wire        pop_i,

  output wire [5:0]  cargo_header_source_o,
  output wire [31:0] cargo_header_route_o,
  output wire [63:0] cargo_payload_o
);

  reg [4:0] write_ptr_q;
  reg [4:0] read_ptr_q;
  reg [4:0] leaving_q;
  reg freed_q;
  reg [2:0] arrived_q;
  reg [2:0] gone_q;
  reg [63:0] payloads [0:31];
  reg [37:0] headers [0:31];
  wire wishes_front_valid;
  wire [7:0] wishes_front_data_allowed;
  wire extents_front_valid;
  wire [2:0] extents_front_data_more;
  wire extents_front_data_tail;

  assign link_credit_o = freed_q;
  assign front_valid_o = extents_front_valid || (gone_q != arrived_q);
  assign front_data_wish_allowed_o = wishes_front_data_allowed;
  wire ends_chunk = extents_front_valid && (gone_q == extents_front_data_more);
  assign front_data_tail_o = ends_chunk && extents_front_data_tail;
  assign front_data_ends_chunk_o = ends_chunk;
  assign front_data_whole_o = extents_front_valid;
  assign front_data_rest_more_o = extents_front_data_more - gone_q;
  assign front_data_rest_tail_o = extents_front_data_tail;
  wire [37:0] headers_word = headers[leaving_q];
  assign cargo_header_source_o = headers_word[37:32];
  assign cargo_header_route_o = headers_word[31:0];
  assign cargo_payload_o = payloads[leaving_q];
  wire [31:0] route_masks = link_flit_header_route_i;

  front_fifo_cb793611 u_wishes (
    .clk_i                (clk_i),
    .rst_i                (rst_i),
    .push_valid_i         (link_valid_i && link_flit_head_i),
    .push_data_allowed_i  (route_masks[7:0]),
    .front_valid_o        (wishes_front_valid),
    .front_data_allowed_o (wishes_front_data_allowed),
    .pop_i                (pop_i && front_data_tail_o)
  );

  front_fifo_0b2b53e3 u_extents (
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
    if (link_valid_i) begin
      payloads[write_ptr_q] <= link_flit_payload_i;
      if (link_flit_head_i) begin
        headers[write_ptr_q] <= {link_flit_header_source_i, 8'd0, route_masks[31:8]};
      end
    end
    if (pop_i) begin
      leaving_q <= read_ptr_q;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      write_ptr_q <= 5'd0;
      read_ptr_q <= 5'd0;
      freed_q <= 1'b0;
      arrived_q <= 3'd0;
      gone_q <= 3'd0;
    end else begin
      if (link_valid_i) begin
        write_ptr_q <= write_ptr_q + 5'd1;
        arrived_q <= link_flit_tail_i ? 3'd0 : arrived_q + 3'd1;
      end
      freed_q <= pop_i;
      if (pop_i) begin
        read_ptr_q <= read_ptr_q + 5'd1;
        gone_q <= ends_chunk ? 3'd0 : gone_q + 3'd1;
      end
    end
  end

  wire unused = &{wishes_front_valid, link_vc_i, 1'b0};

`ifndef WEFT_NO_INIT
  integer i;
  initial begin
    write_ptr_q = 5'd0;
    read_ptr_q = 5'd0;
    leaving_q = 5'd0;
    freed_q = 1'b0;
    arrived_q = 3'd0;
    gone_q = 3'd0;
    for (i = 0; i < 32; i = i + 1) payloads[i] = 64'd0;
    for (i = 0; i < 32; i = i + 1) headers[i] = 38'd0;
  end
`endif

`ifdef FORMAL
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (link_valid_i) begin
        assert (!(front_valid_o && (read_ptr_q == write_ptr_q)));
      end
      if (pop_i) begin
        assert (front_valid_o);
      end
    end
  end
`elsif SYNTHESIS
`else
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (link_valid_i) begin
        if (!(!(front_valid_o && (read_ptr_q == write_ptr_q)))) begin
          $display("%m: check failed: a flit arrived at a full input");
          $stop;
        end
      end
      if (pop_i) begin
        if (!(front_valid_o)) begin
          $display("%m: check failed: a flit was taken from an empty input");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
