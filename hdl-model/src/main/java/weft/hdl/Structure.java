package weft.hdl;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import weft.netlist.Expr;
import weft.netlist.Logic;

/** Takes hardware apart into its scalars and puts it together again, through records, lists and optionals. */
final class Structure {
    /** A scalar, and the component names and list indices that lead to it. */
    record Leaf(List<String> path, Scalar scalar) {
        String under(String root) {
            return path.isEmpty() ? root : root + "." + String.join(".", path);
        }
    }

    static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            Arrays.stream(components)
                    .forEach(component -> component.getAccessor().setAccessible(true));
            return components;
        }
    };

    private static final ClassValue<Constructor<?>> CANONICAL = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            try {
                Constructor<?> canonical = type.getDeclaredConstructor(Arrays.stream(COMPONENTS.get(type))
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                return canonical;
            } catch (NoSuchMethodException e) {
                throw new LinkageError("a record has no canonical constructor", e);
            }
        }
    };

    private Structure() {}

    /** What a record, list or optional holds, by name or index. An optional's content has no name: it is "". */
    static Map<String, @Nullable Object> parts(Object container) {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        if (container instanceof List<?> list) {
            list.forEach(element -> parts.put(Integer.toString(parts.size()), element));
        } else if (container instanceof Optional<?> optional) {
            optional.ifPresent(content -> parts.put("", content));
        } else if (container instanceof Record) {
            for (RecordComponent component : COMPONENTS.get(container.getClass())) {
                try {
                    parts.put(component.getName(), component.getAccessor().invoke(container));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException("cannot read " + component, e);
                }
            }
        }
        return parts;
    }

    static boolean isContainer(@Nullable Object value) {
        return value instanceof List<?> || value instanceof Optional<?> || value instanceof Record;
    }

    static List<Leaf> leaves(Hardware value) {
        List<Leaf> leaves = new ArrayList<>();
        collect(value, List.of(), leaves);
        return leaves;
    }

    private static void collect(Object value, List<String> path, List<Leaf> leaves) {
        if (value instanceof Scalar scalar) {
            leaves.add(new Leaf(path, scalar));
        } else {
            hardwareParts(value).forEach((name, part) -> collect(part, extended(path, name), leaves));
        }
    }

    /** Hardware of the same shape, with each scalar replaced. */
    @SuppressWarnings("unchecked")
    static <T extends Hardware> T map(T value, Function<Leaf, Scalar> replacement) {
        return (T) rebuild(value, List.of(), replacement);
    }

    /** Hardware of the same shape, with the expression of each scalar given by its index. */
    static <T extends Hardware> T fill(T shape, IntFunction<Expr> exprAt) {
        int[] next = {0};
        return map(shape, leaf -> leaf.scalar().with(exprAt.apply(next[0]++)));
    }

    private static Object rebuild(Object value, List<String> path, Function<Leaf, Scalar> replacement) {
        if (value instanceof Scalar scalar) {
            return replacement.apply(new Leaf(path, scalar));
        }
        List<Object> parts = new ArrayList<>();
        hardwareParts(value).forEach((name, part) -> parts.add(rebuild(part, extended(path, name), replacement)));
        if (value instanceof List<?>) {
            return List.copyOf(parts);
        }
        if (value instanceof Optional<?>) {
            return parts.stream().findFirst();
        }
        try {
            return CANONICAL.get(value.getClass()).newInstance(parts.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "cannot construct " + value.getClass().getName(), e);
        }
    }

    static List<Expr> exprs(Hardware value) {
        return value instanceof Scalar scalar
                ? List.of(scalar.expr)
                : leaves(value).stream().map(leaf -> leaf.scalar().expr).toList();
    }

    static Expr pack(Hardware value) {
        return Logic.concat(exprs(value));
    }

    static <T extends Hardware> T unpack(T shape, Expr bits) {
        int[] top = {bits.width()};
        return map(shape, leaf -> {
            int width = leaf.scalar().expr.width();
            top[0] -= width;
            return leaf.scalar().with(Logic.slice(bits, top[0], width));
        });
    }

    /** The type of a value, as text that is equal for equal structures. */
    static String describe(Object value) {
        if (value instanceof Scalar scalar) {
            return scalar.typeName();
        }
        Map<String, Object> parts = hardwareParts(value);
        if (value instanceof Record) {
            return parts.entrySet().stream()
                    .map(part -> part.getKey() + ": " + describe(part.getValue()))
                    .collect(joining(", ", value.getClass().getName() + "(", ")"));
        }
        return parts.values().stream().map(Structure::describe).collect(joining(", ", "[", "]"));
    }

    static List<String> extended(List<String> path, String step) {
        if (step.isEmpty()) {
            return path;
        }
        String[] steps = path.toArray(new String[path.size() + 1]);
        steps[path.size()] = step;
        return List.of(steps);
    }

    private static Map<String, Object> hardwareParts(Object value) {
        String owner = value.getClass().getSimpleName();
        if (!isContainer(value)) {
            throw HardwareException.here(owner + " is not a record.", "Declare a Bundle or an Interface as a record.");
        }
        Map<String, Object> checked = new LinkedHashMap<>();
        parts(value).forEach((name, part) -> {
            if (part == null || !(part instanceof Hardware || part instanceof List<?> || part instanceof Optional<?>)) {
                throw HardwareException.here(
                        owner + "." + name + " holds " + part + ", which is not hardware.",
                        "A Bundle or an Interface holds only signals, other such records, and lists and optionals of them.");
            }
            checked.put(name, part);
        });
        return checked;
    }
}
