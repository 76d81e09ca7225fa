package weft.twin.sliced;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Signal;
import weft.netlist.Storage;
import weft.sim.model.ArrayModel;
import weft.sim.model.Model;
import weft.twin.scalar.Layout;
import weft.twin.scalar.Program;

/** One run of a network on the bit-sliced engine. All blocks step, on any threads; only then do the links carry. */
final class SlicedArray implements ArrayModel {
    /** Fewer blocks for each thread take less time than waking it. */
    private static final int LEAST_BLOCKS_A_THREAD = 8;

    private final SlicedNetwork network;
    private final Block[] blocks;
    private final List<Worker> workers;
    private final @Nullable ForkJoinPool pool;
    private final Program scalarOutputs;

    private final long[] showingScratch;

    SlicedArray(SlicedNetwork network, int threads) {
        this.network = network;
        blocks = IntStream.range(0, network.blocks).mapToObj(network::newBlock).toArray(Block[]::new);
        workers = Stream.generate(() -> new Worker(network))
                .limit(Math.max(1, Math.min(threads, blocks.length / LEAST_BLOCKS_A_THREAD)))
                .toList();
        pool = workers.size() == 1 ? null : new ForkJoinPool(workers.size() - 1);
        scalarOutputs = network.scalarOutputs.fork();

        showingScratch = new long[network.showing.scratchWords()];
        for (CellArray.Tie tie : network.array.ties()) {
            Probe input = port(tie.input());
            network.array.cells().forEach(cell -> input.set(cell, tie.valueAt().applyAsLong(cell)));
        }
        network.array.tables().forEach(this::load);
        IntStream.range(0, blocks.length).forEach(this::pull);
    }

    private void load(CellArray.Table table) {
        Storage rom = network.flat.ram(table.rom()).storage();
        List<Probe> words = IntStream.range(0, rom.depth())
                .mapToObj(address -> word(rom, address))
                .toList();
        network.array.cells().forEach(cell -> {
            List<BigInteger> contents = table.contentsAt().apply(cell);
            for (int address = 0; address < contents.size(); address++) {
                for (int part = 0; part < words.get(address).words(); part++) {
                    words.get(address)
                            .set(
                                    cell,
                                    part,
                                    contents.get(address)
                                            .shiftRight(part * Long.SIZE)
                                            .longValue());
                }
            }
        });
    }

    @Override
    public Optional<Model.Failure> step(boolean reset) {
        AtomicInteger nextBlock = new AtomicInteger();
        onEveryWorker(index -> {
            for (int block = nextBlock.getAndIncrement(); block < blocks.length; block = nextBlock.getAndIncrement()) {
                blocks[block].changed = false;
                if (blocks[block].awake || reset) {
                    workers.get(index).step(blocks[block], reset);
                }
            }
        });
        onEveryWorker(index -> {
            for (int block = index * blocks.length / workers.size();
                    block < (index + 1) * blocks.length / workers.size();
                    block++) {
                pull(block);
            }
        });
        SortedMap<Integer, Model.Failure> failures = new TreeMap<>();
        for (Worker worker : workers) {
            failures.putAll(worker.failures);
            worker.failures.clear();
        }
        return failures.values().stream().findFirst();
    }

    private void onEveryWorker(IntConsumer task) {
        List<ForkJoinTask<?>> others = new ArrayList<>();
        for (int worker = 1; pool != null && worker < workers.size(); worker++) {
            int index = worker;
            others.add(pool.submit(() -> task.accept(index)));
        }
        task.accept(0);
        others.forEach(ForkJoinTask::join);
    }

    private void pull(int block) {
        if (network.links.pull(block, blocks)) {
            blocks[block].disturb();
        }
    }

    @Override
    public boolean isAsleep() {
        for (Block block : blocks) {
            if (block.awake) {
                return false;
            }
        }
        return true;
    }

    @CanIgnoreReturnValue
    private long[] shown(Block block) {
        if (!block.settled) {
            network.showing.stages().get(0).run(block.planes, showingScratch, block.shown.words, 0);
            Bytes.transpose(block.shown.words, network.shownGroups);
            block.settled = true;
        }
        return block.shown.words;
    }

    private void settleOutputs(Block block, int cell) {
        if ((block.settledLanes >>> cell & 1) == 0) {
            shown(block);
            scalarOutputs.run(block.data, block.shown, 1L << cell);
            block.settledLanes |= 1L << cell;
        }
    }

    @Override
    public Supplier<BitSet> watch(Signal output) {
        Probe probe = port(output);
        long[] raised = new long[blocks.length];
        return () -> {
            for (int index = 0; index < blocks.length; index++) {
                Block block = blocks[index];
                if (probe instanceof PlaneProbe planes) {
                    raised[index] = planes.planesOf(block)[planes.indices[0]] & block.live;
                    continue;
                }
                raised[index] = 0;
                for (long left = block.live; left != 0; left &= left - 1) {
                    raised[index] |=
                            Long.lowestOneBit(left) * probe.get(block.firstCell + Long.numberOfTrailingZeros(left));
                }
            }
            return BitSet.valueOf(raised);
        };
    }

