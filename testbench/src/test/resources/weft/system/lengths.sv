// Every node sends packets of 1 to 200 bytes, with random pauses, to receivers that stall at random.
// Every fourth packet is for node 3, which does not exist. A receiver knows from the sender and the
// order alone which packet is due, and what each of its bytes must be.
module bench;
  `include "streams.svh"

  localparam LONGEST = 200;

  // In its four rounds, a sender gives each length to each destination once.
  function integer destination_of(input integer source, input integer packet);
    destination_of = (source + packet + packet / LONGEST) % 4;
  endfunction

  function integer length_of(input integer packet);
    length_of = 1 + packet % LONGEST;
  endfunction

  function [7:0] byte_of(input integer source, input integer packet, input integer place);
    reg [31:0] mixed;
    mixed = (32'd7919 * packet + 32'd104729 * source + place) * 32'd2654435761;
    byte_of = mixed[27:20];
  endfunction

  function [USER-1:0] user_of(input integer source, input integer packet, input integer place);
    reg [7:0] drawn;
    for (integer index = 0; index < USER; index = index + 1) begin
      drawn = byte_of(source + 4, packet, place * 4099 + index);
      user_of[index] = drawn[0];
    end
  endfunction

  localparam PACKETS = `ROUNDS * LONGEST;
  wire [NODES-1:0] done;

  for (genvar n = 0; n < NODES; n = n + 1) begin : node
    reg valid = 0, last = 0, ready = 0;
    reg [1:0] dest = 0;
    reg [BYTES-1:0] keep = 0;
    reg [8*BYTES-1:0] data = 0;
    reg [USER-1:0] user = 0;
    assign {in_valid[n], in_last[n], out_ready[n], in_dest[2*n +: 2]} = {valid, last, ready, dest};
    assign {in_keep[BYTES*n +: BYTES], in_data[8*BYTES*n +: 8*BYTES], in_user[USER*n +: USER]} = {keep, data, user};

    integer packet = 0, place = 0;
    always @(posedge aclk[n]) if (aresetn[n] && (!valid || in_ready[n])) begin
      valid <= 0;
      if (packet < PACKETS && $urandom % 8 >= packet % 5) begin
        valid <= 1;
        dest <= 2'(destination_of(n, packet));
        user <= user_of(n, packet, place);
        for (integer lane = 0; lane < BYTES; lane = lane + 1) begin
          keep[lane] <= place + lane < length_of(packet);
          data[8*lane +: 8] <= byte_of(n, packet, place + lane);
        end
        last <= place + BYTES >= length_of(packet);
        place = place + BYTES;
        if (place >= length_of(packet)) begin
          place = 0;
          packet = packet + 1;
        end
      end
    end

    // For each sender, the packet from which to look for the next one that is for this node.
    integer due[0:NODES-1];
    integer arrived = 0, offset = 0, sender = 0, strays = 0;
    integer expected = 0, expected_strays = 0;
    initial for (integer source = 0; source < NODES; source = source + 1) begin
      due[source] = 0;
      for (integer each = 0; each < PACKETS; each = each + 1) begin
        if (destination_of(source, each) == n) expected = expected + 1;
        if (destination_of(source, each) == 3 && source == n) expected_strays = expected_strays + 1;
      end
    end

    wire [9*BYTES+USER+3:0] offered = {out_valid[n], out_last[n], out_id[2*n +: 2], out_user[USER*n +: USER],
                                       out_keep[BYTES*n +: BYTES], out_data[8*BYTES*n +: 8*BYTES]};
    reg [9*BYTES+USER+3:0] before_edge;
    reg stalled = 0;
    always @(posedge aclk[n]) if (aresetn[n]) begin
      ready <= $urandom % 8 >= arrived % 7;
      require(!stalled || offered === before_edge, "a beat changed before it was taken");
      stalled = out_valid[n] && !ready;
      before_edge = offered;
      if (out_valid[n] && ready) begin
        if (offset == 0) begin
          sender = 32'(out_id[2*n +: 2]);
          while (destination_of(sender, due[sender]) != n) due[sender] = due[sender] + 1;
        end
        require(out_id[2*n +: 2] == 2'(sender), "packets interleave");
        require(due[sender] < PACKETS && !truncated[n], "a packet was made up or truncated");
        require(out_user[USER*n +: USER] == user_of(sender, due[sender], offset), "TUSER is wrong");
        for (integer lane = 0; lane < BYTES; lane = lane + 1) begin
          require(out_keep[BYTES*n + lane] == (offset + lane < length_of(due[sender])), "TKEEP is wrong");
          require(!out_keep[BYTES*n + lane] || out_data[8*(BYTES*n + lane) +: 8] == byte_of(sender, due[sender], offset + lane),
                  "a byte is wrong");
        end
        offset = offset + BYTES;
        require(out_last[n] == (offset >= length_of(due[sender])), "TLAST is wrong");
        if (out_last[n]) begin
          offset = 0;
          due[sender] = due[sender] + 1;
          arrived = arrived + 1;
        end
      end
    end

    always @(posedge network_clk[n]) if (!network_rst[n] && unreachable[n]) strays = strays + 1;
    assign done[n] = packet == PACKETS && arrived == expected && strays == expected_strays;
  end

  integer cycles = 0, cycles_done = 0;
  always @(posedge clk) begin
    cycles = cycles + 1;
    cycles_done = &done ? cycles_done + 1 : 0;
    require(cycles < 4000 * PACKETS, "the packets have not all arrived");
    if (cycles_done == 300) begin
      $display("PASS: %0d packets in %0d cycles", node[0].arrived + node[1].arrived + node[2].arrived, cycles);
      $finish;
    end
  end
endmodule
