package weft.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.design.Designs;
import weft.predict.Prediction.Forecast;
import weft.program.Message;
import weft.program.Program;
import weft.program.ProgramBuilder;
import weft.program.Task;
import weft.program.collective.Rounds;
import weft.routing.Routes;
import weft.setup.NetworkDesign;
import weft.study.Plan;
import weft.study.PredictionCheck;
import weft.study.Progress;
import weft.study.Study;

class PredictorTest {
    /** A thousand flits, and so a thousand cycles of a link. */
    private static final long BYTES = 8000;

    private static final String FIXED = " router.arbiter=fixed-priority";

    /** A built-in design and its overrides, apart by spaces. */
    static NetworkDesign design(String words) {
        List<String> parts = List.of(words.split(" "));
        return Designs.network(parts.get(0), parts.subList(1, parts.size()));
    }

    static List<Message> between(int... ends) {
        return IntStream.range(0, ends.length / 2)
                .mapToObj(pair -> new Message(ends[2 * pair], ends[2 * pair + 1], BYTES, 0))
                .toList();
    }

    static Accuracy.Pair check(NetworkDesign design, List<Message> messages) {
        return check(design, Program.of(messages));
    }

    private static Accuracy.Pair check(NetworkDesign design, Program program) {
        return new Accuracy.Pair(
                new Predictor(design).predict(program),
                PredictionCheck.run(new Study(design), design, Plan.of(program), Progress.NONE));
    }

    /** Both the prediction and the twin must give the finishes that were worked out by hand. */
    private static Prediction finishesAt(String design, List<Message> messages, long... cycles) {
        Accuracy.Pair pair = check(design(design), messages);
        for (int index = 0; index < cycles.length; index++) {
            assertThat(List.of(
                            pair.prediction().messages().get(index).finish(),
                            pair.twin().finishes().get(index)))
                    .as("message %d", index)
                    .allSatisfy(closeTo(cycles[index]));
        }
        return pair.prediction();
    }

