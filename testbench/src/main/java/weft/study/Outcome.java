package weft.study;

import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.files.Json;

/**
 * A measurement, with the detail that only a report shows.
 *
 * @param nic absent without NICs
 * @param warnings what makes the figures doubtful
 */
public record Outcome(
        Measurement measurement,
        @Nullable NicFigures nic,
        List<Bin> latencyBins,
        LinkMap links,
        List<String> warnings) {

    /** The JSON of {@code simulate}. */
    public JsonObject fields() {
        JsonObject fields = Json.GSON.toJsonTree(measurement).getAsJsonObject();
        if (nic != null) {
            Json.GSON.toJsonTree(nic).getAsJsonObject().asMap().forEach(fields::add);
        }
        return fields;
    }
    /** The measured packets with a latency from {@code from} to {@code to}, both included. */
    public record Bin(long from, long to, long packets) {}
}
