package weft.claims;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import weft.design.NetworkDesign;
import weft.design.Settings;
import weft.design.Spelling;
import weft.design.TomlFile;
import weft.design.Value;
import weft.error.BadInputException;
import weft.study.Execution;
import weft.study.Plan;
import weft.study.Study;
import weft.traffic.Message;

/**
 * A claim file, as read.
 *
 * @param statement the claim in words
 * @param designs by name, with the claim's overrides
 * @param shown metrics that are reported, but not judged
 * @param lines for comparison only: by name, the factor of a value that is proportional to the range's
 * @param assumptions the author's own
 */
record Claim(
        String name,
        String statement,
        Map<String, Settings> designs,
        Metric metric,
        List<Metric> shown,
        Optional<Search> search,
        Criterion criterion,
        Optional<Range> range,
        Map<String, Double> lines,
        int seeds,
        Optional<Long> warmup,
        Optional<Long> cycles,
        List<String> assumptions) {

    /** From a file, or else a built-in claim. With {@code full}, its range includes the large runs. */
    static Claim load(String fileOrName, boolean full) {
        Path file = Path.of(fileOrName);
        Optional<BuiltInClaim> builtIn = Spelling.parse(BuiltInClaim.class, fileOrName);
        if (builtIn.isPresent() && !Files.isRegularFile(file)) {
            String name = Spelling.of(builtIn.get());
            String source = "built-in claim " + name;
            return new ClaimReader(new Keys(TomlFile.parse(builtIn.get().text(), source), source), Optional.empty())
                    .read(name, full);
        }
        if (!Files.exists(file)) {
            throw new BadInputException(fileOrName + " is neither a file nor a built-in claim ("
                    + String.join(", ", BuiltInClaim.names()) + ")");
        }
        return new ClaimReader(new Keys(TomlFile.read(file), fileOrName), Optional.of(file.resolveSibling("")))
                .read(FilenameUtils.getBaseName(fileOrName), full);
    }

    /** What is measured of each design, in words. */
    String quantity() {
        return search.map(smallest -> "the smallest " + smallest.key() + " that keeps "
                        + Numerals.percent(smallest.keeps()) + " of its best " + metric.name())
                .orElse(metric.name());
    }

    /** The names of all that is reported but not judged. */
    List<String> shownNames() {
        return Stream.concat(
                        search.map(smallest -> smallest.peakName(metric)).stream(),
                        shown.stream().map(Metric::name))
                .toList();
    }

    /** The metric that is judged, and those that are shown. */
    List<Metric> metrics() {
        return Stream.concat(Stream.of(metric), shown.stream()).toList();
    }

    /** A claim about a network's graph alone builds nothing, so the network may be of any size. */
    boolean needsRuns() {
        return !metrics().stream().allMatch(Metric::isOfGraph);
    }

    /** Where it is tested. */
    List<Range.Step> steps() {
        return range.map(Range::steps).orElse(List.of(Range.Step.ONLY));
    }

    /** One of its designs, at a step of its range and with further overrides. */
    NetworkDesign design(String name, Range.Step step, List<Value> more) {
        Settings base = requireNonNull(designs.get(name));
        return NetworkDesign.of(
                range.map(over -> over.apply(step, name, base)).orElse(base).with(more));
    }

    Plan plan(NetworkDesign design, long seed) {
        List<Message> messages = design.senders().collectiveMessages(seed);
        return new Plan(seed, warmup, cycles, messages, new Execution(Optional.empty(), 1))
                .skipping(design.senders().messagesSkipped(messages));
    }

    /** The worst that its figure could be. */
    double worstFigure() {
        return search.isEmpty() && metric.moreIsBetter() ? 0 : Double.POSITIVE_INFINITY;
    }

    /** As {@link #design}, but it also fails if that cannot be run, or cannot give the metrics. */
    @CanIgnoreReturnValue
    NetworkDesign validDesign(String variant, Range.Step step, List<Value> more) {
        NetworkDesign design = design(variant, step, more);
        for (Metric wanted : metrics()) {
            wanted.obstacle(design).ifPresent(need -> {
                throw new BadInputException(name + ": the metric " + wanted.name() + " needs " + need
                        + ", which the design " + variant + " does not have");
            });
        }
        if (needsRuns()) {
            Study.validate(design, plan(design, 0));
        }
        return design;
    }

    /** Not every value between two valid ones is valid: a hypercube's nodes, for one. */
    boolean isValid(String variant, Range.Step step, List<Value> more) {
        try {
            validDesign(variant, step, more);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }
}
