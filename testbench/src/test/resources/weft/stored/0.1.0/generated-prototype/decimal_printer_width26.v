// Generated from weft.fabric.prototype.DecimalPrinter. Do not edit.
// - width = 26
`default_nettype none

module decimal_printer_width26 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        in_valid_i,
  output wire        in_ready_o,
  input  wire [25:0] in_data_value_i,
  input  wire        in_data_hundredths_i,

  output wire        out_valid_o,
  input  wire        out_ready_i,
  output wire [7:0]  out_data_o
);

  localparam [1:0] PHASE_DIGIT = 2'd2;
  localparam [1:0] PHASE_POINT = 2'd3;
  localparam [1:0] PHASE_IDLE = 2'd0;
  localparam [1:0] PHASE_CONVERTING = 2'd1;

  reg [1:0] phase_q;
  reg [25:0] bits_q;
  reg [31:0] digits_q;
  reg [4:0] left_q;
  reg begun_q;
  reg hundredths_q;

  assign in_ready_o = (phase_q == PHASE_DIGIT) && (left_q == 5'd0) && out_ready_i;
  wire [3:0] front = digits_q[31:28];
  wire at_units = hundredths_q ? left_q == 5'd2 : left_q == 5'd0;
  wire shown = begun_q || (front != 4'd0) || at_units;
  assign out_valid_o = (phase_q == PHASE_POINT) || ((phase_q == PHASE_DIGIT) && shown);
  assign out_data_o = (phase_q == PHASE_POINT) ? 8'd46 : {4'd0, front} | 8'd48;
  wire [3:0] adjusted_1 =
      (digits_q[31:28] == 4'd1) ? 4'd1 :
      (digits_q[31:28] == 4'd2) ? 4'd2 :
      (digits_q[31:28] == 4'd3) ? 4'd3 :
      (digits_q[31:28] == 4'd4) ? 4'd4 :
      (digits_q[31:28] == 4'd5) ? 4'd8 :
      (digits_q[31:28] == 4'd6) ? 4'd9 :
      (digits_q[31:28] == 4'd7) ? 4'd10 :
      (digits_q[31:28] == 4'd8) ? 4'd11 :
      (digits_q[31:28] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_2 =
      (digits_q[27:24] == 4'd1) ? 4'd1 :
      (digits_q[27:24] == 4'd2) ? 4'd2 :
      (digits_q[27:24] == 4'd3) ? 4'd3 :
      (digits_q[27:24] == 4'd4) ? 4'd4 :
      (digits_q[27:24] == 4'd5) ? 4'd8 :
      (digits_q[27:24] == 4'd6) ? 4'd9 :
      (digits_q[27:24] == 4'd7) ? 4'd10 :
      (digits_q[27:24] == 4'd8) ? 4'd11 :
      (digits_q[27:24] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_3 =
      (digits_q[23:20] == 4'd1) ? 4'd1 :
      (digits_q[23:20] == 4'd2) ? 4'd2 :
      (digits_q[23:20] == 4'd3) ? 4'd3 :
      (digits_q[23:20] == 4'd4) ? 4'd4 :
      (digits_q[23:20] == 4'd5) ? 4'd8 :
      (digits_q[23:20] == 4'd6) ? 4'd9 :
      (digits_q[23:20] == 4'd7) ? 4'd10 :
      (digits_q[23:20] == 4'd8) ? 4'd11 :
      (digits_q[23:20] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_4 =
      (digits_q[19:16] == 4'd1) ? 4'd1 :
      (digits_q[19:16] == 4'd2) ? 4'd2 :
      (digits_q[19:16] == 4'd3) ? 4'd3 :
      (digits_q[19:16] == 4'd4) ? 4'd4 :
      (digits_q[19:16] == 4'd5) ? 4'd8 :
      (digits_q[19:16] == 4'd6) ? 4'd9 :
      (digits_q[19:16] == 4'd7) ? 4'd10 :
      (digits_q[19:16] == 4'd8) ? 4'd11 :
      (digits_q[19:16] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_5 =
      (digits_q[15:12] == 4'd1) ? 4'd1 :
      (digits_q[15:12] == 4'd2) ? 4'd2 :
      (digits_q[15:12] == 4'd3) ? 4'd3 :
      (digits_q[15:12] == 4'd4) ? 4'd4 :
      (digits_q[15:12] == 4'd5) ? 4'd8 :
      (digits_q[15:12] == 4'd6) ? 4'd9 :
      (digits_q[15:12] == 4'd7) ? 4'd10 :
      (digits_q[15:12] == 4'd8) ? 4'd11 :
      (digits_q[15:12] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_6 =
      (digits_q[11:8] == 4'd1) ? 4'd1 :
      (digits_q[11:8] == 4'd2) ? 4'd2 :
      (digits_q[11:8] == 4'd3) ? 4'd3 :
      (digits_q[11:8] == 4'd4) ? 4'd4 :
      (digits_q[11:8] == 4'd5) ? 4'd8 :
      (digits_q[11:8] == 4'd6) ? 4'd9 :
      (digits_q[11:8] == 4'd7) ? 4'd10 :
      (digits_q[11:8] == 4'd8) ? 4'd11 :
      (digits_q[11:8] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_7 =
      (digits_q[7:4] == 4'd1) ? 4'd1 :
      (digits_q[7:4] == 4'd2) ? 4'd2 :
      (digits_q[7:4] == 4'd3) ? 4'd3 :
      (digits_q[7:4] == 4'd4) ? 4'd4 :
      (digits_q[7:4] == 4'd5) ? 4'd8 :
      (digits_q[7:4] == 4'd6) ? 4'd9 :
      (digits_q[7:4] == 4'd7) ? 4'd10 :
      (digits_q[7:4] == 4'd8) ? 4'd11 :
      (digits_q[7:4] == 4'd9) ? 4'd12 :
      4'd0;
  wire [3:0] adjusted_8 =
      (digits_q[3:0] == 4'd1) ? 4'd1 :
      (digits_q[3:0] == 4'd2) ? 4'd2 :
      (digits_q[3:0] == 4'd3) ? 4'd3 :
      (digits_q[3:0] == 4'd4) ? 4'd4 :
      (digits_q[3:0] == 4'd5) ? 4'd8 :
      (digits_q[3:0] == 4'd6) ? 4'd9 :
      (digits_q[3:0] == 4'd7) ? 4'd10 :
      (digits_q[3:0] == 4'd8) ? 4'd11 :
      (digits_q[3:0] == 4'd9) ? 4'd12 :
      4'd0;
  wire [31:0] adjusted =
      {adjusted_1,
      adjusted_2,
      adjusted_3,
      adjusted_4,
      adjusted_5,
      adjusted_6,
      adjusted_7,
      adjusted_8};
  wire left_1 = left_q == 5'd0;
  wire digits_1 = out_ready_i || !shown;

  always @(posedge clk_i) begin
    case (phase_q)
      PHASE_IDLE: begin
        if (in_valid_i) begin
          bits_q <= in_data_value_i;
          hundredths_q <= in_data_hundredths_i;
          digits_q <= 32'd0;
          left_q <= 5'd25;
          begun_q <= 1'b0;
        end
      end
      PHASE_CONVERTING: begin
        digits_q <= {adjusted[30:0], bits_q[25]};
        bits_q <= {bits_q[24:0], 1'b0};
        left_q <= left_q - 5'd1;
        if (left_1) begin
          left_q <= 5'd7;
        end
      end
      PHASE_DIGIT: begin
        if (digits_1) begin
          digits_q <= {digits_q[27:0], 4'd0};
          left_q <= left_q - 5'd1;
          begun_q <= shown;
        end
      end
      default: ;
    endcase
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      phase_q <= 2'd0;
    end else begin
      case (phase_q)
        PHASE_IDLE: begin
          if (in_valid_i) begin
            phase_q <= PHASE_CONVERTING;
          end
        end
        PHASE_CONVERTING: begin
          if (left_1) begin
            phase_q <= PHASE_DIGIT;
          end
        end
        PHASE_DIGIT: begin
          if (digits_1) begin
            if (left_q == 5'd0) begin
              phase_q <= PHASE_IDLE;
            end else if (at_units) begin
              phase_q <= PHASE_POINT;
            end
          end
        end
        default: begin
          if (out_ready_i) begin
            phase_q <= PHASE_DIGIT;
          end
        end
      endcase
    end
  end

  wire unused = &{adjusted[31], 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    phase_q = 2'd0;
    bits_q = 26'd0;
    digits_q = 32'd0;
    left_q = 5'd0;
    begun_q = 1'b0;
    hundredths_q = 1'b0;
  end
`endif

endmodule

`default_nettype wire
