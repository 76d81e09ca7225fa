package weft.chip.endpoint;

import java.util.List;
import java.util.Optional;
import weft.hdl.Component;
import weft.hdl.Hardware;
import weft.hdl.Rom;
import weft.hdl.UInt;
import weft.proof.BenchPlan;
import weft.spi.Chip;

/** What a network needs to know of the component between a router and one of its nodes. Its second clock, if it has one, is the node's. */
public interface Endpoint {
    /** The streams to and from the router, in the order of the node's terminals there. */
    List<Chip.Terminal> terminals();

    /** The ports that the node uses, which are on the node's clock. */
    Hardware ports();

    /** The outputs that tell of what was discarded, which are on the network's clock. */
    Hardware flags();

    /** The input for the path that the node usually takes, if the endpoint has one. */
    Optional<UInt> usualPath();

    /** The ROMs whose words differ from node to node. */
    List<Rom<?>> tables();

    /** Its parameters. Endpoints with equal ones share a module. */
    Record kind();

    /** What {@code weft prove} proves of it. This elaborates the endpoint, which must not be part of a circuit yet. */
    BenchPlan bench();

    default Component<?> component() {
        return (Component<?>) this;
    }
}
