package weft.cli;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.design.BuiltIn;
import weft.error.BadInputException;
import weft.files.Spelling;
import weft.report.Table;

/** {@code weft designs}. */
final class DesignsCommand implements Command {
    private record Entry(
            String name, String summary, @Nullable String toml) {}

    private record Listing(List<Entry> designs) {}

    @Override
    public Usage usage() {
        return new Usage(
                "designs",
                "[NAME]",
                "list the built-in designs, or print one as a design file to start from",
                List.of());
    }

    @Override
    public Result run(Invocation call) {
        if (call.operands().isEmpty()) {
            List<Entry> entries = Arrays.stream(BuiltIn.values())
                    .map(design -> new Entry(Spelling.of(design), design.summary(), null))
                    .toList();
            Table table = new Table();
            entries.forEach(entry -> table.row(entry.name(), entry.summary()));
            return new Result(new Listing(entries), table);
        }
        String name = call.operands().get(0);
        BuiltIn design = Spelling.parse(BuiltIn.class, name)
                .orElseThrow(() -> new BadInputException(
                        name + " is not a built-in design (" + Spelling.list(BuiltIn.class) + ")"));
        return new Result(new Entry(Spelling.of(design), design.summary(), design.text()), design.text(), Exit.FINE);
    }
}
