// Counts in Gray code. The reset is asynchronous and active low.
module gray_counter #(
  parameter WIDTH = 4
) (
  input  wire             clk,
  input  wire             rst_n,
  input  wire             step,
  output wire [WIDTH-1:0] code
);
  reg [WIDTH-1:0] count;

  always @(posedge clk or negedge rst_n)
    if (!rst_n) count <= 0;
    else if (step) count <= count + 1'b1;

  assign code = count ^ (count >> 1);
endmodule
