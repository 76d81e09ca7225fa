// Generated from weft.chip.router.ClaimQueue. Do not edit.
// - inputs = 1
`default_nettype none

module claim_queue_inputs1 (
  input  wire clk_i,
  input  wire rst_i,
  input  wire waiting_i,
  input  wire served_i,
  input  wire taken_i,
  output wire urgent_o
);

  reg turn_q;
  reg [1:0] passed_over_q;
  wire arbiter_grant;

  wire out_of_patience = passed_over_q == 2'd3;
  assign urgent_o = out_of_patience && turn_q;
  wire move_on = !(turn_q && !served_i);

  round_robin_arbiter_requesters1 u_arbiter (
    .clk_i     (clk_i),
    .rst_i     (rst_i),
    .request_i (waiting_i && !turn_q),
    .accept_i  (taken_i && move_on),
    .grant_o   (arbiter_grant)
  );

  always @(posedge clk_i) begin
    if (rst_i) begin
      turn_q <= 1'b0;
      passed_over_q <= 2'd0;
    end else begin
      if (taken_i) begin
        if (move_on) begin
          turn_q <= arbiter_grant && !served_i;
          passed_over_q <= 2'd0;
        end else if (!out_of_patience) begin
          passed_over_q <= passed_over_q + 2'd1;
        end
      end
    end
  end

`ifndef WEFT_NO_INIT
  initial begin
    turn_q = 1'b0;
    passed_over_q = 2'd0;
  end
`endif

endmodule

`default_nettype wire
