package weft.claims;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import weft.design.NetworkDesign;
import weft.design.Value;
import weft.study.Execution;
import weft.study.Plan;
import weft.study.Progress;
import weft.study.Studies;

/** Measures claims' designs on the twin, several runs at once. */
public final class Runs implements AutoCloseable {

    private final Studies studies = new Studies();
    private final ExecutorService pool;
    private final long firstSeed;

    public Runs(int jobs, long firstSeed) {
        this.pool = Executors.newFixedThreadPool(jobs);
        this.firstSeed = firstSeed;
    }

    /** Starts on one design at one step, with each seed. */
    List<Future<Sample>> start(Claim claim, String design, Range.Step step) {
        return LongStream.range(0, claim.seeds())
                .mapToObj(offset -> pool.submit(() -> {
                    Function<List<Value>, Sample> run =
                            more -> run(claim, claim.design(design, step, more), firstSeed + offset);
                    return claim.search()
                            .map(search -> search.find(value -> run.apply(search.setting(value))))
                            .orElseGet(() -> run.apply(List.of()));
                }))
                .toList();
    }

    static Plan plan(Claim claim, NetworkDesign design, long seed) {
        return new Plan(
                seed,
                claim.warmup(),
                claim.cycles(),
                design.collectiveMessages(seed),
                new Execution(Optional.empty(), 1));
    }

    private Sample run(Claim claim, NetworkDesign design, long seed) {
        return claim.metric()
                .in(studies.of(design).run(design, plan(claim, design, seed), Progress.NONE, Optional.empty()));
    }

    /** Fails as the run did. */
    static Sample await(Future<Sample> run) {
        try {
            return run.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the runs were interrupted", e);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