    /** Reads 64 cells at once, if the marks are control, as a chip's usually are. */
    @Override
    public Consumer<Flits> watchLinks(List<Signal> flits, List<Signal> heads) {
        Places places = network.places;
        if (!Stream.concat(flits.stream(), heads.stream())
                .map(network.flat::valueOf)
                .allMatch(places::hasPlanes)) {
            return ArrayModel.super.watchLinks(flits, heads);
        }
        int[] flitPlanes = flits.stream()
                .map(network.flat::valueOf)
                .mapToInt(places::plane)
                .toArray();
        int[] headPlanes = heads.stream()
                .map(network.flat::valueOf)
                .mapToInt(places::plane)
                .toArray();
        return listener -> {
            for (Block block : blocks) {
                for (int socket = 0; socket < flitPlanes.length; socket++) {
                    long sending = block.planes[flitPlanes[socket]] & block.live;
                    if (sending != 0) {
                        listener.sent(socket, block.firstCell, sending, sending & block.planes[headPlanes[socket]]);
                    }
                }
            }
        };
    }

    @Override
    public Probe port(Signal port) {
        return probe(network.flat.valueOf(port));
    }

    @Override
    public Map<String, Probe> registers() {
        Map<String, Probe> probes = new LinkedHashMap<>();
        network.flat.registers().forEach(register -> probes.put(register.path(), probe(register.leaf())));
        return probes;
    }

    @Override
    public BigInteger read(int cell, String memory, int address) {
        return word(network.flat.ram(memory).storage(), address).bits(cell);
    }

    private Probe word(Storage storage, int address) {
        Places places = network.places;
        return places.layout.has(storage)
                ? new DataProbe(places.layout.bank(storage).at(address), false)
                : statePlanes(places.plane(storage, address), storage.width());
    }

    private Probe probe(Expr value) {
        int[] shownBits = network.shownBits.get(value);
        Layout.Slot output = network.outputSlots.get(value);
        if (shownBits != null || output != null) {
            return output != null ? new DataProbe(output, true) : new PlaneProbe(requireNonNull(shownBits), true);
        }
        return network.places.hasPlanes(value)
                ? statePlanes(network.places.plane(value), value.width())
                : new DataProbe(network.places.layout.slot(value), false);
    }

    private Probe statePlanes(int first, int width) {
        return new PlaneProbe(IntStream.range(first, first + width).toArray(), false);
    }

    private final class PlaneProbe implements Probe {
        private final int[] indices;
        private final boolean computed;

        PlaneProbe(int[] indices, boolean computed) {
            this.indices = indices;
            this.computed = computed;
        }

        long[] planesOf(Block block) {
            return computed ? shown(block) : block.planes;
        }

        @Override
        public int width() {
            return indices.length;
        }

        @Override
        public long get(int cell, int word) {
            long[] planes = planesOf(blocks[cell / Long.SIZE]);
            long value = 0;
            for (int bit = word * Long.SIZE; bit < Math.min(indices.length, (word + 1) * Long.SIZE); bit++) {
                value |= (planes[indices[bit]] >>> cell & 1) << bit;
            }
            return value;
        }

        @Override
        public void set(int cell, int word, long value) {
            Block block = blocks[cell / Long.SIZE];
            for (int bit = word * Long.SIZE; bit < Math.min(indices.length, (word + 1) * Long.SIZE); bit++) {
                if (((block.planes[indices[bit]] >>> cell ^ value >>> bit) & 1) != 0) {
                    block.planes[indices[bit]] ^= 1L << cell;
                    block.disturb();
                }
            }
        }
    }

    private final class DataProbe implements Probe {
        private final Layout.Slot slot;
        private final boolean computed;

        DataProbe(Layout.Slot slot, boolean computed) {
            this.slot = slot;
            this.computed = computed;
        }

        @Override
        public int width() {
            return slot.width();
        }

        @Override
        public long get(int cell, int word) {
            Block block = blocks[cell / Long.SIZE];
            if (computed) {
                settleOutputs(block, cell);
            }
            return slot.extract(block.data[Block.index(slot.wordAt(word), cell)], word);
        }

        @Override
        public void set(int cell, int word, long value) {
            Block block = blocks[cell / Long.SIZE];
            int index = Block.index(slot.wordAt(word), cell);
            long difference = slot.difference(block.data[index], word, value);
            if (difference != 0) {
                block.data[index] ^= difference;
                block.disturb();
            }
        }
    }
}
