package weft.program.collective;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import weft.design.Designs;
import weft.files.Spelling;
import weft.predict.Simulated;
import weft.program.Program;
import weft.setup.NetworkDesign;
import weft.study.Plan;
import weft.study.PredictionCheck;
import weft.study.Progress;
import weft.study.Studies;

/** Moves real data by each algorithm's transfers, and checks that every rank ends up with every contribution once. */
class CollectivesTest {
    /** For each rank and block, the ranks whose contributions it holds. One that is there twice has been added twice. */
    private record Data(List<List<List<Integer>>> held) {
        static Data before(Operation operation, int ranks, int root) {
            return new Data(IntStream.range(0, ranks)
                    .<List<List<Integer>>>mapToObj(rank -> IntStream.range(0, ranks)
                            .mapToObj(block -> switch (operation) {
                                case ALLGATHER, GATHER -> block == rank;
                                case BROADCAST, SCATTER -> rank == root;
                                default -> true;
                            })
                            .map(has -> has ? List.of(rank) : List.<Integer>of())
                            .collect(Collectors.toCollection(ArrayList::new)))
                    .toList());
        }

        List<List<Integer>> read(Transfer transfer) {
            return IntStream.range(0, transfer.blocks())
                    .mapToObj(index -> held.get(transfer.source()).get((transfer.firstBlock() + index) % held.size()))
                    .toList();
        }

        /** Unless it gets the result of a reduction, a rank must not be sent a block that it has. */
        void write(Transfer transfer, List<List<Integer>> load, boolean mayReplace) {
            List<List<Integer>> own = held.get(transfer.destination());
            for (int index = 0; index < load.size(); index++) {
                int block = (transfer.firstBlock() + index) % held.size();
                assertThat(load.get(index)).as("what %s carries", transfer).isNotEmpty();
                assertThat(mayReplace || own.get(block).isEmpty())
                        .as("%s is news", transfer)
                        .isTrue();
                own.set(
                        block,
                        Stream.concat(
                                        load.get(index).stream(),
                                        transfer.combines() ? own.get(block).stream() : Stream.empty())
                                .sorted()
                                .toList());
            }
        }

        /** A dissemination barrier may hear of a rank twice, which does no harm, since it sums nothing. */
        void check(Operation operation, int root, boolean mayRepeat) {
            int ranks = held.size();
            List<Integer> all = IntStream.range(0, ranks).boxed().toList();
            for (int rank = 0; rank < ranks; rank++) {
                for (int block = 0; block < ranks; block++) {
                    Optional<List<Integer>> expected = switch (operation) {
                        case ALLREDUCE, BARRIER -> Optional.of(all);
                        case REDUCE -> when(rank == root, all);
                        case REDUCE_SCATTER -> when(rank == block, all);
                        case SCAN -> Optional.of(all.subList(0, rank + 1));
                        case ALLGATHER -> Optional.of(List.of(block));
                        case GATHER -> when(rank == root, List.of(block));
                        case BROADCAST -> Optional.of(List.of(root));
                        case SCATTER -> when(rank == block, List.of(root));
                        case ALL_TO_ALL -> when(rank == block, all);
                    };
                    if (expected.isPresent()) {
                        List<Integer> found = held.get(rank).get(block);
                        assertThat(mayRepeat ? found.stream().distinct().toList() : found)
                                .as("block %d of rank %d of %d", block, rank, ranks)
                                .isEqualTo(expected.get());
                    }
                }
            }
        }

        private static Optional<List<Integer>> when(boolean matters, List<Integer> contributions) {
            return matters ? Optional.of(contributions) : Optional.empty();
        }
    }

    /** A transfer reads its source at one time, and writes its destination at a later one. Ties go by rounds, and reads first. */
    private static void replay(Call call, IntToLongFunction reads, IntToLongFunction writes) {
        List<Transfer> transfers = transfers(call);
        Operation operation = call.operation();
        Data data = Data.before(operation, call.ranks(), call.root());
        boolean mayReplace = !Set.of(Operation.ALLGATHER, Operation.GATHER, Operation.BROADCAST, Operation.SCATTER)
                .contains(operation);
        Map<Integer, List<List<Integer>>> loads = new HashMap<>();
        IntStream.range(0, 2 * transfers.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(
                                step -> (step % 2 == 0 ? reads : writes).applyAsLong(step / 2))
                        .thenComparing(step -> transfers.get(step / 2).round())
                        .thenComparing(step -> step % 2))
                .forEachOrdered(step -> {
                    Transfer transfer = transfers.get(step / 2);
                    if (step % 2 == 0) {
                        loads.put(step / 2, data.read(transfer));
                    } else {
                        data.write(collected(operation, transfer), loads.get(step / 2), mayReplace);
                    }
                });
        data.check(operation, call.root(), call.schedule() == Schedule.DISSEMINATION);
    }

