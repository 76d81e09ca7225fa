package weft.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.study.Measurement;
import weft.sweep.Point;

/** Measurements as tables for the terminal. */
public final class Summaries {
    private static final int MESSAGES_SHOWN = 20;

    private Summaries() {}

    public static String of(Measurement run, NetworkDesign design) {
        Table table = new Table().row("network", design.topology().name());
        List<Measurement.Delivery> messages = run.messages();
        if (messages == null) {
            table.row(
                            "traffic",
                            Spelling.of(design.traffic().pattern()) + ", "
                                    + design.traffic().packetFlits() + "-flit packets")
                    .row(
                            "offered load",
                            load(run.offeredLoad()) + " flits/node/cycle"
                                    + (run.channelLoadLimit() == null
                                            ? ""
                                            : " (the channels' limit is " + load(run.channelLoadLimit()) + ")"))
                    .row(
                            "accepted load",
                            load(run.acceptedLoad()) + " flits/node/cycle"
                                    + (run.saturated()
                                            ? "  SATURATED: the source queues keep growing, and latency with them"
                                            : ""));
        } else {
            long finish = requireNonNull(run.finishCycle());
            table.row(
                            "traffic",
                            Table.count(messages.size(), "message") + ", "
                                    + Table.count(requireNonNull(run.bytesDelivered()), "byte"))
                    .row("finish", "cycle " + Table.count(finish) + " (" + time((double) finish, design) + ")")
                    .row("mean load", load(run.acceptedLoad()) + " flits/node/cycle");
        }
        table.row("packet latency", latency(run.latency(), design))
                .row("network latency", latency(run.networkLatency(), design))
                .row("hops", Table.decimal(run.meanHops(), 2));
        Measurement.NodeService worst = run.worstNode();
        if (worst != null) {
            table.row(
                    "worst-served node",
                    worst.node() + ": " + load(worst.acceptedLoad()) + " flits/cycle"
                            + (worst.meanLatency() == null
                                    ? ""
                                    : ", mean latency " + Table.decimal(worst.meanLatency(), 1) + " cycles"));
        }
        table.row(
                        "busiest links",
                        run.busiestLinks().isEmpty()
                                ? "none is used"
                                : run.busiestLinks().stream()
                                        .limit(3)
                                        .map(link -> link.from() + "->" + link.to() + " " + load(link.load()))
                                        .collect(joining(", ", "", " flits/cycle")))
                .row(
                        "packets",
                        Table.count(run.packetsSent()) + " sent, " + Table.count(run.packetsDelivered())
                                + " delivered intact, " + Table.count(run.packetsMeasured()) + " measured"
                                + (run.saturated() ? ", " + Table.count(run.packetsUnsent()) + " never sent" : ""));
        if (messages != null) {
            return table + "\n" + messages(messages);
        }
        return table.row(
                        "cycles",
                        Table.count(run.warmupCycles()) + " warm-up, " + Table.count(run.measuredCycles())
                                + " measured, " + Table.count(run.cycles() - run.warmupCycles() - run.measuredCycles())
                                + " drain")
                .toString();
    }

    public static String of(List<Point> points) {
        boolean messages = points.stream()
                .anyMatch(point ->
                        point.measurement().map(Measurement::finishCycle).isPresent());
        List<String> header = new ArrayList<>(points.get(0).values().keySet());
        header.addAll(List.of(
                messages ? "finish (cycle)" : "accepted (flits/node/cycle)", "latency (cycles)", "p99", "hops"));
        Table table = new Table().row(header.toArray(String[]::new));
        for (Point point : points) {
            List<String> row = new ArrayList<>(point.values().values());
            row.addAll(point.measurement().map(Summaries::cells).orElse(List.of("FAILED")));
            table.row(row.toArray(String[]::new));
        }
        return table.toString();
    }

    private static List<String> cells(Measurement run) {
        Measurement.Latency latency = run.saturated() ? null : run.latency();
        return List.of(
                run.finishCycle() == null ? load(run.acceptedLoad()) : Table.count(run.finishCycle()),
                latency == null ? run.saturated() ? "saturated" : "-" : mean(latency),
                latency == null ? "-" : Table.count(latency.p99()),
                Table.decimal(run.meanHops(), 2));
    }

    private static String messages(List<Measurement.Delivery> messages) {
        Table table = new Table().row("source", "destination", "bytes", "start", "finish");
        messages.stream()
                .limit(MESSAGES_SHOWN)
                .forEach(message -> table.row(
                        Integer.toString(message.source()),
                        Integer.toString(message.destination()),
                        Table.count(message.bytes()),
                        Table.count(message.start()),
                        Table.count(message.finish())));
        return table
                + (messages.size() > MESSAGES_SHOWN
                        ? "and " + Table.count(messages.size() - MESSAGES_SHOWN) + " more; --json lists them all\n"
                        : "");
    }

    private static String latency(Measurement.@Nullable Latency latency, NetworkDesign design) {
        return latency == null
                ? "no packet was measured"
                : mean(latency) + " cycles (" + time(latency.mean(), design) + "); median " + Table.count(latency.p50())
                        + ", 99% " + Table.count(latency.p99()) + ", max " + Table.count(latency.max());
    }

    private static String mean(Measurement.Latency latency) {
        return Table.decimal(latency.mean(), 2)
                + (latency.ci95() == null || latency.ci95() == 0 ? "" : " +/- " + Table.decimal(latency.ci95(), 2));
    }

    private static String time(double cycles, NetworkDesign design) {
        double micros = cycles / design.clockMhz();
        return micros < 1 ? Table.decimal(1000 * micros, 1) + " ns" : Table.decimal(micros, 2) + " us";
    }

    private static String load(double load) {
        return load == 0 || load >= 0.01
                ? Table.decimal(load, 3)
                : BigDecimal.valueOf(load).round(new MathContext(2)).toPlainString();
    }
}
