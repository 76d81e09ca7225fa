package weft.claims;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import weft.study.Progress;

/** A valid claim, ready to be put to the test. */
public sealed interface Experiment permits Trial, ContentionClaim {
    /** From a file, or else a built-in claim. With {@code full}, it includes the large runs. It runs nothing. */
    static Experiment of(String fileOrName, boolean full, Consumer<String> warnings) {
        return fileOrName.equals(ContentionClaim.NAME) && !Files.isRegularFile(Path.of(fileOrName))
                ? new ContentionClaim(full)
                : new Trial(Claim.load(fileOrName, full), warnings);
    }

    String name();

    Finding run(Runs runs, Progress progress);
}
