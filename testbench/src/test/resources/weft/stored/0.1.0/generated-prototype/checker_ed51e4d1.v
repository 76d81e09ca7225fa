// Generated from weft.fabric.prototype.Checker. Do not edit.
// - nodes = 4
// - paths = 1
// - virtualNetworks = 1
// - flitBits = 16
// - flits = 4
`default_nettype none

module checker_ed51e4d1 (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [1:0]  node_i,
  input  wire [15:0] now_i,

  input  wire        in_tvalid,
  output wire        in_tready,
  input  wire        in_tlast,
  input  wire [1:0]  in_tid,
  input  wire [15:0] in_tdata,

  output wire        tally_sent_o,
  output wire        tally_received_o,
  output wire        tally_errors_o,
  output wire [16:0] tally_latency_o,
  output wire [15:0] tally_longest_o
);

  reg arrived_q;
  reg beat_last_q;
  reg [1:0] beat_id_q;
  reg [15:0] beat_data_q;
  reg [1:0] index_q;
  reg [15:0] held_time_q;
  reg spoilt_q;
  reg received_q;
  reg failed_q;
  reg [15:0] latency_q;

  assign in_tready = 1'b1;
  assign tally_sent_o = 1'b0;
  assign tally_received_o = received_q;
  assign tally_errors_o = failed_q;
  assign tally_latency_o = {1'b0, latency_q};
  assign tally_longest_o = latency_q;
  wire [15:0] time_ = (index_q == 2'd0) ? beat_data_q : held_time_q;
  wire [15:0] wrong_1 = ~time_;
  wire [15:0] mark = {6'd0, beat_id_q, 6'd0, node_i} ^ {8'd0, index_q, 6'd0};
  wire [15:0] wrong_2 = (index_q == 2'd0) ? time_ : {wrong_1[14:0], wrong_1[15]} ^ mark;
  wire wrong = spoilt_q || (beat_data_q != wrong_2) || (beat_last_q ^ (index_q == 2'd3));
  wire ending = arrived_q && beat_last_q;

  always @(posedge clk_i) begin
    if (in_tvalid) begin
      beat_last_q <= in_tlast;
      beat_id_q <= in_tid;
      beat_data_q <= in_tdata;
    end
    if (arrived_q) begin
      held_time_q <= time_;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      arrived_q <= 1'b0;
      index_q <= 2'd0;
      spoilt_q <= 1'b0;
      received_q <= 1'b0;
      failed_q <= 1'b0;
      latency_q <= 16'd0;
    end else begin
      arrived_q <= in_tvalid;
      if (arrived_q) begin
        index_q <= beat_last_q ? 2'd0 : index_q + 2'd1;
        spoilt_q <= wrong && !beat_last_q;
      end
      received_q <= ending;
      failed_q <= ending && wrong;
      latency_q <= ending ? now_i + ~time_ : 16'd0;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    arrived_q = 1'b0;
    beat_last_q = 1'b0;
    beat_id_q = 2'd0;
    beat_data_q = 16'd0;
    index_q = 2'd0;
    held_time_q = 16'd0;
    spoilt_q = 1'b0;
    received_q = 1'b0;
    failed_q = 1'b0;
    latency_q = 16'd0;
  end
`endif

endmodule

`default_nettype wire
