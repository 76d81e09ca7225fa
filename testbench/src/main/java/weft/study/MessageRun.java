package weft.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import weft.drive.Driver;
import weft.setup.NetworkDesign;
import weft.traffic.BandwidthBound;
import weft.traffic.Clearance;
import weft.traffic.Message;
import weft.traffic.MessageTraffic;
import weft.traffic.Packet;
import weft.traffic.Workload;

/** Sends a list of messages through an empty network, until the last has arrived. Every packet is measured. */
final class MessageRun implements Workload {
    private final NetworkDesign design;
    private final List<Message> messages;
    private final MessageTraffic traffic;
    private final Tally tally;
    private @Nullable LinkCounts links;

    MessageRun(NetworkDesign design, List<Message> messages) {
        this.design = design;
        this.messages = messages;
        traffic = new MessageTraffic(messages, design.routes(), design.senders().framing());
        tally = new Tally(design.topology());
    }

    @Override
    public @Nullable Packet next(int node, int network) {
        return traffic.next(node, network);
    }

    @Override
    public @Nullable Packet resume(int node) {
        return traffic.resume(node);
    }

    @Override
    public void arrived(Packet packet, long cycle) {
        traffic.arrived(packet, cycle);
        tally.add(packet, requireNonNull(links).arrived(packet), cycle, 0, 0);
    }

    @Override
    public void cleared(Clearance clearance) {
        tally.clearances.add(0, clearance);
    }

    Outcome run(Function<Workload, Driver> drivers, Progress progress) {
        long flits = messages.stream()
                .mapToLong(message -> message.flits(design.chips().flitBits()))
                .sum();
        Driver driver = drivers.apply(this);
        LinkCounts links = new LinkCounts(driver, design.chips().paths(), cycle -> true);
        this.links = links;
        while (!driver.isDone()) {
            driver.stepOrLeap(Long.MAX_VALUE);
            progress.update(driver.flitsDelivered(), flits);
        }

        long cycles = driver.cycle();
        double load = (double) flits
                / (design.topology().nodes() - design.faults().nodes().size())
                / cycles;
        List<Completion.Delivery> deliveries = new ArrayList<>();
        for (Message message : messages) {
            deliveries.add(new Completion.Delivery(
                    message.source(),
                    message.destination(),
                    message.bytes(),
                    message.start(),
                    traffic.finish(deliveries.size())));
        }
        long finish =
                deliveries.stream().mapToLong(Completion.Delivery::finish).max().orElseThrow();
        long bound = BandwidthBound.of(messages, design.routes(), design.chips().flitBits());
        int[] senders = messages.stream().mapToInt(Message::source).distinct().toArray();
        Measurement measurement = new Measurement(
                new Throughput(load, load, false, null),
                new Window(null, null, cycles, 0, cycles),
                new PacketCounts(driver.packetsSent(), driver.packetsDelivered(), 0, tally.measured.count()),
                tally.measured.delays(Latencies::census, links.meanHops(tally.measured)),
                new Extremes(tally.worstServed(senders, false, cycles).orElse(null), links.busiest(cycles)),
                new Completion(
                        finish,
                        bound,
                        (double) finish / bound,
                        messages.stream().mapToLong(Message::bytes).sum(),
                        deliveries));
        return new Outcome(
                measurement,
                tally.clearances.figures(design, driver, Latencies::census),
                RouteFigures.of(design),
                tally.measured.latency.bins(),
                LinkMap.of(design.routes(), links, cycles),
                List.of(),
                false);
    }
}
