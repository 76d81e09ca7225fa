package weft.design;

import java.util.List;
import java.util.Optional;
import weft.fabric.Chips;
import weft.files.Value;
import weft.topology.Faults;
import weft.topology.Topology;

/** The network that a user's class makes. The value is the key that names the class. */
record CustomSkeleton(CustomNetworks.Made made, Value name) implements Skeleton {
    static CustomSkeleton read(NetworkReader reader, Settings settings) {
        Value name = settings.require(Key.NETWORK_CLASS, "class = \"MyNetwork.java\", under [network]");
        reader.note(Key.NETWORK_CLASS, name.text());
        reader.getIf(
                false,
                Key.NETWORK_CLASSPATH,
                List.of(),
                entries -> entries.elements().stream().map(Value::text).toList());
        return new CustomSkeleton(settings.customs().of(settings, name), name);
    }

    private Optional<Chips> ownChips() {
        return made.network().ownChips();
    }

    @Override
    public Topology topology() {
        return made.network().topology();
    }

    @Override
    public Chips chips(NetworkReader reader, Faults faults, int packetFlits, boolean hasNic) {
        return ownChips()
                .orElseGet(() -> RouterReader.read(
                        reader, made.code().run(name, () -> made.network().router(faults)), packetFlits, hasNic));
    }

    @Override
    public Optional<String> otherChips() {
        return ownChips().map(chips -> "chips of its own");
    }

    @Override
    public String hint() {
        return ownChips().isPresent() ? " with a chip of its own; give that chip's parameters in [network.params]" : "";
    }

    @Override
    public Optional<String> refusesFaults() {
        return ownChips()
                .map(
                        chips ->
                                "this network's own chip routes by itself, so Weft cannot tell which pairs of nodes a fault would cut off");
    }

    @Override
    public int longestPacket() {
        return Math.min(
                Skeleton.super.longestPacket(),
                ownChips().map(Chips::longestPacket).orElse(Integer.MAX_VALUE));
    }

    @Override
    public Optional<CustomNetworks.Made> custom() {
        return Optional.of(made);
    }
}
