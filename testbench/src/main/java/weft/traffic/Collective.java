package weft.traffic;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import weft.files.Spelling;
import weft.program.collective.Operation;
import weft.program.collective.Schedule;

/**
 * Built-in traffic that ends, as a design asks for it. {@link Exchanges} and {@link Kernels} turn it into a program.
 *
 * @param repeats how often it is carried out: the calls of a collective, the steps of a halo exchange, or each rank's requests
 * @param senders for an incast, how many nodes send, unless all the others do
 * @param grid for a kind that has ranks, the sides of their grid, or only their number; empty for a rank on each working node
 * @param computeCycles for a kind that has ranks, the computing after each step, or for each request
 * @param radix that of the schedule {@link Schedule#DISSEMINATION}
 */
public record Collective(
        Kind kind,
        Schedule schedule,
        int repeats,
        OptionalInt senders,
        List<Integer> grid,
        long computeCycles,
        int radix) {
    public enum Kind {
        /** Some nodes, picked by the seed, all send to one. */
        INCAST,
        /** Each node sends to every other, in the rounds of a schedule. */
        ALL_TO_ALL,
        ALLREDUCE,
        ALLGATHER,
        BROADCAST,
        BARRIER,
        /** The ranks of a periodic grid exchange messages with their neighbours, and compute. */
        HALO,
        /** Each rank asks others, picked by the seed, and waits for their replies. */
        REQUEST_REPLY;

        /** Whether its messages wait for each other in such a way that none can be skipped. Such a kind runs on ranks. */
        public boolean hasRanks() {
            return this != INCAST && this != ALL_TO_ALL;
        }

        /** The collective operation that it is, if it is one. */
        public Optional<Operation> operation() {
            return Spelling.parse(Operation.class, name());
        }

        /** Its schedules, whether or not a topology allows them. */
        public List<Schedule> schedules() {
            return this == ALL_TO_ALL
                    ? List.of(Schedule.DIRECT, Schedule.SHIFT, Schedule.PAIRWISE, Schedule.METACUBE)
                    : operation().map(Operation::schedules).orElse(List.of());
        }

        /** Whether the seed has a say in it. */
        boolean isRandom() {
            return this == INCAST || this == REQUEST_REPLY;
        }
    }

    Collective scheduled(Schedule other) {
        return new Collective(kind, other, repeats, senders, grid, computeCycles, radix);
    }

    /** How many ranks take part, among some working nodes. */
    public int ranks(int nodes) {
        return grid.isEmpty() ? nodes : grid.stream().reduce(1, Math::multiplyExact);
    }

    /** The messages of an incast or an all-to-all, if every pair of some nodes has a path. */
    public double size(int nodes) {
        return (double) repeats * (kind == Kind.INCAST ? senders.orElse(nodes - 1) : nodes * (nodes - 1.0));
    }
}
