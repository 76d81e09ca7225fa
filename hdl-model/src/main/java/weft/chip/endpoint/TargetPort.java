package weft.chip.endpoint;

import static weft.hdl.Ops.mux;

import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Data;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;

@Doc("""
        Drives an AXI4-Lite target with one request at a time, and turns the target's response into a reply.
        Timing: a request is offered to the target in the cycle after it was taken, a write's address and data together. A response \
        becomes a reply within the cycle. No input from the target reaches an output to it within a cycle.""")
final class TargetPort extends Component<LiteFormat> {
    @Doc("The requests.")
    final ReadyValid<LiteFormat.Request> request = input(ReadyValid.of(params.request()));

    @Doc("To the target.")
    final AxiLite axi = output(params.port());

    @Doc("The replies.")
    final ReadyValid<LiteFormat.Reply> reply = output(ReadyValid.of(params.reply()));

    final Bool busy = reg(Bool.TYPE, false);
    final LiteFormat.Request held = regNoReset(params.request());
    final Bool offeringWrite = reg(Bool.TYPE, false);
    final Bool offeringData = reg(Bool.TYPE, false);
    final Bool offeringRead = reg(Bool.TYPE, false);

    /** Whether the target has taken all of the request, so that its response is due. */
    private final Bool awaiting =
            busy.and(offeringWrite.or(offeringData).or(offeringRead).not());

    TargetPort(LiteFormat params) {
        super(params);
    }

    @Override
    protected void build() {
        Bool write = request.data().write();
        request.ready().set(busy.not());
        when(request.fire(), () -> {
            held.setNext(request.data());
            busy.setNext(true);
        });
        offer(axi.aw(), offeringWrite, write, held.address());
        offer(axi.w(), offeringData, write, held.written());
        offer(axi.ar(), offeringRead, write.not(), held.address());

        Bool listening = awaiting.and(reply.ready()).named("listening");
        axi.b().ready().set(listening.and(held.write()));
        axi.r().ready().set(listening.and(held.write().not()));
        reply.valid()
                .set(awaiting.and(mux(held.write(), axi.b().valid(), axi.r().valid())));
        reply.data()
                .set(mux(
                        held.write(),
                        params.bare(axi.b().data(), Bool.TRUE),
                        new LiteFormat.Reply(axi.r().data(), Bool.FALSE)));
        when(reply.fire(), () -> busy.setNext(false));
    }

    private <T extends Data<T>> void offer(ReadyValid<T> channel, Bool offering, Bool isNeeded, T value) {
        channel.valid().set(offering);
        channel.data().set(value);
        offering.setNext(mux(offering, channel.ready().not(), request.fire().and(isNeeded)));
    }
}
