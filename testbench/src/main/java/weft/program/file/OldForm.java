package weft.program.file;

import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a trace of SimGrid 3.19 or older, whose messages have no tags, so that it is not misread. */
final class OldForm {
    private static final Set<String> SPELLINGS = Set.of(
            "Isend",
            "Irecv",
            "waitAll",
            "allReduce",
            "allToAll",
            "allToAllV",
            "allGather",
            "allGatherV",
            "gatherV",
            "scatterV",
            "reduceScatter");

    /** The old datatypes have the numbers up to this. */
    private static final int LAST_TYPE = 6;

    /** A trace that is written by hand rarely has a tag this large, but a count often is. */
    private static final int LARGE = 256;

    /** Of the sends so far: whether each could be a destination, a count and a datatype, and the one with the largest such count. */
    private boolean allFit = true;

    private @Nullable TraceLine largest;

    /** Call this for each line. */
    void inspect(TraceLine line) {
        if (SPELLINGS.contains(line.action())) {
            throw line.error(
                    "the action " + line.action()
                            + " is spelt as by SimGrid 3.19 or older, whose traces have no tags. Record the trace with a newer SimGrid.");
        }
        if (allFit && (line.action().equals("send") || line.action().equals("isend"))) {
            allFit = line.action().equals("send") && line.arguments() == 3 && line.amount(2, "a count") <= LAST_TYPE;
            if (allFit && (largest == null || middle(line) > middle(largest))) {
                largest = line;
            }
        }
    }

    /** Call this after the last line. It refuses a trace whose sends look old, and warns of one whose sends could be. */
    void judge(Consumer<String> warnings) {
        if (!allFit || largest == null) {
            return;
        }
        String doubt =
                "every send could be a destination, a count and a datatype, as in SimGrid 3.19 and older, and not a"
                        + " destination, a tag and a count. Record the trace with a newer SimGrid, or add a datatype to a send";
        if (middle(largest) >= LARGE) {
            throw largest.error(doubt + ".");
        }
        warnings.accept(largest.place() + ": " + doubt);
    }

    private static double middle(TraceLine send) {
        return send.amount(1, "the tag");
    }
}
