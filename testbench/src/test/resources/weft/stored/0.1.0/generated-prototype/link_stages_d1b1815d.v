// Generated from weft.chip.links.LinkStages. Do not edit.
// - flit = weft.chip.Flit(head: Bool, tail: Bool, header: weft.chip.Flit$Header(source:
// | UInt.bits(2), route: UInt.bits(8)), payload: UInt.bits(16))
// - channels = 1
// - latency = 1
`default_nettype none

module link_stages_d1b1815d (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        in_valid_i,
  input  wire        in_vc_i,
  input  wire        in_flit_head_i,
  input  wire        in_flit_tail_i,
  input  wire [1:0]  in_flit_header_source_i,
  input  wire [7:0]  in_flit_header_route_i,
  input  wire [15:0] in_flit_payload_i,
  output wire        in_credit_o,

  output wire        out_valid_o,
  output wire        out_vc_o,
  output wire        out_flit_head_o,
  output wire        out_flit_tail_o,
  output wire [1:0]  out_flit_header_source_o,
  output wire [7:0]  out_flit_header_route_o,
  output wire [15:0] out_flit_payload_o,
  input  wire        out_credit_i
);

  reg valid_0_q;
  reg vc_0_q;
  reg flit_0_head_q;
  reg flit_0_tail_q;
  reg [1:0] flit_0_header_source_q;
  reg [7:0] flit_0_header_route_q;
  reg [15:0] flit_0_payload_q;

  assign in_credit_o = out_credit_i;
  assign out_valid_o = valid_0_q;
  assign out_vc_o = vc_0_q;
  assign out_flit_head_o = flit_0_head_q;
  assign out_flit_tail_o = flit_0_tail_q;
  assign out_flit_header_source_o = flit_0_header_source_q;
  assign out_flit_header_route_o = flit_0_header_route_q;
  assign out_flit_payload_o = flit_0_payload_q;

  always @(posedge clk_i) begin
    if (in_valid_i) begin
      vc_0_q <= in_vc_i;
      flit_0_head_q <= in_flit_head_i;
      flit_0_tail_q <= in_flit_tail_i;
      flit_0_payload_q <= in_flit_payload_i;
      if (in_flit_head_i) begin
        flit_0_header_source_q <= in_flit_header_source_i;
        flit_0_header_route_q <= in_flit_header_route_i;
      end
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      valid_0_q <= 1'b0;
    end else begin
      valid_0_q <= in_valid_i;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    valid_0_q = 1'b0;
    vc_0_q = 1'b0;
    flit_0_head_q = 1'b0;
    flit_0_tail_q = 1'b0;
    flit_0_header_source_q = 2'd0;
    flit_0_header_route_q = 8'd0;
    flit_0_payload_q = 16'd0;
  end
`endif

endmodule

`default_nettype wire
