package weft.chip.nic;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.nic.NicParams.FlowControl;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.parts.Fifo;
import weft.parts.FifoPorts;
import weft.proof.BenchPlan;
import weft.spi.Chip;

@Doc("""
        A network interface. It sends the host's messages as packets, and puts each message that arrives into one buffer from a \
        receive queue that all senders share.

        Data, requests and replies each have a virtual network, which must keep the packets of one source, destination and path \
        in order. Replies are always taken, and requests wait only for replies and for the host, so data cannot block either.

        A message for a node that does not exist is discarded: nothing of it is read or sent, and it completes in its turn.

        The host's memory is addressed in words of one flit's payload, and buffers by their numbers. The events serve for \
        timing and counting, and may be left unconnected. Each shows in the cycle after it happened.

        Timing: with hardware flow control, a grant is offered to the network two cycles after both its request and its buffer \
        have been taken. An idle NIC changes no state.""")
public final class Nic extends Component<NicParams> implements Chip {

    private static final int DATA = 0;
    static final int REQUESTS = 1;
    static final int REPLIES = 2;

    private static final int SEND_QUEUE_DEPTH = 4;

    private final Formats formats = params.formats();

    @Doc("What the host sees of the NIC.")
    public final HostPorts host = output(HostPorts.of(params));

    @Doc("To the network: stream 0 carries data, stream 1 requests and stream 2 replies.")
    public final List<AxiStream<Injected>> inject =
            listOf(NicParams.VIRTUAL_NETWORKS, network -> output(formats.toNetwork()));

    @Doc("From the network: stream 0 carries data, stream 1 requests and stream 2 replies.")
    public final List<AxiStream<Ejected>> eject =
            listOf(NicParams.VIRTUAL_NETWORKS, network -> input(formats.fromNetwork()));

    private final FifoPorts<HostPorts.Send> sendQueue =
            params.ram().fifo(HostPorts.Send.of(formats), SEND_QUEUE_DEPTH, this::instance);
    private final Fifo<UInt> sendCompletions = instance(new Fifo<>(HostPorts.ADDRESS, 2));
    private final Segmenter segmenter = instance(new Segmenter(params));
    private final Packetizer packetizer = instance(new Packetizer(params));

    final FifoPorts<UInt> receiveQueue = params.ram().fifo(formats.buffer(), params.queueDepth(), this::instance);
    final Fifo<Formats.Answer> answers = instance(new Fifo<>(formats.answer(), 2));
    final Depacketizer depacketizer = instance(new Depacketizer(params));
    private final EventRegister events = instance(new EventRegister(formats));

    final Optional<Reserver> reserver = in(Reserver::new, FlowControl.HARDWARE, FlowControl.SOFTWARE);
    final Optional<FlowControlUnit> unit = in(FlowControlUnit::new, FlowControl.HARDWARE);
    private final Optional<HostRelay> relay = in(HostRelay::new, FlowControl.SOFTWARE);
    private final Optional<Retrier> retrier = in(Retrier::new, FlowControl.RNR);
    final Optional<Gatekeeper> gatekeeper = in(Gatekeeper::new, FlowControl.RNR);

    private final Valid<Formats.Reply> reply = wire(Valid.of(formats.reply()));
    private final Events.Flags flags = events.in.flags();

    public Nic(NicParams params) {
        super(params);
    }

    /** None: a NIC is attached to a router's streams. */
    @Override
    public List<Link> links() {
        return List.of();
    }

    /** The node's end of each virtual network. */
    @Override
    public List<Terminal> terminals() {
        return listOf(NicParams.VIRTUAL_NETWORKS, network -> new Terminal(inject.get(network), eject.get(network)));
    }

    @API(status = API.Status.INTERNAL)
    @Override
    public List<BenchPlan> benches() {
        return List.of(NicRules.bench(this, formats));
    }

    @Override
    protected void build() {
        connectHost();
        connectReplies();
        reportEvents();

        reserver.ifPresent(this::sendWithReservations);
        retrier.ifPresent(this::sendAndRetry);
        unit.ifPresent(part -> receiveWithReservations(part.request, part.buffer, part.answer));
        relay.ifPresent(part -> {
            receiveWithReservations(part.request, part.buffer, part.answer);
            part.reservation.connectTo(host.reservation().orElseThrow());
            host.grant().orElseThrow().connectTo(part.grant);
        });
        gatekeeper.ifPresent(this::receiveOrRefuse);
    }

    private void connectHost() {
        host.send().connectTo(sendQueue.enq());
        when(host.send().valid(), () -> {
            assume(host.send().data().bytes().le(params.bufferBytes()), "a message is longer than a buffer");
            assume(formats.exists(host.send().data().to()), "a message is for no node");
        });
        segmenter.read.connectTo(host.read());
        segmenter.plan.connectTo(packetizer.plan);
        host.readData().connectTo(packetizer.words);
        packetizer.out.connectTo(inject.get(DATA));
        sendCompletions.deq.connectTo(host.sent());

        host.post().connectTo(receiveQueue.enq());
        host.unreserved().set(receiveQueue.level());
        depacketizer.write.connectTo(host.write());
        depacketizer.received.connectTo(host.received());
    }

