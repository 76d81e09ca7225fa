package weft.imports;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import weft.error.BadInputException;
import weft.hdl.Component;
import weft.imports.yosys.Frontend;
import weft.imports.yosys.Importer;
import weft.imports.yosys.SearchPath;
import weft.imports.yosys.Sources;
import weft.netlist.Definition;
import weft.netlist.Imported;
import weft.netlist.Netlist;

/**
 * A component whose behaviour is an existing Verilog module. The twin runs what Yosys reads from the files, and generated Verilog
 * instantiates the original.
 *
 * <p>A subclass declares only clocks and ports, under the module's names for them: clocks with {@link weft.hdl.Clock#withNames}, and
 * ports with {@code withName}. It must declare every input, and may leave outputs out. A declared reset keeps its kind in any parent,
 * and is inverted where the parent's has the other polarity.
 *
 * <p>Elaboration throws a {@link weft.error.BadInputException} if the ports differ from the module's, or if the twin cannot run the
 * module. It throws a {@link weft.error.ToolException} if Yosys is missing.
 *
 * @param <P> the record of parameters, which must decide the {@link #module}
 */
public abstract class VerilogComponent<P extends Record> extends Component<P> {
    protected VerilogComponent(P params) {
        super(params);
    }

    /** The module, its files and its parameters. */
    protected abstract VerilogModule module();

    @Override
    protected final void build() {}

    @Override
    @API(status = API.Status.INTERNAL)
    protected final Optional<Imported.Reader> verilogReader() {
        return Optional.of(this::read);
    }

    private Netlist read(Definition shell) {
        String origin = getClass().getName();
        if (shell.signals().size() > shell.ports().size()
                || !shell.rams().isEmpty()
                || !shell.instances().isEmpty()) {
            throw new BadInputException(
                    origin
                            + " is a VerilogComponent, so it can have only ports and clocks. Put other hardware in its parent.");
        }
        VerilogModule module = module();
        List<Path> folders =
                new ArrayList<>(getClass().getClassLoader() instanceof SearchPath path ? path.folders() : List.of());
        folders.add(Path.of(""));
        List<Path> files = module.files.stream()
                .map(file -> folders.stream()
                        .map(folder -> folder.resolve(file))
                        .filter(Files::exists)
                        .findFirst()
                        .orElse(folders.get(0).resolve(file)))
                .toList();
        Frontend.Elaborated source =
                new Frontend(new Sources(files, folders)).elaborate(origin, module.name, module.parameters);
        return Importer.read(shell, Importer.wrapperName(shell.name(), source), source);
    }
}
