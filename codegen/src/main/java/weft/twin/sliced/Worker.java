package weft.twin.sliced;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import weft.sim.Model;
import weft.twin.scalar.Effects;
import weft.twin.scalar.LinkWords;
import weft.twin.scalar.Log;
import weft.twin.scalar.Program;

/** Takes blocks through a clock edge. It holds all that is written meanwhile, apart from the block, so each thread has one. */
final class Worker {
    private static final int WORDS_IN_A_CACHE_LINE = 8;

    final LinkWords.Mail mail;

    /** The failed check of the lowest cell since this was last cleared. */
    final SortedMap<Integer, Model.Failure> failures = new TreeMap<>();

    private final SlicedNetwork network;
    private final EdgeCompiler.Edge edge;
    private final Program[] jobs;
    private final int[] masks;
    private final int[][] sends;
    private final long[] scratch;
    private final Log log;

    /** For each run of a job that logged something, its lane and the end of its entries in the log. */
    private final int[] lanes;

    private final int[] ends;
    private int runs;

    Worker(SlicedNetwork network) {
        this.network = network;
        edge = network.edge;
        mail = network.places.links.new Mail();
        jobs = edge.jobs().stream().map(job -> job.program().fork()).toArray(Program[]::new);
        masks = edge.jobs().stream().mapToInt(EdgeCompiler.Job::mask).toArray();
        sends = edge.jobs().stream()
                .map(job -> job.sends().stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        scratch = new long[edge.planes().scratchWords()];
        log = new Log(
                edge.arguments(),
                Long.SIZE * (Arrays.stream(jobs).mapToInt(Program::effects).sum() + network.powerUp.resetEntries()));
        lanes = new int[Long.SIZE * (jobs.length + 1)];
        ends = new int[lanes.length];
    }

    void step(Block block, boolean reset) {
        long[] planes = block.planes;
        edge.planes().stages().get(0).run(planes, scratch, log.words, 0);
        Arrays.fill(log.words, 0, edge.handedBackTo(), 0);
        boolean dataChanged = runJobs(block, reset);
        dataChanged |= commit(block, reset);
        edge.planes().stages().get(1).run(planes, scratch, log.words, 0);

        int inputs = network.places.inputPlanes;
        int count = planes.length - inputs;
        block.changed =
                reset || !Arrays.equals(planes, inputs, planes.length, log.words, edge.next(), edge.next() + count);
        System.arraycopy(log.words, edge.next(), planes, inputs, count);
        if (reset) {
            network.places.reset(planes);
        }
        block.awake = false;
        if (block.changed || dataChanged) {
            block.disturb();
        }
    }

    /** Returns whether a job may have changed data without the log. */
    private boolean runJobs(Block block, boolean reset) {
        log.clear();
        runs = 0;
        prefetch(block);
        boolean changed = false;
        for (int job = 0; job < jobs.length; job++) {
            long mask = log.words[masks[job]] & block.live;
            if (mask != 0) {
                changed |= edge.jobs().get(job).atOnce();
                runJob(block, jobs[job], mask, sends[job]);
            }
        }
        for (long left = reset ? block.live : 0; left != 0; left &= left - 1) {
            network.powerUp.logReset(log);
            endRun(Long.numberOfTrailingZeros(left));
        }
        return changed;
    }

    /** Reads each cache line of the busy lanes' signals. These misses overlap, which those within jobs hardly do. */
    private void prefetch(Block block) {
        long busy = 0;
        for (int mask : masks) {
            busy |= log.words[mask];
        }
        long sum = 0;
        for (long left = busy & block.live; left != 0; left &= left - 1) {
            long[] data = block.data[Long.numberOfTrailingZeros(left)];
            for (int word = 0; word < network.places.signalWords; word += WORDS_IN_A_CACHE_LINE) {
                sum += data[word];
            }
        }
        // Any use will do that keeps the compiler from dropping the reads.
        log.words[Effects.LANE] = sum;
    }

    private void runJob(Block block, Program job, long mask, int[] sent) {
        for (long left = mask; left != 0; left &= left - 1) {
            int lane = Long.numberOfTrailingZeros(left);
            int start = log.end();
            log.words[Effects.LANE] = lane;
            job.run(block.data[lane], log);
            if (log.end() != start) {
                endRun(lane);
            }
        }
        for (int word : sent) {
            mail.postAll(block.firstCell, block.data, mask, word);
        }
    }

    private void endRun(int lane) {
        lanes[runs] = lane;
        ends[runs++] = log.end();
    }

    /** Returns whether any data changed or any check failed. */
    private boolean commit(Block block, boolean reset) {

        long changed = 0;
        long failed = 0;
        int index = edge.arguments();
        for (int run = 0; run < runs; run++) {
            int lane = lanes[run];
            long[] data = block.data[lane];
            for (; index < ends[run]; index += 2) {
                int word = log.word(index);
                if (word < data.length) {
                    long difference = log.difference(index, data[word]);
                    data[word] ^= difference;
                    changed |= difference;
                    mail.post(block.firstCell + lane, word, data[word]);
                } else {
                    failed |= 1L << lane;
                }
            }
        }
        if (failed != 0 && !reset) {
            noteFailure(block, Long.numberOfTrailingZeros(failed));
        }
        return (changed | failed) != 0;
    }

    private void noteFailure(Block block, int lane) {
        int[] stretches = IntStream.range(0, runs)
                .filter(run -> lanes[run] == lane)
                .flatMap(run -> IntStream.of(run == 0 ? edge.arguments() : ends[run - 1], ends[run]))
                .toArray();
        int cell = block.firstCell + lane;
        failures.put(
                cell,
                edge.notes().read(log, stretches).values().iterator().next().below("node_" + cell));
    }
}
