import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.network.CustomNetwork;
import weft.network.Network;
import weft.parts.Fifo;
import weft.spi.Chip;
import weft.spi.Graph;

/** Two rings that run in opposite directions, without buffers, credits or virtual channels. */
public record BufferlessRing(int routers, int dataBits) implements CustomNetwork, Graph {
    private static final int UP = 0;
    private static final int DOWN = 1;

    @Override
    public Network network() {
        return Network.of(this).withChip(() -> new RingStop(this));
    }

    @Override
    public int ports() {
        return 2;
    }

    @Override
    public int neighbour(int router, int port) {
        return Math.floorMod(router + (port == UP ? 1 : -1), routers);
    }

    @Override
    public int backPort(int router, int port) {
        return opposite(port);
    }

    private static int opposite(int port) {
        return port == UP ? DOWN : UP;
    }

    /** A packet is one flit, which carries its own header. */
    record Slot(UInt source, UInt destination, UInt data) implements Bundle<Slot> {}

    @Doc("""
            One stop of the rings. A flit on a ring never waits. The node fills only an empty slot, and a flit that cannot leave \
            the ring at its destination goes round again.

            Timing: a hop takes one cycle, and so does the step from the ring to the node.""")
    static final class RingStop extends Component<BufferlessRing> implements Chip {
        private final int nodes = params.routers();
        private final Type<UInt> node = UInt.below(nodes);
        private final Type<Slot> slot = Type.ofRecord(f -> new Slot(f.of(node), f.of(node), f.bits(params.dataBits())));

        @Doc("This stop's number.")
        final UInt address = input(node);

        @Doc("Packets of one beat, from the node.")
        final AxiStream<Injected> inject = input(AxiStream.of(Injected.of(nodes, 1, params.dataBits())));

        @Doc("Packets to the node.")
        final AxiStream<Ejected> eject = output(AxiStream.of(Ejected.of(nodes, params.dataBits())));

        @Doc("Flits from the two neighbours.")
        final List<Valid<Slot>> in = listOf(2, port -> input(Valid.of(slot)));

        @Doc("Flits to the two neighbours.")
        final List<Valid<Slot>> out = listOf(2, port -> output(Valid.of(slot)));

        /** What is on its way to the next stop, in each direction. */
        private final List<Bool> full = listOf(2, way -> reg(Bool.TYPE, false));

        private final List<Slot> moving = listOf(2, way -> regNoReset(slot));
        private final Fifo<Ejected> arrived = instance(new Fifo<>(Ejected.of(nodes, params.dataBits()), 2));

        RingStop(BufferlessRing ring) {
            super(ring);
        }

        @Override
        public List<Link> links() {
            return listOf(
                    2,
                    port -> new Link(
                            in.get(port),
                            out.get(port),
                            out.get(port).valid(),
                            out.get(port).valid()));
        }

        @Override
        public List<Terminal> terminals() {
            return List.of(new Terminal(inject, eject));
        }

        @Override
        public List<Tie> ties() {
            return List.of(new Tie(address, router -> router));
        }

        @Override
        public int longestPacket() {
            return 1;
        }

        @Override
        protected void build() {
            // A flit that travels up arrives by the port that leads down.
            List<Valid<Slot>> coming = listOf(2, way -> in.get(opposite(way)));
            Slot offered = new Slot(address, inject.beat().dest(), inject.beat().data());
            Bool upIsHere = isHere(coming.get(UP));
            Bool downIsHere = isHere(coming.get(DOWN));
            Bool staysHere = offered.destination().eq(address);

            // One flit a cycle goes to the node: from the ring if it has one, and otherwise from the node itself.
            Slot leaving = mux(
                    upIsHere,
                    coming.get(UP).data(),
                    mux(downIsHere, coming.get(DOWN).data(), offered));
            arrived.enq.valid().set(upIsHere.or(downIsHere).or(inject.valid().and(staysHere)));
            arrived.enq.data().set(new Ejected(Bool.TRUE, leaving.source(), leaving.data()));
            Bool room = arrived.enq.ready();
            List<Bool> leaves = List.of(room.and(upIsHere), room.and(downIsHere).and(upIsHere.not()));

            Bool goesUp = isShorterUp(offered.destination());
            Bool taken = staysHere.and(room).and(upIsHere.or(downIsHere).not());
            for (int way : range(2)) {
                Bool passes = coming.get(way).valid().and(leaves.get(way).not());
                Bool mayEnter = passes.not().and(staysHere.not()).and(way == UP ? goesUp : goesUp.not());
                Bool sends = passes.or(inject.valid().and(mayEnter));
                full.get(way).setNext(sends);
                when(
                        sends,
                        () -> moving.get(way)
                                .setNext(mux(passes, coming.get(way).data(), offered)));
                out.get(way).valid().set(full.get(way));
                out.get(way).data().set(moving.get(way));
                taken = taken.or(mayEnter);
            }
            inject.ready().set(inject.valid().and(taken));
            eject.valid().set(arrived.deq.valid());
            eject.beat().set(arrived.deq.data());
            arrived.deq.ready().set(eject.ready());
            when(inject.valid(), () -> assume(inject.beat().last(), "a packet has more than one flit"));
        }

        private Bool isHere(Valid<Slot> flit) {
            return flit.valid().and(flit.data().destination().eq(address));
        }

        /** Half-way round, even nodes send up and odd ones down, which loads both rings alike. */
        private Bool isShorterUp(UInt destination) {
            int bits = node.width() + 2;
            UInt difference = destination.extend(bits).minus(address.extend(bits));
            UInt twiceTheWay = mux(destination.lt(address), difference.plus(nodes), difference)
                    .shiftLeft(1);
            return twiceTheWay
                    .lt(nodes)
                    .or(twiceTheWay.eq(nodes).and(address.bit(0).not()));
        }
    }
}
