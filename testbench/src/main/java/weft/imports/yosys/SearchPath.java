package weft.imports.yosys;

import java.nio.file.Path;
import java.util.List;

/** A class loader that knows where its classes' relative paths start. */
public interface SearchPath {
    /** The folders to try, in order, before the working folder. */
    List<Path> folders();
}
