package weft.setup;

import weft.chip.nic.NicParams;
import weft.traffic.HostModel;

/** The NIC at every node, and the host behind it. */
public record NicDesign(NicParams params, HostModel host) {}
