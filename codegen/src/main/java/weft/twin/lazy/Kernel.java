package weft.twin.lazy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import weft.netlist.Expr;
import weft.netlist.Flat;
import weft.netlist.Logic;
import weft.netlist.Signal;
import weft.netlist.Statement;
import weft.sim.Model;

/** A circuit compiled once, to run on the states of any number of its instances. It belongs to one thread. */
final class Kernel {
    /** Told of each word that a clock edge changes. */
    interface Changes {
        void changed(int word, long value);
    }

    /** Where a failed check leaves its mark and its values. These places lie beyond the state. */
    private record Note(Flat.Check check, Layout.Slot failed, List<Layout.Slot> values) {}

    private record Reset(Layout.Slot slot, long value) {}

    private final Flat flat;
    private final Layout layout;
    private final Map<Signal, Layout.Slot> ports;
    private final List<Note> notes;
    private final List<Reset> resets;
    private final long[] initial;
    private final int noteEnd;
    private final Program edge;
    private final Program outputs;
    private final Log log;
    private List<Flat.Check> broken = List.of();
    private Optional<Model.Failure> failure = Optional.empty();

    /** Signals that the layout already has keep their places. */
    Kernel(Flat flat, Layout layout) {
        this.flat = flat;
        this.layout = layout;
        ports = new HashMap<>();
        notes = new ArrayList<>();
        resets = new ArrayList<>();
        flat.top().signals(Signal.Kind.INPUT).forEach(input -> layout.add(input.leaf()));
        flat.registers().forEach(register -> layout.add(register.leaf()));
        Effects settling = new Effects(layout);
        Map<Layout.Slot, Expr> computed = new LinkedHashMap<>();
        for (int index = 0; index < flat.ports().size(); index++) {
            Expr value = flat.ports().get(index);
            Layout.Slot slot = layout.has(value) ? layout.slot(value) : layout.allocate(value.width());
            ports.put(flat.top().ports().get(index), slot);
            if (!layout.has(value)) {
                computed.put(slot, value);
            }
        }
        flat.rams().forEach(ram -> layout.add(ram.storage()));
        initial = initialState(layout.align());
        computed.forEach((slot, value) -> settling.store(Logic.TRUE, slot, value));
        outputs = settling.compile();

        Effects clocked = new Effects(layout);
        flat.registers().forEach(clocked::register);
        flat.rams().forEach(clocked::memory);
        flat.checks().forEach(check -> note(check, clocked));
        noteEnd = layout.align();
        edge = clocked.compile();
        log = new Log(Math.max(outputs.effects(), edge.effects() + resets.size()));
    }

    private Kernel(Kernel compiled) {
        flat = compiled.flat;
        layout = compiled.layout;
        ports = compiled.ports;
        notes = compiled.notes;
        resets = compiled.resets;
        initial = compiled.initial;
        noteEnd = compiled.noteEnd;
        edge = compiled.edge.fork();
        outputs = compiled.outputs.fork();
        log = new Log(compiled.log.entries.length / 2);
    }

    /** The same code, for another thread. */
    Kernel fork() {
        return new Kernel(this);
    }

    private long[] initialState(int words) {
        long[] state = new long[words];
        for (Flat.Register register : flat.registers()) {
            Layout.Slot slot = layout.slot(register.leaf());
            slot.set(state, register.declared().initial());
            for (int part = 0; register.declared().reset() != null && part < slot.words(); part++) {
                resets.add(new Reset(slot.word(part), slot.get(state, part)));
            }
        }
        for (Flat.Ram ram : flat.rams()) {
            for (int address = 0; address < ram.contents().size(); address++) {
                layout.bank(ram.storage()).at(address).set(state, ram.contents().get(address));
            }
        }
        return state;
    }

    private void note(Flat.Check check, Effects clocked) {
        Note note = new Note(
                check,
                layout.allocate(1),
                check.values().stream()
                        .map(value -> layout.allocate(value.width()))
                        .toList());
        notes.add(note);
        clocked.store(check.broken(), note.failed(), Logic.TRUE);
        for (int index = 0; index < note.values().size(); index++) {
            clocked.store(
                    check.broken(), note.values().get(index), check.values().get(index));
        }
    }

    /** A state as at power-up, with its outputs not yet settled. */
    long[] newState() {
        return initial.clone();
    }

    int stateWords() {
        return initial.length;
    }

    int largestMethod() {
        return Math.max(edge.largestMethod(), outputs.largestMethod());
    }

    Layout.Slot port(Signal port) {
        return requireNonNull(ports.get(port));
    }

    /** Brings the outputs that are not registers up to date. */
    void settle(long[] state) {
        outputs.run(state, log);
        for (int index = 0; index < log.end; index += 2) {
            int word = log.word(index);
            state[word] ^= log.difference(index, state[word]);
        }
    }

    /** One clock edge. Returns whether it changed the state; see {@link #failure} for its checks. */
    boolean step(long[] state, boolean reset, Changes changes) {
        edge.run(state, log);
        if (reset) {
            resets.forEach(register -> log.add(register.slot(), register.value()));
        }
        boolean changed = false;
        boolean noted = false;
        for (int index = 0; index < log.end; index += 2) {
            int word = log.word(index);
            if (word >= state.length) {
                noted = true;
                continue;
            }
            long difference = log.difference(index, state[word]);
            if (difference != 0) {
                state[word] ^= difference;
                changes.changed(word, state[word]);
                changed = true;
            }
        }
        failure = noted && !reset ? readNotes() : Optional.empty();
        return changed;
    }

    /** The first check that failed at the last edge. */
    Optional<Model.Failure> failure() {
        return failure;
    }

    /** The checks that would fail at an edge now. */
    List<Flat.Check> wouldFail(long[] state) {
        edge.run(state, log);
        return readNotes().isPresent() ? broken : List.of();
    }

    private Optional<Model.Failure> readNotes() {
        int[] noted = IntStream.range(0, log.end / 2)
                .map(entry -> 2 * entry)
                .filter(index -> log.word(index) >= initial.length)
                .toArray();
        if (noted.length == 0) {
            return Optional.empty();
        }
        long[] words = new long[noteEnd];
        for (int index : noted) {
            words[log.word(index)] ^= log.difference(index, words[log.word(index)]);
        }
        List<Note> failed =
                notes.stream().filter(note -> note.failed().get(words, 0) != 0).toList();
        broken = failed.stream().map(Note::check).toList();
        Note first = failed.get(0);
        Statement.Check source = first.check().source();
        return Optional.of(new Model.Failure(
                first.check().instance(),
                source.line(),
                source.message(index -> first.values().get(index).get(words))));
    }
}