    /** In an all-to-all, a rank keeps what each other sends it. */
    private static Transfer collected(Operation operation, Transfer sent) {
        return operation != Operation.ALL_TO_ALL
                ? sent
                : new Transfer(sent.round(), sent.source(), sent.destination(), sent.firstBlock(), sent.blocks(), true);
    }

    private static List<Transfer> transfers(Call call) {
        List<Transfer> transfers = new ArrayList<>();
        call.transfers(transfers::add);
        return transfers;
    }

    @ParameterizedTest
    @CsvSource({"3, 9, 2", "3, 10, 3", "5, 18, 2", "12, 12, 1", "100, 7, 1"})
    void disseminationReachesEveryRankInTheRoundsOfItsRadix(int radix, int ranks, int rounds) {
        Call call = new Call(Operation.BARRIER, Schedule.DISSEMINATION, ranks, 0, Blocks.ofVector(0, ranks), radix);
        List<Transfer> transfers = transfers(call);

        assertThat(transfers.stream().map(Transfer::round).distinct()).hasSize(rounds);
        replay(
                call,
                index -> transfers.get(index).round(),
                index -> transfers.get(index).round());
    }

    @ParameterizedTest
    @EnumSource(Operation.class)
    void everyScheduleGivesTheRightResultForAnyNumberOfRanks(Operation operation) {
        boolean rooted = Set.of(Operation.BROADCAST, Operation.REDUCE, Operation.GATHER, Operation.SCATTER)
                .contains(operation);
        for (Schedule schedule : operation.schedules()) {
            IntStream.concat(IntStream.rangeClosed(1, 18), IntStream.of(31, 33))
                    .filter(ranks -> operation.allows(schedule, ranks))
                    .forEach(ranks -> {
                        Call call =
                                new Call(operation, schedule, ranks, rooted ? ranks / 3 : 0, Blocks.ofVector(0, ranks));
                        List<Transfer> transfers = transfers(call);
                        assertThat(transfers).isSortedAccordingTo(Comparator.comparingInt(Transfer::round));
                        replay(
                                call,
                                index -> transfers.get(index).round(),
                                index -> transfers.get(index).round());
                    });
        }
    }

    /**
     * Here the twin's own times decide what a message carries, so a send that starts too early loses a contribution. A rank keeps what
     * it sends in a round apart from what it receives in that round, as a library's buffers do.
     */
    @ParameterizedTest
    @CsvSource({"allreduce, 1100", "allgather, 100", "broadcast, 1100", "barrier, 0"})
    void theResultIsRightWithTheTimesOfTheTwin(String pattern, long bytes) {
        Operation operation = Spelling.parse(Operation.class, pattern).orElseThrow();
        Studies studies = new Studies();
        for (Schedule schedule : operation.schedules()) {
            NetworkDesign design = Designs.network(
                    "mesh",
                    List.of(
                            "network.shape=4x3",
                            "router.vcs=2",
                            "traffic.ranks=11",
                            "traffic.pattern=" + pattern,
                            "traffic.schedule=" + Spelling.of(schedule),
                            "traffic.message_bytes=" + bytes));
            Program program = design.senders().program(1).orElseThrow();
            Simulated twin = PredictionCheck.run(studies.of(design), design, Plan.of(program), Progress.NONE);
            Call call = new Call(operation, schedule, 11, 0, Blocks.ofVector(0, 11));
            List<Transfer> transfers = transfers(call);

            assertThat(program.messages())
                    .map(message -> List.of(message.source(), message.destination(), message.bytes()))
                    .isEqualTo(transfers.stream()
                            .map(sent -> List.of(
                                    sent.source(), sent.destination(), 100L * sent.blocks() * Long.signum(bytes)))
                            .toList());
            replay(
                    call,
                    twin.starts()::get,
                    index -> IntStream.range(0, transfers.size())
                            .filter(own -> transfers.get(own).source()
                                            == transfers.get(index).destination()
                                    && transfers.get(own).round()
                                            <= transfers.get(index).round())
                            .mapToLong(twin.starts()::get)
                            .reduce(twin.finishes().get(index), Math::max));
        }
    }

    @Test
    void aVectorIsCutEvenlyAndBlocksMayWrap() {
        Blocks blocks = Blocks.ofVector(11, 4);

        assertThat(IntStream.range(0, 4)
                        .mapToObj(first -> blocks.bytes(new Transfer(0, 0, 1, first, 2, false))
                                .orElseThrow()))
                .containsExactly(6L, 6L, 5L, 5L);
    }
}
