package weft.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.fabric.Fabric;
import weft.routing.DeadlockProof;
import weft.routing.Routes;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Topology;
import weft.traffic.HostModel;
import weft.traffic.Traffic;

/**
 * A network, and its traffic.
 *
 * @param settings what was written, to say where a value came from
 * @param resolved every key that applies, defaults included
 */
public record NetworkDesign(
        Chips chips,
        Optional<NicDesign> nic,
        Faults faults,
        Traffic traffic,
        double clockMhz,
        Settings settings,
        Map<String, Object> resolved)
        implements Design {

    /** Fails for a network that can be described, but is too large to build or to send traffic through. */
    public void requireBuildable() {
        if (topology().nodes() > Topology.MAX_NODES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s: %s has %,d nodes, but this command would have to build it, and the limit for that is %,d. Only describe and route work at any size.",
                    settings.origin(Key.SHAPE),
                    topology().name(),
                    topology().nodes(),
                    Topology.MAX_NODES));
        }
    }

    /** For the commands that make no sense on a component. It runs none of the user's code. */
    public static NetworkDesign of(Settings settings) {
        if (settings.describesComponent()) {
            throw new BadInputException(
                    settings.source() + " describes a [component], but this command needs a [network]");
        }
        return NetworkReader.read(settings);
    }

    public Topology topology() {
        return chips.paths().topology();
    }

    public Routes routes() {
        return new Routes(chips.paths(), faults, nic.isPresent());
    }

    /** The shortest distances in what the faults leave of the network. */
    public Distances distances() {
        return faults.isEmpty() ? topology().distances() : Distances.search(topology(), faults);
    }

    public Optional<HostModel> hosts() {
        return nic.map(NicDesign::host);
    }

    /** The keys that have one value in all of some designs. */
    public static Map<String, Object> sharedKeys(List<NetworkDesign> designs) {
        Map<String, Object> shared = new LinkedHashMap<>(designs.get(0).resolved());
        designs.forEach(design -> shared.entrySet()
                .removeIf(key -> !key.getValue().equals(design.resolved().get(key.getKey()))));
        return shared;
    }

    /** The same hardware, with no delay of its hosts longer than some cycles. */
    public NetworkDesign hurried(int cycles) {
        return new NetworkDesign(
                chips,
                nic.map(part -> new NicDesign(part.params(), part.host().hurried(cycles))),
                faults,
                traffic,
                clockMhz,
                settings,
                resolved);
    }

    /** The same design, with its pattern at another load. Its keys stay as the user gave them. */
    public NetworkDesign atLoad(double load) {
        return new NetworkDesign(chips, nic, faults, traffic.atLoad(load), clockMhz, settings, resolved);
    }

    /** The same design, with equal chips that may have their routes computed already. */
    public NetworkDesign sharing(Chips equal) {
        return new NetworkDesign(equal, nic, faults, traffic, clockMhz, settings, resolved);
    }

    public Senders senders() {
        return new Senders(this);
    }

    /** The hardware, once its channel dependencies are proved acyclic. */
    public Fabric build() {
        requireNoDeadlock();
        return nic.isPresent() && chips instanceof Chips.Routers routers
                ? Fabric.ofNodes(routers.params(), nic.get().params(), faults)
                : chips.build(faults);
    }

    /** As {@link #build}, but without NICs. */
    public Fabric buildChips() {
        requireNoDeadlock();
        return chips.build(faults);
    }

    private void requireNoDeadlock() {
        requireBuildable();
        DeadlockProof proof = chips.proveQuickly(faults);
        if (!proof.holds()) {
            throw new RunFailedException(chips.refusal(proof, settings));
        }
    }
}
