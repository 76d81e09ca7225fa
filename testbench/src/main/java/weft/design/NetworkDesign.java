package weft.design;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import weft.chip.router.RouterParams;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.routing.DeadlockProof;
import weft.routing.Routes;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.Traffic;
import weft.traffic.TrafficPattern;

/**
 * A network of routers, and its traffic.
 *
 * @param settings what was written, to say where a value came from
 * @param resolved every key that applies, defaults included
 */
public record NetworkDesign(
        RouterParams router,
        Faults faults,
        Traffic traffic,
        double clockMhz,
        Settings settings,
        Map<String, Object> resolved)
        implements Design {
    /** For the commands that make no sense on a component. It runs none of the user's code. */
    public static NetworkDesign of(Settings settings) {
        if (settings.describesComponent()) {
            throw new BadInputException(
                    settings.source() + " describes a [component], but this command needs a [network]");
        }
        return NetworkReader.read(settings);
    }

    public Topology topology() {
        return router.routing().topology();
    }

    public Routes routes() {
        return new Routes(router.routing(), faults);
    }

    public DeadlockProof prove() {
        return DeadlockProof.of(router.routing(), router.plan(), faults);
    }

    /** The message for a proof that failed. */
    public String refusal(DeadlockProof proof) {
        return settings.origin(Key.VCS) + ": " + Key.VCS + " is too small: "
                + proof.refusal(router.routing(), router.plan());
    }

    /** The hardware, once its channel dependencies are proved acyclic. */
    public Fabric build() {
        DeadlockProof proof = DeadlockProof.quickest(router.routing(), router.plan(), faults);
        if (!proof.holds()) {
            throw new RunFailedException(refusal(proof));
        }
        return Fabric.ofRouters(router, faults);
    }

    /** The overrides of traffic keys that have no effect, with messages in place of the pattern or without. */
    public List<String> idleOverrides(boolean withMessages) {
        List<Key> idle = withMessages
                ? List.of(Key.PATTERN, Key.LOAD, Key.HOTSPOTS)
                : traffic.pattern() == TrafficPattern.HOTSPOT ? List.of() : List.of(Key.HOTSPOTS);
        return idle.stream()
                .map(Key::toString)
                .filter(settings::isOverridden)
                .map(key -> key + " has no effect " + (withMessages ? "on messages" : "unless the pattern is hotspot"))
                .toList();
    }

    /** Fails if the pattern is not defined on this network. Only commands that send it care. */
    public void requirePatternApplies() {
        traffic.pattern().obstacle(topology()).ifPresent(need -> {
            String others = Arrays.stream(TrafficPattern.values())
                    .filter(pattern -> pattern.obstacle(topology()).isEmpty())
                    .map(Spelling::of)
                    .collect(joining(", "));
            throw new BadInputException(settings.origin(Key.PATTERN) + ": the pattern " + Spelling.of(traffic.pattern())
                    + " needs " + need + ", but " + topology().name() + " has "
                    + topology().nodes() + ". These apply: " + others + ".");
        });
    }
}
