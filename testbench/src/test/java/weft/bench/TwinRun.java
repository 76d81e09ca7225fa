package weft.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weft.drive.Driver;
import weft.drive.StreamDriver;
import weft.fabric.Fabric;
import weft.setup.NetworkDesign;
import weft.sim.model.ArrayModel;
import weft.sim.model.CompiledNetwork;
import weft.sim.model.NetworkModel;
import weft.traffic.SyntheticTraffic;
import weft.twin.array.ArrayEngine;

/** The twin under uniform traffic, with the sources and the scoreboard included in its time. */
final class TwinRun {
    /** In each run. */
    static final int SAMPLES = 2;

    private static final long WARM_NANOS = Duration.ofSeconds(15).toNanos();

    private final NetworkDesign design;
    private final Fabric fabric;
    private final CompiledNetwork twin;
    private final int warmup;
    private final int sampleCycles;

    TwinRun(NetworkDesign design, ArrayEngine engine, int warmup, int sampleCycles) {
        this.design = design;
        this.fabric = design.build();
        this.twin = engine.compile(fabric.assembly());
        this.warmup = warmup;
        this.sampleCycles = sampleCycles;
    }

    /** Repeats the run for some seconds, so that HotSpot has compiled it. */
    void warm() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < WARM_NANOS) {
            rates(1);
        }
    }

    /** One run from the start. */
    List<Double> rates(int threads) {
        DoubleSupplier sample = start(threads);
        return DoubleStream.generate(sample).limit(SAMPLES).boxed().toList();
    }

    /** Fills the network. Each call of the result then runs one sample, and gives its rate. */
    DoubleSupplier start(int threads) {
        Driver driver = driver(twin.start(threads));
        run(driver, warmup);
        return () -> 1e3 * design.topology().routers() * sampleCycles / run(driver, sampleCycles);
    }

    /**
     * Runs the same cycles once more. Writes each change of a node's input as a line of cycle, node, valid, last,
     * destination, choice and data; and returns a checksum of every beat that left the network, with its cycle and node.
     */
    long record(Path inputs) throws IOException {
        NetworkModel model = twin.start(1);
        Fabric.Terminal terminal = fabric.terminals().get(0);
        Fabric.Stream in = terminal.inject();
        Fabric.Stream out = terminal.eject();
        List<ArrayModel.Probe> driven = Stream.of(
                        in.valid(), in.last(), in.peer(), terminal.choice().orElse(in.last()), in.data())
                .map(model.array(0)::port)
                .toList();
        List<ArrayModel.Probe> seen = Stream.of(out.valid(), out.last(), out.peer(), out.data())
                .map(model.array(0)::port)
                .toList();
        long[][] last = new long[design.topology().nodes()][driven.size()];
        long[] checksum = {0};
        try (PrintWriter lines = new PrintWriter(Files.newBufferedWriter(inputs))) {
            Driver driver = driver(model);
            driver.observe((cycle, reset) -> IntStream.range(0, last.length).forEach(node -> {
                long[] now = driven.stream().mapToLong(probe -> probe.get(node)).toArray();
                if (!Arrays.equals(now, last[node])) {
                    lines.println(cycle + " " + node + " "
                            + Arrays.stream(now)
                                    .mapToObj(Long::toUnsignedString)
                                    .collect(joining(" ")));
                    last[node] = now;
                }
                if (seen.get(0).get(node) != 0) {
                    checksum[0] += (seen.get(3).get(node)
                                    + 2 * seen.get(2).get(node)
                                    + seen.get(1).get(node))
                            * (2 * (cycle * last.length + node) + 1);
                }
            }));
            run(driver, warmup + SAMPLES * sampleCycles);
        }
        return checksum[0];
    }

    private Driver driver(NetworkModel model) {
        return new StreamDriver(
                fabric,
                model,
                new SyntheticTraffic(design.routes(), 1, design.traffic(), 1)::next,
                Driver.Pacing.EAGER);
    }

    /** Returns the nanoseconds that it took. */
    private static long run(Driver driver, int cycles) {
        long start = System.nanoTime();
        IntStream.range(0, cycles).forEach(cycle -> driver.step());
        return System.nanoTime() - start;
    }
}
