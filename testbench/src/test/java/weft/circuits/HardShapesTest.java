package weft.circuits;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.drive.Lockstep;
import weft.hdl.Circuit;
import weft.netlist.CellArray;
import weft.netlist.Expr;
import weft.netlist.Logic;
import weft.netlist.Netlist;
import weft.netlist.Signal;
import weft.sim.Engine;
import weft.sim.model.ArrayModel;
import weft.sim.model.CompiledArray;
import weft.sim.model.Model;
import weft.twin.Twin;
import weft.twin.array.ArrayEngine;

/** Circuits that are hard on the twin, in ways that random circuits seldom are. */
class HardShapesTest {
    /** In this router, a node under a branch comes before the node that the branch tests, in the order of operands. */
    @Test
    void aRouterOfATorusWithASideOfTwoEqualsTheInterpreter() {
        Netlist netlist =
                Circuit.elaborate(new Router(RouterParams.torus(2, 3))).netlist();
        Model reference = Engine.interpreter().load(netlist);
        Model twin = Twin.engine().load(netlist);
        Dice dice = new Dice(1);
        for (int cycle = 0; cycle < 300; cycle++) {
            for (Signal input : netlist.top().signals(Signal.Kind.INPUT)) {
                BigInteger value = dice.bits(input.width());
                List.of(reference, twin).forEach(model -> model.poke(input, value));
            }
            for (Signal output : netlist.top().signals(Signal.Kind.OUTPUT)) {
                assertThat(twin.peek(output))
                        .as("%s in cycle %d", output.name(), cycle)
                        .isEqualTo(reference.peek(output));
            }
            boolean reset = cycle % 10 == 9;
            assertThat(twin.step(reset)).isEqualTo(reference.step(reset));
        }
    }

    /** Each gate of this chain negates an input and is needed again much later, which makes its code the longest. */
    @Test
    void aLongPriorityChainFitsTheMethodsOfPlaneCode() {
        Sketch sketch = new Sketch();
        List<Expr> unclaimed = new ArrayList<>(List.of(sketch.input(1)));
        for (Expr request : Stream.generate(() -> sketch.input(1)).limit(1000).toList()) {
            unclaimed.add(0, Logic.and(unclaimed.get(0), Logic.not(request)));
        }
        unclaimed.forEach(sketch::output);
        CellArray array = sketch.array(new Scatter(new Dice(1), 1, 1, 0));
        ArrayModel model = ArrayEngine.BIT_SLICED.compile(array).start(1);
        List<Signal> inputs = array.cell().top().signals(Signal.Kind.INPUT);
        model.port(inputs.get(0)).set(0, 1);
        model.port(inputs.get(700)).set(0, 1);
        List<Signal> outputs = array.cell().top().signals(Signal.Kind.OUTPUT);
        assertThat(outputs.stream().filter(output -> model.port(output).get(0) == 1))
                .containsExactlyElementsOf(outputs.subList(outputs.size() - 700, outputs.size()));
    }

    /**
     * A lazy cell gets its state when it first wakes or is read. So each run here is read only at its end, and compared with
     * one that the interpreter follows throughout.
     */
    @Test
    void cellsThatHaveNeverWokenJoinAFloodWithTheRightState() {
        Sketch sketch = new Sketch();
        List<Expr> sent = Stream.generate(() -> sketch.register(8, Optional.of(Logic.constant(1, 8))))
                .limit(3)
                .toList();
        Expr flood = sketch.input(8);
        for (Expr register : sent) {
            flood = Logic.or(flood, sketch.socket(List.of(register)).get(0));
        }
        for (Expr register : sent) {
            sketch.load(register, flood);
        }
        CellArray array = sketch.array(new Scatter(new Dice(1), 40, 40, sketch.sockets()));
        Signal source = array.exposed().stream()
                .filter(port -> port.kind() == Signal.Kind.INPUT)
                .findFirst()
                .orElseThrow();
        CompiledArray compiled = ArrayEngine.LAZY.compile(array);
        for (int cycles = 1; cycles < 12; cycles++) {
            ArrayModel followed = compiled.start(1);
            ArrayModel unread = compiled.start(1);
            assertThat(unread.isAsleep()).isTrue();
            Referee referee = new Referee(
                    array,
                    followed,
                    array.cells().mapToObj(cell -> new Referee.Cell(0, cell)).toList());
            Lockstep both = new Lockstep(followed, unread);
            both.port(source).set(0, 6);
            for (int cycle = 0; cycle < cycles; cycle++) {
                assertThat(referee.step(cycle == 3)).isEqualTo(both.step(cycle == 3));
            }
            for (Signal port : array.cell().top().ports()) {
                assertThat(array.cells().mapToObj(unread.port(port)::bits).toList())
                        .isEqualTo(array.cells()
                                .mapToObj(followed.port(port)::bits)
                                .toList());
            }
        }
    }
}
