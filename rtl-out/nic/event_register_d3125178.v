// Generated from weft.chip.nic.EventRegister. Do not edit.
// - nodes = 16
// - paths = 1
// - flitBits = 64
// - queueDepth = 16
// - bufferBytes = 1024
// - seats = 8
`default_nettype none

module event_register_d3125178 (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire       in_flags_asked_i,
  input  wire       in_flags_retried_i,
  input  wire       in_flags_heard_i,
  input  wire       in_flags_posted_i,
  input  wire       in_flags_granted_i,
  input  wire       in_flags_cleared_i,
  input  wire       in_flags_packet_sent_i,
  input  wire       in_flags_packet_arrived_i,
  input  wire       in_flags_packet_dropped_i,
  input  wire [3:0] in_heard_from_i,
  input  wire [3:0] in_granted_to_i,
  input  wire [3:0] in_granted_buffer_i,
  input  wire [3:0] in_posted_buffer_i,

  output wire       out_flags_asked_o,
  output wire       out_flags_retried_o,
  output wire       out_flags_heard_o,
  output wire       out_flags_posted_o,
  output wire       out_flags_granted_o,
  output wire       out_flags_cleared_o,
  output wire       out_flags_packet_sent_o,
  output wire       out_flags_packet_arrived_o,
  output wire       out_flags_packet_dropped_o,
  output wire [3:0] out_heard_from_o,
  output wire [3:0] out_granted_to_o,
  output wire [3:0] out_granted_buffer_o,
  output wire [3:0] out_posted_buffer_o
);

  reg flags_asked_q;
  reg flags_retried_q;
  reg flags_heard_q;
  reg flags_posted_q;
  reg flags_granted_q;
  reg flags_cleared_q;
  reg flags_packet_sent_q;
  reg flags_packet_arrived_q;
  reg flags_packet_dropped_q;
  reg [3:0] heard_from_q;
  reg [3:0] granted_to_q;
  reg [3:0] granted_buffer_q;
  reg [3:0] posted_buffer_q;

  assign out_flags_asked_o = flags_asked_q;
  assign out_flags_retried_o = flags_retried_q;
  assign out_flags_heard_o = flags_heard_q;
  assign out_flags_posted_o = flags_posted_q;
  assign out_flags_granted_o = flags_granted_q;
  assign out_flags_cleared_o = flags_cleared_q;
  assign out_flags_packet_sent_o = flags_packet_sent_q;
  assign out_flags_packet_arrived_o = flags_packet_arrived_q;
  assign out_flags_packet_dropped_o = flags_packet_dropped_q;
  assign out_heard_from_o = heard_from_q;
  assign out_granted_to_o = granted_to_q;
  assign out_granted_buffer_o = granted_buffer_q;
  assign out_posted_buffer_o = posted_buffer_q;

  always @(posedge clk_i) begin
    if (in_flags_heard_i) begin
      heard_from_q <= in_heard_from_i;
    end
    if (in_flags_posted_i) begin
      posted_buffer_q <= in_posted_buffer_i;
    end
    if (in_flags_granted_i) begin
      granted_to_q <= in_granted_to_i;
      granted_buffer_q <= in_granted_buffer_i;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      flags_asked_q <= 1'b0;
      flags_retried_q <= 1'b0;
      flags_heard_q <= 1'b0;
      flags_posted_q <= 1'b0;
      flags_granted_q <= 1'b0;
      flags_cleared_q <= 1'b0;
      flags_packet_sent_q <= 1'b0;
      flags_packet_arrived_q <= 1'b0;
      flags_packet_dropped_q <= 1'b0;
    end else begin
      flags_asked_q <= in_flags_asked_i;
      flags_retried_q <= in_flags_retried_i;
      flags_heard_q <= in_flags_heard_i;
      flags_posted_q <= in_flags_posted_i;
      flags_granted_q <= in_flags_granted_i;
      flags_cleared_q <= in_flags_cleared_i;
      flags_packet_sent_q <= in_flags_packet_sent_i;
      flags_packet_arrived_q <= in_flags_packet_arrived_i;
      flags_packet_dropped_q <= in_flags_packet_dropped_i;
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    flags_asked_q = 1'b0;
    flags_retried_q = 1'b0;
    flags_heard_q = 1'b0;
    flags_posted_q = 1'b0;
    flags_granted_q = 1'b0;
    flags_cleared_q = 1'b0;
    flags_packet_sent_q = 1'b0;
    flags_packet_arrived_q = 1'b0;
    flags_packet_dropped_q = 1'b0;
    heard_from_q = 4'd0;
    granted_to_q = 4'd0;
    granted_buffer_q = 4'd0;
    posted_buffer_q = 4'd0;
  end
`endif

endmodule

`default_nettype wire
