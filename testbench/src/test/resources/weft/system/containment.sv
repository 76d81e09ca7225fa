// On a line of three nodes with one virtual channel, node 0 stops half-way through a packet, and then
// node 2 stops taking beats. Each would block the others for good. Every packet's beats count up from
// its first, so a receiver can tell a gap.
module bench;
  `include "streams.svh"

  for (genvar n = 0; n < NODES; n = n + 1) begin : node
    reg valid = 0, last = 0, ready = 1;
    reg [1:0] dest = 0;
    reg [8*BYTES-1:0] data = 0;
    assign {in_valid[n], in_last[n], out_ready[n], in_dest[2*n +: 2]} = {valid, last, ready, dest};
    assign {in_keep[BYTES*n +: BYTES], in_data[8*BYTES*n +: 8*BYTES], in_user[USER*n +: USER]} = {{BYTES{1'b1}}, data, USER'(0)};

    task send(input [1:0] to, input integer first, input integer beats, input ends);
      for (integer beat = 0; beat < beats; beat = beat + 1) begin
        @(negedge aclk[n]);
        {valid, dest, last} = {1'b1, to, ends && beat == beats - 1};
        data = (8*BYTES)'(first + beat);
        while (!in_ready[n]) @(negedge aclk[n]);
      end
      @(negedge aclk[n]) valid = 0;
    endtask

    integer whole = 0, cut = 0, beats = 0, first = 0, last_beats = 0, last_first = 0;
    always @(posedge aclk[n]) if (aresetn[n] && out_valid[n] && ready) begin
      if (truncated[n]) begin
        require(out_last[n] && out_keep[BYTES*n +: BYTES] == 0 && beats > 0, "a truncated packet does not end with an empty beat");
        cut = cut + 1;
      end else begin
        if (beats == 0) first = 32'(out_data[8*BYTES*n +: 8]);
        require(out_data[8*BYTES*n +: 8] == 8'(first + beats), "a packet has a gap");
        beats = beats + 1;
        if (out_last[n]) whole = whole + 1;
      end
      if (out_last[n]) {last_first, last_beats, beats} = {first, beats, 32'd0};
    end

    integer paused = 0, drained = 0;
    always @(posedge clk) if (!rst) begin
      if (sender_timeout[n]) paused = paused + 1;
      if (receiver_timeout[n]) drained = drained + 1;
    end
  end

  task pass(input integer cycles);
    repeat (cycles) @(posedge clk);
  endtask

  initial begin
    pass(100);

    // A pause that is shorter than the time-out does no harm.
    node[0].send(2, 10, 3, 0);
    pass(`TIMEOUT / 2);
    node[0].send(2, 13, 3, 1);
    pass(100);
    require(node[2].whole == 1 && node[2].last_beats == 6 && node[0].paused == 0, "a short pause cut a packet");

    // Node 0 falls silent while its packet holds the only channel to node 2.
    node[0].send(2, 20, 5, 0);
    node[1].send(2, 40, 4, 1);
    pass(`TIMEOUT + 150);
    require(node[0].paused == 1 && node[2].cut == 1, "the silent sender's packet was not ended");
    require(node[2].whole == 2 && node[2].last_first == 40, "the silent sender blocks another");
    node[0].send(2, 25, 3, 1);
    node[0].send(2, 60, 2, 1);
    pass(100);
    require(node[2].whole == 3 && node[2].last_first == 60, "the rest of the ended packet was not discarded");

    // Node 2 dies. The packets for it would fill the link on which node 0 also reaches node 1.
    @(negedge aclk[2]) node[2].ready = 0;
    for (integer packet = 0; packet < 5; packet = packet + 1) node[0].send(2, 70, 60, 1);
    node[0].send(1, 140, 4, 1);
    pass(300);
    require(node[1].whole == 1 && node[1].last_first == 140, "the dead receiver blocks another");
    require(node[2].drained == 5, "the packets for the dead receiver were not flagged");

    // It wakes up, finds the start of one packet, and then gets whole ones again.
    @(negedge aclk[2]) node[2].ready = 1;
    pass(100);
    require(node[2].cut == 2 && node[2].last_first == 70 && node[2].whole == 3, "the packet under way was not ended");
    node[1].send(2, 150, 30, 1);
    pass(150);
    require(node[2].whole == 4 && node[2].last_beats == 30, "the receiver did not come back");
    $display("PASS");
    $finish;
  end

  initial begin
    pass(20000);
    require(0, "a sender is blocked");
  end
endmodule
