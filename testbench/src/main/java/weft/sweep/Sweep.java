package weft.sweep;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import weft.design.NetworkDesign;
import weft.design.Settings;
import weft.error.BadInputException;
import weft.error.RunFailedException;
import weft.files.Version;
import weft.sim.CheckFailedException;
import weft.study.Outcome;
import weft.study.Plan;
import weft.study.Progress;
import weft.study.Studies;
import weft.study.Study;

/** Measures every combination of some values, saving each point as it ends and skipping those that are saved. */
public final class Sweep {

    /** A point that is yet to be measured. */
    private record Job(int index, NetworkDesign design, Plan plan, PointStore.Inputs inputs) {}

    private final PointStore store;

    private final List<Point> points = new ArrayList<>();
    private final List<Job> jobs = new ArrayList<>();
    private final Studies studies = new Studies();
    private final List<NetworkDesign> designs = new ArrayList<>();

    /**
     * Validates every point and reads the saved ones. If no point is valid, fails with the first one's error.
     *
     * @param plans what to run on a design, with a seed
     */
    public Sweep(
            Settings base,
            List<Variation> variations,
            long seed,
            BiFunction<NetworkDesign, Long, Plan> plans,
            Path folder,
            Consumer<String> warnings) {
        this.store = new PointStore(folder);

        Set<String> fileNames = new HashSet<>();
        for (Map<String, String> values : Variation.combinations(variations)) {
            long pointSeed =
                    values.containsKey(Variation.SEED) ? seed(requireNonNull(values.get(Variation.SEED))) : seed;
            Settings settings = base.with(
                    values.entrySet().stream()
                            .filter(value -> !value.getKey().equals(Variation.SEED))
                            .map(Object::toString)
                            .toList(),
                    "--vary");
            Job job;
            try {
                NetworkDesign design = NetworkDesign.of(settings);
                Plan plan = plans.apply(design, pointSeed);
                Study.validate(design, plan);
                job = new Job(points.size(), design, plan, PointStore.Inputs.of(design, plan));
            } catch (BadInputException e) {
                points.add(new Point(values, pointSeed, null, Version.NUMBER, e, false));
                continue;
            }
            designs.add(job.design());
            fileNames.add(job.inputs().fileName());
            Optional<PointStore.Saved> saved = store.load(job.inputs(), warnings);
            points.add(new Point(
                    values,
                    pointSeed,
                    saved.map(PointStore.Saved::outcome).orElse(null),
                    saved.map(PointStore.Saved::weft).orElse(Version.NUMBER),
                    null,
                    saved.isPresent()));
            if (saved.isEmpty()) {
                jobs.add(job);
            }
        }
        if (fileNames.isEmpty()) {
            throw requireNonNull(points.get(0).failure());
        }
        long others = store.countOthers(fileNames);
        if (others > 0) {
            warnings.accept(folder + " also holds " + others
                    + " saved points of another design or range; they are kept, but not used");
        }
        if (points.stream().anyMatch(point -> !point.weft().equals(Version.NUMBER))) {
            warnings.accept("some saved points were measured by another version of Weft; results.csv gives each one's");
        }
    }

    /** The networks that are measured. */
    public String title() {
        List<String> networks = designs.stream()
                .map(design -> design.topology().name())
                .distinct()
                .toList();
        return networks.size() <= 3 ? String.join(", ", networks) : networks.size() + " networks";
    }

    /** Those of the valid points. */
    public List<NetworkDesign> designs() {
        return Collections.unmodifiableList(designs);
    }

    /** Returns all the points, in order. */
    public List<Point> run(int threads, Progress progress) {
        store.create();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<Point> ended = new ExecutorCompletionService<>(pool);
            IdentityHashMap<Future<Point>, Job> running = new IdentityHashMap<>();
            jobs.forEach(job -> {
                Point pending = points.get(job.index());
                running.put(ended.submit(() -> measure(job, pending)), job);
            });
            for (int done = 0; done < jobs.size(); done++) {
                progress.update(done, jobs.size());
                Future<Point> next = ended.take();
                points.set(requireNonNull(running.get(next)).index(), next.get());
            }
            return List.copyOf(points);
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the sweep was interrupted", e);
        } finally {
            pool.shutdownNow();
        }
    }

    private Point measure(Job job, Point pending) {
        Outcome outcome;
        try {
            outcome = studies.of(job.design()).run(job.design(), job.plan(), Progress.NONE, Optional.empty());
        } catch (BadInputException | RunFailedException | CheckFailedException e) {
            return new Point(pending.values(), pending.seed(), null, Version.NUMBER, e, false);
        } catch (OutOfMemoryError e) {
            return new Point(
                    pending.values(),
                    pending.seed(),
                    null,
                    Version.NUMBER,
                    new BadInputException("out of memory; try fewer --jobs", e),
                    false);
        }
        store.save(job.inputs(), outcome);
        return new Point(pending.values(), pending.seed(), outcome, Version.NUMBER, null, false);
    }

    private static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "--vary " + Variation.SEED + ": a seed must be a whole number, but is " + text, e);
        }
    }
}
