// Sends one packet of 61 bytes through the top that the manual shows.
module bench;
  reg clk = 0, sensor_clk = 0, logger_clk = 0, rst = 1;
  always #500 clk = !clk;
  always #730 sensor_clk = !sensor_clk;
  always #310 logger_clk = !logger_clk;
  initial #10100 rst = 0;

  integer sent = 0, received = 0;
  wire valid = !rst && sent < 16;
  wire ready, log_valid, log_last;
  wire [3:0] log_keep;
  wire [31:0] log_data;
  my_top top (
    .clk(clk), .rst(rst), .sensor_clk(sensor_clk), .sensor_rst_n(!rst), .logger_clk(logger_clk), .logger_rst_n(!rst),
    .sample_valid(valid), .sample_ready(ready), .sample_last(sent == 15), .sample_keep(sent == 15 ? 4'b0001 : 4'b1111), .sample_data(sent),
    .log_valid(log_valid), .log_ready(1'b1), .log_last(log_last), .log_keep(log_keep), .log_data(log_data));

  always @(posedge sensor_clk) if (valid && ready) sent <= sent + 1;
  always @(posedge logger_clk) if (log_valid) begin
    if (log_data !== received / 4) $display("FAIL: a wrong word");
    received = received + $countones(log_keep);
    if (log_last) $display("PASS: %0d bytes", received);
  end
  initial #300000 $finish;
endmodule
