// Generated from weft.chip.links.FlitRam. Do not edit.
// - header = weft.chip.Flit$Header(source: UInt.bits(2), route: UInt.bits(8))
// - payloadBits = 16
// - slots = 32
// - ram = LUT
`default_nettype none

module flit_ram_f7d60bde (
  input  wire        clk_i,

  input  wire        write_valid_i,
  input  wire [4:0]  write_data_i,

  input  wire        head_i,

  input  wire [1:0]  written_header_source_i,
  input  wire [7:0]  written_header_route_i,
  input  wire [15:0] written_payload_i,

  input  wire        read_valid_i,
  input  wire [4:0]  read_data_i,

  output wire [1:0]  word_header_source_o,
  output wire [7:0]  word_header_route_o,
  output wire [15:0] word_payload_o
);

  reg [4:0] lut_leaving_q;
  reg [9:0] lut_headers [0:31];
  reg [15:0] lut_payloads [0:31];

  wire [9:0] lut_headers_word = lut_headers[lut_leaving_q];
  assign word_header_source_o = lut_headers_word[9:8];
  assign word_header_route_o = lut_headers_word[7:0];
  assign word_payload_o = lut_payloads[lut_leaving_q];

  always @(posedge clk_i) begin
    if (write_valid_i) begin
      lut_payloads[write_data_i] <= written_payload_i;
      if (head_i) begin
        lut_headers[write_data_i] <= {written_header_source_i, written_header_route_i};
      end
    end
    if (read_valid_i) begin
      lut_leaving_q <= read_data_i;
    end
  end

`ifndef WEFT_NO_INIT
  integer i;
  initial begin
    lut_leaving_q = 5'd0;
    for (i = 0; i < 32; i = i + 1) lut_headers[i] = 10'd0;
    for (i = 0; i < 32; i = i + 1) lut_payloads[i] = 16'd0;
  end
`endif

endmodule

`default_nettype wire
