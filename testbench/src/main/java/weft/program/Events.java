package weft.program;

/** Numbers the events of a program. Each task has two, its start and its finish, and a task can wait for either. */
public final class Events {
    /** This stands for no event. Waiting for it takes no time. */
    public static final int NONE = -1;

    private Events() {}

    public static int start(int task) {
        return 2 * task;
    }

    public static int finish(int task) {
        return 2 * task + 1;
    }

    static int task(int event) {
        return event / 2;
    }

    static boolean isFinish(int event) {
        return event % 2 == 1;
    }
}
