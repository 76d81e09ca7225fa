// Generated from weft.chip.router.Downstream. Do not edit.
// - pools = Pools(plan: ChannelPlan(vcs: 1, classes: 1), virtualNetworks: 1, ordered: false)
// - credits = 4
// - claimCredits = 1
`default_nettype none

module downstream_4a6ddedc (
  input  wire clk_i,
  input  wire rst_i,

  input  wire send_valid_i,
  input  wire send_data_head_i,
  input  wire send_data_tail_i,
  input  wire send_data_pool_i,
  input  wire send_data_vc_i,

  input  wire credit_i,
  output wire vc_o,
  output wire room_o,
  output wire open_o
);

  reg has_credit_0_q;
  reg claimable_0_q;
  reg held_0_q;
  reg [2:0] credits_0_q;

  assign vc_o = send_valid_i && (send_data_head_i ? 1'b0 : send_data_vc_i);
  assign room_o = has_credit_0_q;
  assign open_o = claimable_0_q;
  wire credits_0_1 = send_valid_i || credit_i;
  wire spent0 = send_valid_i && !vc_o;
  wire credits_0_2 = spent0 || credit_i;
  wire [2:0] left0 = credits_0_q + {2'd0, credit_i} - {2'd0, spent0};
  wire still_held0 = spent0 ? !send_data_tail_i : held_0_q;

  always @(posedge clk_i) begin
    if (rst_i) begin
      has_credit_0_q <= 1'b1;
      claimable_0_q <= 1'b1;
      held_0_q <= 1'b0;
      credits_0_q <= 3'd4;
    end else begin
      if (credits_0_1) begin
        if (credits_0_2) begin
          credits_0_q <= left0;
          held_0_q <= still_held0;
          has_credit_0_q <= left0 != 3'd0;
          claimable_0_q <= !still_held0 && (left0 >= 3'd1);
        end
      end
    end
  end

  wire unused = &{send_data_pool_i, 1'b0};

`ifndef WEFT_NO_INIT
  initial begin
    has_credit_0_q = 1'b1;
    claimable_0_q = 1'b1;
    held_0_q = 1'b0;
    credits_0_q = 3'd4;
  end
`endif

`ifdef FORMAL
  reg [1:0] checkFails;
  always @* begin
    checkFails = 2'd0;
    if (!rst_i) begin
      if (credits_0_1) begin
        if (credits_0_2) begin
          if (spent0) begin
            checkFails[0] = !(credits_0_q != 3'd0);
          end
          if (credit_i) begin
            checkFails[1] = !(credits_0_q < 3'd4);
          end
        end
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
      if (credits_0_1) begin
        if (credits_0_2) begin
          if (spent0) begin
            if (!(credits_0_q != 3'd0)) begin
              $display("%m: check failed: a flit was sent without a credit");
              $stop;
            end
          end
          if (credit_i) begin
            if (!(credits_0_q < 3'd4)) begin
              $display("%m: check failed: a credit returned that was never spent");
              $stop;
            end
          end
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
