// Generated from weft.fabric.prototype.LineParser. Do not edit.
// - patterns = ["uniform", "transpose", "bitcomp", "bitrev", "shuffle", "randperm", "hotspot"]
`default_nettype none

module line_parser_ee460d77 (
  input  wire        clk_i,
  input  wire        rst_i,

  input  wire        in_valid_i,
  input  wire [7:0]  in_data_i,

  output wire        out_valid_o,
  input  wire        out_ready_i,
  output wire        out_data_understood_o,
  output wire [2:0]  out_data_pattern_o,
  output wire [6:0]  out_data_load_o,
  output wire [23:0] out_data_cycles_o
);

  localparam [1:0] FIELD_END = 2'd3;
  localparam [1:0] FIELD_PATTERN = 2'd0;
  localparam [1:0] FIELD_LOAD = 2'd1;
  localparam [1:0] FIELD_CYCLES = 2'd2;

  reg [1:0] field_q;
  reg begun_q;
  reg ended_q;
  reg wrong_q;
  reg [6:0] candidates_q;
  reg [3:0] letters_q;
  reg [23:0] number_q;
  reg [6:0] load_q;

  assign out_valid_o = ended_q;
  assign out_data_understood_o = !wrong_q && (candidates_q != 7'd0) && (field_q == FIELD_END);
  assign out_data_pattern_o =
      {(candidates_q & 7'd112) != 7'd0,
      (candidates_q & 7'd76) != 7'd0,
      (candidates_q & 7'd42) != 7'd0};
  assign out_data_load_o = load_q;
  assign out_data_cycles_o = number_q;
  wire ends_line = (in_data_i == 8'd13) || (in_data_i == 8'd10);
  wire ends_field = ends_line || (in_data_i == 8'd32) || (in_data_i == 8'd44);
  wire [6:0] candidates_1 =
      {(letters_q == 4'd6) && (in_data_i == 8'd116),
      (letters_q == 4'd5) && (in_data_i == 8'd111),
      (letters_q == 4'd4) && (in_data_i == 8'd112),
      (letters_q == 4'd3) && (in_data_i == 8'd115),
      (letters_q == 4'd2) && (in_data_i == 8'd116),
      (letters_q == 4'd1) && (in_data_i == 8'd111),
      (letters_q == 4'd0) && (in_data_i == 8'd104)};
  wire [7:0] candidates_2 =
      {(letters_q == 4'd7) && (in_data_i == 8'd109),
      (letters_q == 4'd6) && (in_data_i == 8'd114),
      (letters_q == 4'd5) && (in_data_i == 8'd101),
      (letters_q == 4'd4) && (in_data_i == 8'd112),
      (letters_q == 4'd3) && (in_data_i == 8'd100),
      (letters_q == 4'd2) && (in_data_i == 8'd110),
      (letters_q == 4'd1) && (in_data_i == 8'd97),
      (letters_q == 4'd0) && (in_data_i == 8'd114)};
  wire [6:0] candidates_3 =
      {(letters_q == 4'd6) && (in_data_i == 8'd101),
      (letters_q == 4'd5) && (in_data_i == 8'd108),
      (letters_q == 4'd4) && (in_data_i == 8'd102),
      (letters_q == 4'd3) && (in_data_i == 8'd102),
      (letters_q == 4'd2) && (in_data_i == 8'd117),
      (letters_q == 4'd1) && (in_data_i == 8'd104),
      (letters_q == 4'd0) && (in_data_i == 8'd115)};
  wire [5:0] candidates_4 =
      {(letters_q == 4'd5) && (in_data_i == 8'd118),
      (letters_q == 4'd4) && (in_data_i == 8'd101),
      (letters_q == 4'd3) && (in_data_i == 8'd114),
      (letters_q == 4'd2) && (in_data_i == 8'd116),
      (letters_q == 4'd1) && (in_data_i == 8'd105),
      (letters_q == 4'd0) && (in_data_i == 8'd98)};
  wire [6:0] candidates_5 =
      {(letters_q == 4'd6) && (in_data_i == 8'd112),
      (letters_q == 4'd5) && (in_data_i == 8'd109),
      (letters_q == 4'd4) && (in_data_i == 8'd111),
      (letters_q == 4'd3) && (in_data_i == 8'd99),
      (letters_q == 4'd2) && (in_data_i == 8'd116),
      (letters_q == 4'd1) && (in_data_i == 8'd105),
      (letters_q == 4'd0) && (in_data_i == 8'd98)};
  wire [8:0] candidates_6 =
      {(letters_q == 4'd8) && (in_data_i == 8'd101),
      (letters_q == 4'd7) && (in_data_i == 8'd115),
      (letters_q == 4'd6) && (in_data_i == 8'd111),
      (letters_q == 4'd5) && (in_data_i == 8'd112),
      (letters_q == 4'd4) && (in_data_i == 8'd115),
      (letters_q == 4'd3) && (in_data_i == 8'd110),
      (letters_q == 4'd2) && (in_data_i == 8'd97),
      (letters_q == 4'd1) && (in_data_i == 8'd114),
      (letters_q == 4'd0) && (in_data_i == 8'd116)};
  wire [6:0] candidates_7 =
      {(letters_q == 4'd6) && (in_data_i == 8'd109),
      (letters_q == 4'd5) && (in_data_i == 8'd114),
      (letters_q == 4'd4) && (in_data_i == 8'd111),
      (letters_q == 4'd3) && (in_data_i == 8'd102),
      (letters_q == 4'd2) && (in_data_i == 8'd105),
      (letters_q == 4'd1) && (in_data_i == 8'd110),
      (letters_q == 4'd0) && (in_data_i == 8'd117)};
  wire [6:0] candidates_8 =
      {candidates_1 != 7'd0,
      candidates_2 != 8'd0,
      candidates_3 != 7'd0,
      candidates_4 != 6'd0,
      candidates_5 != 7'd0,
      candidates_6 != 9'd0,
      candidates_7 != 7'd0};
  wire wrong_1 = !((in_data_i >= 8'd48) && (in_data_i <= 8'd57)) || (number_q > 24'hf423f);
  wire [6:0] candidates_9 =
      {letters_q == 4'd7,
      letters_q == 4'd8,
      letters_q == 4'd7,
      letters_q == 4'd6,
      letters_q == 4'd7,
      letters_q == 4'd9,
      letters_q == 4'd7};

  always @(posedge clk_i) begin
    if (ended_q) begin
    end else if (in_valid_i) begin
      if (!ends_field) begin
      end else if (begun_q) begin
        case (field_q)
          FIELD_PATTERN: ;
          FIELD_LOAD: begin
            load_q <= number_q[6:0];
          end
          default: ;
        endcase
      end
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      field_q <= 2'd0;
      begun_q <= 1'b0;
      ended_q <= 1'b0;
      wrong_q <= 1'b0;
      candidates_q <= 7'd127;
      letters_q <= 4'd0;
      number_q <= 24'd0;
    end else begin
      if (ended_q) begin
        if (out_ready_i) begin
          field_q <= FIELD_PATTERN;
          ended_q <= 1'b0;
          wrong_q <= 1'b0;
          candidates_q <= 7'd127;
          letters_q <= 4'd0;
          number_q <= 24'd0;
        end
      end else if (in_valid_i) begin
        begun_q <= !ends_field;
        ended_q <= ends_line && (begun_q || (field_q != FIELD_PATTERN));
        if (!ends_field) begin
          case (field_q)
            FIELD_PATTERN: begin
              candidates_q <= candidates_q & candidates_8;
              letters_q <= letters_q + 4'd1;
            end
            FIELD_END: begin
              wrong_q <= 1'b1;
            end
            default: begin
              number_q <= (number_q * 24'd10) + {20'd0, in_data_i[3:0]};
              if (wrong_1) begin
                wrong_q <= 1'b1;
              end
            end
          endcase
        end else if (begun_q) begin
          case (field_q)
            FIELD_PATTERN: begin
              candidates_q <= candidates_q & candidates_9;
              field_q <= FIELD_LOAD;
            end
            FIELD_LOAD: begin
              number_q <= 24'd0;
              if (number_q > 24'd100) begin
                wrong_q <= 1'b1;
              end
              field_q <= FIELD_CYCLES;
            end
            default: begin
              if (number_q == 24'd0) begin
                wrong_q <= 1'b1;
              end
              field_q <= FIELD_END;
            end
          endcase
        end
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    field_q = 2'd0;
    begun_q = 1'b0;
    ended_q = 1'b0;
    wrong_q = 1'b0;
    candidates_q = 7'd127;
    letters_q = 4'd0;
    number_q = 24'd0;
    load_q = 7'd0;
  end
`endif

endmodule

`default_nettype wire
