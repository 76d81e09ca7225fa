package weft.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import weft.report.Table;
import weft.routing.Routes;
import weft.topology.Topology;

/** {@code weft route}. */
final class RouteCommand implements Command {
    /**
     * The distinct paths that survive, the default first.
     *
     * @param tuser for each path, the choices that give it, where the routing offers several
     */
    private record Paths(
            int pathCount,
            List<List<Integer>> paths,
            @Nullable List<List<Integer>> tuser) {}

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
        String heading =
                "node " + from + " " + topology.position(from) + " to node " + to + " " + topology.position(to) + ": "
                        + (choicesByPath.isEmpty()
                                ? "no path, since every route meets a fault"
                                : Table.count(choicesByPath.size(), "path"))
                        + "\n";
        Paths paths = new Paths(
                choicesByPath.size(),
                List.copyOf(choicesByPath.keySet()),
                chosen ? List.copyOf(choicesByPath.values()) : null);
        return new Result(paths, heading + table, Exit.FINE);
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
