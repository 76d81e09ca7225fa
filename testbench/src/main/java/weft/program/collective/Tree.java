package weft.program.collective;

/**
 * Collectives on a binomial tree with the root 0. If d is the lowest set bit of a rank's number, its parent is d below it, and its
 * subtree is the d ranks from itself on, as far as they exist. A way up or down the tree takes ⌈log₂ P⌉ rounds.
 */
record Tree(int ranks, Transfer.Sink sink) {
    /** Which blocks travel between a rank and its parent. */
    private enum Load {
        ALL,
        OF_THE_SUBTREE,
        OF_THE_OTHERS
    }

    void reduce() {
        up(Load.ALL);
    }

    void gather() {
        up(Load.OF_THE_SUBTREE);
    }

    void broadcast() {
        down(Load.ALL);
    }

    void scatter() {
        down(Load.OF_THE_SUBTREE);
    }

    void allreduce() {
        reduce();
        broadcast();
    }

    void allgather() {
        gather();
        down(Load.OF_THE_OTHERS);
    }

    private int height() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(ranks - 1);
    }

    private void up(Load load) {
        for (int level = 0; level < height(); level++) {
            for (int child = 1 << level; child < ranks; child += 2 << level) {
                add(level, child, child - (1 << level), load, load == Load.ALL);
            }
        }
    }

    /** The rounds of the way down follow those of the way up. */
    private void down(Load load) {
        for (int level = height() - 1; level >= 0; level--) {
            for (int child = 1 << level; child < ranks; child += 2 << level) {
                add(2 * height() - 1 - level, child - (1 << level), child, load, false);
            }
        }
    }

    private void add(int round, int source, int destination, Load load, boolean combines) {
        int child = Math.max(source, destination);
        int subtree = Math.min(Integer.lowestOneBit(child), ranks - child);
        sink.add(
                switch (load) {
                    case ALL -> new Transfer(round, source, destination, 0, ranks, combines);
                    case OF_THE_SUBTREE -> new Transfer(round, source, destination, child, subtree, combines);
                    case OF_THE_OTHERS ->
                        new Transfer(round, source, destination, (child + subtree) % ranks, ranks - subtree, combines);
                });
    }
}
