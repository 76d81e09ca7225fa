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
  wire depart_c = header_departing && (address_i[6] != header_via[3]);
  wire depart_a = header_departing && (address_i[3] != header_via[0]);
  wire [6:0] header_destination = route_i[6:0];
  wire travel_x = address_i[0] != header_destination[0];
  wire travel_x_above = address_i[0] < header_destination[0];
  wire travel_y = address_i[1] != header_destination[1];
  wire travel_y_above = address_i[1] < header_destination[1];
  wire travel_z = address_i[2] != header_destination[2];
  wire travel_z_above = address_i[2] < header_destination[2];
  wire arrive_a = address_i[3] != header_destination[3];
  wire arrive_c = address_i[6] != header_destination[6];
  wire arrive_b = address_i[5:4] != header_destination[5:4];
  wire arrive_b_above = address_i[5:4] < header_destination[5:4];
  wire [1:0] upwards_1 =
      header_destination[5:4] -
      address_i[5:4] +
      (arrive_b_above ? 2'd0 : 2'd3);
  wire arrive_b_up = upwards_1 <= 2'd1;
  assign next_port_o =
      depart_b ? (depart_b_up ? 4'd7 : 4'd8) :
      depart_c ? 4'd9 :
      depart_a ? 4'd6 :
      travel_x ? (travel_x_above ? 4'd0 : 4'd1) :
      travel_y ? (travel_y_above ? 4'd2 : 4'd3) :
      travel_z ? (travel_z_above ? 4'd4 : 4'd5) :
      arrive_a ? 4'd6 :
      arrive_c ? 4'd9 :
      arrive_b ? (arrive_b_up ? 4'd7 : 4'd8) :
      4'd10;
  wire header_carried = route_i[7];
  assign next_vc_class_o =
      depart_b ? 1'b0 :
      depart_c ? 1'b0 :
      depart_a ? 1'b0 :
      travel_x ? header_carried :
      travel_y ? header_carried :
      travel_z ? header_carried :
      arrive_a ? 1'b1 :
      arrive_c ? 1'b1 :
      arrive_b;
  wire still_departing = depart_b || (depart_c || depart_a);
  assign next_route_o = {still_departing, header_via, header_carried, header_destination};

endmodule

`default_nettype wire
