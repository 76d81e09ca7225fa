// Each output is x in some cycles.
module unknowns (
  input  wire       clk, rst,
  input  wire [3:0] a, b,
  output wire [3:0] either, quotient, word,
  output reg  [3:0] never_reset,
  output wire [3:0] half
);
  reg [3:0] words [0:11];
  always @(posedge clk) begin
    never_reset <= never_reset + a;
    if (a[0]) words[b] <= a;
  end
  assign either   = a[0] ? b : 4'bx;
  assign quotient = a / b;
  assign word     = words[a];
  assign half     = {2'bxx, a[1:0]};
endmodule
