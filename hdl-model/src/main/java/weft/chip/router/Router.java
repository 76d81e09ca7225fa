package weft.chip.router;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.selectOneHot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apiguardian.api.API;
import weft.chip.CreditLink;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.links.LinkStages;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.UInt;
import weft.sim.model.ArrayModel;

/**
 * An input-buffered virtual-channel router with credit flow control, for the direct networks.
 *
 * <p>Timing: a flit is routed and buffered in the cycle that it arrives, wins its output and its virtual channel in the
 * second, and crosses the switch into the link's first register in the third. So a hop takes {@code 2 + linkLatency}
 * cycles. Every output to another router comes straight from a register, and an idle router changes no state.
 */
public final class Router extends Component<RouterParams> {
    private final int local = params.linkPorts();
    private final Pools pools = Pools.between(params);

    /** Where this router is: tie it to {@link RouterParams#addressOf}. */
    public final UInt address = input(params.address());

    /** From the node, one stream for each virtual network. */
    public final List<AxiStream<Injected>> inject =
            listOf(params.virtualNetworks(), network -> input(AxiStream.of(params.injected())));

    /** To the node, one stream for each virtual network. Packets never interleave on one. */
    public final List<AxiStream<Ejected>> eject =
            listOf(params.virtualNetworks(), network -> output(AxiStream.of(params.ejected())));

    /** From the neighbours, by port. Tie the inputs of an unused link to zero. */
    public final List<CreditLink> in = listOf(local, port -> input(params.link()));

    /** To the neighbours, by port. */
    public final List<CreditLink> out = listOf(local, port -> output(params.link()));

    private final Injector injector = instance(new Injector(params));
    private final List<InputPort> inputs = listOf(local + 1, port -> instance(new InputPort(params)));
    private final List<OutputPort> outputs = listOf(local + 1, port -> instance(new OutputPort(outputParams(port))));
    private final List<LinkStages> links =
            listOf(local, port -> instance(new LinkStages(params.flit(), params.channels(), params.linkLatency(port))));
    private final Ejector ejector = instance(new Ejector(params));

    public Router(RouterParams params) {
        super(params);
    }

    /** The buffers of a running network that wait for each other, if any. In a cell, the router's path starts with {@code instance}. */
    @API(status = API.Status.INTERNAL)
    public static List<String> findDeadlock(RouterParams params, String instance, ArrayModel model) {
        return WaitGraph.findCycle(params, instance, model);
    }

    @Override
    protected void build() {
        injector.address.set(address);
        for (int network : range(params.virtualNetworks())) {
            inject.get(network).connectTo(injector.in.get(network));
            ejector.out.get(network).connectTo(eject.get(network));
        }
        for (int port : range(local + 1)) {
            inputs.get(port).address.set(address);
            (port == local ? injector.link : in.get(port)).connectTo(inputs.get(port).link);
            carryReplies(port);
            carryRequests(port);
            outputs.get(port).link.connectTo(port == local ? ejector.link : links.get(port).in);
        }
        for (int port : range(local)) {
            links.get(port).out.connectTo(out.get(port));
        }
    }

    /** From the inputs that can turn to an output, to that output. */
    private void carryRequests(int to) {
        OutputPort output = outputs.get(to);
        List<InputPort> feeders = feeders(to).stream().map(inputs::get).toList();
        output.request.set(column(feeders, input -> input.request, to));
        for (int pool : range(output.waiting.size())) {
            output.waiting.get(pool).set(column(feeders, input -> input.waiting.get(pool), to));
        }
        for (int seat : range(feeders.size())) {
            output.bids.get(seat).set(feeders.get(seat).bid.narrowedTo(poolsAt(to)));
            output.flits.get(seat).set(feeders.get(seat).flit);
        }
    }

    private static UInt column(List<InputPort> feeders, Function<InputPort, UInt> row, int to) {
        return UInt.fromBits(
                feeders.stream().map(input -> row.apply(input).bit(to)).toList());
    }

    /** From every output, back to one input. */
    private void carryReplies(int from) {
        InputPort input = inputs.get(from);
        List<Bool> grants = new ArrayList<>();
        List<UInt> vcs = new ArrayList<>();
        for (int to : range(local + 1)) {
            OutputPort output = outputs.get(to);
            int seat = feeders(to).indexOf(from);
            if (seat < 0) {
                input.offers.get(to).room().set(0);
                input.offers.get(to).open().set(0);
            } else {
                input.offers.get(to).room().set(output.room.get(seat).extend(pools.channels()));
                input.offers.get(to).open().set(output.open.get(seat).extend(pools.count()));
                grants.add(output.grant.bit(seat));
                vcs.add(output.vc.extend(input.grant.data().width()));
            }
        }
        UInt granted = UInt.fromBits(grants).named("granted" + from);
        input.grant.valid().set(input.request.any().and(granted.any()));
        input.grant.data().set(selectOneHot(granted, vcs));
    }

    /** The inputs from which some route turns to an output. The switch has no other crossings. */
    private List<Integer> feeders(int to) {
        return IntStream.rangeClosed(0, local)
                .filter(from -> from == local || to == local || params.routing().mayTurn(from, to))
                .boxed()
                .toList();
    }

    private Pools poolsAt(int port) {
        return port == local ? Pools.ejection(params) : pools;
    }

    private OutputPort.Params outputParams(int port) {
        Downstream.Params downstream = port == local
                ? new Downstream.Params(poolsAt(port), Ejector.DEPTH, 1)
                : new Downstream.Params(poolsAt(port), params.bufferFlits(), params.claimFlits());
        return new OutputPort.Params(feeders(port).size(), params.flit(), downstream, params.arbitration());
    }
}
