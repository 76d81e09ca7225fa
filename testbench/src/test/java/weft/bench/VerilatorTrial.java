package weft.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Runs each version of Verilator on the start of a script, and keeps the fastest running for the rest of it. */
final class VerilatorTrial implements AutoCloseable {
    /** The samples of the script that the trial uses up. */
    static final int ROUNDS = 3;

    private final List<Replay> replays = new ArrayList<>();
    private final Map<String, Rate> rates = new LinkedHashMap<>();
    private final int fastest;
    private final String version;

    VerilatorTrial(List<ProfiledBuild.Program> programs, Path folder, Script script) {
        List<Rate> found;
        try {
            for (ProfiledBuild.Program program : programs) {
                Replay replay = new Replay(program.file(), folder, script);
                replays.add(replay);
                replay.settle();
            }
            found = Rate.inTurns(ROUNDS, replays);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        IntStream.range(0, found.size())
                .forEach(index -> rates.put(programs.get(index).version(), found.get(index)));
        fastest = found.indexOf(
                found.stream().max(Comparator.comparingDouble(Rate::median)).orElseThrow());
        version = programs.get(fastest).version();
    }

    Replay winner() {
        return replays.get(fastest);
    }

    /** The winner's version. */
    String version() {
        return version;
    }

    Map<String, Rate> rates() {
        return rates;
    }

    @Override
    public void close() {
        replays.forEach(Replay::close);
    }
}
