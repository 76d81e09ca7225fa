// Generated from weft.chip.switch2.Banks. Do not edit.
// - nodes = 64
// - switchesPerRoute = 4
// - flitBits = 64
// - inputFlits = 32
// - centralBufferFlits = 2048
// - selection = LRU
// - linkLatency = 1
// - ram = LUT
`default_nettype none

module banks_d40874a0 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        write_valid_i,
  input  wire [7:0]  write_data_chunk_i,
  input  wire [2:0]  write_data_more_i,

  input  wire [2:0]  write_from_i,
  input  wire        write_head_i,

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

  input  wire        read_valid_i,
  input  wire [7:0]  read_data_chunk_i,
  input  wire [2:0]  read_data_more_i,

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

  reg writing_0_q;
  reg writing_1_q;
  reg writing_2_q;
  reg writing_3_q;
  reg writing_4_q;
  reg writing_5_q;
  reg writing_6_q;
  reg writing_7_q;
  reg [7:0] writes_0_chunk_q;
  reg [2:0] writes_0_more_q;
  reg [7:0] writes_1_chunk_q;
  reg [2:0] writes_1_more_q;
  reg [7:0] writes_2_chunk_q;
  reg [2:0] writes_2_more_q;
  reg [7:0] writes_3_chunk_q;
  reg [2:0] writes_3_more_q;
  reg [7:0] writes_4_chunk_q;
  reg [2:0] writes_4_more_q;
  reg [7:0] writes_5_chunk_q;
  reg [2:0] writes_5_more_q;
  reg [7:0] writes_6_chunk_q;
  reg [2:0] writes_6_more_q;
  reg [7:0] writes_7_chunk_q;
  reg [2:0] writes_7_more_q;
  reg [2:0] writers_0_q;
  reg [2:0] writers_1_q;
  reg [2:0] writers_2_q;
  reg [2:0] writers_3_q;
  reg [2:0] writers_4_q;
  reg [2:0] writers_5_q;
  reg [2:0] writers_6_q;
  reg [2:0] writers_7_q;
  reg writing_head_q;
  reg reading_0_q;
  reg reading_1_q;
  reg reading_2_q;
  reg reading_3_q;
  reg reading_4_q;
  reg reading_5_q;
  reg reading_6_q;
  reg [7:0] reads_0_chunk_q;
  reg [2:0] reads_0_more_q;
  reg [7:0] reads_1_chunk_q;
  reg [2:0] reads_1_more_q;
  reg [7:0] reads_2_chunk_q;
  reg [2:0] reads_2_more_q;
  reg [7:0] reads_3_chunk_q;
  reg [2:0] reads_3_more_q;
  reg [7:0] reads_4_chunk_q;
  reg [2:0] reads_4_more_q;
  reg [7:0] reads_5_chunk_q;
  reg [2:0] reads_5_more_q;
  reg [7:0] reads_6_chunk_q;
  reg [2:0] reads_6_more_q;
  wire [63:0] payloads_0_word;
  wire [63:0] payloads_1_word;
  wire [63:0] payloads_2_word;
  wire [63:0] payloads_3_word;
  wire [63:0] payloads_4_word;
  wire [63:0] payloads_5_word;
  wire [63:0] payloads_6_word;
  wire [63:0] payloads_7_word;
  wire [5:0] headers_word_source;
  wire [31:0] headers_word_route;

  assign words_header_source_o = headers_word_source;
  assign words_header_route_o = headers_word_route;
  assign words_payloads_0_o = payloads_0_word;
  assign words_payloads_1_o = payloads_1_word;
  assign words_payloads_2_o = payloads_2_word;
  assign words_payloads_3_o = payloads_3_word;
  assign words_payloads_4_o = payloads_4_word;
  assign words_payloads_5_o = payloads_5_word;
  assign words_payloads_6_o = payloads_6_word;
  assign words_payloads_7_o = payloads_7_word;
  wire [63:0] payloads_0_written_1 =
      (writers_0_q == 3'd0) ? inputs_0_payload_i :
      (writers_0_q == 3'd1) ? inputs_1_payload_i :
      (writers_0_q == 3'd2) ? inputs_2_payload_i :
      (writers_0_q == 3'd3) ? inputs_3_payload_i :
      (writers_0_q == 3'd4) ? inputs_4_payload_i :
      (writers_0_q == 3'd5) ? inputs_5_payload_i :
      (writers_0_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_1_written_1 =
      (writers_1_q == 3'd0) ? inputs_0_payload_i :
      (writers_1_q == 3'd1) ? inputs_1_payload_i :
      (writers_1_q == 3'd2) ? inputs_2_payload_i :
      (writers_1_q == 3'd3) ? inputs_3_payload_i :
      (writers_1_q == 3'd4) ? inputs_4_payload_i :
      (writers_1_q == 3'd5) ? inputs_5_payload_i :
      (writers_1_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_2_written_1 =
      (writers_2_q == 3'd0) ? inputs_0_payload_i :
      (writers_2_q == 3'd1) ? inputs_1_payload_i :
      (writers_2_q == 3'd2) ? inputs_2_payload_i :
      (writers_2_q == 3'd3) ? inputs_3_payload_i :
      (writers_2_q == 3'd4) ? inputs_4_payload_i :
      (writers_2_q == 3'd5) ? inputs_5_payload_i :
      (writers_2_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_3_written_1 =
      (writers_3_q == 3'd0) ? inputs_0_payload_i :
      (writers_3_q == 3'd1) ? inputs_1_payload_i :
      (writers_3_q == 3'd2) ? inputs_2_payload_i :
      (writers_3_q == 3'd3) ? inputs_3_payload_i :
      (writers_3_q == 3'd4) ? inputs_4_payload_i :
      (writers_3_q == 3'd5) ? inputs_5_payload_i :
      (writers_3_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_4_written_1 =
      (writers_4_q == 3'd0) ? inputs_0_payload_i :
      (writers_4_q == 3'd1) ? inputs_1_payload_i :
      (writers_4_q == 3'd2) ? inputs_2_payload_i :
      (writers_4_q == 3'd3) ? inputs_3_payload_i :
      (writers_4_q == 3'd4) ? inputs_4_payload_i :
      (writers_4_q == 3'd5) ? inputs_5_payload_i :
      (writers_4_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_5_written_1 =
      (writers_5_q == 3'd0) ? inputs_0_payload_i :
      (writers_5_q == 3'd1) ? inputs_1_payload_i :
      (writers_5_q == 3'd2) ? inputs_2_payload_i :
      (writers_5_q == 3'd3) ? inputs_3_payload_i :
      (writers_5_q == 3'd4) ? inputs_4_payload_i :
      (writers_5_q == 3'd5) ? inputs_5_payload_i :
      (writers_5_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_6_written_1 =
      (writers_6_q == 3'd0) ? inputs_0_payload_i :
      (writers_6_q == 3'd1) ? inputs_1_payload_i :
      (writers_6_q == 3'd2) ? inputs_2_payload_i :
      (writers_6_q == 3'd3) ? inputs_3_payload_i :
      (writers_6_q == 3'd4) ? inputs_4_payload_i :
      (writers_6_q == 3'd5) ? inputs_5_payload_i :
      (writers_6_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [63:0] payloads_7_written_1 =
      (writers_7_q == 3'd0) ? inputs_0_payload_i :
      (writers_7_q == 3'd1) ? inputs_1_payload_i :
      (writers_7_q == 3'd2) ? inputs_2_payload_i :
      (writers_7_q == 3'd3) ? inputs_3_payload_i :
      (writers_7_q == 3'd4) ? inputs_4_payload_i :
      (writers_7_q == 3'd5) ? inputs_5_payload_i :
      (writers_7_q == 3'd6) ? inputs_6_payload_i :
      inputs_7_payload_i;
  wire [5:0] headers_written_source_1 =
      (writers_0_q == 3'd0) ? inputs_0_header_source_i :
      (writers_0_q == 3'd1) ? inputs_1_header_source_i :
      (writers_0_q == 3'd2) ? inputs_2_header_source_i :
      (writers_0_q == 3'd3) ? inputs_3_header_source_i :
      (writers_0_q == 3'd4) ? inputs_4_header_source_i :
      (writers_0_q == 3'd5) ? inputs_5_header_source_i :
      (writers_0_q == 3'd6) ? inputs_6_header_source_i :
      inputs_7_header_source_i;
  wire [31:0] headers_written_route_1 =
      (writers_0_q == 3'd0) ? inputs_0_header_route_i :
      (writers_0_q == 3'd1) ? inputs_1_header_route_i :
      (writers_0_q == 3'd2) ? inputs_2_header_route_i :
      (writers_0_q == 3'd3) ? inputs_3_header_route_i :
      (writers_0_q == 3'd4) ? inputs_4_header_route_i :
      (writers_0_q == 3'd5) ? inputs_5_header_route_i :
      (writers_0_q == 3'd6) ? inputs_6_header_route_i :
      inputs_7_header_route_i;
  wire writes_1_chunk_1 = writing_0_q && (writes_0_more_q >= 3'd1);
  wire writes_2_chunk_1 = writing_1_q && (writes_1_more_q >= 3'd2);
  wire writes_3_chunk_1 = writing_2_q && (writes_2_more_q >= 3'd3);
  wire writes_4_chunk_1 = writing_3_q && (writes_3_more_q >= 3'd4);
  wire writes_5_chunk_1 = writing_4_q && (writes_4_more_q >= 3'd5);
  wire writes_6_chunk_1 = writing_5_q && (writes_5_more_q >= 3'd6);
  wire writes_7_chunk_1 = writing_6_q && (writes_6_more_q >= 3'd7);

  block_ram_u64_depth256 u_payloads_0 (
    .clk_i         (clk_i),
    .write_valid_i (writing_0_q),
    .write_data_i  (writes_0_chunk_q),
    .written_i     (payloads_0_written_1),
    .read_valid_i  (read_valid_i),
    .read_data_i   (read_data_chunk_i),
    .word_o        (payloads_0_word)
  );

  block_ram_u64_depth256 u_payloads_1 (
    .clk_i         (clk_i),
    .write_valid_i (writing_1_q),
    .write_data_i  (writes_1_chunk_q),
    .written_i     (payloads_1_written_1),
    .read_valid_i  (reading_0_q),
    .read_data_i   (reads_0_chunk_q),
    .word_o        (payloads_1_word)
  );

  block_ram_u64_depth256 u_payloads_2 (
    .clk_i         (clk_i),
    .write_valid_i (writing_2_q),
    .write_data_i  (writes_2_chunk_q),
    .written_i     (payloads_2_written_1),
    .read_valid_i  (reading_1_q),
    .read_data_i   (reads_1_chunk_q),
    .word_o        (payloads_2_word)
  );

  block_ram_u64_depth256 u_payloads_3 (
    .clk_i         (clk_i),
    .write_valid_i (writing_3_q),
    .write_data_i  (writes_3_chunk_q),
    .written_i     (payloads_3_written_1),
    .read_valid_i  (reading_2_q),
    .read_data_i   (reads_2_chunk_q),
    .word_o        (payloads_3_word)
  );

  block_ram_u64_depth256 u_payloads_4 (
    .clk_i         (clk_i),
    .write_valid_i (writing_4_q),
    .write_data_i  (writes_4_chunk_q),
    .written_i     (payloads_4_written_1),
    .read_valid_i  (reading_3_q),
    .read_data_i   (reads_3_chunk_q),
    .word_o        (payloads_4_word)
  );

  block_ram_u64_depth256 u_payloads_5 (
    .clk_i         (clk_i),
    .write_valid_i (writing_5_q),
    .write_data_i  (writes_5_chunk_q),
    .written_i     (payloads_5_written_1),
    .read_valid_i  (reading_4_q),
    .read_data_i   (reads_4_chunk_q),
    .word_o        (payloads_5_word)
  );

  block_ram_u64_depth256 u_payloads_6 (
    .clk_i         (clk_i),
    .write_valid_i (writing_6_q),
    .write_data_i  (writes_6_chunk_q),
    .written_i     (payloads_6_written_1),
    .read_valid_i  (reading_5_q),
    .read_data_i   (reads_5_chunk_q),
    .word_o        (payloads_6_word)
  );

  block_ram_u64_depth256 u_payloads_7 (
    .clk_i         (clk_i),
    .write_valid_i (writing_7_q),
    .write_data_i  (writes_7_chunk_q),
    .written_i     (payloads_7_written_1),
    .read_valid_i  (reading_6_q),
    .read_data_i   (reads_6_chunk_q),
    .word_o        (payloads_7_word)
  );

  block_ram_6c519df2 u_headers (
    .clk_i            (clk_i),
    .write_valid_i    (writing_head_q),
    .write_data_i     (writes_0_chunk_q),
    .written_source_i (headers_written_source_1),
    .written_route_i  (headers_written_route_1),
    .read_valid_i     (read_valid_i),
    .read_data_i      (read_data_chunk_i),
    .word_source_o    (headers_word_source),
    .word_route_o     (headers_word_route)
  );

  always @(posedge clk_i) begin
    if (write_valid_i) begin
      writes_0_chunk_q <= write_data_chunk_i;
      writes_0_more_q <= write_data_more_i;
      writers_0_q <= write_from_i;
    end
    if (read_valid_i) begin
      reads_0_chunk_q <= read_data_chunk_i;
      reads_0_more_q <= read_data_more_i;
    end
    if (writes_1_chunk_1) begin
      writes_1_chunk_q <= writes_0_chunk_q;
      writes_1_more_q <= writes_0_more_q;
      writers_1_q <= writers_0_q;
    end
    if (reading_0_q) begin
      reads_1_chunk_q <= reads_0_chunk_q;
      reads_1_more_q <= reads_0_more_q;
    end
    if (writes_2_chunk_1) begin
      writes_2_chunk_q <= writes_1_chunk_q;
      writes_2_more_q <= writes_1_more_q;
      writers_2_q <= writers_1_q;
    end
    if (reading_1_q) begin
      reads_2_chunk_q <= reads_1_chunk_q;
      reads_2_more_q <= reads_1_more_q;
    end
    if (writes_3_chunk_1) begin
      writes_3_chunk_q <= writes_2_chunk_q;
      writes_3_more_q <= writes_2_more_q;
      writers_3_q <= writers_2_q;
    end
    if (reading_2_q) begin
      reads_3_chunk_q <= reads_2_chunk_q;
      reads_3_more_q <= reads_2_more_q;
    end
    if (writes_4_chunk_1) begin
      writes_4_chunk_q <= writes_3_chunk_q;
      writes_4_more_q <= writes_3_more_q;
      writers_4_q <= writers_3_q;
    end
    if (reading_3_q) begin
      reads_4_chunk_q <= reads_3_chunk_q;
      reads_4_more_q <= reads_3_more_q;
    end
    if (writes_5_chunk_1) begin
      writes_5_chunk_q <= writes_4_chunk_q;
      writes_5_more_q <= writes_4_more_q;
      writers_5_q <= writers_4_q;
    end
    if (reading_4_q) begin
      reads_5_chunk_q <= reads_4_chunk_q;
      reads_5_more_q <= reads_4_more_q;
    end
    if (writes_6_chunk_1) begin
      writes_6_chunk_q <= writes_5_chunk_q;
      writes_6_more_q <= writes_5_more_q;
      writers_6_q <= writers_5_q;
    end
    if (reading_5_q) begin
      reads_6_chunk_q <= reads_5_chunk_q;
      reads_6_more_q <= reads_5_more_q;
    end
    if (writes_7_chunk_1) begin
      writes_7_chunk_q <= writes_6_chunk_q;
      writes_7_more_q <= writes_6_more_q;
      writers_7_q <= writers_6_q;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      writing_0_q <= 1'b0;
      writing_1_q <= 1'b0;
      writing_2_q <= 1'b0;
      writing_3_q <= 1'b0;
      writing_4_q <= 1'b0;
      writing_5_q <= 1'b0;
      writing_6_q <= 1'b0;
      writing_7_q <= 1'b0;
      writing_head_q <= 1'b0;
      reading_0_q <= 1'b0;
      reading_1_q <= 1'b0;
      reading_2_q <= 1'b0;
      reading_3_q <= 1'b0;
      reading_4_q <= 1'b0;
      reading_5_q <= 1'b0;
      reading_6_q <= 1'b0;
    end else begin
      writing_0_q <= write_valid_i;
      reading_0_q <= read_valid_i && (read_data_more_i > 3'd0);
      writing_1_q <= writes_1_chunk_1;
      reading_1_q <= reading_0_q && (reads_0_more_q > 3'd1);
      writing_2_q <= writes_2_chunk_1;
      reading_2_q <= reading_1_q && (reads_1_more_q > 3'd2);
      writing_3_q <= writes_3_chunk_1;
      reading_3_q <= reading_2_q && (reads_2_more_q > 3'd3);
      writing_4_q <= writes_4_chunk_1;
      reading_4_q <= reading_3_q && (reads_3_more_q > 3'd4);
      writing_5_q <= writes_5_chunk_1;
      reading_5_q <= reading_4_q && (reads_4_more_q > 3'd5);
      writing_6_q <= writes_6_chunk_1;
      reading_6_q <= reading_5_q && (reads_5_more_q > 3'd6);
      writing_7_q <= writes_7_chunk_1;
      writing_head_q <= write_valid_i && write_head_i;
    end
  end

  wire unused = &{writes_7_more_q, reads_6_more_q, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    writing_0_q = 1'b0;
    writing_1_q = 1'b0;
    writing_2_q = 1'b0;
    writing_3_q = 1'b0;
    writing_4_q = 1'b0;
    writing_5_q = 1'b0;
    writing_6_q = 1'b0;
    writing_7_q = 1'b0;
    writes_0_chunk_q = 8'd0;
    writes_0_more_q = 3'd0;
    writes_1_chunk_q = 8'd0;
    writes_1_more_q = 3'd0;
    writes_2_chunk_q = 8'd0;
    writes_2_more_q = 3'd0;
    writes_3_chunk_q = 8'd0;
    writes_3_more_q = 3'd0;
    writes_4_chunk_q = 8'd0;
    writes_4_more_q = 3'd0;
    writes_5_chunk_q = 8'd0;
    writes_5_more_q = 3'd0;
    writes_6_chunk_q = 8'd0;
    writes_6_more_q = 3'd0;
    writes_7_chunk_q = 8'd0;
    writes_7_more_q = 3'd0;
    writers_0_q = 3'd0;
    writers_1_q = 3'd0;
    writers_2_q = 3'd0;
    writers_3_q = 3'd0;
    writers_4_q = 3'd0;
    writers_5_q = 3'd0;
    writers_6_q = 3'd0;
    writers_7_q = 3'd0;
    writing_head_q = 1'b0;
    reading_0_q = 1'b0;
    reading_1_q = 1'b0;
    reading_2_q = 1'b0;
    reading_3_q = 1'b0;
    reading_4_q = 1'b0;
    reading_5_q = 1'b0;
    reading_6_q = 1'b0;
    reads_0_chunk_q = 8'd0;
    reads_0_more_q = 3'd0;
    reads_1_chunk_q = 8'd0;
    reads_1_more_q = 3'd0;
    reads_2_chunk_q = 8'd0;
    reads_2_more_q = 3'd0;
    reads_3_chunk_q = 8'd0;
    reads_3_more_q = 3'd0;
    reads_4_chunk_q = 8'd0;
    reads_4_more_q = 3'd0;
    reads_5_chunk_q = 8'd0;
    reads_5_more_q = 3'd0;
    reads_6_chunk_q = 8'd0;
    reads_6_more_q = 3'd0;
  end
`endif

endmodule

`default_nettype wire
