// Generated from weft.chip.router.Ejector. Do not edit.
// - routing = DimensionOrder(grid: Grid(name: "mesh 2", axes: [Axis(name: "X", side: 2, ring:
// | false, ports: 1)]), legs: [Leg(axis: 0, kind: TRAVEL)], classes: 1)
// - vcs = 1
// - virtualNetworks = 1
// - bufferFlits = 2
// - flitBits = 8
// - claimFlits = 1
// - ordered = false
// - arbitration = ROUND_ROBIN
// - linkLatency = 1
// - bypassLatency = 1
// - ram = LUT
`default_nettype none

module ejector_d28128ca (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire       link_valid_i,
  input  wire       link_vc_i,
  input  wire       link_flit_head_i,
  input  wire       link_flit_tail_i,
  input  wire       link_flit_header_source_i,
  input  wire       link_flit_header_route_i,
  input  wire [7:0] link_flit_payload_i,
  output wire       link_credit_o,

  output wire       out_0_tvalid,
  input  wire       out_0_tready,
  output wire       out_0_tlast,
  output wire       out_0_tid,
  output wire [7:0] out_0_tdata
);

  reg sender_0_q;
  wire queues_0_enq_valid;
  wire queues_0_enq_ready;
  wire queues_0_deq_valid;
  wire queues_0_deq_data_last;
  wire queues_0_deq_data_id;
  wire [7:0] queues_0_deq_data_data;
  wire [2:0] queues_0_level;

  assign link_credit_o = out_0_tvalid && out_0_tready;
  assign out_0_tvalid = queues_0_deq_valid;
  assign out_0_tlast = queues_0_deq_data_last;
  assign out_0_tid = queues_0_deq_data_id;
  assign out_0_tdata = queues_0_deq_data_data;
  assign queues_0_enq_valid = link_valid_i && !link_vc_i;
  wire source0 = link_flit_head_i ? link_flit_header_source_i : sender_0_q;

  fifo_b87dc3f9 u_queues_0 (
    .clk_i           (clk_i),
    .rst_i           (rst_i),
    .enq_valid_i     (queues_0_enq_valid),
    .enq_ready_o     (queues_0_enq_ready),
    .enq_data_last_i (link_flit_tail_i),
    .enq_data_id_i   (source0),
    .enq_data_data_i (link_flit_payload_i),
    .deq_valid_o     (queues_0_deq_valid),
    .deq_ready_i     (out_0_tready),
    .deq_data_last_o (queues_0_deq_data_last),
    .deq_data_id_o   (queues_0_deq_data_id),
    .deq_data_data_o (queues_0_deq_data_data),
    .level_o         (queues_0_level)
  );

  always @(posedge clk_i) begin
    if (queues_0_enq_valid) begin
      sender_0_q <= source0;
    end
  end

  wire unused = &{queues_0_level, link_flit_header_route_i, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    sender_0_q = 1'b0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (queues_0_enq_valid) begin
        checkFails[0] = !(queues_0_enq_ready);
      end
    end
  end
  always @(posedge clk_i) begin
    assert (!checkFails[0]);
  end
`elsif SYNTHESIS
`else
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (queues_0_enq_valid) begin
        if (!(queues_0_enq_ready)) begin
          $display("%m: check failed: a flit arrived at a full ejection queue");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
