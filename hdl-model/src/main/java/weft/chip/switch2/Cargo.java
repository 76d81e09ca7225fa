package weft.chip.switch2;

import weft.chip.Flit;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/** What the crossbar and the central buffer carry of a flit. The header means something only on a head. */
record Cargo(Flit.Header header, UInt payload) implements Bundle<Cargo> {

    static Type<Cargo> of(SwitchParams chip) {
        return Type.ofRecord(f -> new Cargo(f.of(chip.header()), f.of(chip.payload())));
    }
}
