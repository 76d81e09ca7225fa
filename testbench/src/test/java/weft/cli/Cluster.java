package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * Real Slurm daemons, which listen on loopback only and keep everything in one folder. There are two clusters of two nodes each,
 * and the accounting database that limits on jobs and {@code --clusters} need.
 */
final class Cluster {
    static final int MAX_ARRAY_SIZE = 3;

    /** The cluster that commands reach unless they name another. */
    static final String NEAR = "near";

    /** Its arrays are smaller by one. */
    static final String FAR = "far";

    /** An account whose members may have two jobs in the queue between them. */
    static final String CROWDED = "crowded";

    private static final String USER = System.getProperty("user.name");

    private static final String ACCOUNTING = """
            AuthType=auth/munge
            AuthInfo=socket=@DIR/munge.socket
            CommunicationParameters=NoInAddrAny
            DbdHost=@HOST
            DbdAddr=127.0.0.1
            DbdPort=@DBD
            SlurmUser=@USER
            PidFile=@DIR/accounting.pid
            StorageType=accounting_storage/mysql
            StorageHost=localhost
            """;

    private static final String CONFIG = """
            ClusterName=@NAME
            SlurmctldHost=@HOST(127.0.0.1)
            SlurmctldPort=@PORT
            CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
            SlurmUser=@USER
            SlurmdUser=@USER
            AuthType=auth/munge
            AuthInfo=socket=@DIR/munge.socket,cred_expire=5
            AccountingStorageType=accounting_storage/slurmdbd
            AccountingStorageHost=127.0.0.1
            AccountingStoragePort=@DBD
            AccountingStoragePass=@DIR/munge.socket
            AccountingStorageEnforce=limits
            StateSaveLocation=@DIR/@NAME-state
            SlurmdSpoolDir=@DIR/@NAME-spool-%n
            SlurmctldPidFile=@DIR/@NAME.pid
            SlurmdPidFile=@DIR/@NAME-%n.pid
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            MpiDefault=none
            MailProg=/bin/true
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU_Memory
            DefMemPerCPU=1000
            SlurmdParameters=config_overrides
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            ReturnToService=2
            KillWait=2
            MaxArraySize=@SIZE
            NodeName=n1 NodeHostname=@HOST NodeAddr=127.0.0.1 Port=@PORT CPUs=1 RealMemory=2000
            NodeName=n2 NodeHostname=@HOST NodeAddr=127.0.0.1 Port=@PORT CPUs=1 RealMemory=2000
            PartitionName=open Nodes=n1,n2 Default=YES State=UP
            PartitionName=closed Nodes=n1,n2 State=DOWN
            """;

    private final Path folder;
    private final List<Process> daemons = new ArrayList<>();

    Cluster(Path folder) {
        this.folder = folder;
    }

