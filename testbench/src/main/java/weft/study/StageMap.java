package weft.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import weft.topology.Faults;
import weft.topology.Multistage;
import weft.topology.Topology;

/**
 * The load on each link of a multistage network, for a picture.
 *
 * @param stages of each switch
 */
public record StageMap(List<Integer> stages, List<Link> links) {

    /** One direction of a working link. */
    public record Link(int from, int to, int perMille) {}

    static StageMap of(Multistage network, Faults faults, Tally tally, long cycles) {
        List<Link> links = new ArrayList<>();
        for (int chip = 0; chip < network.routers(); chip++) {
            for (int port = 0; port < network.ports(); port++) {
                int next = faults.neighbour(network, chip, port);
                if (next != Topology.NONE) {
                    links.add(new Link(chip, next, (int) Math.round(1000.0 * tally.linkFlits(chip, port) / cycles)));
                }
            }
        }
        return new StageMap(
                IntStream.range(0, network.routers())
                        .map(network::stage)
                        .boxed()
                        .toList(),
                links);
    }
}
