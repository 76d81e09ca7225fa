package weft.study;

/** Hears how far a run has come. The total may grow. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void update(long done, long total);
}
