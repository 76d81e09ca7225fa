package weft.predict;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.traffic.Message;

/**
 * What the cost of a prediction grows with.
 *
 * @param crossings of a link by a message
 * @param encounters over all links, the messages that cross one times the nodes that send them
 */
record Effort(long crossings, long encounters) {
    private static final class Crowd {
        int messages;
        int senders;
        int lastSender = -1;
    }

    /** Stops counting once it is beyond enough. */
    static Effort of(Wiring wiring, List<Message> workload, Effort enough) {
        @Nullable Crowd[] crowds = new Crowd[wiring.links()];
        long crossed = 0;
        long met = 0;
        for (Message message : workload.stream()
                .sorted(Comparator.comparingInt(Message::source))
                .toList()) {
            for (Wiring.Step step : wiring.steps(message.source(), message.destination())) {
                Crowd crowd = crowds[step.link()];
                if (crowd == null) {
                    crowd = new Crowd();
                    crowds[step.link()] = crowd;
                }
                if (crowd.lastSender != message.source()) {
                    crowd.lastSender = message.source();
                    crowd.senders++;
                    met += crowd.messages;
                }
                crowd.messages++;
                met += crowd.senders;
                crossed++;
            }
            if (crossed > enough.crossings || met > enough.encounters) {
                break;
            }
        }
        return new Effort(crossed, met);
    }

    /** How many such predictions a budget pays for. */
    long timesWithin(Effort budget) {
        return Math.min(budget.crossings / Math.max(1, crossings), budget.encounters / Math.max(1, encounters));
    }
}
