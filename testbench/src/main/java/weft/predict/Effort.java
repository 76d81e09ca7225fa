package weft.predict;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import weft.error.BadInputException;
import weft.traffic.Message;

/**
 * What the cost of a prediction grows with.
 *
 * @param crossings of a link by a message
 * @param encounters over all links, the messages that cross one times the nodes that send them
 */
public record Effort(long messages, long crossings, long encounters) {
    /** Enough for an all-to-all on torus 32x32. */
    public static final Effort MOST_TO_PREDICT = new Effort(1 << 20, 32_000_000, 5_000_000_000L);

    /** A search makes at least five predictions. */
    static final Effort MOST_TO_PLACE = new Effort(1 << 18, 8_000_000, 1_000_000_000L);

    private static final class Crowd {
        int messages;
        int senders;
        int lastSender = -1;
    }

    /** Refuses more messages than a limit has. */
    public static void requireFew(double count, Effort limit) {
        if (count > limit.messages) {
            throw refusal("there are %,.0f messages, but the limit is %,d", count, limit.messages);
        }
    }

    /** Refuses a workload as soon as its count passes a limit. */
    static Effort of(Wiring wiring, List<Message> workload, Effort limit) {
        requireFew(workload.size(), limit);
        @Nullable Crowd[] crowds = new Crowd[wiring.links()];
        long crossed = 0;
        long met = 0;
        for (Message message : workload.stream()
                .sorted(Comparator.comparingInt(Message::source))
                .toList()) {
            for (Wiring.Step step :
                    wiring.route(message.source(), message.destination()).steps()) {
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
            if (crossed > limit.crossings) {
                throw refusal("the messages cross more than %,d links in all, which is the limit", limit.crossings);
            }
            if (met > limit.encounters) {
                throw refusal(
                        "too many senders share links: each link's messages times their senders come to more than %,d,"
                                + " which is the limit",
                        limit.encounters);
            }
        }
        return new Effort(workload.size(), crossed, met);
    }

    /** How many such predictions together keep to a limit's crossings and encounters. */
    long timesWithin(Effort limit) {
        return Math.min(limit.crossings / Math.max(1, crossings), limit.encounters / Math.max(1, encounters));
    }

    @FormatMethod
    private static BadInputException refusal(String cause, Object... figures) {
        return new BadInputException("this workload is too large for the predictor: "
                + String.format(Locale.ROOT, cause, figures) + ". Use fewer messages, or fewer nodes.");
    }
}
