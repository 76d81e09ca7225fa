package weft.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import weft.routing.Routes;

/**
 * Traffic that ends: messages that are all ready in cycle 0.
 *
 * @param rounds how many messages a sender has for each of its destinations
 * @param senders for an incast, how many nodes send
 */
public record Collective(Kind kind, int rounds, int senders) {

    public enum Kind {
        /** Some nodes, picked by the seed, all send to one. */
        INCAST,
        /** Each node sends to every other, starting with the next and going round. */
        ALL_TO_ALL
    }

    /** At most; pairs without a path send nothing. */
    public long size(int workingNodes) {
        return (long) rounds * (kind == Kind.INCAST ? senders : (long) workingNodes * (workingNodes - 1));
    }

    /** The receiver is that of an incast. */
    public List<Message> messages(Routes routes, int receiver, long bytes, long seed) {
        int[] nodes = routes.faults().workingNodes(routes.topology());
        List<Message> round = new ArrayList<>();
        if (kind == Kind.INCAST) {
            List<Integer> able = Arrays.stream(nodes)
                    .filter(node -> node != receiver && routes.choice(node, receiver) != Routes.NONE)
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(able, new Random(new SplittableRandom(seed).nextLong()));
            able.stream()
                    .limit(senders)
                    .sorted()
                    .forEachOrdered(node -> round.add(new Message(node, receiver, bytes, 0)));
        } else {
            for (int shift = 1; shift < nodes.length; shift++) {
                for (int rank = 0; rank < nodes.length; rank++) {
                    round.add(new Message(nodes[rank], nodes[(rank + shift) % nodes.length], bytes, 0));
                }
            }
            round.removeIf(message -> routes.choice(message.source(), message.destination()) == Routes.NONE);
        }
        return Collections.nCopies(rounds, round).stream().flatMap(List::stream).toList();
    }
}
