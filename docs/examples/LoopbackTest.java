import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.hdl.AxiStream;
import weft.sim.Simulation;
import weft.twin.Twin;

class LoopbackTest {
    @Test
    void aRouterDeliversToItsOwnNode() {
        RouterParams params = RouterParams.torus(4, 4).withVcs(2);
        Router router = new Router(params);
        AxiStream<Injected> in = router.inject.get(0);
        AxiStream<Ejected> out = router.eject.get(0);
        try (Simulation sim = Simulation.start(router, Twin.engine())) {
            sim.poke(router.address, params.addressOf(5));
            sim.poke(in.beat().dest(), 5);
            sim.poke(in.beat().data(), 42);
            sim.poke(in.beat().last(), true);
            sim.poke(in.valid(), true);
            sim.step();
            sim.poke(in.valid(), false);
            sim.step(3);
            assertTrue(sim.peek(out.valid()));
            assertEquals(42, sim.peek(out.beat().data()));
        }
    }
}
