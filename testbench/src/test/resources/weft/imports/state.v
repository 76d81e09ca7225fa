`timescale 1ns / 1ps
// Every kind of register and memory, on two clocks.
module state #(parameter OPEN = 1) (
  input  wire        clk, rst_n, other_clk, other_rst,
  input  wire [15:0] d,
  input  wire [3:0]  address, second,
  input  wire [1:0]  lanes,
  input  wire        enable, set,
  output reg  [7:0]  plain = 8'ha5,
  output reg  [7:0]  synchronous, asynchronous, computed,
  output reg  [3:0]  partly = 4'h6,
  output reg         both,
  output reg  [3:0]  late = 0,
  output reg  [3:0]  caught = 0,
  output reg  [7:0]  through,
  output wire [15:0] word,
  output reg  [15:0] old_word = 0,
  output wire [15:0] new_word,
  output wire [7:0]  constant, shifted_in
);
  always @(posedge clk) plain <= #1 plain + d[7:0];

  always @(posedge clk)
    if (!rst_n) synchronous <= 8'h3c;
    else if (enable) synchronous[address[2:0]] <= d[0];

  always @(posedge clk or negedge rst_n)
    if (!rst_n) asynchronous <= 8'hc3;
    else if (enable) asynchronous <= asynchronous ^ d[15:8];

  wire [7:0] base = 8'd20;
  always @(posedge clk or negedge rst_n)
    if (!rst_n) computed <= base + 8'd1;
    else computed <= computed + lanes;

  always @(posedge clk or negedge rst_n)
    if (!rst_n) partly[1:0] <= 2'b01;
    else partly <= d[3:0];

  reg preset = 0;
  always @(posedge clk) preset <= set && enable && rst_n;
  always @(posedge other_clk or posedge preset or posedge other_rst)
    if (other_rst) both <= 0;
    else if (preset) both <= 1;
    else both <= d[1];

  // A pulse from the first clock clears this between two edges of the second.
  always @(posedge other_clk or posedge preset)
    if (preset) caught <= 0;
    else caught <= caught + 1'b1;

  wire inverted = !other_clk;
  always @(negedge inverted) late <= plain[3:0];

  wire open = OPEN;
  always @* if (open) through = d[7:0];

  // The later write wins, byte by byte. Addresses 0, 1, 14 and 15 are outside.
  reg [15:0] words [2:13];
  reg [3:0]  held = 2;
  integer i;
  initial for (i = 2; i < 14; i = i + 1) words[i] = i * 16'h1357;
  always @(posedge clk) begin
    for (i = 0; i < 2; i = i + 1)
      if (lanes[i]) words[address][8*i +: 8] <= d[8*i +: 8];
    if (enable) words[second][11:4] <= ~d[7:0];
    if (second >= 2 && second < 14) begin
      old_word <= words[second];
      held <= second;
    end
  end
  assign word = words[address[2:0] + 4'd3];
  assign new_word = words[held];

  reg [7:0] table_ [0:15];
  initial $readmemh("data/table.mem", table_);
  assign constant = table_[address];

  reg [7:0] stages [0:2];
  always @(posedge other_clk)
    for (i = 0; i < 3; i = i + 1) stages[i] <= other_rst ? i : i == 0 ? d[7:0] : stages[i-1];
  assign shifted_in = stages[2];
endmodule
