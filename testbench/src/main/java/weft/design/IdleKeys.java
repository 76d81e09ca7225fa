package weft.design;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import weft.files.Spelling;
import weft.files.Value;
import weft.setup.NetworkDesign;
import weft.traffic.Collective;
import weft.traffic.TrafficPattern;

/** Finds the settings that a user might expect to matter, but that have no effect. */
public final class IdleKeys {

    private final KeyedDesign keyed;
    private final NetworkDesign design;

    /** For each, the first reason why. */
    private final Map<Key, String> idle = new EnumMap<>(Key.class);

    private IdleKeys(KeyedDesign keyed) {
        this.keyed = keyed;
        design = keyed.design();
    }

    /** A warning for each, followed by the design's own, with a file of messages in place of the design's traffic or without. */
    public static List<String> of(KeyedDesign keyed, boolean withMessages) {
        IdleKeys keys = new IdleKeys(keyed);
        if (withMessages) {
            keys.mark(
                    "on messages",
                    Key.PATTERN,
                    Key.SCHEDULE,
                    Key.LOAD,
                    Key.HOTSPOTS,
                    Key.BURST,
                    Key.MESSAGE_BYTES,
                    Key.MESSAGES,
                    Key.SENDERS);
        }
        keys.markByPattern();
        keys.markFaults();
        if (Integer.valueOf(0).equals(keyed.keys().get(Key.CENTRAL_BUFFER_FLITS.toString()))) {
            keys.mark("without a central buffer", Key.CHUNK_FLITS);
        }
        if (keyed.design().nic().isPresent()) {
            keys.mark("with a NIC, which has three ordered virtual networks", Key.VIRTUAL_NETWORKS, Key.ORDERED);
        }
        return Stream.of(keys.overridden(), keys.leftBehind().stream(), keyed.warnings().stream())
                .flatMap(some -> some)
                .toList();
    }

    /** Of designs that differ in topology, each ignores the keys that it lacks; but one must have it. */
    public static void requireEachOverrideApplies(List<KeyedDesign> designs) {
        Settings settings = designs.get(0).settings();
        for (Value value : settings.all()) {
            if (settings.isOverridden(value.key())
                    && designs.stream()
                            .noneMatch(design -> design.keys().containsKey(value.key())
                                    || (design.own().isPresent() && Key.isParameter(value.key())))) {
                throw value.error("does not apply to any of the topologies");
            }
        }
    }

    /** A sweep over the share may well start at 0, so a share that is overridden does not make the seed idle. */
    private void markFaults() {
        double share = (Double) keyed.keys().getOrDefault(Key.FAILED_LINK_SHARE.toString(), 0.0);
        if (share == 0 && !keyed.settings().isOverridden(Key.FAILED_LINK_SHARE.toString())) {
            mark("unless " + Key.FAILED_LINK_SHARE + " is above 0", Key.FAULT_SEED);
        }
    }

    private void markByPattern() {
        Optional<Collective.Kind> collective = design.traffic().collective().map(Collective::kind);
        if (collective.isPresent()) {
            mark("on " + Spelling.of(collective.get()) + ", which sends as fast as it can", Key.LOAD, Key.BURST);
        } else {
            mark("unless the pattern is incast or all-to-all", Key.MESSAGES);
            if (design.nic().isEmpty()) {
                mark("without a NIC, unless the pattern is incast or all-to-all", Key.MESSAGE_BYTES);
            }
        }
        if (!collective.equals(Optional.of(Collective.Kind.ALL_TO_ALL))) {
            mark("unless the pattern is all-to-all", Key.SCHEDULE);
        }
        if (!collective.equals(Optional.of(Collective.Kind.INCAST))) {
            mark("unless the pattern is incast", Key.SENDERS);
            if (design.traffic().pattern() != TrafficPattern.HOTSPOT) {
                mark("unless the pattern is hotspot or incast", Key.HOTSPOTS);
            }
        }
    }

    private void mark(String reason, Key... keys) {
        Arrays.stream(keys).forEach(key -> idle.putIfAbsent(key, reason));
    }

    private Stream<String> overridden() {
        return idle.entrySet().stream()
                .filter(entry -> keyed.settings().isOverridden(entry.getKey().toString()))
                .map(entry -> entry.getKey() + " has no effect " + entry.getValue());
    }

    /** An override of the topology cannot remove the file's table for the other kind of chip. */
    private Optional<String> leftBehind() {
        return keyed.settings().all().stream()
                .map(value -> StringUtils.substringBefore(value.key(), '.'))
                .filter(table -> keyed.keys().keySet().stream().noneMatch(key -> key.startsWith(table + ".")))
                .findFirst()
                .map(table ->
                        "[" + table + "] has no effect on " + design.topology().name());
    }
}
