// Generated from weft.chip.router.RouteUnit. Do not edit.
// - routing = DimensionOrder(grid: Grid(name: "tofu 2x2x2", axes: [Axis(name: "X", side: 2, ring:
// | false, ports: 2), Axis(name: "Y", side: 2, ring: false, ports: 2), Axis(name: "Z", side: 2,
// | ring: false, ports: 2), Axis(name: "A", side: 2, ring: false, ports: 1), Axis(name: "B", side:
// | 3, ring: true, ports: 2), Axis(name: "C", side: 2, ring: false, ports: 1)]), legs: [Leg(axis:
// | 4, kind: DEPART), Leg(axis: 5, kind: DEPART), Leg(axis: 3, kind: DEPART), Leg(axis: 0, kind:
// | TRAVEL), Leg(axis: 1, kind: TRAVEL), Leg(axis: 2, kind: TRAVEL), Leg(axis: 3, kind: ARRIVE),
// | Leg(axis: 5, kind: ARRIVE), Leg(axis: 4, kind: ARRIVE)], classes: 2)
`default_nettype none

module route_unit_48808f8f (
  input  wire [6:0]  address_i,
  input  wire [12:0] route_i,

  output wire [3:0]  next_port_o,
  output wire        next_vc_class_o,
  output wire [12:0] next_route_o
);

  wire header_departing = route_i[12];
  wire [3:0] header_via = route_i[11:8];
  wire depart_b = header_departing && (address_i[5:4] != header_via[2:1]);
  wire depart_b_above = address_i[5:4] < header_via[2:1];
  wire [1:0] upwards = header_via[2:1] - address_i[5:4] + (depart_b_above ? 2'd0 : 2'd3);
  wire depart_b_up = upwards <= 2'd1;
  wire [6:0] depart_b_move = {3'd2, depart_b_up ? 4'd7 : 4'd8};
  wire depart_c = header_departing && (address_i[6] != header_via[3]);
  wire depart_a = header_departing && (address_i[3] != header_via[0]);
  wire [6:0] header_destination = route_i[6:0];
  wire travel_x = address_i[0] != header_destination[0];
  wire travel_x_above = address_i[0] < header_destination[0];
  wire [6:0] travel_x_move = {3'd0, travel_x_above ? 4'd0 : 4'd1};
  wire travel_y = address_i[1] != header_destination[1];
  wire travel_y_above = address_i[1] < header_destination[1];
  wire [6:0] travel_y_move = {3'd0, travel_y_above ? 4'd2 : 4'd3};
  wire travel_z = address_i[2] != header_destination[2];
  wire travel_z_above = address_i[2] < header_destination[2];
  wire [6:0] travel_z_move = {3'd0, travel_z_above ? 4'd4 : 4'd5};
  wire arrive_a = address_i[3] != header_destination[3];
  wire arrive_c = address_i[6] != header_destination[6];
  wire arrive_b = address_i[5:4] != header_destination[5:4];
  wire arrive_b_above = address_i[5:4] < header_destination[5:4];
  wire [1:0] upwards_1 =
      header_destination[5:4] -
      address_i[5:4] +
      (arrive_b_above ? 2'd0 : 2'd3);
  wire arrive_b_up = upwards_1 <= 2'd1;
  wire [6:0] arrive_b_move = {3'd4, arrive_b_up ? 4'd7 : 4'd8};
  wire [6:0] chosen =
      depart_b ? depart_b_move :
      depart_c ? 7'd41 :
      depart_a ? 7'd38 :
      travel_x ? travel_x_move :
      travel_y ? travel_y_move :
      travel_z ? travel_z_move :
      arrive_a ? 7'd70 :
      arrive_c ? 7'd73 :
      arrive_b ? arrive_b_move :
      7'd42;
  assign next_port_o = chosen[3:0];
  wire header_carried = route_i[7];
  assign next_vc_class_o = chosen[6] || (header_carried && !chosen[5]);
  wire still_departing = depart_b || (depart_c || depart_a);
  wire on_dateline = chosen[4];
  assign next_route_o =
      {still_departing,
      header_via,
      header_carried || on_dateline,
      header_destination};

endmodule

`default_nettype wire
