package weft.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.eda.Tool;
import weft.error.ToolException;
import weft.files.Version;
import weft.report.Table;

/** {@code weft doctor}. A missing tool is a finding, not a failure. */
final class DoctorCommand implements Command {
    private record Finding(
            String name,
            boolean found,
            @Nullable String version,
            @Nullable String path,
            String neededFor,
            @Nullable String remedy) {}

    private record Findings(String weft, String java, List<Finding> tools) {}

    @Override
    public Usage usage() {
        return new Usage("doctor", "", "say which outside tools are there, and how to get the others", List.of());
    }

    @Override
    public Result run(Invocation call) {
        Findings findings = new Findings(
                Version.NUMBER,
                Runtime.version().toString(),
                Arrays.stream(Tool.values()).map(DoctorCommand::examine).toList());
        Table table = new Table().row("weft", "ok", findings.weft()).row("java", "ok", findings.java());
        for (Finding tool : findings.tools()) {
            if (tool.found()) {
                table.row(tool.name(), "ok", tool.version() + ", at " + tool.path());
            } else {
                table.row(tool.name(), tool.path() == null ? "MISSING" : "BROKEN", "needed for " + tool.neededFor())
                        .row("", "", String.valueOf(tool.remedy()));
            }
        }
        return new Result(findings, table);
    }

    private static Finding examine(Tool tool) {
        String path = tool.find().map(Path::toString).orElse(null);
        try {
            return new Finding(tool.command(), true, tool.version(), path, tool.use(), null);
        } catch (ToolException e) {
            return new Finding(
                    tool.command(), false, null, path, tool.use(), path == null ? tool.howToInstall() : e.getMessage());
        }
    }
}
