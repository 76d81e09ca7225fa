package weft.circuits;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Expr;
import weft.netlist.Logic;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.netlist.SourceLine;
import weft.netlist.Statement;
import weft.netlist.Storage;

/** Builds a netlist of one module without the language, so that a generator decides the exact shape of each expression. */
final class Sketch {
    private static final SourceLine LINE = new SourceLine("Sketch.java", 1);

    private final List<Signal> signals = new ArrayList<>();
    private final List<Definition.Ram> rams = new ArrayList<>();
    private final Map<String, List<BigInteger>> roms = new HashMap<>();
    private final List<Statement> body = new ArrayList<>();
    private final List<CellArray.Socket> sockets = new ArrayList<>();

    Expr input(int width) {
        return declare(Signal.Kind.INPUT, width, null).leaf();
    }

    /** Each register is an output too, so that no wrong value goes unseen. */
    Expr register(int width, Optional<Expr> reset) {
        Expr register = declare(Signal.Kind.REGISTER, width, reset.orElse(null)).leaf();
        output(register);
        return register;
    }

    void output(Expr value) {
        driven(value);
    }

    void load(Expr register, Expr next) {
        body.add(new Statement.Assign(register, next, LINE));
    }

    Storage memory(int width, int depth) {
        Storage storage = new Storage(width, depth);
        rams.add(new Definition.Ram("memory" + rams.size(), storage, false, false));
        return storage;
    }

    Storage rom(List<Expr> words) {
        Storage storage = new Storage(words.get(0).width(), words.size());
        String name = "rom" + rams.size();
        roms.put(name, words.stream().map(Expr::value).toList());
        rams.add(new Definition.Ram(name, storage, true, false));
        return storage;
    }

    void write(Storage memory, Expr enable, Expr address, Expr data) {
        Statement write = new Statement.Write(memory, address, data, LINE);
        body.add(
                new Statement.Branch(null, List.of(new Statement.Branch.Arm(enable, List.of(write))), List.of(), LINE));
    }

    /** A check whose message shows a value. */
    void failIf(Expr broken, Expr shown) {
        body.add(new Statement.Check(
                Logic.not(broken),
                List.of("check " + body.size() + " saw ", ""),
                List.of(new Statement.Check.Shown(shown, false)),
                false,
                LINE));
    }

    /** Adds a socket that sends some registers, and returns the inputs on which it receives. */
    List<Expr> socket(List<Expr> registers) {
        List<Signal> receives = registers.stream()
                .map(register -> declare(Signal.Kind.INPUT, register.width(), null))
                .toList();
        sockets.add(new CellArray.Socket(registers.stream().map(this::driven).toList(), receives));
        return receives.stream().map(Signal::leaf).toList();
    }

    /** A network in which each cell is this circuit. */
    CellArray array(CellArray.Wiring wiring) {
        Definition top = new Definition(
                "sketch",
                new Definition.Origin("Sketch", List.of(), ""),
                new Definition.Members(signals, rams, List.of(), List.of(), Map.of(), Map.of()),
                body);
        return new CellArray(new Netlist(top, roms), wiring, sockets, List.of());
    }

    int sockets() {
        return sockets.size();
    }

    private Signal driven(Expr value) {
        Signal output = declare(Signal.Kind.OUTPUT, value.width(), null);
        body.add(new Statement.Assign(output.leaf(), value, LINE));
        return output;
    }

    private Signal declare(Signal.Kind kind, int width, @Nullable Expr reset) {
        String name = "signal" + signals.size();
        Signal signal = new Signal(name, name, kind, Logic.signal(width), reset, LINE);
        signals.add(signal);
        return signal;
    }
}
