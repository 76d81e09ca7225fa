// Generated from weft.parts.LeastRecentArbiter. Do not edit.
// - requesters = 8
`default_nettype none

module least_recent_arbiter_requesters8 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire [7:0] request_i,
  input  wire       accept_i,
  output wire [7:0] grant_o
);

  reg precedes_0_q;
  reg [1:0] precedes_1_q;
  reg [2:0] precedes_2_q;
  reg [3:0] precedes_3_q;
  reg [4:0] precedes_4_q;
  reg [5:0] precedes_5_q;
  reg [6:0] precedes_6_q;

  wire [7:0] beaten_from_above =
      {7'd0, request_i[1] && precedes_0_q} |
      {6'd0, request_i[2] ? precedes_1_q : 2'd0} |
      {5'd0, request_i[3] ? precedes_2_q : 3'd0} |
      {4'd0, request_i[4] ? precedes_3_q : 4'd0} |
      {3'd0, request_i[5] ? precedes_4_q : 5'd0} |
      {2'd0, request_i[6] ? precedes_5_q : 6'd0} |
      {1'b0, request_i[7] ? precedes_6_q : 7'd0};
  wire [7:0] beaten_from_below =
      {(request_i[6:0] & ~precedes_6_q) != 7'd0,
      (request_i[5:0] & ~precedes_5_q) != 6'd0,
      (request_i[4:0] & ~precedes_4_q) != 5'd0,
      (request_i[3:0] & ~precedes_3_q) != 4'd0,
      (request_i[2:0] & ~precedes_2_q) != 3'd0,
      (request_i[1:0] & ~precedes_1_q) != 2'd0,
      request_i[0] && !precedes_0_q,
      1'b0};
  assign grant_o = request_i & ~(beaten_from_above | beaten_from_below);

  always @(posedge clk_i) begin
    if (rst_i) begin
      precedes_0_q <= 1'b0;
      precedes_1_q <= 2'd0;
      precedes_2_q <= 3'd0;
      precedes_3_q <= 4'd0;
      precedes_4_q <= 5'd0;
      precedes_5_q <= 6'd0;
      precedes_6_q <= 7'd0;
    end else begin
      if (accept_i) begin
        precedes_0_q <= grant_o[1] ? 1'b0 : precedes_0_q || grant_o[0];
        precedes_1_q <= grant_o[2] ? 2'd0 : precedes_1_q | grant_o[1:0];
        precedes_2_q <= grant_o[3] ? 3'd0 : precedes_2_q | grant_o[2:0];
        precedes_3_q <= grant_o[4] ? 4'd0 : precedes_3_q | grant_o[3:0];
        precedes_4_q <= grant_o[5] ? 5'd0 : precedes_4_q | grant_o[4:0];
        precedes_5_q <= grant_o[6] ? 6'd0 : precedes_5_q | grant_o[5:0];
        precedes_6_q <= grant_o[7] ? 7'd0 : precedes_6_q | grant_o[6:0];
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    precedes_0_q = 1'b0;
    precedes_1_q = 2'd0;
    precedes_2_q = 3'd0;
    precedes_3_q = 4'd0;
    precedes_4_q = 5'd0;
    precedes_5_q = 6'd0;
    precedes_6_q = 7'd0;
  end
`endif

endmodule

`default_nettype wire
