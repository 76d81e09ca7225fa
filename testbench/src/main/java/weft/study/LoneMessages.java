package weft.study;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import weft.drive.Driver;
import weft.program.Events;
import weft.program.History;
import weft.program.Message;
import weft.program.Profile;
import weft.program.Program;
import weft.program.ProgramBuilder;
import weft.program.Task;
import weft.setup.NetworkDesign;
import weft.traffic.HostModel;
import weft.traffic.ProgramTraffic;
import weft.traffic.Workload;

/** Measures how long the messages of a critical path take if each is alone, by sending them one at a time. That needs no model of the chips. */
final class LoneMessages {
    /** The idle cycles before each message, besides a host's latency. They let the credits of the longest links come back. */
    private static final long PAUSE = 4096;

    private LoneMessages() {}

    /** For each message of a run's critical path, the cycles from its start to its arrival. */
    static ToLongFunction<Message> of(NetworkDesign design, History run, Function<Workload, Driver> drivers) {
        if (run.program().messageCount() == 1) {
            return message -> run.arrival(0) - run.start(0);
        }
        List<Message> messages =
                Profile.criticalMessages(run).stream().distinct().toList();
        Map<Message, Long> cycles = new HashMap<>();
        if (!messages.isEmpty()) {
            ProgramTraffic traffic = new ProgramTraffic(
                    inTurn(
                            messages,
                            PAUSE + design.hosts().map(HostModel::latency).orElse(0)),
                    design.routes(),
                    design.senders().framing());
            Driver driver = drivers.apply(traffic);
            while (!driver.isDone()) {
                driver.stepOrLeap(Long.MAX_VALUE);
            }
            History alone = traffic.history();
            for (int index = 0; index < messages.size(); index++) {
                cycles.put(messages.get(index), alone.arrival(index) - alone.start(index));
            }
        }
        return message -> requireNonNull(cycles.get(message));
    }

    private static Program inTurn(List<Message> messages, long pause) {
        ProgramBuilder builder = new ProgramBuilder("the critical path", BigDecimal.ONE, messages.size());
        int arrival = Events.NONE;
        for (Message message : messages) {
            int rest = builder.add(Task.compute(message.source(), pause));
            builder.require(rest, arrival);
            int send = builder.add(Task.send(
                    Task.Kind.BLOCKING_SEND, message.source(), message.destination(), Task.PAIRED, message.bytes()));
            builder.require(send, Events.finish(rest));
            arrival = Events.finish(send);
        }
        return builder.build();
    }
}