    private void connectReplies() {
        AxiStream<Injected> out = inject.get(REPLIES);
        Formats.Answer answer = answers.deq.data();
        out.valid().set(answers.deq.valid());
        out.beat().set(new Injected(Bool.TRUE, answer.to().node(), answer.to().path(), formats.encode(answer.reply())));
        answers.deq.ready().set(out.ready());

        eject.get(REPLIES).ready().set(true);
        reply.valid().set(eject.get(REPLIES).valid());
        reply.data().set(Formats.decode(formats.reply(), eject.get(REPLIES).beat()));
    }

    /** All but those that depend on the kind of flow control. */
    private void reportEvents() {
        Formats.Answer answer = answers.deq.data();
        flags.posted().set(host.post().fire());
        events.in.postedBuffer().set(host.post().data());
        flags.granted().set(answers.deq.fire().and(answer.reply().kind().is(Formats.Kind.GRANT)));
        events.in.grantedTo().set(answer.to().node());
        events.in.grantedBuffer().set(answer.reply().buffer());
        flags.cleared().set(reply.valid().and(reply.data().kind().is(Formats.Kind.GRANT)));
        flags.packetSent()
                .set(inject.get(DATA).fire().and(inject.get(DATA).beat().last()));
        flags.packetArrived()
                .set(eject.get(DATA).fire().and(eject.get(DATA).beat().last()));

        host.events().set(events.out);
        host.attention()
                .set(concat(
                                events.out.flags(),
                                host.read().valid(),
                                host.sent().valid(),
                                host.write().valid(),
                                host.received().valid(),
                                host.reservation().map(ReadyValid::valid).orElse(Bool.FALSE))
                        .any());
    }

    private void sendWithReservations(Reserver part) {
        sendQueue.deq().connectTo(part.message);
        part.request.connectTo(inject.get(REQUESTS));
        reply.connectTo(part.reply);
        completing(part.job, segmenter.job, Segmenter.Job::message);
        segmenter.abandon.set(false);
        flags.asked().set(part.asking);
        flags.retried().set(false);
    }

    private void sendAndRetry(Retrier part) {
        completing(sendQueue.deq(), part.message, message -> message);
        inject.get(REQUESTS).valid().set(false);
        inject.get(REQUESTS).beat().set(formats.toNetwork().zero().beat());
        reply.connectTo(part.reply);
        part.delay.set(host.retryDelay().orElseThrow());
        part.job.connectTo(segmenter.job);
        segmenter.abandon.set(part.abandon);
        flags.asked().set(packetizer.starting.and(part.retrying.not()));
        flags.retried().set(packetizer.starting.and(part.retrying));
    }

    /** Connects the stream on which a message is last needed, and completes each message as it is taken or discarded. */
    private <T extends Data<T>> void completing(
            ReadyValid<T> from, ReadyValid<T> to, Function<T, HostPorts.Send> messageOf) {
        HostPorts.Send message = messageOf.apply(from.data());
        Bool offered = from.valid().and(sendCompletions.enq.ready());
        Bool deliverable = formats.exists(message.to());
        Bool discarding = offered.and(deliverable.not()).named("discarding");
        to.valid().set(offered.and(deliverable));
        to.data().set(from.data());
        from.ready().set(to.fire().or(discarding));
        sendCompletions.enq.valid().set(to.fire().or(discarding));
        sendCompletions.enq.data().set(message.address());
    }

    private void receiveWithReservations(
            ReadyValid<Formats.Request> request, ReadyValid<UInt> buffer, ReadyValid<Formats.Answer> answer) {
        AxiStream<Ejected> in = eject.get(REQUESTS);
        Formats.Request sent = Formats.decode(formats.request(), in.beat()).named("request");
        Peer peer = sent.waiter().peer();
        request.valid().set(in.valid());
        request.data()
                .set(new Formats.Request(
                        sent.recall(),
                        new Formats.Waiter(
                                new Peer(
                                        mux(
                                                sent.recall(),
                                                peer.node(),
                                                in.beat().id()),
                                        peer.path()),
                                sent.waiter().seat())));
        in.ready().set(request.ready());

        receiveQueue.deq().connectTo(buffer);
        answer.connectTo(answers.enq);
        eject.get(DATA).connectTo(depacketizer.in);
        flags.heard().set(in.fire().and(sent.recall().not()));
        events.in.heardFrom().set(in.beat().id());
        flags.packetDropped().set(false);
    }

    private void receiveOrRefuse(Gatekeeper part) {
        eject.get(REQUESTS).ready().set(true);
        receiveQueue.deq().connectTo(part.buffer);
        part.answer.connectTo(answers.enq);
        eject.get(DATA).connectTo(part.in);
        part.out.connectTo(depacketizer.in);
        flags.heard().set(part.answer.fire());
        events.in.heardFrom().set(eject.get(DATA).beat().id());
        flags.packetDropped().set(part.dropping);
    }

    /** A part that only some kinds of flow control have. */
    private <C extends Component<?>> Optional<C> in(Function<Formats, C> part, FlowControl... kinds) {
        return List.of(kinds).contains(params.flowControl())
                ? Optional.of(instance(part.apply(formats)))
                : Optional.empty();
    }
}
