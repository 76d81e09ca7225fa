package weft.setup;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import weft.chip.nic.NicParams;
import weft.traffic.HostModel;

/** What results rest on besides the hardware, in words. Reports show it apart from what was measured. */
public final class Assumptions {

    private Assumptions() {}

    /** Where the designs differ in a delay, it is given as a range. */
    public static List<String> of(Collection<NetworkDesign> designs) {
        List<NetworkDesign> hosted =
                designs.stream().filter(design -> design.nic().isPresent()).toList();
        if (hosted.isEmpty()) {
            return List.of();
        }
        List<String> assumed = new ArrayList<>();
        assumed.add("a host acts " + times(hosted, HostModel::latency)
                + " after a completion or a request, however many there are");
        assumed.add("a host's memory moves a word a cycle each way, without delay");
        if (!with(NicParams.FlowControl.SOFTWARE, hosted).isEmpty()) {
            assumed.add(
                    "software: each message asks for its own buffer, one at a time; a host gives no credits in advance");
            assumed.add(
                    "software: a host grants in order of arrival, and refills once half its pool or less is unreserved");
        }
        List<NetworkDesign> retrying = with(NicParams.FlowControl.RNR, hosted);
        if (!retrying.isEmpty()) {
            assumed.add("rnr: a refused message is sent again after " + times(retrying, HostModel::retryDelay)
                    + ", as often as it takes");
        }
        return List.copyOf(assumed);
    }

    private static List<NetworkDesign> with(NicParams.FlowControl kind, List<NetworkDesign> designs) {
        return designs.stream()
                .filter(design -> design.nic().orElseThrow().params().flowControl() == kind)
                .toList();
    }

    private static String times(List<NetworkDesign> designs, ToIntFunction<HostModel> delay) {
        ToDoubleFunction<NetworkDesign> cycles =
                design -> delay.applyAsInt(design.hosts().orElseThrow());
        return span(designs, cycles, value -> String.format(Locale.ROOT, "%,.0f", value)) + " cycles ("
                + span(
                        designs,
                        design -> cycles.applyAsDouble(design) / design.clockMhz(),
                        value -> new BigDecimal(value, new MathContext(2))
                                .stripTrailingZeros()
                                .toPlainString())
                + " us at " + clock(designs) + ")";
    }

    /** The clock that turns cycles into times, such as "312.5 MHz". Where the designs differ in it, it is a range. */
    public static String clock(List<NetworkDesign> designs) {
        return span(
                        designs,
                        NetworkDesign::clockMhz,
                        mhz -> BigDecimal.valueOf(mhz).stripTrailingZeros().toPlainString())
                + " MHz";
    }

    private static String span(
            List<NetworkDesign> designs, ToDoubleFunction<NetworkDesign> value, DoubleFunction<String> text) {
        double[] sorted = designs.stream().mapToDouble(value).sorted().toArray();
        return DoubleStream.of(sorted[0], sorted[sorted.length - 1])
                .mapToObj(text)
                .distinct()
                .collect(joining(" to "));
    }
}
