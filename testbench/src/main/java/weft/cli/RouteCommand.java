package weft.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import weft.report.Table;
import weft.routing.Routes;
import weft.routing.source.Masks;
import weft.routing.source.SourceRouting;
import weft.topology.Multistage;
import weft.topology.Topology;

/** {@code weft route}. */
final class RouteCommand implements Command {
    /**
     * The distinct paths that survive, the default first.
     *
     * @param tuser for each path, the choices that give it, where the routing offers several
     * @param masks in a network of switches: the outputs allowed at each, as the bits of a number; of the first header if
     *     there are several
     * @param headers the masks of each header, which a sender uses in turn
     */
    private record Listing(
            int pathCount,
            List<List<Integer>> paths,
            @Nullable List<List<Integer>> tuser,
            @Nullable List<Integer> masks,
            @Nullable List<List<Integer>> headers) {}

    private static final int PATHS_SHOWN = 16;

    @Override
    public Usage usage() {
        return new Usage(
                "route",
                "DESIGN FROM TO",
                "list the paths that a packet may take between two nodes",
                List.of(Flag.SET));
    }

    @Override
    public Result run(Invocation call) {
        Routes routes = call.network().routes();
        Topology topology = routes.topology();
        int from = (int) Invocation.whole("FROM", call.operands().get(1), 0, topology.nodes() - 1L);
        int to = (int) Invocation.whole("TO", call.operands().get(2), 0, topology.nodes() - 1L);
        return routes.routing() instanceof SourceRouting routing
                ? byHeaders(routing, from, to)
                : byChoices(routes, from, to);
    }

    private static Result byHeaders(SourceRouting routing, int from, int to) {
        Multistage network = routing.topology();
        List<Masks> routes = routing.table().routes(from, to);
        List<List<Integer>> headers = routes.stream()
                .map(masks -> IntStream.concat(
                                IntStream.range(0, masks.links()).map(masks::at), IntStream.of(1 << network.portOf(to)))
                        .boxed()
                        .toList())
                .toList();
        List<List<Integer>> paths = routes.stream()
                .flatMap(masks -> routing.paths(from, masks).stream())
                .distinct()
                .toList();
        Table table = new Table()
                .rows(
                        "  masks",
                        headers.stream()
                                .map(header -> header.stream()
                                        .map(mask ->
                                                StringUtils.leftPad(Integer.toBinaryString(mask), network.ports(), '0'))
                                        .collect(joining(" ")))
                                .toList())
                .rows(
                        "  switches",
                        paths.stream()
                                .limit(PATHS_SHOWN)
                                .map(path -> drawn(path, network))
                                .toList())
                .rows(
                        "",
                        paths.size() > PATHS_SHOWN
                                ? List.of("and " + (paths.size() - PATHS_SHOWN) + " more; --json lists them all")
                                : List.of());
        return new Result(
                new Listing(
                        paths.size(), paths, null, headers.stream().findFirst().orElse(List.of()), headers),
                heading(network, from, to, paths.size()) + table,
                Exit.FINE);
    }

    private static Result byChoices(Routes routes, int from, int to) {
        Topology topology = routes.topology();
        int preferred = routes.choice(from, to);
        Map<List<Integer>, List<Integer>> choicesByPath = Arrays.stream(routes.survivors(from, to))
                .boxed()
                .sorted(Comparator.comparing(choice -> choice != preferred))
                .collect(Collectors.groupingBy(
                        choice -> routes.path(from, to, choice), LinkedHashMap::new, Collectors.toList()));

        boolean chosen = routes.routing().choices() > 1;
        Table table = new Table();
        choicesByPath.forEach((path, choices) -> table.row(
                chosen
                        ? "  TUSER " + choices.stream().map(String::valueOf).collect(joining(","))
                                + (choices.contains(preferred) ? " (default)" : "")
                        : "",
                Table.count(path.size() - 1L, "hop"),
                drawn(path, topology)));
        Listing listing = new Listing(
                choicesByPath.size(),
                List.copyOf(choicesByPath.keySet()),
                chosen ? List.copyOf(choicesByPath.values()) : null,
                null,
                null);
        return new Result(listing, heading(topology, from, to, choicesByPath.size()) + table, Exit.FINE);
    }

    private static String heading(Topology topology, int from, int to, int paths) {
        return "node " + from + " " + topology.position(from) + " to node " + to + " " + topology.position(to) + ": "
                + (paths == 0
                        ? "no path, since every route"
                                + (topology instanceof Multistage ? " that goes up and then down" : "")
                                + " meets a fault"
                        : Table.count(paths, "path"))
                + "\n";
    }

    private static String drawn(List<Integer> path, Topology topology) {
        StringBuilder text = new StringBuilder().append(path.get(0));
        for (int hop = 1; hop < path.size(); hop++) {
            text.append(" [")
                    .append(topology.portName(
                            topology.portTo(path.get(hop - 1), path.get(hop)).orElseThrow()))
                    .append("] ")
                    .append(path.get(hop));
        }
        return text.toString();
    }
}
