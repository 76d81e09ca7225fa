package weft.bench;

import java.util.ArrayList;
import java.util.List;
import weft.netlist.CellArray;
import weft.netlist.Definition;
import weft.netlist.Domain;
import weft.netlist.Imported;
import weft.verilog.Verilog;

/**
 * One module that Verilator turns into a C++ class. An imported module is compiled from its original files.
 *
 * @param name the class is this name after a {@code V}
 * @param arguments what tells Verilator the top, its parameters and its files
 * @param clock the name of the clock's port
 * @param leaveReset the C++ statement that takes a model named {@code cell} out of reset
 */
record CellModel(String name, List<String> arguments, String clock, String leaveReset) {
    /** The model reads each of its tables from the file {@code NAME.ROM.hex}. */
    static CellModel of(String name, Definition top, List<CellArray.Table> tables, Verilog verilog) {
        List<String> arguments = new ArrayList<>(List.of(
                "--top-module", top.imported().map(Imported::module).orElseGet(() -> verilog.moduleOf(top.name()))));
        top.imported()
                .ifPresent(original -> original.parameters()
                        .forEach((parameter, value) -> arguments.add("-G" + parameter + "=" + value)));
        tables.forEach(table -> arguments.add(
                "-GFile_" + table.rom().replace(".", "_Of_") + "=\"" + name + "." + table.rom() + ".hex\""));
        for (Definition module : top.hierarchy()) {
            arguments.addAll(module.imported()
                    .map(original -> original.files().keySet().stream()
                            .filter(Imported::isSource)
                            .toList())
                    .orElseGet(() -> List.of(verilog.moduleOf(module.name()) + ".v")));
        }
        Domain domain = top.clocks().domains().get(0);
        return new CellModel(
                name,
                arguments,
                domain.clock(),
                top.hasReset() ? "cell." + domain.reset() + " = " + (domain.activeLow() ? 1 : 0) + ";" : "");
    }
}
