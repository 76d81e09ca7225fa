// Generated from weft.chip.router.VirtualChannel. Do not edit.
// - outputs = 2
// - pools = Pools(plan: ChannelPlan(vcs: 1, classes: 1), virtualNetworks: 1, ordered: false)
// - depth = 2
`default_nettype none

module virtual_channel_00f3c8b9 (
  input  wire clk_i,
  input  wire rst_i,

  input  wire push_valid_i,
  input  wire push_data_head_i,
  input  wire push_data_tail_i,
  input  wire push_data_turn_port_i,
  input  wire push_data_turn_pool_i,

  input  wire pop_valid_i,
  input  wire pop_data_i,

  output wire occupied_o,
  output wire port_o,

  output wire bid_head_o,
  output wire bid_tail_o,
  output wire bid_pool_o,
  output wire bid_vc_o,

  output wire read_slot_o,
  output wire write_slot_o
);

  reg read_ptr_q;
  reg write_ptr_q;
  reg filled_q;
  reg holding_q;
  reg held_port_q;
  reg held_vc_q;
  reg tails [0:1];
  reg [1:0] turns [0:1];

  assign occupied_o = filled_q;
  wire [1:0] turns_word = turns[read_ptr_q];
  wire front_turn_port = turns_word[1];
  assign port_o = holding_q ? held_port_q : front_turn_port;
  assign bid_head_o = !holding_q;
  wire front_is_tail = tails[read_ptr_q];
  assign bid_tail_o = front_is_tail;
  wire front_turn_pool = turns_word[0];
  assign bid_pool_o = front_turn_pool;
  assign bid_vc_o = held_vc_q;
  assign read_slot_o = read_ptr_q;
  assign write_slot_o = write_ptr_q;
  wire following = read_ptr_q + 1'b1;

  always @(posedge clk_i) begin
    if (pop_valid_i) begin
      held_port_q <= port_o;
      held_vc_q <= pop_data_i;
    end
    if (push_valid_i) begin
      tails[write_ptr_q] <= push_data_tail_i;
      if (push_data_head_i) begin
        turns[write_ptr_q] <= {push_data_turn_port_i, push_data_turn_pool_i};
      end
    end
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      read_ptr_q <= 1'b0;
      write_ptr_q <= 1'b0;
      filled_q <= 1'b0;
      holding_q <= 1'b0;
    end else begin
      if (pop_valid_i) begin
        read_ptr_q <= following;
        if ((following == write_ptr_q) && !push_valid_i) begin
          filled_q <= 1'b0;
          read_ptr_q <= 1'b0;
          write_ptr_q <= 1'b0;
        end
        holding_q <= !front_is_tail;
      end
      if (push_valid_i) begin
        write_ptr_q <= write_ptr_q + 1'b1;
        filled_q <= 1'b1;
      end
    end
  end

`ifndef WEFT_NO_INIT
  integer i;
  initial begin
    read_ptr_q = 1'b0;
    write_ptr_q = 1'b0;
    filled_q = 1'b0;
    holding_q = 1'b0;
    held_port_q = 1'b0;
    held_vc_q = 1'b0;
    for (i = 0; i < 2; i = i + 1) tails[i] = 1'b0;
    for (i = 0; i < 2; i = i + 1) turns[i] = 2'd0;
  end
`endif

`ifdef FORMAL
  reg [0:0] checkFails;
  always @* begin
    checkFails = 1'd0;
    if (!rst_i) begin
      if (push_valid_i) begin
        checkFails[0] = !(!(filled_q && (read_ptr_q == write_ptr_q)));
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
      if (push_valid_i) begin
        if (!(!(filled_q && (read_ptr_q == write_ptr_q)))) begin
          $display("%m: check failed: a flit arrived at a full buffer");
          $stop;
        end
      end
    end
  end
`endif

endmodule

`default_nettype wire
