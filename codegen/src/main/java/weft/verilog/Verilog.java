package weft.verilog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apiguardian.api.API;
import weft.hdl.Circuit;
import weft.netlist.Assembly;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Netlist;

/** The Verilog-2005 of a circuit, one module a file. The same circuit always gives the same bytes. */
public final class Verilog {
    private final String top;
    private final Map<String, String> files;

    private Verilog(String top, Map<String, String> files) {
        this.top = top;
        this.files = Collections.unmodifiableMap(files);
    }

    public static Verilog of(Circuit circuit) {
        return of(circuit.netlist());
    }

    @API(status = API.Status.INTERNAL)
    public static Verilog of(Netlist netlist) {
        return new Verilog(netlist.top().name(), modules(netlist, true));
    }

    @API(status = API.Status.INTERNAL)
    public static Verilog of(Assembly network) {
        Map<String, String> files = new LinkedHashMap<>();
        for (CellArray cells : network.arrays()) {
            files.putAll(modules(cells.cell(), false));
            cells.tables()
                    .forEach(table -> cells.cells()
                            .forEach(cell -> files.put(
                                    NetworkWriter.tableFile(cells, table, cell),
                                    Roms.text(table.contentsAt().apply(cell)))));
        }
        files.put(network.name() + ".v", NetworkWriter.write(network));
        return new Verilog(network.name(), files);
    }

    /** The name of the top module. */
    public String top() {
        return top;
    }

    /** The text of each file by its name: the modules ({@code .v}), children first, and any ROM contents ({@code .hex}). */
    public Map<String, String> files() {
        return files;
    }

    /** The name that a definition's module has here, given the definition's own name. */
    @API(status = API.Status.INTERNAL)
    public String moduleOf(String definition) {
        return definition;
    }

    private static Map<String, String> modules(Netlist netlist, boolean isTop) {
        Roms roms = new Roms(netlist);
        Map<String, String> files = new LinkedHashMap<>(roms.files());
        for (Definition definition : netlist.top().hierarchy()) {
            definition
                    .imported()
                    .ifPresentOrElse(
                            from -> files.putAll(from.files()),
                            () -> files.put(
                                    definition.name() + ".v",
                                    new ModuleWriter(definition, roms, isTop && definition == netlist.top()).write()));
        }
        return files;
    }
}
