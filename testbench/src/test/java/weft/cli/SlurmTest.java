package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slurm")
class SlurmTest {
    private static final String SMALL = "sweep mesh --json --set network.shape=2 router.vcs=1 router.flit_bits=8";
    private static final String UNFINISHED = "PENDING,RUNNING,COMPLETING";

    @TempDir
    static Path home;

    private static Cluster cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void startCluster() throws Exception {
        cluster = new Cluster(home);
        cluster.start();
    }

    @AfterAll
    static void stopCluster() throws InterruptedException {
        cluster.stop();
    }

    private ProcessBuilder onSlurm(Path output, Object... words) {
        ProcessBuilder sweep = cluster.client(Weft.process(List.of(), words));
        sweep.command().addAll(List.of("--on", "slurm", "-o", output.toString()));
        sweep.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        return sweep;
    }

    /** Those that Slurm has ever had, since it forgets none for some minutes. */
    private static int tasksSoFar() throws Exception {
        return cluster.tasks("all", "%i").size();
    }

    @Test
    void morePointsThanAnArrayHoldsGiveTheLocalResults() throws Exception {
        Path messages = Files.writeString(
                folder.resolve("m.csv"), "id,source,destination,bytes,after,delay\na,0,2,100,,\n,3,1,64,a,5\n");
        String sweep =
                "sweep torus --json --set network.shape=4 router.flit_bits=8 --vary router.vcs=0,1,2 traffic.packet_flits=2,5 --messages";
        Path remote = folder.resolve("it's 100%a $HOME");
        int before = tasksSoFar();

        Weft there = Weft.finish(onSlurm(remote, sweep, messages));
        Weft here = Weft.run(sweep, messages, "-o", folder.resolve("local"));

        assertThat(tasksSoFar() - before).isEqualTo(4).isGreaterThan(Cluster.MAX_ARRAY_SIZE);
        assertThat(there.exit()).as(there.err()).isEqualTo(here.exit());
        assertThat(there.json().get("points")).isEqualTo(here.json().get("points"));
        assertThat(remote.resolve("results.csv")).hasSameBinaryContentAs(folder.resolve("local/results.csv"));
        assertThat(remote.resolve("slurm")).doesNotExist();
    }

    @Test
    void aUsersClassTravelsWithItsTasks() throws Exception {
        Files.writeString(folder.resolve("Line.java"), CustomNetworkTest.LINE);
        Path design = Files.writeString(folder.resolve("line.toml"), CustomNetworkTest.DESIGN);
        String options = "--vary network.params.routers=2,4 --cycles 2000";

        Weft.finish(onSlurm(folder.resolve("remote"), "sweep", design, options)).succeeded();
        Weft.run("sweep", design, options, "-o", folder.resolve("local")).succeeded();

        assertThat(folder.resolve("remote/results.csv")).hasSameBinaryContentAs(folder.resolve("local/results.csv"));
    }

    @Test
    void lostTasksAreReportedAndOnlyTheyAreSubmittedAgain() throws Exception {
        String sweep = SMALL + " --cycles 3000000 --vary seed=1,2,3";
        Path out = folder.resolve("out.json");
        Path err = folder.resolve("err.txt");
        Process first = onSlurm(folder, sweep)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        Cluster.await(() -> cluster.tasks("RUNNING", "%i").size() == 2);
        List<String> running = cluster.tasks("RUNNING", "%i");
        cluster.run("scancel", cluster.tasks("PENDING", "%i").get(0));
        cluster.run("scontrol", "requeue", running.get(0));
        cluster.run("scancel", "--batch", "--signal=KILL", running.get(1));

        assertThat(first.waitFor()).as(Files.readString(err)).isEqualTo(3);
        assertThat(err).content().contains("ended without a result", "It left no log", "Its log is");
        int before = tasksSoFar();
        JsonObject second = Weft.finish(onSlurm(folder, sweep)).succeeded().json();

        assertThat(second.get("reused").getAsInt()).isOne();
        assertThat(tasksSoFar() - before).isEqualTo(2);
    }

    @Test
    void aKilledSweepsTasksAreTakenOverAndCtrlCCancelsThem() throws Exception {
        String sweep = SMALL + " --partition closed --time 7 --memory 1G --vary seed=";
        Process killed = onSlurm(folder, sweep + "1,9").start();
        Cluster.await(() -> cluster.tasks(UNFINISHED, "%i").size() == 2);
        assertThat(cluster.tasks(UNFINISHED, "%P %l %m")).containsOnly("closed 7:00 1G");
        killed.destroyForcibly().waitFor();

        Path err = folder.resolve("err.txt");
        Process again =
                onSlurm(folder, sweep + "1,2,3").redirectError(err.toFile()).start();
        Cluster.await(() -> Files.readString(err).contains("PartitionDown"));
        assertThat(cluster.tasks(UNFINISHED, "%i")).hasSize(4);
        again.destroy();
        again.waitFor();

        // That of seed 9 is not this sweep's.
        assertThat(cluster.tasks(UNFINISHED, "%K")).containsExactly("1");
        cluster.run("scancel", "--partition=closed");
    }

