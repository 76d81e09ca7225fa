// Every operator, unsigned and signed, with operands and results of unequal widths.
module operators #(parameter A = 7, parameter B = 4, parameter Y = 9) (
  input  wire [A-1:0] a,
  input  wire [B-1:0] b,
  input  wire [2:0]   n,
  output wire [13*Y-1:0] plain, negative,
  output wire [8*Y-1:0]  shifted,
  output wire [27:0]  flags,
  output wire [Y-1:0] mixed,
  output wire [23:0]  powers,
  output wire [7:0]   windows,
  output reg  [15:0]  placed,
  output reg  [Y-1:0] chosen,
  output reg  [3:0]   looked_up
);
  wire signed [A-1:0] sa = a;
  wire signed [B-1:0] sb = b;
  wire signed [2:0]   sn = n;
  wire [B-1:0]        divisor = b == 0 ? 3 : b;
  wire signed [B-1:0] signed_divisor = divisor;

  `define EACH(to, x, y, d) \
    assign to[0*Y +: Y] = ~x;    assign to[1*Y +: Y] = -x;     assign to[2*Y +: Y] = +x; \
    assign to[3*Y +: Y] = x & y; assign to[4*Y +: Y] = x | y;  assign to[5*Y +: Y] = x ^ y; \
    assign to[6*Y +: Y] = x ~^ y; assign to[7*Y +: Y] = x + y; assign to[8*Y +: Y] = x - y; \
    assign to[9*Y +: Y] = x * y; assign to[10*Y +: Y] = x / d; assign to[11*Y +: Y] = x % d; \
    assign to[12*Y +: Y] = x / 4 + x % 8;
  `EACH(plain, a, b, divisor)
  `EACH(negative, sa, sb, signed_divisor)

  assign shifted[0*Y +: Y] = a << b;
  assign shifted[1*Y +: Y] = a >> b;
  assign shifted[2*Y +: Y] = a <<< n;
  assign shifted[3*Y +: Y] = a >>> n;
  assign shifted[4*Y +: Y] = sa << sn;
  assign shifted[5*Y +: Y] = sa >> n;
  assign shifted[6*Y +: Y] = sa <<< b;
  assign shifted[7*Y +: Y] = sa >>> b;

  assign flags = {&a, |a, ^a, ~^a, ~&b, ~|b, !a, a && b, a || b, a ? n[0] : n[1],
                  a == b, a != b, a === b, a !== b, a < b, a <= b, a > b, a >= b,
                  sa == sb, sa != sb, sa < sb, sa <= sb, sa > sb, sa >= sb, sa < b, sa < -2, n === 3'b00x, n !== 3'bx00};
  assign mixed = sa + b;

  wire signed [2:0] odd = sn | 3'sd1;
  wire signed [2:0] exponent = a[2:0];
  wire [7:0]        unsigned_power = n ** b[1:0];
  wire signed [7:0] signed_power = odd ** exponent;
  wire [7:0]        of_two = 2 ** n;
  assign powers = {unsigned_power, signed_power, of_two};

  wire signed [31:0] index = sn;
  wire [19:4] offset = {a[3:0], b[3:0], ~a[3:0], ~b[3:0]};
  wire [0:15] reversed = offset;
  assign windows = {offset[n + 4 +: 3], offset[19 - n -: 2], reversed[n +: 2], offset[index + 12]};

  always @* begin
    placed = {4{a[3:0]}};
    placed[n +: 4] = b[3:0];
    placed[index + 11] = a[4];
  end

  // The promise is false, so a simulator's order of the cases counts.
  always @* begin
    (* parallel_case *)
    casez (n)
      3'b1??:  chosen = a;
      3'b?1?:  chosen = 0;
      3'b??1:  chosen = b;
      default: chosen = 0;
    endcase
    case (b[2:0])
      3'd0:    chosen = chosen + 1'b1;
      3'd2:    chosen = ~chosen;
      3'bx01:  chosen = 5;
      default: ;
    endcase
  end

  always @*
    case (a[3:0])
      0: looked_up = 7;   1: looked_up = 12;  2: looked_up = 1;  3: looked_up = 9;
      4: looked_up = 3;   5: looked_up = 14;  6: looked_up = 0;  7: looked_up = 5;
      8: looked_up = 11;  9: looked_up = 2;  10: looked_up = 8;  default: looked_up = 15;
    endcase
endmodule
