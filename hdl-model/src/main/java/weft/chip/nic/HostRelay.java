package weft.chip.nic;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.parts.Fifo;

@Doc("""
        Leaves reservations to the host. It passes each request up, and gives the next buffer to each sender that the host \
        names. A grant for a node that does not exist is discarded, and takes no buffer.

        Timing: a request can be offered to the host in the cycle after it is taken. A grant is passed on within the cycle, if \
        there is a buffer.""")
final class HostRelay extends Component<Formats> {

    @Doc("A sender's request for a buffer.")
    final ReadyValid<Formats.Request> request = input(ReadyValid.of(params.request()));

    @Doc("The unreserved buffers.")
    final ReadyValid<UInt> buffer = input(ReadyValid.of(params.buffer()));

    @Doc("To a sender: the grant of a buffer.")
    final ReadyValid<Formats.Answer> answer = output(ReadyValid.of(params.answer()));

    @Doc("To the host: a sender that asks for a buffer.")
    final ReadyValid<Peer> reservation = output(ReadyValid.of(params.peer()));

    @Doc("From the host: a sender that is to get the next buffer.")
    final ReadyValid<Peer> grant = input(ReadyValid.of(params.peer()));

    private final Fifo<Peer> unseen = instance(new Fifo<>(params.peer(), 4));

    HostRelay(Formats formats) {
        super(formats);
    }

    @Override
    protected void build() {
        unseen.enq.valid().set(request.valid());
        unseen.enq.data().set(request.data().waiter().peer());
        request.ready().set(unseen.enq.ready());
        unseen.deq.connectTo(reservation);

        Bool stray = params.exists(grant.data()).not().named("stray");
        answer.valid().set(grant.valid().and(stray.not()).and(buffer.valid()));
        answer.data().set(params.grant(grant.data(), buffer.data()));
        grant.ready().set(answer.fire().or(grant.valid().and(stray)));
        buffer.ready().set(answer.fire());
    }
}
