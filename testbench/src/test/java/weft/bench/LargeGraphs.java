package weft.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import weft.design.Designs;
import weft.files.Workspace;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Graphs;
import weft.report.Table;
import weft.twin.array.ArrayEngine;

/**
 * The time to a first result on graphs from files, and how the twin's compile time grows with a router's radix. The environment's
 * FABRIC may name a file from ibnetdiscover, to use in place of the made-up one.
 */
record LargeGraphs(double fabricSeconds, double tablesSeconds, List<Radix> radices) {
    private static final int LEAVES = 32;
    private static final int SPINES = 8;
    private static final int HOSTS = 17;
    private static final int PORTS = 64;

    /** The operations are those of one router's next state. The times are in microseconds for each. */
    record Radix(int radix, int operations, double bitSliced, double lazy) {}

    static LargeGraphs measure() throws IOException, InterruptedException {
        String given = System.getenv().getOrDefault("FABRIC", "");
        Table table = new Table().row("seconds", "whole command");
        try (Workspace workspace = new Workspace()) {
            workspace.write("fabric", given.isEmpty() ? fabric() : Files.readString(Path.of(given)));
            workspace.write(
                    "fabric.toml", "[network]\ntopology = 'graph'\nfile = 'fabric'\nformat = 'ibnetdiscover'\n");
            workspace.write("random", randomGraph(1024, 10));
            workspace.write("random.toml", "[network]\ntopology = 'graph'\nfile = 'random'\n");
            // The launcher's first run after a build makes its archive.
            Bench.seconds("--version", workspace);
            double fabric = Bench.seconds("simulate fabric.toml", workspace);
            double tables = Bench.seconds("describe random.toml", workspace);
            System.out.println(table.row(
                            Table.decimal(fabric, 1),
                            "simulate, on " + (given.isEmpty() ? "40 switches of 64 ports" : given))
                    .row(
                            Table.decimal(tables, 1),
                            "describe, with the tables and their proof, on a random graph of 1,024 routers"));
            return new LargeGraphs(fabric, tables, byRadix());
        }
    }

    private static List<Radix> byRadix() {
        compile(24);
        List<Radix> rows =
                IntStream.of(16, 32, 64, 96).mapToObj(LargeGraphs::compile).toList();
        Table table = new Table().row("radix", "operations", "bit-sliced, us each", "lazy, us each");
        rows.forEach(row -> table.row(
                Table.count(row.radix),
                Table.count(row.operations),
                Table.decimal(row.bitSliced, 1),
                Table.decimal(row.lazy, 1)));
        System.out.println(table);
        return rows;
    }

    private static Radix compile(int radix) {
        var assembly = Designs.network("hyperx", List.of("network.shape=2", "network.concentration=" + (radix - 1)))
                .build()
                .assembly();
        int operations = Graphs.postOrder(
                        Flat.of(assembly.arrays().get(0).cell()).registers().stream()
                                .map(Flat.Register::next)
                                .toList(),
                        Expr::operands)
                .size();
        long start = System.nanoTime();
        ArrayEngine.BIT_SLICED.compile(assembly);
        long middle = System.nanoTime();
        ArrayEngine.LAZY.compile(assembly);
        return new Radix(
                radix,
                operations,
                (middle - start) / 1e3 / operations,
                (System.nanoTime() - middle) / 1e3 / operations);
    }

    /** Two stages, with two cables from each leaf to each spine. */
    private static String fabric() {
        StringBuilder text = new StringBuilder();
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            for (int host = 1; host <= HOSTS; host++) {
                text.append("\nCa 1 \"H-%d-%d\"\n".formatted(leaf, host)).append(cable(1, "L-" + leaf, host));
            }
            text.append("\nSwitch %d \"L-%d\"\n".formatted(PORTS, leaf));
            for (int host = 1; host <= HOSTS; host++) {
                text.append(cable(host, "H-" + leaf + "-" + host, 1));
            }
            for (int up = 0; up < 2 * SPINES; up++) {
                text.append(cable(HOSTS + 1 + up, "S-" + up / 2, 1 + 2 * leaf + up % 2));
            }
        }
        for (int spine = 0; spine < SPINES; spine++) {
            text.append("\nSwitch %d \"S-%d\"\n".formatted(PORTS, spine));
            for (int down = 0; down < 2 * LEAVES; down++) {
                text.append(cable(1 + down, "L-" + down / 2, HOSTS + 1 + 2 * spine + down % 2));
            }
        }
        return text.toString();
    }

    private static String cable(int port, String far, int farPort) {
        return "[%d] \"%s\"[%d]\n".formatted(port, far, farPort);
    }

    /** Random rings through all the routers, each of which gives every router two links. */
    private static String randomGraph(int routers, int degree) {
        Random random = new Random(1);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, routers).boxed().toList());
        StringBuilder text = new StringBuilder();
        for (int ring = 0; ring < degree / 2; ring++) {
            Collections.shuffle(order, random);
            for (int place = 0; place < routers; place++) {
                int one = order.get(place);
                int other = order.get((place + 1) % routers);
                text.append(Math.min(one, other))
                        .append(' ')
                        .append(Math.max(one, other))
                        .append('\n');
            }
        }
        return text.toString();
    }
}
