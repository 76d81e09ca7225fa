// One stop of two rings that run in opposite directions. A flit on a ring never waits: the node fills
// only an empty slot, and a flit that cannot leave at its destination goes round again.
// A slot holds the source, the destination and the data. Port 0 leads up, and port 1 down.
module ring_stop #(
  parameter NODES = 8,
  parameter DATA  = 32,
  parameter NODE  = $clog2(NODES),
  parameter SLOT  = 2 * NODE + DATA
) (
  input  wire            clk,
  input  wire            rst_n,
  input  wire [NODE-1:0] address,

  input  wire            inject_tvalid,
  output wire            inject_tready,
  input  wire            inject_tlast,
  input  wire [NODE-1:0] inject_tdest,
  input  wire [DATA-1:0] inject_tdata,

  output wire            eject_tvalid,
  input  wire            eject_tready,
  output wire            eject_tlast,
  output wire [NODE-1:0] eject_tid,
  output wire [DATA-1:0] eject_tdata,

  input  wire            in_0_valid, in_1_valid,
  input  wire [SLOT-1:0] in_0_data, in_1_data,
  output wire            out_0_valid, out_1_valid,
  output reg  [SLOT-1:0] out_0_data, out_1_data
);
  reg [1:0]           full;
  reg [NODE+DATA-1:0] arrived [0:1];
  reg [1:0]           written, read;

  // A flit that travels up arrives by the port that leads down.
  wire [SLOT-1:0] offered    = {address, inject_tdest, inject_tdata};
  wire            up_here    = in_1_valid && in_1_data[DATA +: NODE] == address;
  wire            down_here  = in_0_valid && in_0_data[DATA +: NODE] == address;
  wire            stays_here = inject_tdest == address;
  wire [SLOT-1:0] leaving    = up_here ? in_1_data : down_here ? in_0_data : offered;
  wire            room       = (written ^ read) != 2'b10;
  wire            arrives    = room && (up_here || down_here || inject_tvalid && stays_here);

  // Half-way round, even nodes send up and odd ones down.
  wire [31:0] way_up  = inject_tdest - address + (inject_tdest < address ? NODES : 0);
  wire        goes_up = 2 * way_up < NODES || 2 * way_up == NODES && !address[0];
  wire [1:0]  passes  = {in_0_valid && !(room && down_here && !up_here), in_1_valid && !(room && up_here)};
  wire [1:0]  enters  = inject_tvalid && !stays_here ? ~passes & {!goes_up, goes_up} : 2'b00;

  always @(posedge clk)
    if (!rst_n) begin
      full    <= 0;
      written <= 0;
      read    <= 0;
    end else begin
      full    <= passes | enters;
      written <= written + arrives;
      read    <= read + (eject_tvalid && eject_tready);
    end

  always @(posedge clk) begin
    if (passes[0] || enters[0]) out_0_data <= passes[0] ? in_1_data : offered;
    if (passes[1] || enters[1]) out_1_data <= passes[1] ? in_0_data : offered;
    if (arrives) arrived[written[0]] <= {leaving[SLOT-1 -: NODE], leaving[DATA-1:0]};
  end

  assign {out_1_valid, out_0_valid} = full;
  assign inject_tready = |enters || inject_tvalid && stays_here && room && !up_here && !down_here;
  assign eject_tvalid = written != read;
  assign eject_tlast = 1'b1;
  assign {eject_tid, eject_tdata} = arrived[read[0]];
endmodule
