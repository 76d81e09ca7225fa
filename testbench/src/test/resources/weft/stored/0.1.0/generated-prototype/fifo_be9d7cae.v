// Generated from weft.parts.Fifo. Do not edit.
// - entry = weft.chip.switch2.InputFifo$Wish(allowed: UInt.bits(8), destination: [])
// - depth = 32
`default_nettype none

module fifo_be9d7cae (
  input  wire       clk_i,
  input  wire       rst_i,

  input  wire       enq_valid_i,
  output wire       enq_ready_o,
  input  wire [7:0] enq_data_allowed_i,

  output wire       deq_valid_o,
  input  wire       deq_ready_i,
  output wire [7:0] deq_data_allowed_o,

  output wire [5:0] level_o
);

  reg [4:0] read_ptr_q;
  reg [4:0] write_ptr_q;
  reg [5:0] count_q;
  reg [7:0] slots [0:31];

  assign enq_ready_o = count_q != 6'd32;
  assign deq_valid_o = count_q != 6'd0;
  assign deq_data_allowed_o = slots[read_ptr_q];
  assign level_o = count_q;
  wire push = enq_valid_i && enq_ready_o;
  wire pop = deq_valid_o && deq_ready_i;

  always @(posedge clk_i) begin
    if (push) begin
      slots[write_ptr_q] <= enq_data_allowed_i;
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      read_ptr_q <= 5'd0;
      write_ptr_q <= 5'd0;
      count_q <= 6'd0;
    end else begin
      if (push) begin
        write_ptr_q <= (write_ptr_q == 5'd31) ? 5'd0 : write_ptr_q + 5'd1;
      end
      if (pop) begin
        read_ptr_q <= (read_ptr_q == 5'd31) ? 5'd0 : read_ptr_q + 5'd1;
      end
      if (push ^ pop) begin
        count_q <= count_q + {5'd0, push} - {5'd0, pop};
      end
    end
  end

`ifndef WEFT_NO_INIT
  integer i;
  initial begin
    read_ptr_q = 5'd0;
    write_ptr_q = 5'd0;
    count_q = 6'd0;
    for (i = 0; i < 32; i = i + 1) slots[i] = 8'd0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (count_q == 6'd0) begin
        checkFails[0] = !(read_ptr_q == write_ptr_q);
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
      if (count_q == 6'd0) begin
        if (!(read_ptr_q == write_ptr_q)) begin
          $display("%m: check failed: empty, but the pointers differ");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
