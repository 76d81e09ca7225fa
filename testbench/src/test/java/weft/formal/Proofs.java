package weft.formal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import weft.hdl.Circuit;
import weft.hdl.Component;

/** Proves small components, to a depth of 4. */
final class Proofs {
    private Proofs() {}

    static Bench bench(Component<?> component) {
        return Bench.of(Circuit.elaborate(component));
    }

    static List<Finding> of(Component<?> component) {
        Bench bench = bench(component);
        return of(bench, bench.verilog().files());
    }

    static List<Finding> of(Bench bench, Map<String, String> rtl) {
        try (Prover prover = new Prover(bench, rtl, Duration.ofHours(1))) {
            return prover.run(4, stage -> {});
        }
    }

    static List<String> namesOf(Finding.Result result, List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.result() == result)
                .map(finding -> finding.property().name())
                .toList();
    }
}
