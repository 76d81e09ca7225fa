package weft.files;

/** Which Weft this is. */
public final class Version {
    public static final String NUMBER =
            TextFiles.resource(Version.class, "version.txt").strip();

    private Version() {}
}
