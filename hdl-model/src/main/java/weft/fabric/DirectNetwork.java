package weft.fabric;

import java.util.List;
import weft.chip.CreditLink;
import weft.chip.router.RouterParams;
import weft.hdl.Circuit;
import weft.hdl.UInt;
import weft.netlist.CellArray;
import weft.netlist.Identifiers;
import weft.topology.Faults;
import weft.topology.Topology;

/** A network with one router, alone or within a larger cell, at each working node. */
final class DirectNetwork {
    private DirectNetwork() {}

    /** The address and the links are ports of the cell. */
    static CellArray of(
            RouterParams router,
            Faults faults,
            String cells,
            Circuit cell,
            UInt address,
            List<CreditLink> in,
            List<CreditLink> out) {
        Topology topology = router.routing().topology();
        return new CellArray(
                Identifiers.snakeCase(topology.name()),
                topology.name() + ": " + faults.workingNodes(topology).length + " " + cells + ", "
                        + faults.workingLinks(topology) + " links",
                cell.netlist(),
                new Links(topology, faults),
                Links.sockets(cell, in, out),
                List.of(new CellArray.Tie(cell.port(address), router.addresses())));
    }
}
