// A map for techmap. Verilog gives x for a select beyond a vector and for a division by zero, where Yosys's solver would give one
// fixed value. These rules write the x out, so that setundef can leave it to the solver.
(* techmap_celltype = "$shiftx" *)
module select_or_unknown (A, B, Y);
  parameter A_SIGNED = 0, B_SIGNED = 0, A_WIDTH = 1, B_WIDTH = 1, Y_WIDTH = 1;
  input  [A_WIDTH - 1:0] A;
  input  [B_WIDTH - 1:0] B;
  output [Y_WIDTH - 1:0] Y;
  wire   [Y_WIDTH - 1:0] selected, known;

  \$shift #(.A_SIGNED(0), .B_SIGNED(B_SIGNED), .A_WIDTH(A_WIDTH), .B_WIDTH(B_WIDTH), .Y_WIDTH(Y_WIDTH))
    bits (.A(A), .B(B), .Y(selected)),
    mask (.A({A_WIDTH{1'b1}}), .B(B), .Y(known));
  assign Y = selected | (~known & {Y_WIDTH{1'bx}});
endmodule

(* techmap_celltype = "$div $mod" *)
module divide_or_unknown (A, B, Y);
  parameter A_SIGNED = 0, B_SIGNED = 0, A_WIDTH = 1, B_WIDTH = 1, Y_WIDTH = 1;
  parameter _TECHMAP_CELLTYPE_ = "";
  input  [A_WIDTH - 1:0] A;
  input  [B_WIDTH - 1:0] B;
  output [Y_WIDTH - 1:0] Y;
  wire   [Y_WIDTH - 1:0] result;

  generate
    if (_TECHMAP_CELLTYPE_ == "$div")
      \$div #(.A_SIGNED(A_SIGNED), .B_SIGNED(B_SIGNED), .A_WIDTH(A_WIDTH), .B_WIDTH(B_WIDTH), .Y_WIDTH(Y_WIDTH))
        quotient (.A(A), .B(B), .Y(result));
    else
      \$mod #(.A_SIGNED(A_SIGNED), .B_SIGNED(B_SIGNED), .A_WIDTH(A_WIDTH), .B_WIDTH(B_WIDTH), .Y_WIDTH(Y_WIDTH))
        remainder (.A(A), .B(B), .Y(result));
  endgenerate
  assign Y = B ? result : {Y_WIDTH{1'bx}};
endmodule
