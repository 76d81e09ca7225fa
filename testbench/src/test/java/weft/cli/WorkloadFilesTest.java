package weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each command says about the files of a workload. */
class WorkloadFilesTest {
    private static final String SMALL = " mesh --set network.shape=4 router.vcs=1 ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simulate" + SMALL + "--placement @placement.csv",
                "predict" + SMALL + "--placement @placement.csv",
                "sweep" + SMALL
                        + "--placement @placement.csv --vary network.topology=mesh,torus --set router.vcs=2 -o @out",
                "place" + SMALL + "-o @found.csv"
            })
    void eachCommandNamesTheColumnsThatItIgnoresOnce(String command) throws IOException {
        Files.writeString(
                folder.resolve("messages.csv"),
                ",source,destination,,bytes,Time,strat,depends_on\n0,0,1,,8,5,5,\n1,1,0,7,8,5,5,0\n2,1,0,7,8,5,5,0\n");
        Files.writeString(folder.resolve("placement.csv"), "rank,node,host\n0,1,a\n1,2,b\n");

        String err = Weft.in(folder, command + " --messages @messages.csv")
                .succeeded()
                .err();

        assertThat(err)
                .containsOnlyOnce("messages.csv:1: row 1: the columns \"Time\", \"strat\", \"depends_on\" are ignored")
                .containsOnlyOnce("has no name")
                .contains("row 3: column 4 has no name");
        if (command.contains("--placement")) {
            assertThat(err).containsOnlyOnce("placement.csv:1: row 1: the column \"host\" is ignored");
        }
    }

    @Test
    void aLabelledMatrixIsSimulatedAsItsListIs() throws IOException {
        Path matrix = Files.writeString(folder.resolve("matrix.csv"), ",3,0\n3,0,4096\n0,0,0\n");
        Path list = Files.writeString(folder.resolve("list.csv"), "source,destination,bytes\n3,0,4096\n");

        assertThat(Weft.json("simulate" + SMALL + "--matrix", matrix))
                .isEqualTo(Weft.json("simulate" + SMALL + "--messages", list));
        Weft.run("simulate" + SMALL + "--matrix", list).refused(2, "is a list of messages");
    }

    @Test
    void aPlacementCoversEveryLabelledRank() throws IOException {
        Files.writeString(folder.resolve("matrix.csv"), ",0,1,3\n0,,64,\n1,,,\n3,,,\n");

        Weft.in(folder, "place" + SMALL + "--matrix @matrix.csv -o @found.csv").succeeded();

        assertThat(folder.resolve("found.csv")).content().hasLineCount(5);
    }
}
