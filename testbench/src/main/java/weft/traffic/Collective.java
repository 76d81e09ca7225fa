package weft.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import weft.routing.Routes;

/**
 * Traffic that ends: messages that are all ready in cycle 0.
 *
 * @param schedule of an all-to-all
 * @param repeats how many messages a sender has for each of its destinations
 * @param senders for an incast, how many nodes send, unless all the others do
 */
public record Collective(Kind kind, Schedule schedule, int repeats, OptionalInt senders) {
    public enum Kind {
        /** Some nodes, picked by the seed, all send to one. */
        INCAST,
        /** Each node sends to every other, in the rounds of a schedule. */
        ALL_TO_ALL
    }

    /** At most; pairs without a path send nothing. */
    public double size(int workingNodes) {
        return (double) repeats
                * (kind == Kind.INCAST ? senders.orElse(workingNodes - 1) : (long) workingNodes * (workingNodes - 1));
    }

    /** The receiver is that of an incast. */
    public List<Message> messages(Routes routes, int receiver, long bytes, long seed) {
        int[] nodes = routes.faults().workingNodes(routes.topology());
        return kind == Kind.INCAST ? incast(routes, nodes, receiver, bytes, seed) : allToAll(routes, nodes, bytes);
    }

    private List<Message> incast(Routes routes, int[] nodes, int receiver, long bytes, long seed) {
        List<Integer> able = Arrays.stream(nodes)
                .filter(node -> node != receiver && routes.choice(node, receiver) != Routes.NONE)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(able, new Random(new SplittableRandom(seed).nextLong()));
        List<Message> once = able.stream()
                .limit(senders.orElse(nodes.length))
                .sorted()
                .map(node -> new Message(node, receiver, bytes, 0))
                .toList();
        return Collections.nCopies(repeats, once).stream().flatMap(List::stream).toList();
    }

    private List<Message> allToAll(Routes routes, int[] nodes, long bytes) {
        int rounds = routes.topology().nodes();
        List<Message> messages = new ArrayList<>();
        for (int round = 0; round < (long) repeats * rounds; round++) {
            for (int source : nodes) {
                int destination = schedule.destination(routes.topology(), source, round % rounds);
                if (destination != source && routes.choice(source, destination) != Routes.NONE) {
                    messages.add(new Message(source, destination, bytes, 0, round));
                }
            }
        }
        return List.copyOf(messages);
    }
}
