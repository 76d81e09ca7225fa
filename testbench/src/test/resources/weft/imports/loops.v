// Each word here depends on itself, but no bit does.
module loops (
  input  wire [7:0] a, b,
  output wire [8:0] carry,
  output wire [7:0] binary, chosen, summed, spread, smeared,
  output wire [1:0] compared
);
  assign carry    = {a & b | (a ^ b) & carry[7:0], 1'b0};
  assign binary   = a ^ (binary >> 1);
  assign chosen   = b[0] ? {chosen[6:0], a[0]} : ~{chosen[5:0], a[2:1]};
  assign summed   = {summed[3:0], 4'd3} * a + b;
  assign spread   = {spread[6:0] ^ a[6:0], b[7]} << b[1:0];
  assign smeared  = {a[7], smeared[7:1] ^ b[6:0]} >> a[1:0];
  assign compared = {{compared[0], a[2:0]} < b[3:0], a == b};
endmodule
