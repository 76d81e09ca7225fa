package weft.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.cli.Weft;
import weft.error.ToolException;

/** What a sweep decides about Slurm without a cluster. */
class SlurmOptionsTest {
    private static SlurmOptions options(Map<String, String> environment, String... others) {
        return new SlurmOptions(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                1,
                Stream.of(others).map(SbatchOption::parse).toList(),
                environment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --sbatch hold                            | --sbatch needs --on slurm
            --on slurm --sbatch array=0-3            | --array would break the sweep
            --on slurm --sbatch --job-name=mine      | --job-name would break the sweep
            --on slurm --sbatch --job=mine           | --job-name would break the sweep
            --on slurm --sbatch=--output=log         | --output would break the sweep
            --on slurm --sbatch wait                 | --wait would break the sweep
            --on slurm --sbatch test-only            | sbatch would submit nothing
            --on slurm --sbatch -Jmine               | by its long name
            --on slurm --sbatch :                    | by its long name
            --on slurm --sbatch clusters=all         | needs their names
            --on slurm --sbatch clusters             | needs a value
            --on slurm --sbatch mem=2G --memory 1G   | set the same thing
            """)
    void whatWouldBreakTheSweepIsRefusedBeforeAnythingIsWritten(String options, String phrase, @TempDir Path folder) {
        Weft.run("sweep mesh --vary seed=1,2 " + options + " -o", folder).refused(2, phrase);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void optionsThatOnlyResembleRefusedOnesPassAndComeLast() {
        assertThat(options(Map.of(), "wait-all-nodes=1", "--cpus-per-task 4", "exclusive")
                        .arguments(2))
                .endsWith("--wait-all-nodes=1", "--cpus-per-task=4", "--exclusive");
    }

    @Test
    void twoOptionsInOneAndAWaitingSbatchAreRefused() {
        assertThatThrownBy(() -> options(Map.of(), "--qos=low --wait")).hasMessageContaining("takes one option");
        assertThatThrownBy(() -> options(Map.of("SBATCH_WAIT", "1"))).hasMessageContaining("Unset it");
    }

    @Test
    void anOptionNamesTheClustersBeforeTheVariablesDo() {
        Map<String, String> both = Map.of("SBATCH_CLUSTERS", "a", "SLURM_CLUSTERS", "b,c");
        assertThat(options(Map.of()).clusters()).isEmpty();
        assertThat(options(both).clusters()).containsExactly("b", "c");
        assertThat(options(both, "cluster=d").clusters()).isEqualTo(List.of("d"));
        assertThat(options(both, "cluster-constraint=big").clusters()).containsExactly("b", "c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AssocGrpSubmitJobsLimit",
                "AssocMaxSubmitJobLimit",
                "MaxSubmitJobsPerAccount",
                "QOSGrpSubmitJobsLimit",
                "QOSMaxSubmitJobPerUserLimit"
            })
    void everyLimitOnSubmissionsIsKnown(String limit) {
        assertThat(Slurm.limitReached(refusal(limit))).contains(limit);
    }

    @Test
    void aLimitThatWaitingCannotLiftIsAFailure() {
        assertThat(Slurm.limitReached(refusal("QOSMaxWallDurationPerJobLimit"))).isEmpty();
    }

    private static ToolException refusal(String reason) {
        return new ToolException(
                "sbatch: error: " + reason + "\nsbatch: error: Batch job submission failed: Job violates"
                        + " accounting/QOS policy (job submit limit, user's size and/or time limits)");
    }
}
