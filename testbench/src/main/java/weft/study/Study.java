package weft.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import weft.design.NetworkDesign;
import weft.drive.Driver;
import weft.error.BadInputException;
import weft.fabric.Fabric;
import weft.sim.ArrayModel;
import weft.traffic.Workload;
import weft.twin.lazy.CompiledArray;

/** A network compiled for measurements. Any number of them may run at once, on designs with the same hardware. */
public final class Study {
    private static final long MOST_FLITS = 2_000_000_000L;

    private final Fabric fabric;
    private final CompiledArray twin;

    /** Proves the design free of deadlock, and refuses one that cannot fit in memory. */
    public Study(NetworkDesign design) {
        this(design.build());
    }

    Study(Fabric fabric) {
        this.fabric = fabric;
        this.twin = new CompiledArray(fabric.array());
        if (runsThatFit() < 1) {
            throw new BadInputException("simulating " + fabric.topology().name() + " needs about " + (bytes() >> 20)
                    + " MiB, but Java may use only " + (Runtime.getRuntime().maxMemory() >> 20)
                    + ". Use smaller buffers or fewer nodes, or allow more with WEFT_JAVA_OPTS=-Xmx.");
        }
    }

    /** Fails if a plan cannot run on a design. It builds nothing. */
    public static void validate(NetworkDesign design, Plan plan) {
        if (plan.messages().isEmpty()) {
            design.requirePatternApplies();
        }
        double flits = plan.messages().stream()
                .mapToDouble(message -> message.flits(design.router().flitBits()))
                .sum();
        if (flits > MOST_FLITS) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "the messages make %,.0f flits, which would take hours; the limit is %,d. Shrink them, as with --scale %s.",
                    flits,
                    MOST_FLITS,
                    new BigDecimal(2e6 / flits, new MathContext(1)).toPlainString()));
        }
    }

    /** How many runs the heap can hold at once. */
    public long runsThatFit() {
        return Runtime.getRuntime().maxMemory() / bytes();
    }

    public Outcome run(NetworkDesign design, Plan plan, Progress progress, Optional<Waveform> waveform) {
        validate(design, plan);
        ArrayModel model = twin.start();
        Optional<Waveform.Writer> writer = waveform.map(wanted -> wanted.open(fabric, model));
        Function<Workload, Driver> drivers = workload -> {
            Driver driver = new Driver(fabric, model, workload, Driver.Pacing.EAGER);
            writer.ifPresent(driver::observe);
            return driver;
        };
        try {
            return plan.messages().isEmpty()
                    ? new LoadRun(design, plan, drivers, progress).run()
                    : new MessageRun(design, plan.messages()).run(drivers, progress);
        } finally {
            writer.ifPresent(Waveform.Writer::close);
        }
    }

    /** The twin's state, the sources and statistics, and room for the collector. */
    private long bytes() {
        return (twin.bytes() + 600L * fabric.topology().nodes()) * 3 / 2;
    }
}
