package weft.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.chip.nic.NicParams;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.drive.Driver;
import weft.error.BadInputException;
import weft.traffic.Clearance;
import weft.traffic.Packet;
import weft.traffic.SyntheticTraffic;
import weft.traffic.Workload;

/**
 * Measures a pattern at a load, by BookSim's conventions: warm up; measure the packets created during a window; keep
 * injecting until those have arrived; then stop the sources and drain. A saturated run stops its sources at once.
 */
final class LoadRun implements Workload {
    /** A run without a set length doubles it until the interval is this share of the mean, at most this often. */
    private static final double TIGHT = 0.02;

    private static final int MOST_DOUBLINGS = 4;
    private static final int LEAST_PACKETS = 1000;

    /** If less than this share of what was created arrives, a run may be saturated without having shown it. */
    private static final double SHORTFALL = 0.9;

    /** A network that keeps no more than this share of what was created may only be filling to its steady level. */
    private static final double ABSORBED = 0.05;

    private final NetworkDesign design;
    private final Progress progress;
    private final SyntheticTraffic traffic;
    private final int[] senders;
    private final Tally tally;
    private final Backlog backlog;

    /** Also those in the network, where deep buffers can hide an overload from the source queues for long. */
    private final Backlog undelivered;

    private final Driver driver;
    private final int diameter;
    private final long warmup;
    private final boolean chooseLength;
    private long window;

    LoadRun(NetworkDesign design, Plan plan, Function<Workload, Driver> drivers, Progress progress) {
        this.design = design;
        this.progress = progress;
        traffic = design.senders().syntheticTraffic(plan.seed());
        senders = traffic.senders();
        if (senders.length == 0) {
            throw new BadInputException(
                    design.settings().source() + ": the faults leave no node a path to its destination");
        }
        tally = new Tally(design.routes());
        backlog = new Backlog(senders.length);
        undelivered = new Backlog(senders.length);
        diameter = design.topology().distances().diameter();
        long crossing = diameter * (2L + design.chips().linkLatency()) + traffic.burstFlits();
        long settling = 500 + 10 * crossing + 4 * hostDelay();
        warmup = plan.warmup().orElse(settling);
        chooseLength = plan.cycles().isEmpty();
        double enoughPackets =
                LEAST_PACKETS * (double) traffic.burstFlits() / design.traffic().load() / senders.length;
        window = plan.cycles()
                .orElse((long) Math.max(enoughPackets, settling * (senders.length > 256 ? 1.0 : 4.0))
                        / Backlog.STEPS
                        * Backlog.STEPS);
        driver = drivers.apply(this);
        driver.listenToLinks((cycle, chip, port) -> {
            if (isInWindow(cycle)) {
                tally.seen(chip, port);
            }
        });
    }

    @Override
    public @Nullable Packet next(int node, int network) {
        return traffic.next(node, network);
    }

    @Override
    public void arrived(Packet packet, long cycle) {
        boolean measured = isInWindow(packet.created);
        if (measured || isInWindow(cycle)) {
            tally.add(packet, cycle, measured ? batch(packet.created) : -1, isInWindow(cycle));
        }
    }

    @Override
    public void cleared(Clearance clearance) {
        if (isInWindow(clearance.asked())) {
            tally.clearances.add(batch(clearance.asked()), clearance);
        }
    }

    private int batch(long cycle) {
        return (int) ((cycle - warmup) * Latencies.BATCHES / window);
    }

    /** The longest that a message waits for something other than the network, in one attempt. */
    private long hostDelay() {
        return design.nic()
                .map(nic -> nic.host().latency()
                        + (nic.params().flowControl() == NicParams.FlowControl.RNR
                                ? nic.host().retryDelay()
                                : 0L))
                .orElse(0L);
    }

    private boolean isInWindow(long cycle) {
        return cycle >= warmup && cycle < warmup + window;
    }

