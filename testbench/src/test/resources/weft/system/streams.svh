// The AXI4-Stream ports of three nodes, and the network "noc" between them. With SPLIT, node 2 is on
// a second FPGA, behind a cable that loses and changes words.

localparam NODES = 3;
localparam BYTES = `DATA_BYTES;
localparam USER = `USER_BITS;

reg clk = 0;
reg far_clk = 0;
reg rst = 1;
reg far_rst = 1;
always #500 clk = !clk;
always #471 far_clk = !far_clk;

wire [NODES-1:0] aclk;
wire [NODES-1:0] aresetn;
wire [NODES-1:0] in_valid, in_ready, in_last, out_valid, out_ready, out_last;
wire [NODES-1:0] unreachable, truncated, sender_timeout, receiver_timeout;
wire [2*NODES-1:0] in_dest, out_id;
wire [BYTES*NODES-1:0] in_keep, out_keep;
wire [8*BYTES*NODES-1:0] in_data, out_data;
wire [USER*NODES-1:0] in_user, out_user;

`ifdef SPLIT
wire [NODES-1:0] network_clk = {far_clk, clk, clk};
wire [NODES-1:0] network_rst = {far_rst, rst, rst};
`else
wire [NODES-1:0] network_clk = {NODES{clk}};
wire [NODES-1:0] network_rst = {NODES{rst}};
`endif

`ifdef OWN_CLOCK
reg clk_0 = 0, clk_1 = 0, clk_2 = 0;
reg out_of_reset_0 = 0, out_of_reset_1 = 0, out_of_reset_2 = 0;
always #307 clk_0 = !clk_0;
always #541 clk_1 = !clk_1;
always #863 clk_2 = !clk_2;
always @(posedge clk_0) out_of_reset_0 <= $time > 9000;
always @(posedge clk_1) out_of_reset_1 <= $time > 60000;
always @(posedge clk_2) out_of_reset_2 <= $time > 20000;
assign aclk = {clk_2, clk_1, clk_0};
assign aresetn = {out_of_reset_2, out_of_reset_1, out_of_reset_0};
`define CLOCK(n) .node_``n``_aclk(clk_``n), .node_``n``_aresetn(out_of_reset_``n),
`else
assign aclk = network_clk;
assign aresetn = ~network_rst;
`define CLOCK(n)
`endif

`ifdef TIMEOUT
`define TIMEOUTS(n) .node_``n``_sender_timeout_o(sender_timeout[n]), \
  .node_``n``_receiver_timeout_o(receiver_timeout[n]), .node_``n``_truncated_o(truncated[n]),
`elsif OWN_CLOCK
`define TIMEOUTS(n) .node_``n``_truncated_o(truncated[n]),
`else
`define TIMEOUTS(n)
assign truncated = 0;
`endif

`define NODE(n) `CLOCK(n) `TIMEOUTS(n) \
  .node_``n``_inject_0_tvalid(in_valid[n]), .node_``n``_inject_0_tready(in_ready[n]), \
  .node_``n``_inject_0_tlast(in_last[n]), .node_``n``_inject_0_tdest(in_dest[2*n +: 2]), \
  .node_``n``_inject_0_tkeep(in_keep[BYTES*n +: BYTES]), .node_``n``_inject_0_tuser(in_user[USER*n +: USER]), \
  .node_``n``_inject_0_tdata(in_data[8*BYTES*n +: 8*BYTES]), \
  .node_``n``_eject_0_tvalid(out_valid[n]), .node_``n``_eject_0_tready(out_ready[n]), \
  .node_``n``_eject_0_tlast(out_last[n]), .node_``n``_eject_0_tid(out_id[2*n +: 2]), \
  .node_``n``_eject_0_tkeep(out_keep[BYTES*n +: BYTES]), .node_``n``_eject_0_tuser(out_user[USER*n +: USER]), \
  .node_``n``_eject_0_tdata(out_data[8*BYTES*n +: 8*BYTES]), \
  .node_``n``_unreachable_o(unreachable[n]),

always @(posedge clk) rst <= $time < 12000;
always @(posedge far_clk) far_rst <= $time < 400000;

`ifdef SPLIT
reg near_tx_clk = 0, far_tx_clk = 0;
reg near_tx_rst = 1, far_tx_rst = 1, near_rx_rst = 1, far_rx_rst = 1;
always #211 near_tx_clk = !near_tx_clk;
always #197 far_tx_clk = !far_tx_clk;
always @(posedge near_tx_clk) {near_tx_rst, far_rx_rst} <= {rst, far_rst};
always @(posedge far_tx_clk) {far_tx_rst, near_rx_rst} <= {far_rst, rst};

wire near_sends, far_sends;
wire [`SPLIT-1:0] near_word, far_word;
reg near_gets = 0, far_gets = 0;
reg [`SPLIT-1:0] to_near = 0, to_far = 0;
always @(posedge near_tx_clk) begin
  far_gets <= near_sends && $urandom % 500 != 0;
  to_far <= near_word ^ (`SPLIT'($urandom % 500 == 0) << $urandom % `SPLIT);
end
always @(posedge far_tx_clk) begin
  near_gets <= far_sends && $urandom % 500 != 0;
  to_near <= far_word ^ (`SPLIT'($urandom % 500 == 0) << $urandom % `SPLIT);
end

noc_fpga_0 near_fpga (
  `NODE(0) `NODE(1)
  .link_0_tx_clk_i(near_tx_clk), .link_0_tx_rst_i(near_tx_rst), .link_0_rx_clk_i(far_tx_clk), .link_0_rx_rst_i(near_rx_rst),
  .link_0_tx_valid_o(near_sends), .link_0_tx_ready_i(1'b1), .link_0_tx_data_o(near_word),
  .link_0_rx_valid_i(near_gets), .link_0_rx_data_i(to_near),
  .link_0_up_o(), .link_0_failed_o(), .link_0_resent_o(),
  .clk_i(clk), .rst_i(rst));
noc_fpga_1 far_fpga (
  `NODE(2)
  .link_0_tx_clk_i(far_tx_clk), .link_0_tx_rst_i(far_tx_rst), .link_0_rx_clk_i(near_tx_clk), .link_0_rx_rst_i(far_rx_rst),
  .link_0_tx_valid_o(far_sends), .link_0_tx_ready_i(1'b1), .link_0_tx_data_o(far_word),
  .link_0_rx_valid_i(far_gets), .link_0_rx_data_i(to_far),
  .link_0_up_o(), .link_0_failed_o(), .link_0_resent_o(),
  .clk_i(far_clk), .rst_i(far_rst));
`else
noc network (`NODE(0) `NODE(1) `NODE(2) .clk_i(clk), .rst_i(rst));
`endif

task require(input holds, input string otherwise);
  if (holds !== 1'b1) begin
    $display("FAIL at %0t: %0s", $time, otherwise);
    $finish;
  end
endtask
