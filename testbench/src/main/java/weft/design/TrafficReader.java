package weft.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import weft.files.Spelling;
import weft.files.Value;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.Collective;
import weft.traffic.NamedPattern;
import weft.traffic.Schedule;
import weft.traffic.Traffic;
import weft.traffic.TrafficPattern;

/** Reads the {@code [traffic]} table. */
final class TrafficReader {

    private static final int MOST_BURST = 1 << 16;
    private static final int MOST_REPEATS = 1 << 20;

    private TrafficReader() {}

    static Traffic read(NetworkReader reader, Skeleton skeleton, Faults faults, boolean hasNic) {
        Topology topology = skeleton.topology();
        Optional<NamedPattern> own = skeleton.pattern();
        Map<String, NamedPattern> patterns = new LinkedHashMap<>();
        Stream.concat(Stream.of(TrafficPattern.values()), own.stream())
                .forEach(pattern -> patterns.put(pattern.label(), pattern));
        String name = reader.get(
                Key.PATTERN, own.orElse(TrafficPattern.UNIFORM).label(), value -> name(value, patterns.keySet()));
        Optional<Collective.Kind> kind = Spelling.parse(Collective.Kind.class, name);
        boolean incast = kind.equals(Optional.of(Collective.Kind.INCAST));
        int others = topology.nodes() - faults.nodes().size() - 1;
        int repeats = reader.getIf(kind.isPresent(), Key.MESSAGES, 1, value -> value.integer(1, MOST_REPEATS));
        int senders = reader.getIf(incast, Key.SENDERS, others, value -> value.integer(1, Math.max(1, others)));
        Schedule schedule = reader.getIf(
                kind.isPresent() && !incast, Key.SCHEDULE, Schedule.SHIFT, value -> value.choice(Schedule.class));
        return new Traffic(
                patterns.getOrDefault(name, TrafficPattern.UNIFORM),
                kind.map(chosen -> new Collective(
                        chosen,
                        schedule,
                        repeats,
                        reader.has(Key.SENDERS) ? OptionalInt.of(senders) : OptionalInt.empty())),
                reader.get(Key.LOAD, Traffic.USUAL_LOAD, value -> value.between(Traffic.LEAST_LOAD, 1)),
                reader.get(
                        Key.PACKET_FLITS,
                        Math.min(Traffic.USUAL_PACKET_FLITS, skeleton.longestPacket()),
                        value -> packetFlits(value, hasNic, skeleton.longestPacket())),
                reader.get(Key.HOTSPOTS, List.of(0), value -> hotspots(value, topology, incast)),
                reader.get(Key.BURST, 1, value -> value.integer(1, MOST_BURST)),
                reader.getIf(
                        hasNic || kind.isPresent(),
                        Key.MESSAGE_BYTES,
                        Traffic.USUAL_MESSAGE_BYTES,
                        value -> value.integer(0, Integer.MAX_VALUE)));
    }

    /** The name of one of the patterns, or of a collective. */
    private static String name(Value value, Set<String> patterns) {
        String word = Spelling.plain(value.raw().toString());
        if (!patterns.contains(word)
                && Spelling.parse(Collective.Kind.class, word).isEmpty()) {
            throw value.mustBe("one of " + String.join(", ", patterns) + ", " + Spelling.list(Collective.Kind.class));
        }
        return word;
    }

    private static int packetFlits(Value value, boolean hasNic, int longest) {
        int flits = value.integer(hasNic ? 2 : 1, Traffic.MOST_PACKET_FLITS);
        if (flits > longest) {
            throw value.mustBe("at most " + longest + ", the longest packet that this network's own chip takes");
        }
        return flits;
    }

    private static List<Integer> hotspots(Value value, Topology topology, boolean incast) {
        if (value.elements().isEmpty() || (incast && value.elements().size() > 1)) {
            throw value.mustBe(incast ? "one node, the receiver of the incast" : "a list of at least one node");
        }
        return FaultReader.nodes(value, topology);
    }
}
