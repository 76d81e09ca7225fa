package weft.study;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.files.Json;
import weft.program.RankTimeline;

/**
 * A measurement, with the detail that only a report shows.
 *
 * @param nic absent without NICs
 * @param routes absent in a direct network
 * @param reliable absent without reliable links
 * @param omissions absent until the study, or the reader of an old point, adds them
 * @param saturation absent unless the plan asked for it
 * @param timeline absent for a pattern at a load, and in a point that an earlier release saved
 * @param warnings what makes the figures doubtful
 * @param tooShort whether one of those is that the run cannot even tell whether its load is sustained
 */
public record Outcome(
        Measurement measurement,
        @Nullable NicFigures nic,
        @Nullable RouteFigures routes,
        @Nullable ReliableFigures reliable,
        @Nullable Omissions omissions,
        @Nullable Saturation saturation,
        @Nullable RankTimeline timeline,
        List<Bin> latencyBins,
        LinkMap links,
        List<String> warnings,
        boolean tooShort) {

    Outcome(
            Measurement measurement,
            @Nullable NicFigures nic,
            @Nullable RouteFigures routes,
            List<Bin> latencyBins,
            LinkMap links,
            List<String> warnings,
            boolean tooShort) {
        this(measurement, nic, routes, null, null, null, null, latencyBins, links, warnings, tooShort);
    }

    /** This outcome, with what faults kept out of its run and a warning of that. */
    public Outcome leavingOut(Omissions omitted) {
        return new Outcome(
                        measurement,
                        nic,
                        routes,
                        reliable,
                        omitted,
                        saturation,
                        timeline,
                        latencyBins,
                        links,
                        warnings,
                        tooShort)
                .warning(omitted.warnings());
    }

    /** This outcome, with further warnings. */
    public Outcome warning(List<String> more) {
        List<String> all = Stream.concat(warnings.stream(), more.stream()).toList();
        return new Outcome(
                measurement, nic, routes, reliable, omissions, saturation, timeline, latencyBins, links, all, tooShort);
    }

    Outcome with(Saturation found) {
        return new Outcome(
                measurement, nic, routes, reliable, omissions, found, timeline, latencyBins, links, warnings, tooShort);
    }

    Outcome with(ReliableFigures counted) {
        return new Outcome(
                measurement,
                nic,
                routes,
                counted,
                omissions,
                saturation,
                timeline,
                latencyBins,
                links,
                warnings,
                tooShort);
    }

    Outcome with(RankTimeline ranks) {
        return new Outcome(
                measurement,
                nic,
                routes,
                reliable,
                omissions,
                saturation,
                ranks,
                latencyBins,
                links,
                warnings,
                tooShort);
    }

    /** The JSON of {@code simulate}. */
    public JsonObject fields() {
        return Json.merged(measurement, omissions, saturation, nic, routes, reliable);
    }

    /** The measured packets with a latency from {@code from} to {@code to}, both included. */
    public record Bin(long from, long to, long packets) {}
}
