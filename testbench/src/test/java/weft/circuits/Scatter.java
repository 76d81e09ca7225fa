package weft.circuits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import weft.netlist.CellArray;

/** A few cells among many places, so that they lie in different lanes and blocks, with their sockets linked at random. */
final class Scatter implements CellArray.Wiring {
    private record End(int cell, int socket) {}

    private static final End LOOSE = new End(NONE, NONE);

    private final int places;
    private final Set<Integer> built = new TreeSet<>();
    private final Map<End, End> links = new HashMap<>();

    Scatter(Dice dice, int cells, int places, int sockets) {
        this.places = places;
        while (built.size() < cells) {
            built.add(dice.below(places));
        }
        List<End> free = new ArrayList<>();
        for (int cell : built) {
            for (int socket = 0; socket < sockets; socket++) {
                free.add(new End(cell, socket));
            }
        }
        while (free.size() > 2) {
            End one = free.remove(dice.below(free.size()));
            End other = free.remove(dice.below(free.size()));
            links.put(one, other);
            links.put(other, one);
        }
    }

    @Override
    public int cells() {
        return places;
    }

    @Override
    public boolean has(int cell) {
        return built.contains(cell);
    }

    @Override
    public int peer(int cell, int socket) {
        return links.getOrDefault(new End(cell, socket), LOOSE).cell();
    }

    @Override
    public int peerSocket(int cell, int socket) {
        return links.getOrDefault(new End(cell, socket), LOOSE).socket();
    }
}
