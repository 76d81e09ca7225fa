package weft.study;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.files.Json;

/**
 * A measurement, with the detail that only a report shows.
 *
 * @param nic absent without NICs
 * @param routes absent in a direct network
 * @param warnings what makes the figures doubtful
 * @param tooShort whether one of those is that the run cannot tell what the steady state is
 */
public record Outcome(
        Measurement measurement,
        @Nullable NicFigures nic,
        @Nullable RouteFigures routes,
        List<Bin> latencyBins,
        LinkMap links,
        List<String> warnings,
        boolean tooShort) {

    /** The JSON of {@code simulate}. */
    public JsonObject fields() {
        JsonObject fields = Json.GSON.toJsonTree(measurement).getAsJsonObject();
        Stream.of(nic, routes)
                .filter(Objects::nonNull)
                .forEach(more ->
                        Json.GSON.toJsonTree(more).getAsJsonObject().asMap().forEach(fields::add));
        return fields;
    }
    /** The measured packets with a latency from {@code from} to {@code to}, both included. */
    public record Bin(long from, long to, long packets) {}
}
