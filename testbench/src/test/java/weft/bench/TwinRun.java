package weft.bench;

import weft.drive.Driver;
import weft.fabric.Fabric;
import weft.setup.NetworkDesign;
import weft.sim.model.ArrayModel;
import weft.sim.model.NetworkModel;

/** A running twin under its design's traffic. Its time includes the sources, the hosts and the scoreboard. */
final class TwinRun {
    static final long SEED = 1;

    private final NetworkDesign design;
    private final NetworkModel model;
    private final Driver driver;
    private long settledCycle;
    private long settledFlits;

    /** The model is of the fabric, and has not stepped yet. */
    TwinRun(NetworkDesign design, Fabric fabric, NetworkModel model) {
        this.design = design;
        this.model = model;
        driver = Driver.of(
                fabric, design.hosts(), model, design.senders().syntheticTraffic(SEED)::next, Driver.Pacing.EAGER);
    }

    Driver driver() {
        return driver;
    }

    ArrayModel nodeCells() {
        return model.array(0);
    }

    int chips() {
        return design.topology().routers();
    }

    /** Runs some cycles, and leaves these and all earlier ones out of {@link #load}. */
    void settle(int cycles) {
        rate(cycles);
        settledCycle = driver.cycle();
        settledFlits = driver.flitsDelivered();
    }

    /** Runs some cycles, and returns the million cycles of a router or switch that it ran a second. */
    double rate(int cycles) {
        long start = System.nanoTime();
        for (int cycle = 0; cycle < cycles; cycle++) {
            driver.step();
        }
        return 1e3 * chips() * cycles / (System.nanoTime() - start);
    }

    Load load() {
        double nodeCycles = (double) design.topology().nodes() * (driver.cycle() - settledCycle);
        return new Load(design.traffic().load(), (driver.flitsDelivered() - settledFlits) / nodeCycles);
    }
}
