package weft.design;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.files.Value;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.traffic.NamedPattern;
import weft.traffic.OwnPattern;

/** Loads the class of a custom network and runs it. It does each only once for equal keys, since a sweep or a claim reads many designs. */
final class CustomNetworks {
    /**
     * What a user's class made.
     *
     * @param params the class's parameters, as keys
     */
    record Made(UserCode code, Network network, Optional<NamedPattern> pattern, Map<String, Object> params) {}

    /** If present, it stands for whichever class the keys name. */
    private final Optional<UserCode> given;

    private final Map<List<Object>, UserCode> codes = new HashMap<>();
    private final Map<List<Object>, Made> networks = new HashMap<>();

    CustomNetworks(Optional<UserCode> given) {
        this.given = given;
    }

    /** The value is that of {@code network.class}. */
    synchronized Made of(Settings settings, Value name) {
        UserCode code = given.orElseGet(() -> {
            List<Path> classpath = UserCode.classpath(settings, Key.NETWORK_CLASSPATH);
            return codes.computeIfAbsent(
                    List.of(settings.path(name), classpath), key -> UserCode.of(settings, name, classpath));
        });
        Class<?> type = code.type(name, Key.NETWORK_CLASSPATH);
        if (!CustomNetwork.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw name.error("is " + type.getName() + ", which is not a record or a class that implements "
                    + CustomNetwork.class.getName());
        }
        ParamsBinder binder = new ParamsBinder(settings, name, Key.NETWORK_PARAMS);
        CustomNetwork custom = code.run(name, () -> (CustomNetwork) binder.object(type));
        return networks.computeIfAbsent(
                List.of(code, binder.bound()),
                key -> code.run(name, () -> {
                    Network network = custom.network();
                    if (network == null) {
                        throw name.error("is " + type.getName() + ", whose network() gives null");
                    }
                    return new Made(
                            code,
                            network,
                            custom.pattern().map(pattern -> new OwnPattern(pattern, network.topology())),
                            binder.bound());
                }));
    }
}