    void start() throws Exception {
        Path key = Files.write(folder.resolve("munge.key"), new SecureRandom().generateSeed(64));
        Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-------"));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        daemon(
                NEAR,
                "munged",
                "--foreground",
                "--key-file=" + key,
                "--socket=" + folder + "/munge.socket",
                "--pid-file=" + folder + "/munge.pid",
                "--seed-file=" + folder + "/munge.seed");
        await(() -> Files.exists(folder.resolve("munge.socket")));
        String accountingPort = freePort();
        configure("slurmdbd", ACCOUNTING, accountingPort);
        for (String name : List.of(NEAR, FAR)) {
            int size = name.equals(NEAR) ? MAX_ARRAY_SIZE : MAX_ARRAY_SIZE - 1;
            configure(name, CONFIG.replace("@NAME", name).replace("@SIZE", Integer.toString(size)), accountingPort);
        }
        startAccounting();
        for (String name : List.of(NEAR, FAR)) {
            daemon(name, "slurmctld", "-D");
            daemon(name, "slurmd", "-D", "-N", "n1");
            daemon(name, "slurmd", "-D", "-N", "n2");
        }
        for (String name : List.of(NEAR, FAR)) {
            await(() -> attempt("sinfo", "-M", name, "-h", "-p", "open", "-t", "idle", "-o", "%D")
                    .out()
                    .lines()
                    .anyMatch("2"::equals));
        }
    }

    /** The database has no passwords, so it listens only on a socket in a private folder. */
    private void startAccounting() throws Exception {
        Path data = Files.createDirectory(
                databaseSocket().getParent(),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        run("mariadb-install-db", "--no-defaults", "--datadir=" + data, "--skip-test-db", "--innodb-log-file-size=8M");
        daemon(
                NEAR,
                "mariadbd",
                "--no-defaults",
                "--user=" + USER,
                "--datadir=" + data,
                "--socket=" + databaseSocket(),
                "--skip-networking",
                "--skip-grant-tables",
                "--innodb-log-file-size=8M");
        await(() -> Files.exists(databaseSocket()));
        daemon(NEAR, "slurmdbd", "-D");
        await(() -> attempt("sacctmgr", "list", "cluster").exit() == 0);
        run("sacctmgr", "-i", "add", "cluster", NEAR + "," + FAR);
        run("sacctmgr", "-i", "add", "account", "roomy");
        run("sacctmgr", "-i", "add", "account", CROWDED, "GrpSubmitJobs=2");
        run("sacctmgr", "-i", "add", "user", USER, "Account=roomy," + CROWDED);
        run("sacctmgr", "-i", "modify", "user", USER, "set", "DefaultAccount=roomy");
    }

    private Path databaseSocket() {
        return folder.resolve("database/socket");
    }

    private void configure(String name, String template, String accountingPort) throws Exception {
        String config = template.replace("@DIR", folder.toString())
                .replace("@USER", USER)
                .replace("@HOST", run("hostname", "-s").strip())
                .replace("@DBD", accountingPort);
        while (config.contains("@PORT")) {
            config = config.replaceFirst("@PORT", freePort());
        }
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve(name + ".conf"), config),
                PosixFilePermissions.fromString("rw-------"));
    }

    private static String freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return Integer.toString(free.getLocalPort());
        }
    }

    private void daemon(String cluster, String name, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "PATH=$PATH:/usr/sbin exec \"$@\"", "sh", name));
        command.addAll(List.of(arguments));
        ProcessBuilder daemon = client(new ProcessBuilder(command))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + daemons.size() + ".log").toFile());
        daemon.environment().put("SLURM_CONF", folder.resolve(cluster + ".conf").toString());
        daemon.environment().put("MYSQL_UNIX_PORT", databaseSocket().toString());
        daemons.add(daemon.start());
    }

    /** Points a command at the near cluster, whatever the developer's own variables say. */
    ProcessBuilder client(ProcessBuilder command) {
        command.environment().keySet().removeIf(name -> name.matches("(SLURM|SBATCH|SQUEUE|SCANCEL)_.*"));
        command.environment().put("SLURM_CONF", folder.resolve(NEAR + ".conf").toString());
        return command;
    }

    @CanIgnoreReturnValue
    String run(String... command) throws IOException, InterruptedException {
        return attempt(command).succeeded().out();
    }

    private Weft attempt(String... command) throws IOException, InterruptedException {
        return Weft.finish(client(new ProcessBuilder(command)));
    }

    /** A line for each task that is in one of some states, in a format of squeue's. */
    List<String> tasks(String states, String format) throws IOException, InterruptedException {
        return tasks(NEAR, states, format);
    }

    List<String> tasks(String cluster, String states, String format) throws IOException, InterruptedException {
        return run(
                        "squeue",
                        "-M",
                        cluster,
                        "--all",
                        "--array",
                        "--noheader",
                        "--states=" + states,
                        "--format=" + format)
                .lines()
                .filter(line -> !line.startsWith("CLUSTER:"))
                .toList();
    }

    static void await(Callable<Boolean> condition) throws Exception {
        Instant limit = Instant.now().plus(Duration.ofMinutes(3));
        while (!condition.call()) {
            assertThat(Instant.now()).as("waiting for the cluster").isBefore(limit);
            Thread.sleep(200);
        }
    }

    void stop() throws InterruptedException {
        for (int last = daemons.size() - 1; last >= 0; last--) {
            daemons.get(last).descendants().forEach(ProcessHandle::destroyForcibly);
            daemons.get(last).destroyForcibly().waitFor();
        }
    }
}
