package weft.program.collective;

/**
 * A barrier for any number of ranks, in as few rounds as its radix allows. In round r each rank sends to those that are 1 to
 * radix − 1 times radix^r further on, so that afterwards it has heard from the radix^(r + 1) − 1 ranks before it.
 */
record Dissemination(int ranks, int radix, Transfer.Sink sink) {

    void barrier() {
        int round = 0;
        for (long stride = 1; stride < ranks; stride *= radix) {
            for (long distance = stride; distance < Math.min(ranks, stride * radix); distance += stride) {
                for (int rank = 0; rank < ranks; rank++) {
                    sink.add(new Transfer(round, rank, (int) ((rank + distance) % ranks), 0, ranks, true));
                }
            }
            round++;
        }
    }
}
