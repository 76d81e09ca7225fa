// Generated from weft.fabric.prototype.Prototype. Do not edit.
// - network = Params(topology: "fat-tree 4", adapter: Params(chip: SwitchParams(nodes: 4,
// | switchesPerRoute: 1, flitBits: 16, inputFlits: 32, centralBufferFlits: 0, selection: LRU,
// | linkLatency: 1, ram: LUT), routesPerNode: 1), packets: Packets(nodes: 4, paths: 1,
// | virtualNetworks: 1, flitBits: 16, flits: 4), failed: Damage(nodes: [], links: []))
// - packets = Packets(nodes: 4, paths: 1, virtualNetworks: 1, flitBits: 16, flits: 4)
// - nodes = [0, 1, 2, 3]
// - patterns = ["uniform", "transpose", "bitcomp", "bitrev", "shuffle", "randperm", "hotspot"]
// - bitCycles = 12
`default_nettype none

module prototype_b6f5e217 #(
  parameter File_generators_0_Of_targets = "prototype_b6f5e217.generators_0.targets.hex",

  parameter File_generators_1_Of_targets = "prototype_b6f5e217.generators_1.targets.hex",

  parameter File_generators_2_Of_targets = "prototype_b6f5e217.generators_2.targets.hex",

  parameter File_generators_3_Of_targets = "prototype_b6f5e217.generators_3.targets.hex",

  parameter File_network_Of_adapters_0_Of_routes = "prototype_b6f5e217.network.adapters_0.routes.hex",

  parameter File_network_Of_adapters_1_Of_routes = "prototype_b6f5e217.network.adapters_1.routes.hex",

  parameter File_network_Of_adapters_2_Of_routes = "prototype_b6f5e217.network.adapters_2.routes.hex",

  parameter File_network_Of_adapters_3_Of_routes = "prototype_b6f5e217.network.adapters_3.routes.hex"

) (
  input  wire clk_i,
  input  wire rst_i,
  input  wire uart_rx_i,
  output wire uart_tx_o,

  output wire led_ready_o,
  output wire led_running_o,
  output wire led_passed_o,
  output wire led_failed_o
);

  reg [2:0] sums_0_sent_q;
  reg [2:0] sums_0_received_q;
  reg [2:0] sums_0_errors_q;
  reg [18:0] sums_0_latency_q;
  reg [15:0] sums_0_longest_q;
  reg [2:0] sums_1_sent_q;
  reg [2:0] sums_1_received_q;
  reg [2:0] sums_1_errors_q;
  reg [18:0] sums_1_latency_q;
  reg [15:0] sums_1_longest_q;
  reg [2:0] sums_2_sent_q;
  reg [2:0] sums_2_received_q;
  reg [2:0] sums_2_errors_q;
  reg [18:0] sums_2_latency_q;
  reg [15:0] sums_2_longest_q;
  reg [2:0] sums_3_sent_q;
  reg [2:0] sums_3_received_q;
  reg [2:0] sums_3_errors_q;
  reg [18:0] sums_3_latency_q;
  reg [15:0] sums_3_longest_q;
  wire receiver_out_valid;
  wire [7:0] receiver_out_data;
  wire parser_out_valid;
  wire parser_out_data_understood;
  wire [2:0] parser_out_data_pattern;
  wire [6:0] parser_out_data_load;
  wire [23:0] parser_out_data_cycles;
  wire experiment_order_ready;
  wire experiment_pace_running;
  wire [2:0] experiment_pace_pattern;
  wire [20:0] experiment_pace_chance;
  wire [15:0] experiment_pace_now;
  wire experiment_outcome_valid;
  wire experiment_outcome_data_order_understood;
  wire [2:0] experiment_outcome_data_order_pattern;
  wire [6:0] experiment_outcome_data_order_load;
  wire [23:0] experiment_outcome_data_order_cycles;
  wire [25:0] experiment_outcome_data_sent;
  wire [25:0] experiment_outcome_data_received;
  wire [25:0] experiment_outcome_data_errors;
  wire [22:0] experiment_outcome_data_mean;
  wire [15:0] experiment_outcome_data_longest;
  wire experiment_led_ready;
  wire experiment_led_running;
  wire experiment_led_passed;
  wire experiment_led_failed;
  wire reporter_in_ready;
  wire reporter_out_valid;
  wire [7:0] reporter_out_data;
  wire transmitter_in_ready;
  wire transmitter_line;
  wire checkers_0_in_tready;
  wire checkers_0_tally_sent;
  wire checkers_0_tally_received;
  wire checkers_0_tally_errors;
  wire [16:0] checkers_0_tally_latency;
  wire [15:0] checkers_0_tally_longest;
  wire checkers_1_in_tready;
  wire checkers_1_tally_sent;
  wire checkers_1_tally_received;
  wire checkers_1_tally_errors;
  wire [16:0] checkers_1_tally_latency;
  wire [15:0] checkers_1_tally_longest;
  wire checkers_2_in_tready;
  wire checkers_2_tally_sent;
  wire checkers_2_tally_received;
  wire checkers_2_tally_errors;
  wire [16:0] checkers_2_tally_latency;
  wire [15:0] checkers_2_tally_longest;
  wire checkers_3_in_tready;
  wire checkers_3_tally_sent;
  wire checkers_3_tally_received;
  wire checkers_3_tally_errors;
  wire [16:0] checkers_3_tally_latency;
  wire [15:0] checkers_3_tally_longest;
  wire network_inject_0_0_tready;
  wire network_inject_1_0_tready;
  wire network_inject_2_0_tready;
  wire network_inject_3_0_tready;
  wire network_eject_0_0_tvalid;
  wire network_eject_0_0_tlast;
  wire [1:0] network_eject_0_0_tid;
  wire [15:0] network_eject_0_0_tdata;
  wire network_eject_1_0_tvalid;
  wire network_eject_1_0_tlast;
  wire [1:0] network_eject_1_0_tid;
  wire [15:0] network_eject_1_0_tdata;
  wire network_eject_2_0_tvalid;
  wire network_eject_2_0_tlast;
  wire [1:0] network_eject_2_0_tid;
  wire [15:0] network_eject_2_0_tdata;
  wire network_eject_3_0_tvalid;
  wire network_eject_3_0_tlast;
  wire [1:0] network_eject_3_0_tid;
  wire [15:0] network_eject_3_0_tdata;
  wire generators_0_out_0_tvalid;
  wire generators_0_out_0_tlast;
  wire [1:0] generators_0_out_0_tdest;
  wire [15:0] generators_0_out_0_tdata;
  wire generators_0_began;
  wire generators_1_out_0_tvalid;
  wire generators_1_out_0_tlast;
  wire [1:0] generators_1_out_0_tdest;
  wire [15:0] generators_1_out_0_tdata;
  wire generators_1_began;
  wire generators_2_out_0_tvalid;
  wire generators_2_out_0_tlast;
  wire [1:0] generators_2_out_0_tdest;
  wire [15:0] generators_2_out_0_tdata;
  wire generators_2_began;
  wire generators_3_out_0_tvalid;
  wire generators_3_out_0_tlast;
  wire [1:0] generators_3_out_0_tdest;
  wire [15:0] generators_3_out_0_tdata;
  wire generators_3_began;

  assign uart_tx_o = transmitter_line;
  assign led_ready_o = experiment_led_ready;
  assign led_running_o = experiment_led_running;
  assign led_passed_o = experiment_led_passed;
  assign led_failed_o = experiment_led_failed;

  uart_receiver_bit_cycles12 u_receiver (
    .clk_i       (clk_i),
    .rst_i       (rst_i),
    .line_i      (uart_rx_i),
    .out_valid_o (receiver_out_valid),
    .out_data_o  (receiver_out_data)
  );

  line_parser_ee460d77 u_parser (
    .clk_i                 (clk_i),
    .rst_i                 (rst_i),
    .in_valid_i            (receiver_out_valid),
    .in_data_i             (receiver_out_data),
    .out_valid_o           (parser_out_valid),
    .out_ready_i           (experiment_order_ready),
    .out_data_understood_o (parser_out_data_understood),
    .out_data_pattern_o    (parser_out_data_pattern),
    .out_data_load_o       (parser_out_data_load),
    .out_data_cycles_o     (parser_out_data_cycles)
  );

  experiment_bd9708bf u_experiment (
    .clk_i                           (clk_i),
    .rst_i                           (rst_i),
    .order_valid_i                   (parser_out_valid),
    .order_ready_o                   (experiment_order_ready),
    .order_data_understood_i         (parser_out_data_understood),
    .order_data_pattern_i            (parser_out_data_pattern),
    .order_data_load_i               (parser_out_data_load),
    .order_data_cycles_i             (parser_out_data_cycles),
    .pace_running_o                  (experiment_pace_running),
    .pace_pattern_o                  (experiment_pace_pattern),
    .pace_chance_o                   (experiment_pace_chance),
    .pace_now_o                      (experiment_pace_now),
    .tally_sent_i                    (sums_3_sent_q),
    .tally_received_i                (sums_3_received_q),
    .tally_errors_i                  (sums_3_errors_q),
    .tally_latency_i                 (sums_3_latency_q),
    .tally_longest_i                 (sums_3_longest_q),
    .outcome_valid_o                 (experiment_outcome_valid),
    .outcome_ready_i                 (reporter_in_ready),
    .outcome_data_order_understood_o (experiment_outcome_data_order_understood),
    .outcome_data_order_pattern_o    (experiment_outcome_data_order_pattern),
    .outcome_data_order_load_o       (experiment_outcome_data_order_load),
    .outcome_data_order_cycles_o     (experiment_outcome_data_order_cycles),
    .outcome_data_sent_o             (experiment_outcome_data_sent),
    .outcome_data_received_o         (experiment_outcome_data_received),
    .outcome_data_errors_o           (experiment_outcome_data_errors),
    .outcome_data_mean_o             (experiment_outcome_data_mean),
    .outcome_data_longest_o          (experiment_outcome_data_longest),
    .led_ready_o                     (experiment_led_ready),
    .led_running_o                   (experiment_led_running),
    .led_passed_o                    (experiment_led_passed),
    .led_failed_o                    (experiment_led_failed)
  );

  reporter_9e321a74 u_reporter (
    .clk_i                      (clk_i),
    .rst_i                      (rst_i),
    .in_valid_i                 (experiment_outcome_valid),
    .in_ready_o                 (reporter_in_ready),
    .in_data_order_understood_i (experiment_outcome_data_order_understood),
    .in_data_order_pattern_i    (experiment_outcome_data_order_pattern),
    .in_data_order_load_i       (experiment_outcome_data_order_load),
    .in_data_order_cycles_i     (experiment_outcome_data_order_cycles),
    .in_data_sent_i             (experiment_outcome_data_sent),
    .in_data_received_i         (experiment_outcome_data_received),
    .in_data_errors_i           (experiment_outcome_data_errors),
    .in_data_mean_i             (experiment_outcome_data_mean),
    .in_data_longest_i          (experiment_outcome_data_longest),
    .out_valid_o                (reporter_out_valid),
    .out_ready_i                (transmitter_in_ready),
    .out_data_o                 (reporter_out_data)
  );

  uart_transmitter_bit_cycles12 u_transmitter (
    .clk_i      (clk_i),
    .rst_i      (rst_i),
    .in_valid_i (reporter_out_valid),
    .in_ready_o (transmitter_in_ready),
    .in_data_i  (reporter_out_data),
    .line_o     (transmitter_line)
  );

  checker_ed51e4d1 u_checkers_0 (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .node_i           (2'd0),
    .now_i            (experiment_pace_now),
    .in_tvalid        (network_eject_0_0_tvalid),
    .in_tready        (checkers_0_in_tready),
    .in_tlast         (network_eject_0_0_tlast),
    .in_tid           (network_eject_0_0_tid),
    .in_tdata         (network_eject_0_0_tdata),
    .tally_sent_o     (checkers_0_tally_sent),
    .tally_received_o (checkers_0_tally_received),
    .tally_errors_o   (checkers_0_tally_errors),
    .tally_latency_o  (checkers_0_tally_latency),
    .tally_longest_o  (checkers_0_tally_longest)
  );

  checker_ed51e4d1 u_checkers_1 (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .node_i           (2'd1),
    .now_i            (experiment_pace_now),
    .in_tvalid        (network_eject_1_0_tvalid),
    .in_tready        (checkers_1_in_tready),
    .in_tlast         (network_eject_1_0_tlast),
    .in_tid           (network_eject_1_0_tid),
    .in_tdata         (network_eject_1_0_tdata),
    .tally_sent_o     (checkers_1_tally_sent),
    .tally_received_o (checkers_1_tally_received),
    .tally_errors_o   (checkers_1_tally_errors),
    .tally_latency_o  (checkers_1_tally_latency),
    .tally_longest_o  (checkers_1_tally_longest)
  );

  checker_ed51e4d1 u_checkers_2 (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .node_i           (2'd2),
    .now_i            (experiment_pace_now),
    .in_tvalid        (network_eject_2_0_tvalid),
    .in_tready        (checkers_2_in_tready),
    .in_tlast         (network_eject_2_0_tlast),
    .in_tid           (network_eject_2_0_tid),
    .in_tdata         (network_eject_2_0_tdata),
    .tally_sent_o     (checkers_2_tally_sent),
    .tally_received_o (checkers_2_tally_received),
    .tally_errors_o   (checkers_2_tally_errors),
    .tally_latency_o  (checkers_2_tally_latency),
    .tally_longest_o  (checkers_2_tally_longest)
  );

  checker_ed51e4d1 u_checkers_3 (
    .clk_i            (clk_i),
    .rst_i            (rst_i),
    .node_i           (2'd3),
    .now_i            (experiment_pace_now),
    .in_tvalid        (network_eject_3_0_tvalid),
    .in_tready        (checkers_3_in_tready),
    .in_tlast         (network_eject_3_0_tlast),
    .in_tid           (network_eject_3_0_tid),
    .in_tdata         (network_eject_3_0_tdata),
    .tally_sent_o     (checkers_3_tally_sent),
    .tally_received_o (checkers_3_tally_received),
    .tally_errors_o   (checkers_3_tally_errors),
    .tally_latency_o  (checkers_3_tally_latency),
    .tally_longest_o  (checkers_3_tally_longest)
  );

  switch_network_45e07e30 #(
    .File_adapters_0_Of_routes (File_network_Of_adapters_0_Of_routes),
    .File_adapters_1_Of_routes (File_network_Of_adapters_1_Of_routes),
    .File_adapters_2_Of_routes (File_network_Of_adapters_2_Of_routes),
    .File_adapters_3_Of_routes (File_network_Of_adapters_3_Of_routes)
  ) u_network (
    .clk_i             (clk_i),
    .rst_i             (rst_i),
    .inject_0_0_tvalid (generators_0_out_0_tvalid),
    .inject_0_0_tready (network_inject_0_0_tready),
    .inject_0_0_tlast  (generators_0_out_0_tlast),
    .inject_0_0_tdest  (generators_0_out_0_tdest),
    .inject_0_0_tdata  (generators_0_out_0_tdata),
    .inject_1_0_tvalid (generators_1_out_0_tvalid),
    .inject_1_0_tready (network_inject_1_0_tready),
    .inject_1_0_tlast  (generators_1_out_0_tlast),
    .inject_1_0_tdest  (generators_1_out_0_tdest),
    .inject_1_0_tdata  (generators_1_out_0_tdata),
    .inject_2_0_tvalid (generators_2_out_0_tvalid),
    .inject_2_0_tready (network_inject_2_0_tready),
    .inject_2_0_tlast  (generators_2_out_0_tlast),
    .inject_2_0_tdest  (generators_2_out_0_tdest),
    .inject_2_0_tdata  (generators_2_out_0_tdata),
    .inject_3_0_tvalid (generators_3_out_0_tvalid),
    .inject_3_0_tready (network_inject_3_0_tready),
    .inject_3_0_tlast  (generators_3_out_0_tlast),
    .inject_3_0_tdest  (generators_3_out_0_tdest),
    .inject_3_0_tdata  (generators_3_out_0_tdata),
    .eject_0_0_tvalid  (network_eject_0_0_tvalid),
    .eject_0_0_tready  (checkers_0_in_tready),
    .eject_0_0_tlast   (network_eject_0_0_tlast),
    .eject_0_0_tid     (network_eject_0_0_tid),
    .eject_0_0_tdata   (network_eject_0_0_tdata),
    .eject_1_0_tvalid  (network_eject_1_0_tvalid),
    .eject_1_0_tready  (checkers_1_in_tready),
    .eject_1_0_tlast   (network_eject_1_0_tlast),
    .eject_1_0_tid     (network_eject_1_0_tid),
    .eject_1_0_tdata   (network_eject_1_0_tdata),
    .eject_2_0_tvalid  (network_eject_2_0_tvalid),
    .eject_2_0_tready  (checkers_2_in_tready),
    .eject_2_0_tlast   (network_eject_2_0_tlast),
    .eject_2_0_tid     (network_eject_2_0_tid),
    .eject_2_0_tdata   (network_eject_2_0_tdata),
    .eject_3_0_tvalid  (network_eject_3_0_tvalid),
    .eject_3_0_tready  (checkers_3_in_tready),
    .eject_3_0_tlast   (network_eject_3_0_tlast),
    .eject_3_0_tid     (network_eject_3_0_tid),
    .eject_3_0_tdata   (network_eject_3_0_tdata)
  );

  generator_a11a99ec #(
    .File_targets (File_generators_0_Of_targets)
  ) u_generators_0 (
    .clk_i          (clk_i),
    .rst_i          (rst_i),
    .node_i         (2'd0),
    .seed_i         (32'h30f139dd),
    .pace_running_i (experiment_pace_running),
    .pace_pattern_i (experiment_pace_pattern),
    .pace_chance_i  (experiment_pace_chance),
    .pace_now_i     (experiment_pace_now),
    .out_0_tvalid   (generators_0_out_0_tvalid),
    .out_0_tready   (network_inject_0_0_tready),
    .out_0_tlast    (generators_0_out_0_tlast),
    .out_0_tdest    (generators_0_out_0_tdest),
    .out_0_tdata    (generators_0_out_0_tdata),
    .began_o        (generators_0_began)
  );

  generator_a11a99ec #(
    .File_targets (File_generators_1_Of_targets)
  ) u_generators_1 (
    .clk_i          (clk_i),
    .rst_i          (rst_i),
    .node_i         (2'd1),
    .seed_i         (32'heb50afd),
    .pace_running_i (experiment_pace_running),
    .pace_pattern_i (experiment_pace_pattern),
    .pace_chance_i  (experiment_pace_chance),
    .pace_now_i     (experiment_pace_now),
    .out_0_tvalid   (generators_1_out_0_tvalid),
    .out_0_tready   (network_inject_1_0_tready),
    .out_0_tlast    (generators_1_out_0_tlast),
    .out_0_tdest    (generators_1_out_0_tdest),
    .out_0_tdata    (generators_1_out_0_tdata),
    .began_o        (generators_1_began)
  );

  generator_a11a99ec #(
    .File_targets (File_generators_2_Of_targets)
  ) u_generators_2 (
    .clk_i          (clk_i),
    .rst_i          (rst_i),
    .node_i         (2'd2),
    .seed_i         (32'ha20c7f40),
    .pace_running_i (experiment_pace_running),
    .pace_pattern_i (experiment_pace_pattern),
    .pace_chance_i  (experiment_pace_chance),
    .pace_now_i     (experiment_pace_now),
    .out_0_tvalid   (generators_2_out_0_tvalid),
    .out_0_tready   (network_inject_2_0_tready),
    .out_0_tlast    (generators_2_out_0_tlast),
    .out_0_tdest    (generators_2_out_0_tdest),
    .out_0_tdata    (generators_2_out_0_tdata),
    .began_o        (generators_2_began)
  );

  generator_a11a99ec #(
    .File_targets (File_generators_3_Of_targets)
  ) u_generators_3 (
    .clk_i          (clk_i),
    .rst_i          (rst_i),
    .node_i         (2'd3),
    .seed_i         (32'h3be02bda),
    .pace_running_i (experiment_pace_running),
    .pace_pattern_i (experiment_pace_pattern),
    .pace_chance_i  (experiment_pace_chance),
    .pace_now_i     (experiment_pace_now),
    .out_0_tvalid   (generators_3_out_0_tvalid),
    .out_0_tready   (network_inject_3_0_tready),
    .out_0_tlast    (generators_3_out_0_tlast),
    .out_0_tdest    (generators_3_out_0_tdest),
    .out_0_tdata    (generators_3_out_0_tdata),
    .began_o        (generators_3_began)
  );

  always @(posedge clk_i) begin
    if (rst_i) begin
      sums_0_sent_q <= 3'd0;
      sums_0_received_q <= 3'd0;
      sums_0_errors_q <= 3'd0;
      sums_0_latency_q <= 19'd0;
      sums_0_longest_q <= 16'd0;
      sums_1_sent_q <= 3'd0;
      sums_1_received_q <= 3'd0;
      sums_1_errors_q <= 3'd0;
      sums_1_latency_q <= 19'd0;
      sums_1_longest_q <= 16'd0;
      sums_2_sent_q <= 3'd0;
      sums_2_received_q <= 3'd0;
      sums_2_errors_q <= 3'd0;
      sums_2_latency_q <= 19'd0;
      sums_2_longest_q <= 16'd0;
      sums_3_sent_q <= 3'd0;
      sums_3_received_q <= 3'd0;
      sums_3_errors_q <= 3'd0;
      sums_3_latency_q <= 19'd0;
      sums_3_longest_q <= 16'd0;
    end else begin
      sums_0_sent_q <= {2'd0, generators_0_began};
      sums_0_received_q <= {2'd0, checkers_0_tally_received};
      sums_0_errors_q <= {2'd0, checkers_0_tally_errors};
      sums_0_latency_q <= {2'd0, checkers_0_tally_latency};
      sums_0_longest_q <= (checkers_0_tally_longest > 16'd0) ? checkers_0_tally_longest : 16'd0;
      sums_1_sent_q <= sums_0_sent_q + {2'd0, generators_1_began};
      sums_1_received_q <= sums_0_received_q + {2'd0, checkers_1_tally_received};
      sums_1_errors_q <= sums_0_errors_q + {2'd0, checkers_1_tally_errors};
      sums_1_latency_q <= sums_0_latency_q + {2'd0, checkers_1_tally_latency};
      sums_1_longest_q <=
          (sums_0_longest_q < checkers_1_tally_longest) ? checkers_1_tally_longest :
          sums_0_longest_q;
      sums_2_sent_q <= sums_1_sent_q + {2'd0, generators_2_began};
      sums_2_received_q <= sums_1_received_q + {2'd0, checkers_2_tally_received};
      sums_2_errors_q <= sums_1_errors_q + {2'd0, checkers_2_tally_errors};
      sums_2_latency_q <= sums_1_latency_q + {2'd0, checkers_2_tally_latency};
      sums_2_longest_q <=
          (sums_1_longest_q < checkers_2_tally_longest) ? checkers_2_tally_longest :
          sums_1_longest_q;
      sums_3_sent_q <= sums_2_sent_q + {2'd0, generators_3_began};
      sums_3_received_q <= sums_2_received_q + {2'd0, checkers_3_tally_received};
      sums_3_errors_q <= sums_2_errors_q + {2'd0, checkers_3_tally_errors};
      sums_3_latency_q <= sums_2_latency_q + {2'd0, checkers_3_tally_latency};
      sums_3_longest_q <=
          (sums_2_longest_q < checkers_3_tally_longest) ? checkers_3_tally_longest :
          sums_2_longest_q;
    end
  end

  wire unused =
      &{checkers_0_tally_sent,
      checkers_1_tally_sent,
      checkers_2_tally_sent,
      checkers_3_tally_sent,
      1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    sums_0_sent_q = 3'd0;
    sums_0_received_q = 3'd0;
    sums_0_errors_q = 3'd0;
    sums_0_latency_q = 19'd0;
    sums_0_longest_q = 16'd0;
    sums_1_sent_q = 3'd0;
    sums_1_received_q = 3'd0;
    sums_1_errors_q = 3'd0;
    sums_1_latency_q = 19'd0;
    sums_1_longest_q = 16'd0;
    sums_2_sent_q = 3'd0;
    sums_2_received_q = 3'd0;
    sums_2_errors_q = 3'd0;
    sums_2_latency_q = 19'd0;
    sums_2_longest_q = 16'd0;
    sums_3_sent_q = 3'd0;
    sums_3_received_q = 3'd0;
    sums_3_errors_q = 3'd0;
    sums_3_latency_q = 19'd0;
    sums_3_longest_q = 16'd0;
  end
`endif

endmodule

`default_nettype wire
