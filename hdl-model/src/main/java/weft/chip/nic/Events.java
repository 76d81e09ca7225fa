package weft.chip.nic;

import org.apiguardian.api.API;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Type;
import weft.hdl.UInt;

/**
 * What happened at a NIC's ports in the previous cycle, for timing and counting. A host may leave them unconnected. Each
 * number means something only with the flag that it is named after.
 */
public record Events(Flags flags, UInt heardFrom, UInt grantedTo, UInt grantedBuffer, UInt postedBuffer)
        implements Bundle<Events> {

    @API(status = API.Status.INTERNAL)
    public Events {}

    /**
     * One bit for each kind of event. A message announces itself with its request, or without flow control with its first packet.
     *
     * @param asked a message's first announcement left for the network
     * @param retried a later one did
     * @param heard an announcement came from the network
     * @param posted the host posted a buffer
     * @param granted a grant left for the network
     * @param cleared a grant came from the network
     * @param packetSent the last flit of a data packet left
     * @param packetArrived the last flit of a data packet came
     * @param packetDropped that packet was thrown away
     */
    public record Flags(
            Bool asked,
            Bool retried,
            Bool heard,
            Bool posted,
            Bool granted,
            Bool cleared,
            Bool packetSent,
            Bool packetArrived,
            Bool packetDropped)
            implements Bundle<Flags> {

        static final Type<Flags> TYPE = Type.ofRecord(f ->
                new Flags(f.bool(), f.bool(), f.bool(), f.bool(), f.bool(), f.bool(), f.bool(), f.bool(), f.bool()));

        @API(status = API.Status.INTERNAL)
        public Flags {}
    }

    static Type<Events> of(Formats formats) {
        return Type.ofRecord(f -> new Events(
                f.of(Flags.TYPE),
                f.of(formats.node()),
                f.of(formats.node()),
                f.of(formats.buffer()),
                f.of(formats.buffer())));
    }
}
