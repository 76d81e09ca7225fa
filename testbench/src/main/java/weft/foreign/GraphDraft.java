package weft.foreign;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import weft.error.BadInputException;
import weft.spi.Graph;
import weft.topology.ListedGraph;

/** Collects the routers, links and nodes that a reader finds in a file, each with its line, and checks the whole. */
final class GraphDraft {
    private static final int LONGEST_QUOTE = 60;

    private record End(int router, int port, int extraLatency) {}

    private record Router(String name, int line, List<End> links, List<String> nodes) {}

    private final String source;
    private final List<String> lines;
    private final List<Router> routers = new ArrayList<>();
    private final List<Integer> routerOf = new ArrayList<>();
    private final List<String> nodeNames = new ArrayList<>();
    private final Map<String, String> warnings = new LinkedHashMap<>();

    GraphDraft(String source, List<String> lines) {
        this.source = source;
        this.lines = lines;
    }

    int lineCount() {
        return lines.size();
    }

    /** Lines are numbered from 1. A space that a word processor has made unbreakable is a space. */
    String line(int number) {
        return lines.get(number - 1).replace('\u00a0', ' ');
    }

    BadInputException error(int line, String cause) {
        return new BadInputException(source + ":" + line + ": " + cause);
    }

    /** The error for a line that has not the form that it should. */
    BadInputException malformed(int line, String expected) {
        return error(
                line,
                "expected " + expected + ", but the line is \""
                        + StringUtils.abbreviate(printable(line(line).strip()), LONGEST_QUOTE) + "\""
                        + (line == lines.size() ? ". Is the file cut short?" : ""));
    }

    /** Of several warnings with one cause, only the first is kept. */
    void warn(int line, String cause) {
        warnings.putIfAbsent(cause, source + ":" + line + ": " + cause);
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Adds a router that is first named in some line, and returns its number. */
    @CanIgnoreReturnValue
    int router(String name, int line) {
        if (routers.size() == ListedGraph.MAX_ROUTERS) {
            throw error(
                    line,
                    String.format(
                            Locale.ROOT,
                            "the graph has more than %,d routers, which is the limit",
                            ListedGraph.MAX_ROUTERS));
        }
        routers.add(new Router(printable(name), line, new ArrayList<>(), new ArrayList<>()));
        return routers.size() - 1;
    }

    /** Adds a link on the next free port of each router. */
    void link(int one, int other, int extraLatency, int line) {
        if (one == other) {
            throw error(line, "this links router " + routers.get(one).name() + " to itself");
        }
        List<End> near = routers.get(one).links();
        List<End> far = routers.get(other).links();
        near.add(new End(other, far.size(), extraLatency));
        far.add(new End(one, near.size() - 1, extraLatency));
        List.of(one, other).forEach(router -> requireRoom(routers.get(router), line));
    }

    /** Adds the next node. */
    void node(String name, int router, int line) {
        routerOf.add(router);
        nodeNames.add(printable(name));
        routers.get(router).nodes().add(name);
        requireRoom(routers.get(router), line);
    }

    private void requireRoom(Router router, int line) {
        if (router.links().size() + router.nodes().size() > ListedGraph.MAX_RADIX) {
            throw error(
                    line,
                    "router " + router.name() + " has more than " + ListedGraph.MAX_RADIX
                            + " links and nodes, which is the limit");
        }
    }

    GraphFile finish() {
        if (routerOf.isEmpty()) {
            throw error(
                    Math.max(1, lines.size()), "the file ends without " + (routers.isEmpty() ? "a router" : "a node"));
        }
        requireConnected();
        try {
            return new GraphFile(
                    ListedGraph.of(
                            new Listed(),
                            new ListedGraph.Details(
                                    Optional.empty(),
                                    List.of(),
                                    OptionalInt.empty(),
                                    unlessNumbers(
                                            routers.stream().map(Router::name).toList()),
                                    unlessNumbers(nodeNames))),
                    List.copyOf(warnings.values()));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage(), e);
        }
    }

    /** Names that only repeat Weft's own numbers are no names. */
    private static List<String> unlessNumbers(List<String> names) {
        return IntStream.range(0, names.size())
                        .allMatch(index -> names.get(index).equals(Integer.toString(index)))
                ? List.of()
                : List.copyOf(names);
    }

    private void requireConnected() {
        Set<Integer> reached = new HashSet<>(Set.of(0));
        for (Deque<Integer> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            routers.get(open.remove()).links().stream()
                    .map(End::router)
                    .filter(reached::add)
                    .forEach(open::add);
        }
        for (int router = 0; router < routers.size(); router++) {
            if (!reached.contains(router)) {
                throw error(
                        routers.get(router).line(),
                        "the graph is not connected: no links lead from router "
                                + routers.get(0).name() + " to router "
                                + routers.get(router).name());
            }
        }
    }

    private final class Listed implements Graph {
        @Override
        public String name() {
            String stem = printable(FilenameUtils.getBaseName(source)).strip();
            return "graph " + StringUtils.abbreviate(stem, LONGEST_QUOTE);
        }

        @Override
        public int routers() {
            return routers.size();
        }

        @Override
        public int ports() {
            return routers.stream()
                    .mapToInt(router -> router.links().size())
                    .max()
                    .orElseThrow();
        }

        @Override
        public int neighbour(int router, int port) {
            return port < routers.get(router).links().size()
                    ? routers.get(router).links().get(port).router()
                    : NONE;
        }

        @Override
        public int backPort(int router, int port) {
            return routers.get(router).links().get(port).port();
        }

        @Override
        public int extraLatency(int router, int port) {
            return routers.get(router).links().get(port).extraLatency();
        }

        @Override
        public int nodes() {
            return routerOf.size();
        }

        @Override
        public int routerOf(int node) {
            return routerOf.get(node);
        }
    }
}