    Outcome run() {
        runTo(warmup);
        long flitsBefore = driver.flitsDelivered();
        long deliveredBefore = driver.delivered();
        long createdBefore = traffic.createdBefore(warmup);
        boolean converged = measure(createdBefore);
        long flits = driver.flitsDelivered() - flitsBefore;
        long deliveredInWindow = driver.delivered() - deliveredBefore;
        long createdInWindow = traffic.createdBefore(warmup + window) - createdBefore;
        Optional<Double> limit = ChannelLoad.limit(design.routes(), traffic)
                .map(most -> most * design.senders().payloadShare());
        boolean saturated = isOverloaded(createdInWindow)
                || limit.filter(most -> design.traffic().load() > most).isPresent()
                || design.traffic().load() > design.senders().mostLoad()
                || !awaitMeasured(createdInWindow);
        long created = traffic.createdBefore(driver.cycle());
        driver.stopSources();
        while (!driver.isDone()) {
            driver.stepOrLeap(Long.MAX_VALUE);
        }

        int working = design.topology().nodes() - design.faults().nodes().size();
        double sending = (double) senders.length / working;
        Measurement measurement = new Measurement(
                design.traffic().load() * sending,
                (double) flits / working / window,
                saturated,
                chooseLength ? converged : null,
                limit.map(most -> most * sending).orElse(null),
                driver.packetsSent(),
                driver.packetsDelivered(),
                saturated ? Math.max(0, created - driver.sent()) : 0,
                tally.latency.count(),
                tally.latency.estimate().orElse(null),
                tally.networkLatency.estimate().orElse(null),
                tally.withinGroups.estimate().orElse(null),
                tally.betweenGroups.estimate().orElse(null),
                tally.meanHops(),
                driver.cycle(),
                warmup,
                window,
                tally.worstServed(senders, saturated, window).orElse(null),
                tally.busiestLinks(window),
                null,
                null,
                null,
                null,
                null);
        Optional<String> tooShort =
                saturated ? Optional.empty() : shortcoming(measurement, createdInWindow, deliveredInWindow);
        return new Outcome(
                measurement,
                tally.clearances.figures(design, driver, Latencies::estimate),
                RouteFigures.of(design),
                tally.latency.bins(),
                LinkMap.of(design.routes(), tally, window),
                Stream.concat(warnings(measurement, working).stream(), tooShort.stream())
                        .toList(),
                tooShort.isPresent());
    }

    /** Runs the window, lengthening it if that is wanted. Returns whether the result is clear. */
    private boolean measure(long createdBefore) {
        boolean wasTight = false;
        for (int doublings = 0; ; doublings++) {
            for (int step = backlog.steps() + 1; step <= Backlog.STEPS; step++) {
                runTo(warmup + window * step / Backlog.STEPS);
                backlog.add(traffic.createdBefore(driver.cycle()) - driver.sent());
                undelivered.add(traffic.createdBefore(driver.cycle()) - driver.delivered());
            }
            double width = tally.latency
                    .estimate()
                    .filter(latency -> latency.ci95() != null)
                    .map(latency -> requireNonNull(latency.ci95()) / latency.mean())
                    .orElse(1.0);
            // To stop at the first interval that is just tight enough would favour those that are narrow by luck.
            boolean clear = isOverloaded(traffic.createdBefore(driver.cycle()) - createdBefore)
                    || width <= TIGHT / 3
                    || (wasTight && width <= 2 * TIGHT);
            wasTight = width <= TIGHT;
            if (clear || !chooseLength || doublings == MOST_DOUBLINGS) {
                return clear || wasTight;
            }
            window *= 2;
            tally.widen();
            backlog.widen();
            undelivered.widen();
        }
    }

    private boolean isOverloaded(long createdInWindow) {
        return backlog.grows() || (undelivered.grows() && undelivered.growth() > ABSORBED * createdInWindow);
    }

    /** Returns false if some of the measured packets starve. */
    private boolean awaitMeasured(long packets) {
        long patience = 2 * (warmup + window)
                + 20_000
                + 100 * traffic.burstFlits()
                + 10 * hostDelay()
                + 100L * design.chips().linkLatency() * diameter;
        while (tally.latency.count() < packets && driver.cycle() < patience) {
            driver.stepOrLeap(patience);
        }
        return tally.latency.count() == packets;
    }

    private void runTo(long cycle) {
        while (driver.cycle() < cycle) {
            driver.stepOrLeap(cycle);
            progress.update(driver.cycle(), warmup + window);
        }
    }

    private List<String> warnings(Measurement measurement, int working) {
        List<String> warnings = new ArrayList<>();
        if (Arrays.stream(senders).allMatch(node -> Arrays.equals(traffic.destinations(node), new int[] {node}))) {
            warnings.add("with the pattern " + Spelling.of(design.traffic().pattern()) + " on "
                    + design.topology().name() + ", every node sends to itself");
        }
        if (senders.length < working) {
            warnings.add((working - senders.length) + " nodes have no path to their destination, and send nothing");
        }
        if (!measurement.saturated() && Objects.equals(measurement.converged(), false)) {
            warnings.add("after " + window
                    + " cycles the interval is still wide, as it is close to saturation; give more --cycles");
        }
        return warnings;
    }

    /** Why a run that did not saturate cannot tell that its load is steady, if it cannot. */
    private Optional<String> shortcoming(Measurement measurement, long created, long delivered) {
        Measurement.Latency latency = measurement.latency();
        if (latency == null || latency.ci95() == null) {
            return Optional.of("only " + measurement.packetsMeasured()
                    + " packets were measured, too few for an interval; give more --cycles");
        }
        if (latency.mean() > window) {
            return Optional.of(
                    "the measurement is shorter than the mean latency, too short to tell whether the load is steady; give more --cycles");
        }
        // What is under way varies by about the root of its mean, which Little's law gives.
        double underWay = created * latency.mean() / window;
        return Optional.of("only " + delivered + " packets arrived while " + created
                        + " were created, so the load may not be steady; give more --cycles")
                .filter(warning -> delivered < SHORTFALL * created
                        && created - delivered
                                > 3 * Math.sqrt(underWay * design.traffic().burst()));
    }
}
