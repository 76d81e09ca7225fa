package weft.twin.sliced;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import weft.sim.model.Model;
import weft.twin.scalar.Log;

/** Takes blocks through a clock edge. It holds all that is written meanwhile, apart from the block, so each thread has one. */
final class Worker {

    /** The failed check of the lowest cell since this was last cleared. */
    final SortedMap<Integer, Model.Failure> failures = new TreeMap<>();

    private final SlicedNetwork network;
    private final EdgeCompiler.Edge edge;
    private final Job[] jobs;
    private final PlaneWrite[] writes;
    private final long[] scratch;
    private final Log log;

    /** For each run of a job that logged something, its lane and the end of its entries in the log. */
    private final int[] lanes;

    private final int[] ends;
    private int runs;

    Worker(SlicedNetwork network) {
        this.network = network;
        edge = network.edge;
        jobs = edge.jobs().stream().map(Job::fork).toArray(Job[]::new);
        writes = edge.writes().toArray(PlaneWrite[]::new);
        scratch = new long[edge.planes().scratchWords()];
        log = new Log(
                edge.arguments(),
                Long.SIZE
                        * (Arrays.stream(jobs)
                                        .mapToInt(job -> job.program.entries())
                                        .sum()
                                + network.powerUp.resetEntries()));
        lanes = new int[Long.SIZE * (jobs.length + 1)];
        ends = new int[lanes.length];
    }

    void step(Block block, boolean reset) {
        long[] planes = block.planes;
        edge.planes().stages().get(0).run(planes, scratch, log.words, 0);
        Arrays.fill(log.words, 0, edge.handedBackTo(), 0);
        Arrays.fill(block.sending, 0);
        boolean changed = runJobs(block, reset);
        changed |= commit(block, reset);
        edge.planes().stages().get(1).run(planes, scratch, log.words, 0);

        for (PlaneWrite write : writes) {
            changed |= (write.apply(log.words, planes) & block.live) != 0;
        }
        int first = network.places.inputPlanes;
        int count = network.places.signalPlanes - first;
        block.changed = changed || reset || changesPlanes(block, first, count);
        network.links.noteChanges(block, log.words, edge.next() - first);
        System.arraycopy(log.words, edge.next(), planes, first, count);
        if (reset) {
            Arrays.fill(block.signalling, block.live);
            network.places.reset(planes);
        }
        block.awake = false;
        if (block.changed) {
            block.disturb();
        }
    }

    /** A lane without a cell runs the gates too, but no jobs, so it may never come to rest. It must not keep its block awake. */
    private boolean changesPlanes(Block block, int first, int count) {
        for (int plane = 0; plane < count; plane++) {
            if (((block.planes[first + plane] ^ log.words[edge.next() + plane]) & block.live) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a job may have changed data without the log. */
    private boolean runJobs(Block block, boolean reset) {
        log.clear();
        runs = 0;
        boolean changed = false;
        for (Job job : jobs) {
            long mask = log.words[job.mask] & block.live;
            if (mask != 0) {
                changed |= job.atOnce;
                runJob(block, job, mask);
            }
        }
        for (long left = reset ? block.live : 0; left != 0; left &= left - 1) {
            network.powerUp.logReset(log);
            endRun(Long.numberOfTrailingZeros(left));
        }
        return changed;
    }

    private void runJob(Block block, Job job, long mask) {
        Bytes.transpose(log.words, job.groups);
        for (int word : job.sends) {
            block.sending[word] |= mask;
        }
        if (job.program.entries() == 0) {
            job.program.run(block.data, log, mask);
            return;
        }
        for (long left = mask; left != 0; left &= left - 1) {
            int start = log.end();
            job.program.run(block.data, log, Long.lowestOneBit(left));
            if (log.end() != start) {
                endRun(Long.numberOfTrailingZeros(left));
            }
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
            for (; index < ends[run]; index += 2) {
                int word = log.word(index);
                if (word < block.data.length / Long.SIZE) {
                    long difference = log.difference(index, block.data[Block.index(word, lane)]);
                    block.data[Block.index(word, lane)] ^= difference;
                    changed |= difference;
                    if (word < block.sending.length && difference != 0) {
                        block.sending[word] |= 1L << lane;
                    }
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
                edge.notes().read(log, stretches).values().iterator().next().below(network.array.cellName(cell)));
    }
}
