package weft.chip.endpoint;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        Serves an AXI4-Lite initiator. It turns each write and each read into one request, and holds the reply until the initiator \
        has taken it. One write and one read can be under way at a time.
        Timing: a request is offered in the cycle after its address, and any data, have both come. A response is offered in the \
        cycle after its reply. Every output to the initiator comes straight from a register.""")
final class InitiatorPort extends Component<LiteFormat> {
    @Doc("From the initiator.")
    final AxiLite axi = input(params.port());

    @Doc("The requests.")
    final ReadyValid<LiteFormat.Request> request = output(ReadyValid.of(params.request()));

    @Doc("The replies, for which there is always room.")
    final Valid<LiteFormat.Reply> reply = input(Valid.of(params.reply()));

    /** The flags of one kind of transaction, from its address until its response has been taken. */
    record Progress(Bool vacant, Bool sent, Bool answered) {}

    final Progress writing = progress();
    final Progress reading = progress();
    final Bool dataVacant = reg(Bool.TYPE, true);
    private final AxiLite.Address writeAddress = regNoReset(params.address());
    private final AxiLite.WriteData writeData = regNoReset(params.written());
    private final AxiLite.Address readAddress = regNoReset(params.address());
    private final UInt writeResponse = regNoReset(AxiLite.RESPONSE);
    private final AxiLite.ReadData readData = regNoReset(params.answer());

    /** Whether the read was on offer in the last cycle and has not been taken, so that a write must not push in. */
    final Bool readOffered = reg(Bool.TYPE, false);

    private final Bool writeDue =
            writing.vacant().or(dataVacant).or(writing.sent()).or(readOffered).not();
    private final Bool readDue =
            reading.vacant().or(reading.sent()).or(writeDue).not();

    InitiatorPort(LiteFormat params) {
        super(params);
    }

    private Progress progress() {
        return new Progress(reg(Bool.TYPE, true), reg(Bool.TYPE, false), reg(Bool.TYPE, false));
    }

    @Override
    protected void build() {
        hold(axi.aw(), writing.vacant(), writeAddress);
        hold(axi.w(), dataVacant, writeData);
        hold(axi.ar(), reading.vacant(), readAddress);

        request.valid().set(writeDue.or(readDue));
        request.data()
                .set(mux(
                        writeDue,
                        new LiteFormat.Request(writeData, writeAddress, Bool.TRUE),
                        new LiteFormat.Request(params.written().zero(), readAddress, Bool.FALSE)));
        readOffered.setNext(readDue.and(request.ready().not()));

        // AXI4-Lite has no exclusive accesses, so a target's EXOKAY becomes OKAY.
        AxiLite.ReadData answer = reply.data().answer();
        UInt response = mux(answer.resp().eq(AxiLite.EXOKAY), AxiLite.OKAY, answer.resp())
                .named("response");
        follow(writing, writeDue, reply.data().write(), axi.b(), writeResponse, response);
        follow(
                reading,
                readDue,
                reply.data().write().not(),
                axi.r(),
                readData,
                new AxiLite.ReadData(answer.data(), response));
        when(axi.b().fire(), () -> dataVacant.setNext(true));
    }

    private <T extends Data<T>> void hold(ReadyValid<T> channel, Bool vacant, T register) {
        channel.ready().set(vacant);
        when(channel.fire(), () -> {
            register.setNext(channel.data());
            vacant.setNext(false);
        });
    }

    private <T extends Data<T>> void follow(
            Progress progress, Bool due, Bool isItsReply, ReadyValid<T> channel, T register, T value) {
        // A refusal comes in the very cycle in which its request is taken.
        Bool sent = progress.sent().or(due.and(request.ready()));
        progress.sent().setNext(sent);
        when(reply.valid().and(isItsReply).and(sent).and(progress.answered().not()), () -> {
            register.setNext(value);
            progress.answered().setNext(true);
        });
        channel.valid().set(progress.answered());
        channel.data().set(register);
        when(channel.fire(), () -> {
            progress.vacant().setNext(true);
            progress.sent().setNext(false);
            progress.answered().setNext(false);
        });
    }
}
