// Two initiators, at nodes 0 and 1, share two RAMs, at nodes 2 and 3. Each uses its own half of the
// words, and keeps a copy to compare with. With TIMEOUT, the second RAM then stops for a while.

module ram #(parameter [31:0] BASE = 0) (
  input clk, input running, input stopped,
  input awvalid, output reg awready = 0, input [31:0] awaddr,
  input wvalid, output reg wready = 0, input [31:0] wdata, input [3:0] wstrb,
  output reg bvalid = 0, input bready,
  input arvalid, output reg arready = 0, input [31:0] araddr,
  output reg rvalid = 0, input rready, output reg [31:0] rdata = 0);

  reg [31:0] words[0:47];
  initial for (integer word = 0; word < 48; word = word + 1) words[word] = 0;

  // It waits for both the address and the data before it takes either, as AXI allows.
  always @(posedge clk) if (running) begin
    awready <= !awready && !stopped && awvalid && wvalid && !bvalid && $urandom % 3 == 0;
    wready <= awready;
    if (awready) begin
      bench.require(awvalid && awaddr - BASE < 192, "a RAM got a write that is not for it");
      for (integer lane = 0; lane < 4; lane = lane + 1)
        if (wstrb[lane]) words[(awaddr - BASE) / 4][8*lane +: 8] <= wdata[8*lane +: 8];
    end
    if (wready) bench.require(wvalid, "WVALID fell before it was taken");
    bvalid <= wready || (bvalid && !bready);
    arready <= !arready && !stopped && arvalid && !rvalid && $urandom % 3 == 0;
    if (arready) begin
      bench.require(arvalid && araddr - BASE < 192, "a RAM got a read that is not for it");
      rdata <= words[(araddr - BASE) / 4];
    end
    rvalid <= arready || (rvalid && !rready);
  end
endmodule

