// Generated from weft.fabric.prototype.Reporter. Do not edit.
// - patterns = ["uniform", "transpose", "bitcomp", "bitrev", "shuffle", "randperm", "hotspot"]
// - mostPackets = 39999996
`default_nettype none

module reporter_9e321a74 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        in_valid_i,
  output wire        in_ready_o,
  input  wire        in_data_order_understood_i,
  input  wire [2:0]  in_data_order_pattern_i,
  input  wire [6:0]  in_data_order_load_i,
  input  wire [23:0] in_data_order_cycles_i,
  input  wire [25:0] in_data_sent_i,
  input  wire [25:0] in_data_received_i,
  input  wire [25:0] in_data_errors_i,
  input  wire [22:0] in_data_mean_i,
  input  wire [15:0] in_data_longest_i,

  output wire        out_valid_o,
  input  wire        out_ready_i,
  output wire [7:0]  out_data_o
);

  localparam [1:0] PHASE_WRITING = 2'd2;
  localparam [1:0] PHASE_IDLE = 2'd0;
  localparam [1:0] PHASE_FETCHING = 2'd1;

  reg [1:0] phase_q;
  reg [7:0] place_q;
  reg [7:0] code_q;
  wire printer_in_ready;
  wire printer_out_valid;
  wire [7:0] printer_out_data;

  wire writing = phase_q == PHASE_WRITING;
  wire ends = code_q == 8'd136;
  assign in_ready_o = writing && ends;
  wire literal = !code_q[7];
  assign out_valid_o = (writing && literal) || printer_out_valid;
  assign out_data_o = literal ? code_q : printer_out_data;
  wire jumps = code_q == 8'd135;
  wire [25:0] printer_in_data_value_1 =
      (code_q[2:0] == 3'd0) ? {19'd0, in_data_order_load_i} :
      (code_q[2:0] == 3'd1) ? {2'd0, in_data_order_cycles_i} :
      (code_q[2:0] == 3'd2) ? in_data_sent_i :
      (code_q[2:0] == 3'd3) ? in_data_received_i :
      (code_q[2:0] == 3'd4) ? in_data_errors_i :
      (code_q[2:0] == 3'd5) ? {3'd0, in_data_mean_i} :
      (code_q[2:0] == 3'd6) ? {10'd0, in_data_longest_i} :
      26'd0;
  wire [7:0] place_1 =
      (in_data_order_pattern_i == 3'd0) ? 8'd153 :
      (in_data_order_pattern_i == 3'd1) ? 8'd161 :
      (in_data_order_pattern_i == 3'd2) ? 8'd171 :
      (in_data_order_pattern_i == 3'd3) ? 8'd179 :
      (in_data_order_pattern_i == 3'd4) ? 8'd186 :
      (in_data_order_pattern_i == 3'd5) ? 8'd194 :
      (in_data_order_pattern_i == 3'd6) ? 8'd203 :
      8'd0;
  wire [7:0] code_1 =
      (place_q[5:0] == 6'd0) ? 8'd44 :
      (place_q[5:0] == 6'd1) ? 8'd32 :
      (place_q[5:0] == 6'd2) ? 8'd108 :
      (place_q[5:0] == 6'd3) ? 8'd111 :
      (place_q[5:0] == 6'd4) ? 8'd97 :
      (place_q[5:0] == 6'd5) ? 8'd100 :
      (place_q[5:0] == 6'd6) ? 8'd32 :
      (place_q[5:0] == 6'd7) ? 8'd128 :
      (place_q[5:0] == 6'd8) ? 8'd37 :
      (place_q[5:0] == 6'd9) ? 8'd44 :
      (place_q[5:0] == 6'd10) ? 8'd32 :
      (place_q[5:0] == 6'd11) ? 8'd129 :
      (place_q[5:0] == 6'd12) ? 8'd32 :
      (place_q[5:0] == 6'd13) ? 8'd99 :
      (place_q[5:0] == 6'd14) ? 8'd121 :
      (place_q[5:0] == 6'd15) ? 8'd99 :
      (place_q[5:0] == 6'd16) ? 8'd108 :
      (place_q[5:0] == 6'd17) ? 8'd101 :
      (place_q[5:0] == 6'd18) ? 8'd115 :
      (place_q[5:0] == 6'd19) ? 8'd58 :
      (place_q[5:0] == 6'd20) ? 8'd32 :
      (place_q[5:0] == 6'd21) ? 8'd115 :
      (place_q[5:0] == 6'd22) ? 8'd101 :
      (place_q[5:0] == 6'd23) ? 8'd110 :
      (place_q[5:0] == 6'd24) ? 8'd116 :
      (place_q[5:0] == 6'd25) ? 8'd32 :
      (place_q[5:0] == 6'd26) ? 8'd130 :
      (place_q[5:0] == 6'd27) ? 8'd44 :
      (place_q[5:0] == 6'd28) ? 8'd32 :
      (place_q[5:0] == 6'd29) ? 8'd114 :
      (place_q[5:0] == 6'd30) ? 8'd101 :
      (place_q[5:0] == 6'd31) ? 8'd99 :
      (place_q[5:0] == 6'd32) ? 8'd101 :
      (place_q[5:0] == 6'd33) ? 8'd105 :
      (place_q[5:0] == 6'd34) ? 8'd118 :
      (place_q[5:0] == 6'd35) ? 8'd101 :
      (place_q[5:0] == 6'd36) ? 8'd100 :
      (place_q[5:0] == 6'd37) ? 8'd32 :
      (place_q[5:0] == 6'd38) ? 8'd131 :
      (place_q[5:0] == 6'd39) ? 8'd44 :
      (place_q[5:0] == 6'd40) ? 8'd32 :
      (place_q[5:0] == 6'd41) ? 8'd101 :
      (place_q[5:0] == 6'd42) ? 8'd114 :
      (place_q[5:0] == 6'd43) ? 8'd114 :
      (place_q[5:0] == 6'd44) ? 8'd111 :
      (place_q[5:0] == 6'd45) ? 8'd114 :
      (place_q[5:0] == 6'd46) ? 8'd115 :
      (place_q[5:0] == 6'd47) ? 8'd32 :
      (place_q[5:0] == 6'd48) ? 8'd132 :
      (place_q[5:0] == 6'd49) ? 8'd44 :
      (place_q[5:0] == 6'd50) ? 8'd32 :
      (place_q[5:0] == 6'd51) ? 8'd108 :
      (place_q[5:0] == 6'd52) ? 8'd97 :
      (place_q[5:0] == 6'd53) ? 8'd116 :
      (place_q[5:0] == 6'd54) ? 8'd101 :
      (place_q[5:0] == 6'd55) ? 8'd110 :
      (place_q[5:0] == 6'd56) ? 8'd99 :
      (place_q[5:0] == 6'd57) ? 8'd121 :
      (place_q[5:0] == 6'd58) ? 8'd32 :
      (place_q[5:0] == 6'd59) ? 8'd133 :
      (place_q[5:0] == 6'd60) ? 8'd44 :
      (place_q[5:0] == 6'd61) ? 8'd32 :
      (place_q[5:0] == 6'd62) ? 8'd109 :
      8'd97;
  wire [7:0] code_2 =
      (place_q[5:0] == 6'd0) ? 8'd120 :
      (place_q[5:0] == 6'd1) ? 8'd32 :
      (place_q[5:0] == 6'd2) ? 8'd134 :
      (place_q[5:0] == 6'd3) ? 8'd13 :
      (place_q[5:0] == 6'd4) ? 8'd10 :
      (place_q[5:0] == 6'd5) ? 8'd136 :
      (place_q[5:0] == 6'd6) ? 8'd63 :
      (place_q[5:0] == 6'd7) ? 8'd32 :
      (place_q[5:0] == 6'd8) ? 8'd115 :
      (place_q[5:0] == 6'd9) ? 8'd101 :
      (place_q[5:0] == 6'd10) ? 8'd110 :
      (place_q[5:0] == 6'd11) ? 8'd100 :
      (place_q[5:0] == 6'd12) ? 8'd32 :
      (place_q[5:0] == 6'd13) ? 8'd117 :
      (place_q[5:0] == 6'd14) ? 8'd110 :
      (place_q[5:0] == 6'd15) ? 8'd105 :
      (place_q[5:0] == 6'd16) ? 8'd102 :
      (place_q[5:0] == 6'd17) ? 8'd111 :
      (place_q[5:0] == 6'd18) ? 8'd114 :
      (place_q[5:0] == 6'd19) ? 8'd109 :
      (place_q[5:0] == 6'd20) ? 8'd124 :
      (place_q[5:0] == 6'd21) ? 8'd116 :
      (place_q[5:0] == 6'd22) ? 8'd114 :
      (place_q[5:0] == 6'd23) ? 8'd97 :
      (place_q[5:0] == 6'd24) ? 8'd110 :
      (place_q[5:0] == 6'd25) ? 8'd115 :
      (place_q[5:0] == 6'd26) ? 8'd112 :
      (place_q[5:0] == 6'd27) ? 8'd111 :
      (place_q[5:0] == 6'd28) ? 8'd115 :
      (place_q[5:0] == 6'd29) ? 8'd101 :
      (place_q[5:0] == 6'd30) ? 8'd124 :
      (place_q[5:0] == 6'd31) ? 8'd98 :
      (place_q[5:0] == 6'd32) ? 8'd105 :
      (place_q[5:0] == 6'd33) ? 8'd116 :
      (place_q[5:0] == 6'd34) ? 8'd99 :
      (place_q[5:0] == 6'd35) ? 8'd111 :
      (place_q[5:0] == 6'd36) ? 8'd109 :
      (place_q[5:0] == 6'd37) ? 8'd112 :
      (place_q[5:0] == 6'd38) ? 8'd124 :
      (place_q[5:0] == 6'd39) ? 8'd98 :
      (place_q[5:0] == 6'd40) ? 8'd105 :
      (place_q[5:0] == 6'd41) ? 8'd116 :
      (place_q[5:0] == 6'd42) ? 8'd114 :
      (place_q[5:0] == 6'd43) ? 8'd101 :
      (place_q[5:0] == 6'd44) ? 8'd118 :
      (place_q[5:0] == 6'd45) ? 8'd124 :
      (place_q[5:0] == 6'd46) ? 8'd115 :
      (place_q[5:0] == 6'd47) ? 8'd104 :
      (place_q[5:0] == 6'd48) ? 8'd117 :
      (place_q[5:0] == 6'd49) ? 8'd102 :
      (place_q[5:0] == 6'd50) ? 8'd102 :
      (place_q[5:0] == 6'd51) ? 8'd108 :
      (place_q[5:0] == 6'd52) ? 8'd101 :
      (place_q[5:0] == 6'd53) ? 8'd124 :
      (place_q[5:0] == 6'd54) ? 8'd114 :
      (place_q[5:0] == 6'd55) ? 8'd97 :
      (place_q[5:0] == 6'd56) ? 8'd110 :
      (place_q[5:0] == 6'd57) ? 8'd100 :
      (place_q[5:0] == 6'd58) ? 8'd112 :
      (place_q[5:0] == 6'd59) ? 8'd101 :
      (place_q[5:0] == 6'd60) ? 8'd114 :
      (place_q[5:0] == 6'd61) ? 8'd109 :
      (place_q[5:0] == 6'd62) ? 8'd124 :
      8'd104;
  wire [7:0] code_3 =
      (place_q[5:0] == 6'd0) ? 8'd111 :
      (place_q[5:0] == 6'd1) ? 8'd116 :
      (place_q[5:0] == 6'd2) ? 8'd115 :
      (place_q[5:0] == 6'd3) ? 8'd112 :
      (place_q[5:0] == 6'd4) ? 8'd111 :
      (place_q[5:0] == 6'd5) ? 8'd116 :
      (place_q[5:0] == 6'd6) ? 8'd32 :
      (place_q[5:0] == 6'd7) ? 8'd48 :
      (place_q[5:0] == 6'd8) ? 8'd45 :
      (place_q[5:0] == 6'd9) ? 8'd49 :
      (place_q[5:0] == 6'd10) ? 8'd48 :
      (place_q[5:0] == 6'd11) ? 8'd48 :
      (place_q[5:0] == 6'd12) ? 8'd32 :
      (place_q[5:0] == 6'd13) ? 8'd49 :
      (place_q[5:0] == 6'd14) ? 8'd45 :
      (place_q[5:0] == 6'd15) ? 8'd57 :
      (place_q[5:0] == 6'd16) ? 8'd57 :
      (place_q[5:0] == 6'd17) ? 8'd57 :
      (place_q[5:0] == 6'd18) ? 8'd57 :
      (place_q[5:0] == 6'd19) ? 8'd57 :
      (place_q[5:0] == 6'd20) ? 8'd57 :
      (place_q[5:0] == 6'd21) ? 8'd57 :
      (place_q[5:0] == 6'd22) ? 8'd13 :
      (place_q[5:0] == 6'd23) ? 8'd10 :
      (place_q[5:0] == 6'd24) ? 8'd136 :
      (place_q[5:0] == 6'd25) ? 8'd117 :
      (place_q[5:0] == 6'd26) ? 8'd110 :
      (place_q[5:0] == 6'd27) ? 8'd105 :
      (place_q[5:0] == 6'd28) ? 8'd102 :
      (place_q[5:0] == 6'd29) ? 8'd111 :
      (place_q[5:0] == 6'd30) ? 8'd114 :
      (place_q[5:0] == 6'd31) ? 8'd109 :
      (place_q[5:0] == 6'd32) ? 8'd135 :
      (place_q[5:0] == 6'd33) ? 8'd116 :
      (place_q[5:0] == 6'd34) ? 8'd114 :
      (place_q[5:0] == 6'd35) ? 8'd97 :
      (place_q[5:0] == 6'd36) ? 8'd110 :
      (place_q[5:0] == 6'd37) ? 8'd115 :
      (place_q[5:0] == 6'd38) ? 8'd112 :
      (place_q[5:0] == 6'd39) ? 8'd111 :
      (place_q[5:0] == 6'd40) ? 8'd115 :
      (place_q[5:0] == 6'd41) ? 8'd101 :
      (place_q[5:0] == 6'd42) ? 8'd135 :
      (place_q[5:0] == 6'd43) ? 8'd98 :
      (place_q[5:0] == 6'd44) ? 8'd105 :
      (place_q[5:0] == 6'd45) ? 8'd116 :
      (place_q[5:0] == 6'd46) ? 8'd99 :
      (place_q[5:0] == 6'd47) ? 8'd111 :
      (place_q[5:0] == 6'd48) ? 8'd109 :
      (place_q[5:0] == 6'd49) ? 8'd112 :
      (place_q[5:0] == 6'd50) ? 8'd135 :
      (place_q[5:0] == 6'd51) ? 8'd98 :
      (place_q[5:0] == 6'd52) ? 8'd105 :
      (place_q[5:0] == 6'd53) ? 8'd116 :
      (place_q[5:0] == 6'd54) ? 8'd114 :
      (place_q[5:0] == 6'd55) ? 8'd101 :
      (place_q[5:0] == 6'd56) ? 8'd118 :
      (place_q[5:0] == 6'd57) ? 8'd135 :
      (place_q[5:0] == 6'd58) ? 8'd115 :
      (place_q[5:0] == 6'd59) ? 8'd104 :
      (place_q[5:0] == 6'd60) ? 8'd117 :
      (place_q[5:0] == 6'd61) ? 8'd102 :
      (place_q[5:0] == 6'd62) ? 8'd102 :
      8'd108;
  wire [7:0] code_4 =
      (place_q[5:0] == 6'd0) ? 8'd101 :
      (place_q[5:0] == 6'd1) ? 8'd135 :
      (place_q[5:0] == 6'd2) ? 8'd114 :
      (place_q[5:0] == 6'd3) ? 8'd97 :
      (place_q[5:0] == 6'd4) ? 8'd110 :
      (place_q[5:0] == 6'd5) ? 8'd100 :
      (place_q[5:0] == 6'd6) ? 8'd112 :
      (place_q[5:0] == 6'd7) ? 8'd101 :
      (place_q[5:0] == 6'd8) ? 8'd114 :
      (place_q[5:0] == 6'd9) ? 8'd109 :
      (place_q[5:0] == 6'd10) ? 8'd135 :
      (place_q[5:0] == 6'd11) ? 8'd104 :
      (place_q[5:0] == 6'd12) ? 8'd111 :
      (place_q[5:0] == 6'd13) ? 8'd116 :
      (place_q[5:0] == 6'd14) ? 8'd115 :
      (place_q[5:0] == 6'd15) ? 8'd112 :
      (place_q[5:0] == 6'd16) ? 8'd111 :
      (place_q[5:0] == 6'd17) ? 8'd116 :
      (place_q[5:0] == 6'd18) ? 8'd135 :
      8'd0;
  wire place_2 = literal ? out_ready_i : printer_in_ready;

  decimal_printer_width26 u_printer (
    .clk_i                (clk_i),
    .rst_i                (rst_i),
    .in_valid_i           (writing && !(literal || jumps || ends)),
    .in_ready_o           (printer_in_ready),
    .in_data_value_i      (printer_in_data_value_1),
    .in_data_hundredths_i (code_q == 8'd133),
    .out_valid_o          (printer_out_valid),
    .out_ready_i          (out_ready_i),
    .out_data_o           (printer_out_data)
  );

  always @(posedge clk_i) begin
    case (phase_q)
      PHASE_IDLE: begin
        if (in_valid_i) begin
          place_q <= in_data_order_understood_i ? place_1 : 8'd70;
        end
      end
      PHASE_FETCHING: begin
        code_q <=
            (place_q[7:6] == 2'd0) ? code_1 :
            (place_q[7:6] == 2'd1) ? code_2 :
            (place_q[7:6] == 2'd2) ? code_3 :
            code_4;
      end
      default: begin
        if (ends) begin
        end else if (jumps) begin
          place_q <= 8'd0;
        end else if (place_2) begin
          place_q <= place_q + 8'd1;
        end
      end
    endcase
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      phase_q <= 2'd0;
    end else begin
      case (phase_q)
        PHASE_IDLE: begin
          if (in_valid_i) begin
            phase_q <= PHASE_FETCHING;
          end
        end
        PHASE_FETCHING: begin
          phase_q <= PHASE_WRITING;
        end
        default: begin
          if (ends) begin
            phase_q <= PHASE_IDLE;
          end else if (jumps) begin
            phase_q <= PHASE_FETCHING;
          end else if (place_2) begin
            phase_q <= PHASE_FETCHING;
          end
        end
      endcase
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    phase_q = 2'd0;
    place_q = 8'd0;
    code_q = 8'd0;
  end
`endif

endmodule

`default_nettype wire
