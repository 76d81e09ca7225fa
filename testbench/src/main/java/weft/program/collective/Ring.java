package weft.program.collective;

/** Collectives in which each rank sends only to the next. They take many rounds, but no rank sends more than it must. */
record Ring(int ranks, Transfer.Sink sink) {
    /** After P − 1 rounds, rank r has the whole sum of block r. */
    void reduceScatter() {
        pass(0, 1, true);
    }

    /** In each of P − 1 rounds, a rank passes on the block that it got last. */
    void allgather() {
        pass(0, 0, false);
    }

    void allreduce() {
        reduceScatter();
        pass(ranks - 1, 0, false);
    }

    /** The blocks follow each other from rank 0 to the last, a round apart. */
    void broadcast() {
        for (int round = 0; round < 2 * ranks - 2; round++) {
            for (int rank = Math.max(0, round - ranks + 1); rank <= Math.min(round, ranks - 2); rank++) {
                sink.add(new Transfer(round, rank, rank + 1, round - rank, 1, false));
            }
        }
    }

    /** A token goes round to collect everyone, and then round again to release them. */
    void barrier() {
        for (int round = 0; round < 2 * ranks - 2; round++) {
            sink.add(new Transfer(round, round % ranks, (round + 1) % ranks, 0, ranks, round < ranks - 1));
        }
    }

    /** In step s, rank r sends block r − s − lag. */
    private void pass(int firstRound, int lag, boolean combines) {
        for (int step = 0; step < ranks - 1; step++) {
            for (int rank = 0; rank < ranks; rank++) {
                int block = Math.floorMod(rank - step - lag, ranks);
                sink.add(new Transfer(firstRound + step, rank, (rank + 1) % ranks, block, 1, combines));
            }
        }
    }
}
