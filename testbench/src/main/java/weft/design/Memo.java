package weft.design;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps what is slow to make, such as compiled classes and routing tables, for all the designs that are derived from one file. */
final class Memo {
    /** If present, it stands for whichever class or graph file the keys name. */
    private final Optional<UserFiles> given;

    private final Map<List<Object>, Object> made = new HashMap<>();

    Memo(Optional<UserFiles> given) {
        this.given = given;
    }

    /** The user's files, which are read only if none were given. The key says which files they are. */
    <T extends UserFiles> T files(Class<T> type, List<Object> key, Supplier<T> reader) {
        return given.map(type::cast).orElseGet(() -> get(type, key, reader));
    }

    /** The thing of a type that a key stands for. It is made when it is first asked for, and its maker may ask for others. */
    synchronized <T> T get(Class<T> type, List<Object> key, Supplier<T> maker) {
        List<Object> typed = List.of(type, key);
        Object known = made.get(typed);
        if (known == null) {
            known = maker.get();
            made.put(typed, known);
        }
        return type.cast(known);
    }
}
