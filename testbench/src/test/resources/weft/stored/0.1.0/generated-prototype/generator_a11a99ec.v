// Generated from weft.fabric.prototype.Generator. Do not edit.
// - packets = Packets(nodes: 4, paths: 1, virtualNetworks: 1, flitBits: 16, flits: 4)
// - patterns = 7
// - choices = 4
`default_nettype none

module generator_a11a99ec #(
  parameter File_targets = "prototype_b6f5e217.generators_0.targets.hex"

) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [1:0]  node_i,
  input  wire [31:0] seed_i,

  input  wire        pace_running_i,
  input  wire [2:0]  pace_pattern_i,
  input  wire [20:0] pace_chance_i,
  input  wire [15:0] pace_now_i,

  output wire        out_0_tvalid,
  input  wire        out_0_tready,
  output wire        out_0_tlast,
  output wire [1:0]  out_0_tdest,
  output wire [15:0] out_0_tdata,

  output wire        began_o
);

  reg [31:0] random_q;
  reg created_q;
  reg [7:0] backlog_q;
  reg drawn_valid_q;
  reg [1:0] drawn_node_q;
  reg drawn_path_q;
  reg offering_q;
  reg fresh_q;
  reg network_q;
  reg [1:0] index_q;
  reg target_valid_q;
  reg [1:0] target_node_q;
  reg target_path_q;
  reg [15:0] time_q;
  reg [3:0] targets [0:31];
  initial $readmemh(File_targets, targets);

  assign out_0_tvalid = offering_q && !network_q;
  wire last = index_q == 2'd3;
  assign out_0_tlast = last;
  assign out_0_tdest = target_node_q;
  wire [15:0] payload_1 = ~time_q;
  wire [15:0] mark = {6'd0, node_i, 6'd0, target_node_q} ^ {8'd0, index_q, 6'd0};
  wire [15:0] payload = (index_q == 2'd0) ? time_q : {payload_1[14:0], payload_1[15]} ^ mark;
  assign out_0_tdata = payload;
  assign began_o = fresh_q;
  wire taken = out_0_tvalid && out_0_tready;
  wire beginning =
      pace_running_i &&
      (backlog_q != 8'd0) &&
      drawn_valid_q &&
      (!offering_q || (taken && last));
  wire [31:0] mixed = random_q ^ {random_q[18:0], 13'd0};
  wire [31:0] mixed_1 = mixed ^ {17'd0, mixed[31:17]};
  wire queued = created_q && (backlog_q != 8'd255);
  wire [3:0] targets_word = targets[{pace_pattern_i, random_q[1:0]}];

  always @(posedge clk_i) begin
    if (beginning) begin
      target_valid_q <= drawn_valid_q;
      target_node_q <= drawn_node_q;
      target_path_q <= drawn_path_q;
      time_q <= pace_now_i + 16'd1;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      random_q <= 32'hffffffff;
      created_q <= 1'b0;
      backlog_q <= 8'd0;
      drawn_valid_q <= 1'b0;
      drawn_node_q <= 2'd0;
      drawn_path_q <= 1'b0;
      offering_q <= 1'b0;
      fresh_q <= 1'b0;
      network_q <= 1'b0;
      index_q <= 2'd0;
    end else begin
      created_q <= pace_running_i && ({1'b0, random_q[31:12]} < pace_chance_i);
      if (pace_running_i) begin
        random_q <= mixed_1 ^ {mixed_1[26:0], 5'd0} ^ seed_i;
        if (queued ^ beginning) begin
          backlog_q <= queued ? backlog_q + 8'd1 : backlog_q - 8'd1;
        end
        if (targets_word[3]) begin
          drawn_valid_q <= targets_word[3];
          drawn_node_q <= targets_word[2:1];
          drawn_path_q <= targets_word[0];
        end
      end else begin
        backlog_q <= 8'd0;
        drawn_valid_q <= 1'b0;
      end
      fresh_q <= beginning;
      if (taken) begin
        index_q <= last ? 2'd0 : index_q + 2'd1;
        if (last) begin
          offering_q <= 1'b0;
          network_q <= !network_q ? 1'b0 : network_q + 1'b1;
        end
      end
      if (beginning) begin
        offering_q <= 1'b1;
      end
    end
  end

  wire unused = &{target_valid_q, target_path_q, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    random_q = 32'hffffffff;
    created_q = 1'b0;
    backlog_q = 8'd0;
    drawn_valid_q = 1'b0;
    drawn_node_q = 2'd0;
    drawn_path_q = 1'b0;
    offering_q = 1'b0;
    fresh_q = 1'b0;
    network_q = 1'b0;
    index_q = 2'd0;
    target_valid_q = 1'b0;
    target_node_q = 2'd0;
    target_path_q = 1'b0;
    time_q = 16'd0;
  end
`endif

endmodule

`default_nettype wire
