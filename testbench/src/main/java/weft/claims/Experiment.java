package weft.claims;

import weft.study.Progress;

/** A valid claim, ready to be put to the test. */
public sealed interface Experiment permits Trial, ContentionClaim {

    String name();

    Finding run(Runs runs, Progress progress);
}
