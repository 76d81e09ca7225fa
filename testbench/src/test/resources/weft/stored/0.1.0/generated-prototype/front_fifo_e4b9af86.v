// Generated from weft.chip.switch2.FrontFifo. Do not edit.
// - entry = weft.chip.switch2.Extent(more: UInt.bits(3), tail: Bool)
// - depth = 32
// - ram = LUT
`default_nettype none

module front_fifo_e4b9af86 (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire       push_valid_i,
  input  wire [2:0] push_data_more_i,
  input  wire       push_data_tail_i,

  output wire       front_valid_o,
  output wire [2:0] front_data_more_o,
  output wire       front_data_tail_o,

  input  wire       pop_i
);

  reg filled_q;
  reg [2:0] first_more_q;
  reg first_tail_q;
  wire behind_enq_valid;
  wire behind_enq_ready;
  wire behind_deq_valid;
  wire [2:0] behind_deq_data_more;
  wire behind_deq_data_tail;
  wire [5:0] behind_level;

  assign front_valid_o = filled_q;
  assign front_data_more_o = first_more_q;
  assign front_data_tail_o = first_tail_q;
  wire vacant = !filled_q || pop_i;
  assign behind_enq_valid = push_valid_i && (!vacant || behind_deq_valid);

  fifo_f0129f67 u_behind (
    .clk_i           (clk_i),
    .rst_i           (rst_i),
    .enq_valid_i     (behind_enq_valid),
    .enq_ready_o     (behind_enq_ready),
    .enq_data_more_i (push_data_more_i),
    .enq_data_tail_i (push_data_tail_i),
    .deq_valid_o     (behind_deq_valid),
    .deq_ready_i     (vacant),
    .deq_data_more_o (behind_deq_data_more),
    .deq_data_tail_o (behind_deq_data_tail),
    .level_o         (behind_level)
  );

  always @(posedge clk_i) begin
    if (vacant) begin
      if (behind_deq_valid) begin
        first_more_q <= behind_deq_data_more;
        first_tail_q <= behind_deq_data_tail;
      end else if (push_valid_i) begin
        first_more_q <= push_data_more_i;
        first_tail_q <= push_data_tail_i;
      end
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      filled_q <= 1'b0;
    end else begin
      if (vacant) begin
        filled_q <= behind_deq_valid || push_valid_i;
      end
    end
  end

  wire unused = &{behind_level, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    filled_q = 1'b0;
    first_more_q = 3'd0;
    first_tail_q = 1'b0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (behind_enq_valid) begin
        checkFails[0] = !(behind_enq_ready);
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
      if (behind_enq_valid) begin
        if (!(behind_enq_ready)) begin
          $display("%m: check failed: an input has more chunks or packets than flits");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
