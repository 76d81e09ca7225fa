package weft.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import weft.design.Chips;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.report.Summaries;
import weft.report.Table;
import weft.routing.DeadlockProof;
import weft.routing.RouteExcess;
import weft.routing.RouteSurvey;
import weft.routing.Routing;
import weft.study.RouteFigures;
import weft.topology.Distances;
import weft.topology.Faults;
import weft.topology.Topology;

/** {@code weft describe}. */
final class DescribeCommand implements Command {
    private record Methods(String distances, String routes, String deadlock) {}

    private record Description(
            String network,
            int nodes,
            @Nullable Integer switches,
            long links,
            int ports,
            int diameter,
            double meanDistance,
            @Nullable Double meanRouteHops,
            @Nullable Double routeExcess,
            @Nullable Double meanPaths,
            @Nullable Long routeSteps,
            int failedNodeCount,
            long detouredPairs,
            long unreachablePairs,
            List<List<Integer>> unreachableExamples,
            @Nullable Integer fewestVcs,
            boolean deadlockFree,
            List<DeadlockProof.Channel> deadlockCycle,
            Methods methods) {}

    @Override
    public Usage usage() {
        return new Usage(
                "describe",
                "DESIGN",
                "give a network's size and distances, and prove it free of deadlock",
                List.of(Flag.SET));
    }

    @Override
    public Result run(Invocation call) {
        NetworkDesign design = call.network();
        Topology topology = design.topology();
        Faults faults = design.faults();
        Distances distances = design.distances();
        RouteSurvey routes = RouteSurvey.of(design.routes());
        OptionalDouble excess = RouteExcess.of(design.routes());
        DeadlockProof proof = design.chips().prove(faults);
        RouteFigures headers = RouteFigures.of(design);
        Description found = new Description(
                topology.name(),
                topology.nodes(),
                headers == null ? null : topology.routers(),
                faults.workingLinks(topology),
                topology.ports(),
                distances.diameter(),
                distances.mean(),
                excess.isPresent() ? routes.meanHops() : null,
                excess.isPresent() ? excess.getAsDouble() : null,
                headers == null ? null : headers.meanPaths(),
                headers == null ? null : headers.routeSteps(),
                faults.nodes().size(),
                routes.detoured(),
                routes.unreachable(),
                routes.examples(),
                design.chips().paths() instanceof Routing routing ? DeadlockProof.fewestVcs(routing, faults) : null,
                proof.holds(),
                proof.cycle(),
                new Methods(distances.method(), routes.method(), proof.method()));
        if (!proof.holds()) {
            call.error(design.chips().refusal(proof, design.settings()));
        }
        return new Result(found, table(found, design, proof).toString(), proof.holds() ? Exit.FINE : Exit.CHECK_FAILED);
    }

    private static String meanRoute(Description found) {
        Double hops = found.meanRouteHops();
        Double excess = found.routeExcess();
        if (hops == null || excess == null) {
            return "no pair of nodes has a route";
        }
        return Table.decimal(hops, 4) + " hops"
                + (excess > 0 ? ", " + Table.decimal(100 * excess, 1) + "% over shortest" : "") + " ("
                + found.methods().routes() + ")";
    }

    private static String chips(NetworkDesign design) {
        String ofBits = " of " + Table.count(design.chips().flitBits(), "bit");
        return design.chips()
                .match(
                        routers -> Table.count(design.topology().ports(), "port") + ", each with "
                                + Table.count(
                                        (long) routers.params().vcs() * routers.virtualNetworks(), "virtual channel")
                                + " of " + Table.count(routers.params().bufferFlits(), "flit") + ofBits,
                        switches -> Table.count(design.topology().routers()) + ", each with 8 inputs of "
                                + switches.params().inputFlits() + " and a central buffer of "
                                + Table.count(switches.params().centralBufferFlits(), "flit") + ofBits);
    }

    private static Table table(Description found, NetworkDesign design, DeadlockProof proof) {

        long failedLinks = design.topology().links() - found.links();
        Table table = new Table()
                .row("network", found.network())
                .row(
                        "nodes",
                        Table.count(found.nodes())
                                + (found.failedNodeCount() == 0
                                        ? ""
                                        : ", of which " + found.failedNodeCount() + " failed"))
                .row(
                        "links",
                        Table.count(found.links()) + (failedLinks == 0 ? "" : " working, " + failedLinks + " not"))
                .row(found.switches() == null ? "router" : "switches", chips(design))
                .rows("NIC", design.nic().map(Summaries::describe).stream().toList())
                .row("diameter", Table.count(found.diameter(), "hop"))
                .row(
                        "mean distance",
                        Table.decimal(found.meanDistance(), 4) + " hops ("
                                + found.methods().distances() + ")")
                .row("mean route", meanRoute(found));
        if (design.chips() instanceof Chips.Switches switches) {
            table.row(
                    "routes",
                    Spelling.of(switches.paths().generator()) + ": "
                            + Table.decimal(requireNonNull(found.meanPaths()), 2) + " paths a pair, found in "
                            + Table.count(requireNonNull(found.routeSteps()), "step"));
        }
        if (!design.faults().isEmpty()) {
            String examples = found.unreachableExamples().stream()
                    .limit(5)
                    .map(pair -> pair.get(0) + " to " + pair.get(1))
                    .collect(joining(", "));
            table.rows(
                            "detoured",
                            found.switches() == null ? List.of(Table.count(found.detouredPairs(), "pair")) : List.of())
                    .row(
                            "without a path",
                            Table.count(found.unreachablePairs(), "pair")
                                    + (examples.isEmpty() ? "" : ", such as " + examples));
        }
        if (found.fewestVcs() != null) {
            table.row("channels needed", Table.count(found.fewestVcs()) + " for each virtual network");
        }
        return table.row(
                "deadlock",
                proof.holds()
                        ? "impossible: " + Table.count(proof.dependencies()) + " channel dependencies, no cycle ("
                                + proof.method() + ")"
                        : "POSSIBLE: a cycle of " + proof.cycle().size() + " channel dependencies");
    }
}
