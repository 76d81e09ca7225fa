package weft.study;

import java.util.List;
import java.util.Optional;
import weft.design.Designs;
import weft.program.Message;
import weft.program.Program;
import weft.setup.NetworkDesign;
import weft.twin.array.ArrayEngine;

/** Runs designs for the tests of NICs, injectors and barrier units. Equal hardware is compiled once. */
final class Runner {

    private static final Studies STUDIES = new Studies();
    private static final Execution LAZY = new Execution(Optional.of(ArrayEngine.LAZY), 1);

    private Runner() {}

    /** A built-in design or a file, with overrides that stand between spaces. */
    static NetworkDesign design(String name, String overrides) {
        return Designs.network(name, List.of(overrides.strip().split(" +")));
    }

    /** Runs the design's own collective. */
    static Outcome run(NetworkDesign design) {
        return run(design, design.senders().program(1), 0);
    }

    static Outcome run(NetworkDesign design, List<Message> messages) {
        return run(design, Optional.of(Program.of(messages)), 0);
    }

    /** Measures the design's pattern for some cycles, after as many of warm-up. */
    static Outcome measure(NetworkDesign design, long cycles) {
        return run(design, Optional.empty(), cycles);
    }

    static long finish(Outcome outcome) {
        return outcome.measurement().ofMessages().orElseThrow().finishCycle();
    }

    private static Outcome run(NetworkDesign design, Optional<Program> program, long cycles) {
        Optional<Long> length = Optional.of(cycles).filter(given -> given > 0);
        return STUDIES.of(design)
                .run(design, new Plan(1, length, length, program, LAZY), Progress.NONE, Optional.empty());
    }
}
