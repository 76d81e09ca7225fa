// A sensor at node 0 sends a packet to a logger at node 3, across the network of streams.toml.
module my_top (
  input  wire        clk,
  input  wire        rst,
  input  wire        sensor_clk,
  input  wire        sensor_rst_n,
  input  wire        sample_valid,
  output wire        sample_ready,
  input  wire        sample_last,
  input  wire [3:0]  sample_keep,
  input  wire [31:0] sample_data,
  input  wire        logger_clk,
  input  wire        logger_rst_n,
  output wire        log_valid,
  input  wire        log_ready,
  output wire        log_last,
  output wire [3:0]  log_keep,
  output wire [31:0] log_data
);
  noc network (
    .clk_i                  (clk),
    .rst_i                  (rst),

    .node_0_aclk            (sensor_clk),
    .node_0_aresetn         (sensor_rst_n),
    .node_0_inject_0_tvalid (sample_valid),
    .node_0_inject_0_tready (sample_ready),
    .node_0_inject_0_tlast  (sample_last),
    .node_0_inject_0_tkeep  (sample_keep),
    .node_0_inject_0_tdata  (sample_data),
    .node_0_inject_0_tdest  (2'd3),
    .node_0_inject_0_tuser  (1'b0),
    .node_0_eject_0_tready  (1'b1),

    .node_3_aclk            (logger_clk),
    .node_3_aresetn         (logger_rst_n),
    .node_3_inject_0_tvalid (1'b0),
    .node_3_eject_0_tvalid  (log_valid),
    .node_3_eject_0_tready  (log_ready),
    .node_3_eject_0_tlast   (log_last),
    .node_3_eject_0_tkeep   (log_keep),
    .node_3_eject_0_tdata   (log_data),

    // A node that is not used stays in reset.
    .node_1_aclk (1'b0), .node_1_aresetn (1'b0), .node_1_inject_0_tvalid (1'b0),
    .node_2_aclk (1'b0), .node_2_aresetn (1'b0), .node_2_inject_0_tvalid (1'b0)
  );
endmodule