    private static Consumer<Long> closeTo(long cycle) {
        return finish -> assertThat(finish).isCloseTo(cycle, withinPercentage(3));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "torus network.shape=7",
                "torus network.shape=7 network.link_latency=20",
                "torus network.shape=7 network.link_latency=8 router.ordered=true",
                "torus network.shape=7 router.buffer_flits=2",
                "torus network.shape=7 router.buffer_flits=6 router.switching=cut-through network.link_latency=5",
                "ibt network.shape=8x8 network.bypass=[4] network.bypass_latency=9 router.flit_bits=32"
            })
    void aMessageAloneFinishesAsOnTheTwin(String words) {
        List<Message> messages = new ArrayList<>();
        for (int destination : new int[] {0, 1, 4}) {
            for (long bytes : new long[] {0, 8, BYTES}) {
                messages.add(new Message(0, destination, bytes, 10_000L * messages.size()));
            }
        }

        Accuracy.Pair pair = check(design(words), messages);

        for (int index = 0; index < messages.size(); index++) {
            Forecast forecast = pair.prediction().messages().get(index);
            assertThat(forecast.finish()).isCloseTo(pair.twin().finishes().get(index), within(1L));
            assertThat(forecast.uncontendedFinish()).isEqualTo(forecast.finish());
            assertThat(forecast.limitingLink()).isNull();
        }
    }

    @Test
    void roundRobinHalvesAMessageAtEachMerge() {
        Prediction prediction =
                finishesAt("mesh network.shape=5", between(1, 0, 2, 0, 3, 0, 4, 0), 2000, 3000, 4000, 4000);

        assertThat(prediction.messages()).extracting(Forecast::linkCountFinish).allSatisfy(closeTo(4000));
        assertThat(prediction.messages().get(0).penalty()).isCloseTo(2, withinPercentage(2));
        assertThat(prediction.messages().get(0).limitingLink()).isEqualTo(new Bottleneck(Bottleneck.Kind.LINK, 1, 0));
    }

    @Test
    void fixedPriorityServesTheFurthestSenderFirst() {
        finishesAt("mesh network.shape=5" + FIXED, between(1, 0, 2, 0, 3, 0, 4, 0), 4000, 3000, 2000, 1000);
    }

    /** Node 5 ejects from three sides. The message from 1 to 13 shares only a link with the one from 0, and is held to its third. */
    @Test
    void aSlowMessageHoldsBackOneThatOnlyPassesBy() {
        Accuracy.Pair pair = check(design("mesh network.shape=4x4"), between(0, 5, 4, 5, 6, 5, 1, 13));

        Prediction prediction = pair.prediction();
        Forecast victim = prediction.messages().get(3);
        assertThat(victim.finish())
                .isGreaterThan(3000)
                .satisfies(closeTo(pair.twin().finishes().get(3)));
        assertThat(victim.linkCountFinish()).satisfies(closeTo(2000));
        assertThat(victim.limitingLink()).isEqualTo(new Bottleneck(Bottleneck.Kind.EJECTION, 5, 5));
        assertThat(prediction.bottlenecks().get(0).link()).isEqualTo(victim.limitingLink());
    }

    @Test
    void aStarvedMessageBlocksOneOfHigherPriorityThatComesLater() {
        List<Message> messages =
                List.of(new Message(4, 5, 2 * BYTES, 0), new Message(1, 5, BYTES, 0), new Message(0, 13, BYTES, 500));

        finishesAt("mesh network.shape=4x4" + FIXED, messages, 2000, 4000, 3000);
    }

    @Test
    void ratesChangeAsMessagesStartAndANodeSendsOneAtATime() {
        List<Message> messages =
                List.of(new Message(0, 1, 2 * BYTES, 0), new Message(2, 1, BYTES, 500), new Message(0, 0, BYTES, 100));

        Prediction prediction = finishesAt("mesh network.shape=3", messages, 3000, 2500, 4000);

        assertThat(prediction.messages().get(2).limitingLink())
                .isEqualTo(new Bottleneck(Bottleneck.Kind.INJECTION, 0, 0));
    }

    @Test
    void aStarvedMessageThatFitsTheBuffersLetsItsSenderGoOn() {
        List<Message> messages =
                List.of(new Message(2, 1, 2 * BYTES, 0), new Message(0, 1, 64, 100), new Message(0, 0, BYTES, 100));

        finishesAt("mesh network.shape=3" + FIXED, messages, 2000, 2000, 1100);
    }

    @Test
    void aRoundWaitsForWhatTheNodeReceivesInTheOneBefore() {
        ProgramBuilder builder = new ProgramBuilder("test", BigDecimal.ONE, 3);
        Rounds rounds = new Rounds(builder, 3);
        rounds.add(0, Task.send(Task.Kind.SEND, 0, 1, Task.PAIRED, 3 * BYTES));
        rounds.add(0, Task.send(Task.Kind.SEND, 1, 2, Task.PAIRED, BYTES));
        rounds.add(1, Task.send(Task.Kind.SEND, 1, 0, Task.PAIRED, BYTES));

        Accuracy.Pair pair = check(design("mesh network.shape=3"), builder.build());

        assertThat(pair.twin().finishes()).containsExactly(3006L, 1006L, 4013L);
        assertThat(pair.prediction().messages())
                .map(Forecast::finish)
                .isEqualTo(pair.twin().finishes());
    }

    /**
     * Two messages of 100 flits halve each other at the ejection of node 3. The one from node 0 has three links of buffers in which to
     * wait, so its sender goes on after about 100 cycles, and not after 200.
     */
    @Test
    void aMessageOfAFewBuffersLeavesItsSenderBeforeItHasArrived() {
        Accuracy.Pair pair = check(
                design("mesh network.shape=4x2"),
                List.of(new Message(0, 3, 800, 0), new Message(7, 3, 800, 0), new Message(0, 4, 800, 0)));

        assertThat(pair.twin().finishes().get(2)).isLessThan(220);
        assertThat(Accuracy.ofPredictor(List.of(pair)).maxError())
                .as("%s", pair)
                .isLessThan(0.1);
    }

    /** These are the scenarios of the claim, with messages of 64 to 512 flits. */
    @Tag("slow")
    @Test
    void shortMessagesArePredictedWithinAFifth() {
        List<Accuracy.Pair> pairs = LongStream.rangeClosed(1, Integer.getInteger("weft.workloads", 12))
                .mapToObj(Scenario::of)
                .map(scenario -> check(
                        scenario.design(),
                        scenario.messages().stream()
                                .map(sent -> new Message(sent.source(), sent.destination(), sent.bytes() / 8, 0))
                                .toList()))
                .toList();
        System.out.printf(
                "predictor: %s%nlink counting: %s%n", Accuracy.ofPredictor(pairs), Accuracy.ofLinkCounting(pairs));

        assertThat(Accuracy.ofPredictor(pairs).within20Percent()).isGreaterThan(0.85);
    }

    @Test
    void messagesAMillionTimesAsLargeTakeAMillionTimesAsLong() {
        Scenario scenario = Scenario.of(1011);
        Predictor predictor = new Predictor(scenario.design());
        List<Message> huge = scenario.messages().stream()
                .map(message -> new Message(message.source(), message.destination(), message.bytes() * 1_000_000, 0))
                .toList();

        assertThat(predictor.predict(Program.of(huge)).finishCycle())
                .isCloseTo(
                        predictor.predict(Program.of(scenario.messages())).finishCycle() * 1_000_000,
                        withinPercentage(3));
    }

    @Test
    void sharesOfOneInTwoToTheHundredthStillAddUp() {
        int senders = 100;
        List<Message> messages = IntStream.rangeClosed(1, senders)
                .mapToObj(node -> new Message(node, 0, BYTES, 0))
                .toList();

        Prediction prediction =
                new Predictor(design("mesh network.shape=" + (senders + 1))).predict(Program.of(messages));

        assertThat(prediction.finishCycle()).satisfies(closeTo(1000L * senders));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "torus network.shape=9",
                "torus network.shape=5x5 router.vcs=2",
                "mesh network.shape=4x3x2 router.ordered=true",
                "hypercube network.nodes=16",
                "tofu network.shape=2x1x1 network.failed_nodes=[3]",
                "ibt network.shape=8x8 network.bypass=[4]",
                "metacube"
            })
    void noMessageBeatsItsTimeAloneAndNoLinkCarriesMoreThanItCan(String words) {
        for (long seed = 0; seed < 10; seed++) {
            NetworkDesign design = design(words + (seed % 2 == 0 ? "" : FIXED));
            Routes routes = design.routes();
            int nodes = design.topology().nodes();
            SplittableRandom random = new SplittableRandom(seed);
            List<Message> messages = IntStream.range(0, 3 * nodes)
                    .mapToObj(index -> new Message(
                            random.nextInt(nodes),
                            random.nextInt(nodes),
                            8L << random.nextInt(16),
                            random.nextInt(2) * random.nextInt(3000)))
                    .filter(message -> routes.choice(message.source(), message.destination()) != Routes.NONE)
                    .toList();
            Map<List<Integer>, Long> flits = new HashMap<>();
            for (Message message : messages) {
                List<Integer> path = new ArrayList<>(routes.path(
                        message.source(),
                        message.destination(),
                        routes.choice(message.source(), message.destination())));
                path.add(-1);
                IntStream.range(1, path.size())
                        .forEach(hop -> flits.merge(path.subList(hop - 1, hop + 1), message.flits(64), Long::sum));
            }
            long busiest = Collections.max(flits.values());

            Prediction prediction = new Predictor(design).predict(Program.of(messages));

            assertThat(prediction.messages()).allMatch(message -> message.finish() >= message.uncontendedFinish());
            assertThat(prediction.finishCycle())
                    .isBetween(
                            busiest,
                            3000
                                    + messages.stream()
                                            .mapToLong(message -> message.flits(64))
                                            .sum());
        }
    }

    /** Here the rates, left to themselves, add up to more than the receiver can take. */
    @Test
    void noPartOfAnIncastArrivesSoonerThanItsReceiverCanTakeIt() {
        SplittableRandom random = new SplittableRandom(1);
        List<Message> messages = IntStream.range(0, 600)
                .mapToObj(index -> new Message(random.nextInt(256), 0, BYTES + random.nextInt(800_000) / 8 * 8, 0))
                .toList();
        Prediction prediction = new Predictor(design("hypercube network.nodes=256")).predict(Program.of(messages));

        for (ToLongFunction<Forecast> finish :
                List.<ToLongFunction<Forecast>>of(Forecast::finish, Forecast::linkCountFinish)) {
            long flits = 0;
            for (Forecast message : prediction.messages().stream()
                    .sorted(Comparator.comparingLong(finish))
                    .toList()) {
                flits += message.bytes() / 8;
                assertThat(finish.applyAsLong(message)).isGreaterThan(flits);
            }
        }
    }

    /** Every start and end in a large, crowded network shakes all of it, so the solver never catches up. */
    @Tag("slow")
    @Test
    void aSolverThatRunsOutOfVisitsSaysSo() {
        Predictor predictor = new Predictor(design("torus network.shape=16x16x16"));
        SplittableRandom random = new SplittableRandom(1);
        List<Message> crowd = IntStream.range(0, 10_000)
                .mapToObj(
                        index -> new Message(random.nextInt(4096), random.nextInt(4096), random.nextInt(4096, 8192), 0))
                .toList();

        assertThat(predictor.outlook(Program.of(crowd)).warning()).isPresent();
        assertThat(predictor.outlook(Program.of(between(0, 1, 2, 1))).warning()).isEmpty();
    }

    /** Two injections, two links and an ejection have 2, 1, 2, 3 and 3 messages, of 1, 1, 1, 2 and 2 senders. */
    @Test
    void theEffortIsCounted() {
        Effort effort =
                new Predictor(design("mesh network.shape=3")).effort(between(2, 0, 1, 0, 2, 0), new Effort(99, 99));

        assertThat(effort).isEqualTo(new Effort(11, 17));
        assertThat(effort.timesWithin(new Effort(33, 50))).isEqualTo(2);
    }

    @Test
    void aHugeIncastIsKnownToBeSlow() {
        NetworkDesign design = design("hypercube network.nodes=32768");
        List<Message> incast = IntStream.range(0, 32_768)
                .mapToObj(rank -> new Message(rank, 0, 8, 0))
                .toList();

        assertThat(new PlacementSearch(design, Program.of(incast)).isSlow()).isTrue();
        assertThat(new Predictor(design).isSlowOn(Program.of(incast))).isFalse();
        assertThat(new Predictor(design)
                        .isSlowOn(Program.of(Collections.nCopies(4, incast).stream()
                                .flatMap(List::stream)
                                .toList())))
                .isTrue();
    }

    @Test
    void errorsCountFromEachMessagesStart() {
        long[] predicted = {1110, 1100, 1050, 1125, 1300};
        List<Forecast> forecasts = LongStream.of(predicted)
                .mapToObj(finish -> new Forecast(0, 1, 8, 1000, finish, 1010, null, 1100, 1, null))
                .toList();
        Accuracy.Pair pair = new Accuracy.Pair(
                new Prediction(1300, 1100, List.of(), forecasts),
                new Simulated(1000, 1400, Collections.nCopies(5, 1000L), List.of(1100L, 1100L, 1100L, 1100L, 1400L)));

        assertThat(Accuracy.ofPredictor(List.of(pair))).isEqualTo(new Accuracy(0.25, 0.5, 0.5, 0.4, 0.2, -0.25));
        assertThat(Accuracy.ofLinkCounting(List.of(pair))).isEqualTo(new Accuracy(0, 0.75, 0.75, 0.8, 0.2, -0.75));
    }

    @Test
    void fortyEightScenariosInARowAreOfEveryKind() {
        assertThat(LongStream.range(-5, 43)
                        .mapToObj(Scenario::of)
                        .map(each -> List.of(each.network(), each.arbiter(), each.pattern(), each.sizes())))
                .doesNotHaveDuplicates();
    }

    @Test
    void theCornersReachEveryTestedValueAndNoScenarioIsWarnedOf() {
        List<Scenario> scenarios =
                LongStream.rangeClosed(1, 100).mapToObj(Scenario::atCorner).toList();
        List<Corner> corners = scenarios.stream()
                .map(scenario -> scenario.corner().orElseThrow())
                .toList();

        assertThat(scenarios).extracting(Scenario::network).contains(Scenario.Network.values());
        assertThat(corners).extracting(Corner::vcs).containsAll(Corner.VCS);
        assertThat(corners).extracting(Corner::bufferFlits).containsAll(Corner.BUFFER_FLITS);
        assertThat(corners).extracting(Corner::packetFlits).containsAll(Corner.PACKET_FLITS);
        assertThat(corners).extracting(Corner::linkLatency).containsAll(Corner.LATENCIES);
        assertThat(corners).anyMatch(Corner::cutThrough).anyMatch(Corner::ordered);
        assertThat(scenarios)
                .allMatch(scenario -> Coverage.warning(scenario.design()).isEmpty());
    }
}
