// Generated from weft.chip.router.RouteUnit. Do not edit.
// - routing = DimensionOrder(grid: Grid(name: "mesh 2", axes: [Axis(name: "X", side: 2, ring:
// | false, ports: 1)]), legs: [Leg(axis: 0, kind: TRAVEL)], classes: 1)
`default_nettype none

module route_unit_12d2b30a (
  input  wire address_i,
  input  wire route_i,

  output wire next_port_o,
  output wire next_vc_class_o,
  output wire next_route_o
);

  wire header_destination = route_i;
  wire travel_x = address_i != header_destination;
  wire [3:0] chosen = travel_x ? 4'd0 : 4'd5;
  assign next_port_o = chosen[0];
  assign next_vc_class_o = chosen[3];
  assign next_route_o = header_destination;

  wire unused = &{chosen[2:1], 1'b0};

endmodule

`default_nettype wire
