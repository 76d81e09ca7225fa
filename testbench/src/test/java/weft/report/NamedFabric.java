package weft.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Two leaves with a host each, joined to a spine by two cables each. The names would do harm if they were taken for code. */
final class NamedFabric {
    static final String LEAF = "</script><img/src=x/onerror=alert(1)>&amp;";
    static final String SPINE = "{a|b} 'spine' ${data}";
    static final String HOST = "=cmd|' /C calc'!A0,\"x\"";

    private NamedFabric() {}

    /** Returns the design file. The leaves and the hosts have their numbers after their names. */
    static Path writeTo(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("named.ibnetdiscover"),
                """
                Switch 8 "S-01" # "LEAF0"
                [1] "H-11"[1]
                [7] "S-03"[1]
                [8] "S-03"[2]

                Switch 8 "S-02" # "LEAF1"
                [1] "H-12"[1]
                [7] "S-03"[3]
                [8] "S-03"[4]

                Switch 8 "S-03" # "SPINE"
                [1] "S-01"[7]
                [2] "S-01"[8]
                [3] "S-02"[7]
                [4] "S-02"[8]

                Ca 1 "H-11" # "HOST0"
                [1] "S-01"[1]

                Ca 1 "H-12" # "HOST1"
                [1] "S-02"[1]
                """.replace("LEAF", LEAF).replace("SPINE", SPINE).replace("HOST", HOST));
        return Files.writeString(folder.resolve("named.toml"), """
                [network]
                topology = "graph"
                file = "named.ibnetdiscover"
                format = "ibnetdiscover"
                """);
    }
}
