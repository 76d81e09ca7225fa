// Stands for a read from a memory of any depth. It gives any word, except that it repeats its last one if the address is the same
// and was not written. Of each write, it takes the enable and as many low bits of the address as tell the words apart.
module SteadyRead #(
  parameter ADDRESS_BITS = 1,
  parameter LOW_BITS = 1,
  parameter WIDTH = 1,
  parameter WRITES = 1
) (
  input  wire clk_i,
  input  wire [ADDRESS_BITS - 1:0] address,
  input  wire [LOW_BITS - 1:0] low,
  input  wire [WRITES * LOW_BITS - 1:0] write_lows,
  input  wire [WRITES * WIDTH - 1:0] write_enables,
  output wire [WIDTH - 1:0] word
);
  reg steady = 1'b0;
  reg [ADDRESS_BITS - 1:0] last_address;
  reg [WIDTH - 1:0] last_word;
  wire [WRITES - 1:0] hits;

  genvar port;
  generate
    for (port = 0; port < WRITES; port = port + 1) begin : writes
      assign hits[port] = |write_enables[port * WIDTH +: WIDTH] && write_lows[port * LOW_BITS +: LOW_BITS] == low;
    end
  endgenerate

  always @(posedge clk_i) begin
    steady <= !hits;
    last_address <= address;
    last_word <= word;
  end
  assign word = steady && address == last_address ? last_word : {WIDTH{1'bx}};
endmodule
