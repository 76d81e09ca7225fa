package weft.claims;

import com.google.gson.annotations.SerializedName;
import java.util.Collection;

/** What the runs say of a claim. */
public enum Verdict {
    @SerializedName("holds")
    HOLDS,
    /** It holds at some steps of its range, and not at others. */
    @SerializedName("holds-in-part")
    HOLDS_IN_PART,
    /** It fails somewhere, and is shown to hold nowhere. */
    @SerializedName("does-not-hold")
    DOES_NOT_HOLD,
    /** It fails nowhere, but somewhere an interval reaches across its bound, or there is no result. */
    @SerializedName("undecided")
    UNDECIDED;

    /** Of a whole range. */
    static Verdict over(Collection<Verdict> steps) {
        if (steps.contains(DOES_NOT_HOLD)) {
            return steps.contains(HOLDS) ? HOLDS_IN_PART : DOES_NOT_HOLD;
        }
        return steps.contains(UNDECIDED) ? UNDECIDED : HOLDS;
    }
}
