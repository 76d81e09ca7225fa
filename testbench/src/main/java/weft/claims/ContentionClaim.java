package weft.claims;

import weft.study.Futures;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import weft.design.NetworkDesign;
import weft.design.Spelling;
import weft.predict.Accuracy;
import weft.predict.Predictor;
import weft.predict.Scenario;
import weft.study.Execution;
import weft.study.Plan;
import weft.study.PredictionCheck;
import weft.study.Progress;
import weft.study.Studies;
import weft.traffic.Message;

/** The claim on predicting contention. It compares two methods with the twin, not two designs, so it is no claim file. */
final class ContentionClaim implements Experiment {
    static final String NAME = "contention";

    private static final int WORKLOADS = 12;
    private static final int FULL_WORKLOADS = 200;
    private static final String PREDICTOR = "predictor";
    private static final String LINK_COUNTING = "link counting";
    private static final Criterion CRITERION = new Criterion(
            PREDICTOR, List.of(), Criterion.Comparison.VALUE, Map.of(Criterion.Bound.AT_MOST, 100 * Accuracy.BOUND));

    private enum Figure {
        MEDIAN("the median message", Accuracy::medianError),
        P90("9 in 10 messages", Accuracy::p90Error),
        TOTAL("each total time", accuracy -> Math.abs(accuracy.totalError()));

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker")
        private final ToDoubleFunction<Accuracy> error;

        Figure(String label, ToDoubleFunction<Accuracy> error) {
            this.label = label;
            this.error = error;
        }

        Map<String, Estimate> of(Methods methods) {
            Map<String, Estimate> figures = new LinkedHashMap<>();
            figures.put(PREDICTOR, percent(methods.predictor));
            figures.put(LINK_COUNTING, percent(methods.linkCounting));
            return figures;
        }

        Estimate percent(Accuracy accuracy) {
            return new Estimate(Math.round(10_000 * error.applyAsDouble(accuracy)) / 100.0, 0);
        }
    }

    private record Checked(Scenario scenario, Accuracy.Pair times) {}

    private record Methods(Accuracy predictor, Accuracy linkCounting) {
        static Methods of(List<Checked> workloads) {
            List<Accuracy.Pair> times = workloads.stream().map(Checked::times).toList();
            return new Methods(Accuracy.ofPredictor(times), Accuracy.ofLinkCounting(times));
        }
    }

    private final boolean full;

    ContentionClaim(boolean full) {
        this.full = full;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Finding run(Runs runs, Progress progress) {
        List<Future<Checked>> started = LongStream.range(0, full ? FULL_WORKLOADS : WORKLOADS)
                .mapToObj(offset -> runs.start(offset, (studies, seed) -> check(Scenario.of(seed), studies)))
                .toList();
        List<Checked> workloads = new ArrayList<>();
        for (Future<Checked> next : started) {
            progress.update(workloads.size(), started.size());
            workloads.add(Futures.await(next));
        }
        return finding(workloads);
    }

    private static Checked check(Scenario scenario, Studies studies) {
        NetworkDesign design = scenario.design();
        List<Message> messages = scenario.messages();
        Plan plan = new Plan(
                scenario.seed(), Optional.empty(), Optional.empty(), messages, new Execution(Optional.empty(), 1));
        return new Checked(
                scenario,
                new Accuracy.Pair(
                        new Predictor(design).predict(messages),
                        PredictionCheck.finishes(studies.of(design), design, plan, Progress.NONE)));
    }

    private Finding finding(List<Checked> workloads) {
        Methods all = Methods.of(workloads);
        Map<String, Methods> groups = groups(workloads);
        List<Finding.Point> points = Arrays.stream(Figure.values())
                .map(figure -> point(figure, all, groups))
                .toList();
        Verdict countingMisleads = all.linkCounting.offTwofold() > 0 ? Verdict.HOLDS : Verdict.DOES_NOT_HOLD;
        return new Finding(
                NAME,
                "A model of arbitration predicts finish times to within 20%, where counting the messages on a link can be"
                        + " off by a factor of two or more",
                measured(workloads, all),
                List.of(
                        "the workloads are ours: permutations, incasts, halo exchanges and random sets of 4 to 32 KiB",
                        "the networks are mesh 4x4x4, torus 6x4x4 and tofu 2x2x2, with either arbiter"),
                Verdict.over(Stream.concat(points.stream().map(Finding.Point::verdict), Stream.of(countingMisleads))
                        .toList()),
                "error in finish time (%)",
                CRITERION,
                workloads.size(),
                new Finding.Axis("error of", null),
                points.stream()
                        .filter(point -> point.verdict() == Verdict.HOLDS)
                        .map(point -> List.of(requireNonNull(point.value()), point.value()))
                        .toList(),
                List.of(),
                points,
                designs(),
                Map.of());
    }

    /** The two methods stand where a claim file has its designs. */
    private static Map<String, Map<String, Object>> designs() {
        Map<String, Map<String, Object>> designs = new LinkedHashMap<>();
        designs.put(PREDICTOR, Map.of("method", "shares at each merge, and blocking behind stalled packets"));
        designs.put(LINK_COUNTING, Map.of("method", "an equal part of the link with the most messages"));
        return designs;
    }

    /** A few workloads are too few to divide by more than their arbiter. */
    private Map<String, Methods> groups(List<Checked> workloads) {
        List<Function<Scenario, Enum<?>>> traits = full
                ? List.of(Scenario::arbiter, Scenario::network, Scenario::pattern, Scenario::sizes)
                : List.of(Scenario::arbiter);
        Map<String, Methods> groups = new LinkedHashMap<>();
        for (Function<Scenario, Enum<?>> trait : traits) {
            workloads.stream()
                    .collect(Collectors.groupingBy(
                            workload -> trait.apply(workload.scenario), TreeMap::new, Collectors.toList()))
                    .forEach((value, group) -> groups.put("only " + Spelling.of(value), Methods.of(group)));
        }
        return groups;
    }

    private static Finding.Point point(Figure figure, Methods all, Map<String, Methods> groups) {
        Map<String, Map<String, Estimate>> shown = new LinkedHashMap<>();
        groups.forEach((name, methods) -> shown.put(name, figure.of(methods)));
        Estimate error = figure.percent(all.predictor);
        return new Finding.Point(figure.label, figure.of(all), error, null, CRITERION.judge(error), shown, null);
    }

    private static String measured(List<Checked> workloads, Methods all) {
        int messages = workloads.stream()
                .mapToInt(workload -> workload.times.simulated().size())
                .sum();
        return "of " + messages + " messages in " + workloads.size() + " workloads, " + shares(PREDICTOR, all.predictor)
                + "; " + shares(LINK_COUNTING, all.linkCounting);
    }

    private static String shares(String method, Accuracy accuracy) {
        return method + ": " + Numerals.percent(accuracy.within20Percent()) + " within 20%, "
                + Numerals.percent(accuracy.offTwofold()) + " off twofold";
    }
}
