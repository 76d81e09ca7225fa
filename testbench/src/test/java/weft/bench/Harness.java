package weft.bench;

import java.util.List;
import java.util.Map;

/**
 * The sources of a program that runs Verilator's models, and that answers as {@link Replay} expects.
 *
 * @param main the text of the C++ file that drives the models
 * @param files the Verilog, and the data that the program reads, by the names of the files
 */
record Harness(String main, List<CellModel> models, Map<String, String> files) {}