    @Test
    void aSweepWaitsForRoomUnderItsGroupsLimitAndThenUsesAllOfIt() throws Exception {
        cluster.run("sbatch", "--account=" + Cluster.CROWDED, "--partition=closed", "--array=0-1", "--wrap=true");
        Path err = folder.resolve("err.txt");
        ProcessBuilder sweep = onSlurm(
                        folder,
                        SMALL + " --cycles 2000 --vary seed=1,2 --sbatch hold --sbatch account=" + Cluster.CROWDED)
                .redirectError(err.toFile());
        sweep.environment().put("SQUEUE_PARTITION", "closed");
        Process running = sweep.start();
        Cluster.await(() -> !running.isAlive() || Files.readString(err).contains("AssocGrpSubmitJobsLimit"));
        assertThat(err).content().contains("no room for even one task");

        cluster.run("scancel", "--partition=closed");
        Cluster.await(() -> cluster.tasks("PENDING", "%P").equals(List.of("open", "open")));
        cluster.run("scontrol", "release", String.join(",", cluster.tasks("PENDING", "%i")));

        assertThat(running.waitFor()).as(Files.readString(err)).isZero();
        assertThat(folder.resolve("results.csv")).content().hasLineCount(3);
    }

    @Test
    void aSweepFollowsItsTasksToTheClusterThatTheEnvironmentNames() throws Exception {
        ProcessBuilder sweep = onSlurm(folder, SMALL + " --cycles 2000 --vary seed=1,2,3 --sbatch begin=now+7");
        sweep.environment().put("SBATCH_CLUSTERS", Cluster.FAR);
        int near = tasksSoFar();
        int far = cluster.tasks(Cluster.FAR, "all", "%i").size();

        assertThat(Weft.finish(sweep).succeeded().json().getAsJsonArray("points"))
                .hasSize(3);

        assertThat(tasksSoFar()).isEqualTo(near);
        assertThat(cluster.tasks(Cluster.FAR, "all", "%i")).hasSize(far + 3);
    }

    @Test
    void tasksOnAnotherClusterAreTakenOverAndCancelledThere() throws Exception {
        String sweep = SMALL + " --sbatch hold --vary seed=";
        Process killed =
                onSlurm(folder, sweep + "1 --sbatch clusters=" + Cluster.FAR).start();
        Cluster.await(() -> cluster.tasks(Cluster.FAR, UNFINISHED, "%i").size() == 1);
        killed.destroyForcibly().waitFor();

        Path err = folder.resolve("err.txt");
        ProcessBuilder either = onSlurm(folder, sweep + "1,2").redirectError(err.toFile());
        either.environment().put("SLURM_CLUSTERS", Cluster.NEAR + "," + Cluster.FAR);
        Process again = either.start();
        Cluster.await(() -> !again.isAlive() || Files.readString(err).contains("JobHeldUser"));
        assertThat(unfinishedAnywhere()).as(Files.readString(err)).hasSize(2);
        again.destroy();
        again.waitFor();

        assertThat(unfinishedAnywhere()).isEmpty();
    }

    private static List<String> unfinishedAnywhere() throws Exception {
        return cluster.tasks(Cluster.NEAR + "," + Cluster.FAR, UNFINISHED, "%i");
    }

    @Test
    void optionsReachSbatchAsTheyAreTyped() throws Exception {
        ProcessBuilder sweep =
                onSlurm(folder, SMALL + " --vary seed=1 --sbatch --exclude=n1 --sbatch=--hold --sbatch time=9");
        sweep.command().addAll(List.of("--sbatch", "--comment it's $HOME; `id`"));
        Process running = sweep.start();
        Cluster.await(
                () -> !running.isAlive() || !cluster.tasks(UNFINISHED, "%i").isEmpty());
        List<String> tasks = cluster.tasks(UNFINISHED, "%x %r %l %k");
        running.destroy();
        running.waitFor();

        assertThat(tasks).containsExactly("n1 JobHeldUser 9:00 it's $HOME; `id`");
    }

    @Test
    void whatSlurmRefusesIsPassedOn() throws Exception {
        Weft.finish(onSlurm(folder, SMALL + " --partition elsewhere --vary seed=1,2"))
                .refused(3, "sbatch failed", "invalid partition");
        Weft.finish(onSlurm(folder, SMALL + " --sbatch acount=x --vary seed=1,2"))
                .refused(3, "sbatch failed", "--acount");
    }
}
