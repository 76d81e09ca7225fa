package weft.cli;

import java.nio.file.Path;
import java.util.List;
import weft.foreign.BookSimImport;

/** {@code weft import}. */
final class ImportCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage("import", "FILE", "print a BookSim 2 configuration as a design file", List.of());
    }

    @Override
    public Result run(Invocation call) {
        BookSimImport imported = BookSimImport.of(Path.of(call.operands().get(0)));
        imported.notes().forEach(call::warn);
        if (!imported.ignored().isEmpty()) {
            call.warn("these keys have no counterpart: " + String.join(", ", imported.ignored()));
        }
        return new Result(imported, imported.toml(), Exit.FINE);
    }
}
