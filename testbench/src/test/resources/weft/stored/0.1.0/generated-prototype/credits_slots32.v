// Generated from weft.chip.switch2.Credits. Do not edit.
// - slots = 32
`default_nettype none

module credits_slots32 (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       spend_i,
  input  wire       refund_i,
  output wire [5:0] left_o
);

  reg [5:0] count_q;

  assign left_o = count_q;

  always @(posedge clk_i) begin
    if (rst_i) begin
      count_q <= 6'd32;
    end else begin
      if (spend_i ^ refund_i) begin
        count_q <= count_q + {5'd0, refund_i} - {5'd0, spend_i};
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    count_q = 6'd32;
  end
`endif

`ifdef FORMAL
  reg [1:0] checkFails;
  always @* begin
    checkFails = 2'd0;
    if (!rst_i) begin
      if (spend_i) begin
        checkFails[0] = !(count_q != 6'd0);
      end
      if (refund_i) begin
        checkFails[1] = !(count_q < 6'd32);
      end
    end
  end
  always @(posedge clk_i) begin
    assert (!checkFails[0]);
    assert (!checkFails[1]);
  end
`elsif SYNTHESIS
`else
  always @(posedge clk_i) begin
    if (!rst_i) begin
      if (spend_i) begin
        if (!(count_q != 6'd0)) begin
          $display("%m: check failed: a flit was sent without a credit");
          $stop;
        end
      end
      if (refund_i) begin
        if (!(count_q < 6'd32)) begin
          $display("%m: check failed: a credit returned that was never spent");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