module initiator #(parameter HALF = 0) (
  input clk,
  output reg awvalid = 0, input awready, output reg [31:0] awaddr = 0,
  output reg wvalid = 0, input wready, output reg [31:0] wdata = 0, output reg [3:0] wstrb = 0,
  input bvalid, output reg bready = 0, input [1:0] bresp,
  output reg arvalid = 0, input arready, output reg [31:0] araddr = 0,
  input rvalid, output reg rready = 0, input [31:0] rdata, input [1:0] rresp);

  reg [1:0] response;
  reg [31:0] value;

  // The address comes up to three cycles before the data, or after it.
  task write(input [31:0] address, input [31:0] data, input [3:0] strobes);
    integer address_at, data_at;
    reg address_taken, data_taken;
    {address_at, data_at, address_taken, data_taken} = {$urandom % 32'd4, $urandom % 32'd4, 2'b0};
    for (integer cycle = 0; !(address_taken && data_taken); cycle = cycle + 1) begin
      @(negedge clk);
      bench.require(!bvalid, "a response came before its request");
      {awvalid, wvalid} = {cycle >= address_at && !address_taken, cycle >= data_at && !data_taken};
      {awaddr, wdata, wstrb} = {awvalid ? address : ~address, wvalid ? {data, strobes} : ~{data, strobes}};
      address_taken = address_taken || (awvalid && awready);
      data_taken = data_taken || (wvalid && wready);
    end
    @(negedge clk) {awvalid, wvalid} = 0;
    while (!bvalid || $urandom % 2 == 0) @(negedge clk);
    {bready, response} = {1'b1, bresp};
    @(negedge clk) bready = 0;
  endtask

  task read(input [31:0] address);
    @(negedge clk) {arvalid, araddr} = {1'b1, address};
    while (!arready) @(negedge clk);
    @(negedge clk) {arvalid, araddr} = {1'b0, ~address};
    while (!rvalid || $urandom % 2 == 0) @(negedge clk);
    {rready, response, value} = {1'b1, rresp, rdata};
    @(negedge clk) rready = 0;
  endtask

  reg [31:0] copy[0:47];
  reg done = 0;
  task exercise;
    integer word;
    reg [31:0] address, data;
    reg [3:0] strobes;
    for (word = 0; word < 48; word = word + 1) copy[word] = 0;
    repeat (150) begin
      word = $urandom % 48;
      address = (word < 24 ? 32'h1000 + 4 * word : 32'h8000_0040 + 4 * (word - 24)) + 96 * HALF;
      {data, strobes} = {$urandom, 4'($urandom)};
      write(address, data, strobes);
      bench.require(response == 0, "a write failed");
      for (integer lane = 0; lane < 4; lane = lane + 1) if (strobes[lane]) copy[word][8*lane +: 8] = data[8*lane +: 8];
      read(address);
      bench.require(response == 0 && value == copy[word], "a read gave the wrong word");
    end
    for (word = 0; word < 4; word = word + 1) begin
      address = word == 0 ? 32'h0ffc : word == 1 ? 32'h10c0 : word == 2 ? 32'h8000_003c : 32'h8000_0100;
      write(address, 0, 15);
      bench.require(response == 3, "a write beside a region did not get DECERR");
      read(address);
      bench.require(response == 3, "a read beside a region did not get DECERR");
    end
    done = 1;
  endtask
endmodule

module bench;
  reg clk = 0, rst = 1, stopped = 0;
  always #500 clk = !clk;
  always @(posedge clk) rst <= $time < 12000;

  task require(input holds, input string otherwise);
    if (holds !== 1'b1) begin
      $display("FAIL at %0t: %0s", $time, otherwise);
      $finish;
    end
  endtask

`ifdef OWN_CLOCK
  reg clk_0 = 0, clk_1 = 0, clk_2 = 0, clk_3 = 0;
  always #307 clk_0 = !clk_0;
  always #863 clk_1 = !clk_1;
  always #541 clk_2 = !clk_2;
  always #419 clk_3 = !clk_3;
  `define CLOCK(n) .node_``n``_aclk(clk_``n), .node_``n``_aresetn(!rst),
`else
  wire clk_0 = clk, clk_1 = clk, clk_2 = clk, clk_3 = clk;
  `define CLOCK(n)
`endif

  wire [3:0] awvalid, awready, wvalid, wready, bvalid, bready, arvalid, arready, rvalid, rready, flag;
  wire [127:0] awaddr, wdata, araddr, rdata;
  wire [15:0] wstrb;
  wire [7:0] bresp, rresp;
  assign {bresp[7:4], rresp[7:4]} = 0;

  `define CHANNELS(p, n) .p``awvalid(awvalid[n]), .p``awready(awready[n]), .p``awaddr(awaddr[32*n +: 32]), \
    .p``wvalid(wvalid[n]), .p``wready(wready[n]), .p``wdata(wdata[32*n +: 32]), .p``wstrb(wstrb[4*n +: 4]), \
    .p``bvalid(bvalid[n]), .p``bready(bready[n]), \
    .p``arvalid(arvalid[n]), .p``arready(arready[n]), .p``araddr(araddr[32*n +: 32]), \
    .p``rvalid(rvalid[n]), .p``rready(rready[n]), .p``rdata(rdata[32*n +: 32]),
  `define RESPONSES(p, n) .p``bresp(bresp[2*n +: 2]), .p``rresp(rresp[2*n +: 2]),
  `define INITIATOR(p, n) `CLOCK(n) `CHANNELS(p, n) `RESPONSES(p, n) .p``awprot(3'd0), .p``arprot(3'd0), .node_``n``_unreachable_o(flag[n]),
  `define TARGET(p, n) `CLOCK(n) `CHANNELS(p, n) `RESPONSES(p, n) .p``awprot(), .p``arprot(), .node_``n``_target_failed_o(flag[n]),

  noc network (
    `INITIATOR(node_0_s_axi_, 0) `INITIATOR(node_1_s_axi_, 1) `TARGET(node_2_m_axi_, 2) `TARGET(node_3_m_axi_, 3)
    .clk_i(clk), .rst_i(rst));
  initiator #(0) first (`CHANNELS(, 0) `RESPONSES(, 0) .clk(clk_0));
  initiator #(1) second (`CHANNELS(, 1) `RESPONSES(, 1) .clk(clk_1));
  ram #(32'h1000) low (`CHANNELS(, 2) .clk(clk_2), .running(!rst), .stopped(1'b0));
  ram #(32'h8000_0040) high (`CHANNELS(, 3) .clk(clk_3), .running(!rst), .stopped(stopped));

  integer refused = 0, failed = 0;
  always @(posedge clk) if (!rst) begin
    refused = refused + 32'(flag[0]) + 32'(flag[1]);
    failed = failed + 32'(flag[2]) + 32'(flag[3]);
  end

  initial begin
    #20000 second.exercise;
  end

  initial begin
    #20000 first.exercise;
    wait (second.done);
    require(refused == 16 && failed == 0, "the flags do not count the refusals");
`ifdef TIMEOUT
    stopped = 1;
    repeat (3) begin
      first.read(32'h8000_0040);
      require(first.response == 2, "a dead target's read did not get SLVERR");
      second.read(32'h1000 + 96);
      require(second.response == 0 && second.value == second.copy[0], "a dead target blocks another");
    end
    require(failed == 3, "the dead target was not flagged");
    stopped = 0;
    repeat (100) @(posedge clk);
    first.read(32'h8000_0044);
    require(first.response == 0 && first.value == first.copy[25], "a late reply was taken for a later request's");
`endif
    $display("PASS");
    $finish;
  end

  initial begin
    repeat (100000) @(posedge clk);
    require(0, "a request has had no response");
  end
endmodule
