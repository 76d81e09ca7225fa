package weft.chip.router;

import static weft.hdl.Ops.concat;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.oneHotIndex;
import static weft.hdl.Ops.range;
import static weft.hdl.Ops.select;
import static weft.hdl.Ops.selectOneHot;

import java.util.List;
import java.util.Optional;
import weft.chip.CreditLink;
import weft.chip.Flit;
import weft.chip.links.FlitRam;
import weft.chip.pipeline.SeniorityArbiter;
import weft.hdl.Bool;
import weft.hdl.Bundle;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.parts.LeastRecentArbiter;
import weft.spi.RouteLogic;

@Doc("""
        Routes and buffers the flits of one link, and in each cycle lets one of its virtual channels bid for an output.

        Timing: a flit is stored, and a head is routed, in the cycle in which it arrives. It can request its output in the next \
        cycle, or in the fast pipeline, which chooses the bidder a cycle ahead, in the one after that. In the cycle after its \
        grant, the flit goes to the switch and its credit is on the link.""")
final class InputPort extends Component<RouterParams> {
    /**
     * What an output can take from this input.
     *
     * @param room a bit for each channel with a credit
     * @param open a bit for each pool from which this input may claim a channel
     */
    record Offer(UInt room, UInt open) implements Bundle<Offer> {}

    /** The channel that bids, and the output that it bids for. Both are one-hot, or zero if there is no bid. */
    record Choice(UInt channel, UInt output) implements Bundle<Choice> {}

    private final int outputs = params.radix();
    private final Pools pools = Pools.between(params);
    private final int channels = params.channels();
    private final int slots = channels << UInt.below(params.bufferFlits()).width();

    @Doc("The router's address, for the route unit.")
    final Optional<UInt> address = params.routing().unit().map(logic -> input(logic.address()));

    @Doc("Asks the router's route table for the next hop of the arriving head.")
    final Optional<RouteRom.Query> query =
            params.routing().tables().map(tables -> output(RouteRom.Query.of(params.routing())));

    @Doc("Flits from the link, and the credits that return on it.")
    final CreditLink link = input(params.link());

    @Doc("""
            What each output can take from this input: room has a bit for each channel with a credit, and open has a bit for \
            each pool from which this input may claim a channel.""")
    final List<Offer> offers =
            listOf(outputs, output -> input(Type.ofRecord(f -> new Offer(f.bits(channels), f.bits(pools.count())))));

    @Doc("One bit for each output whose next cycle is still to be given away.")
    final Optional<UInt> vacant = params.isFast() ? Optional.of(input(UInt.bits(outputs))) : Optional.empty();

    @Doc("One bit for each output for which a packet under way has a flit and a credit.")
    final Optional<UInt> resuming = vacant.map(port -> output(UInt.bits(outputs)));

    @Doc("For each pool of channels, one bit for each output at which a head waits for that pool.")
    final List<UInt> waiting = listOf(pools.count(), pool -> output(UInt.bits(outputs)));

    @Doc("The output that the bid is for, one-hot, or zero if there is no bid.")
    final UInt request = output(UInt.bits(outputs));

    @Doc("""
            What the flit needs at that output: a head claims a channel from a pool, and any other flit uses its packet's \
            channel.""")
    final Bid bid = output(Bid.of(pools));

    @Doc("Set when the request wins, with the channel of the output that the flit goes on.")
    final Grant grant = input(Grant.of(pools));

    @Doc("Whether the next flit of the bidding packet has arrived, and whether that is its tail.")
    final Optional<Follower> follower = params.isFast() ? Optional.of(output(Follower.TYPE)) : Optional.empty();

    @Doc("Set when the request wins, and keeps the output for the next flit of its packet.")
    final Optional<Bool> kept = follower.map(port -> input(Bool.TYPE));

    @Doc("To the switch: the flit that was granted in the previous cycle.")
    final Flit flit = output(params.flit());

    private final Optional<RouteUnit> routeUnit = address.map(known -> instance(new RouteUnit(params.routing())));
    final List<VirtualChannel> vcs =
            listOf(channels, vc -> instance(new VirtualChannel(outputs, pools, params.bufferFlits(), params.isFast())));
    /** Not a rotation: a head can ask only while its pool is open, and a rotation could pass it over every time. */
    private final Optional<LeastRecentArbiter> arbiter =
            params.isFast() ? Optional.empty() : Optional.of(instance(new LeastRecentArbiter(channels)));

    private final Optional<SeniorityArbiter> seniority = kept.map(port -> instance(new SeniorityArbiter(channels)));

    private final FlitRam buffer = instance(new FlitRam(params.header(), params.flitBits(), slots, params.ram()));
    private final Bool leavingHead = regNoReset(Bool.TYPE);
    private final Bool leavingTail = regNoReset(Bool.TYPE);
    final UInt freed = reg(UInt.bits(channels), 0);

    /** In the fast pipeline, the choice that was made in the previous cycle. */
    final Optional<Choice> staged = kept.map(port -> {
        Type<Choice> choice = Type.ofRecord(f -> new Choice(f.bits(channels), f.bits(outputs)));
        return reg(choice, choice.zero());
    });

    private final Bool busy =
            UInt.fromBits(listOf(channels, vc -> vcs.get(vc).occupied)).any();

    InputPort(RouterParams params) {
        super(params);
    }

    @Override
    protected void build() {
        receive();
        arbiter.ifPresent(this::bidAtOnce);
        seniority.ifPresent(this::bidNextCycle);
        send();
    }

    private void receive() {
        Flit arriving = link.flit();
        RouteLogic.Step next = route(arriving);
        List<UInt> poolByNetwork = listOf(params.virtualNetworks(), network -> poolFor(network, next));
        UInt pool = select(link.vc(), listOf(channels, vc -> poolByNetwork.get(vc / params.vcs())))
                .named("pool");

        for (int vc : range(channels)) {
            vcs.get(vc).push.valid().set(link.valid().and(link.vc().eq(vc)));
            vcs.get(vc)
                    .push
                    .data()
                    .set(new VirtualChannel.Tag(
                            arriving.head(), arriving.tail(), new VirtualChannel.Turn(next.port(), pool)));
        }
        UInt slot =
                select(link.vc(), listOf(channels, vc -> vcs.get(vc).writeSlot)).named("writeSlot");
        buffer.writeEnable.set(link.valid());
        buffer.writeAddress.set(bufferAddress(link.vc(), slot));
        buffer.writeIsHead.set(arriving.head());
        buffer.writeWord.set(
                new FlitRam.Word(new Flit.Header(arriving.header().source(), next.route()), arriving.payload()));
    }

    private RouteLogic.Step route(Flit arriving) {
        if (routeUnit.isPresent()) {
            routeUnit.get().address.set(address.orElseThrow());
            routeUnit.get().route.set(arriving.header().route());
            return routeUnit.get().next;
        }
        RouteRom.Query table = query.orElseThrow();
        table.taken().set(link.valid().and(arriving.head()));
        table.route().set(arriving.header().route());
        return table.next();
    }

    private UInt poolFor(int virtualNetwork, RouteLogic.Step next) {
        UInt onward = select(
                next.vcClass(),
                listOf(
                        params.routing().classes(),
                        vcClass -> pools.of(
                                virtualNetwork, vcClass, link.flit().header().source())));
        Bool arrived = params.seats() == 1
                ? next.port().eq(params.linkPorts())
                : next.port().ge(params.linkPorts());
        return mux(arrived, virtualNetwork, onward);
    }

    private void bidAtOnce(LeastRecentArbiter arbiter) {
        UInt eligible = UInt.fromBits(listOf(channels, vc -> canSend(vc).named("canSend" + vc)))
                .named("eligible");
        // A packet that has started goes first, so that it holds its channels for as short a time as it can.
        UInt underWay = eligible.and(heads().not()).named("underWay");
        arbiter.request.set(mux(busy, mux(underWay.any(), underWay, eligible), 0));

        request.set(0);
        bid.set(Bid.of(pools).zero());
        waiting.forEach(heads -> heads.set(0));
        when(busy, () -> {
            List<UInt> wanted = listOf(channels, vc -> wantedBy(vcs.get(vc)).named("wanted" + vc));
            request.set(selectOneHot(arbiter.grant, wanted));
            bid.set(selectOneHot(arbiter.grant, listOf(channels, vc -> vcs.get(vc).bid)));
            showWaitingHeads(wanted);
        });
        // Priority moves a packet at a time, which keeps the flits of a packet together.
        arbiter.accept.set(grant.valid().and(bid.tail()));
    }

    /**
     * Chooses among the channels that are not bidding, whose state cannot change in this cycle. The choice is dropped if the bidder
     * keeps its output, so a packet that has started goes first.
     */
    private void bidNextCycle(SeniorityArbiter arbiter) {
        Choice choice = staged.orElseThrow();
        UInt eligible = UInt.fromBits(listOf(channels, vc -> canSend(vc).named("canSend" + vc)))
                .named("eligible");
        List<UInt> wanted = listOf(channels, vc -> wantedBy(vcs.get(vc)).named("wanted" + vc));
        UInt invited = UInt.fromBits(listOf(channels, vc -> vacant.orElseThrow().bit(vcs.get(vc).port)))
                .named("invited");
        arbiter.request.set(eligible.and(invited).and(bidder().not()));
        // Priority moves a packet at a time, in the cycle in which the tail crosses the switch.
        arbiter.served.set(mux(leavingTail, freed, 0));
        when(
                kept.orElseThrow().not(),
                () -> choice.setNext(new Choice(arbiter.grant, selectOneHot(arbiter.grant, wanted))));

        request.set(choice.output());
        bid.set(selectOneHot(bidder(), listOf(channels, vc -> vcs.get(vc).bid)));
        follower.orElseThrow()
                .set(selectOneHot(
                        bidder(), listOf(channels, vc -> vcs.get(vc).follower.orElseThrow())));
        resuming.orElseThrow().set(selectOneHot(eligible.and(heads().not()), wanted));
        showWaitingHeads(wanted);
    }

    /** One bit for each channel whose next flit to leave is a head. */
    private UInt heads() {
        return UInt.fromBits(listOf(channels, vc -> vcs.get(vc).bid.head())).named("atHead");
    }

    /** The channel that bids in this cycle, one-hot. */
    private UInt bidder() {
        return staged.map(Choice::channel).orElseGet(() -> arbiter.orElseThrow().grant);
    }

    private void showWaitingHeads(List<UInt> wanted) {
        for (int pool : range(pools.count())) {
            UInt heads = UInt.fromBits(listOf(
                    channels,
                    vc -> vcs.get(vc).bid.head().and(vcs.get(vc).bid.pool().eq(pool))));
            waiting.get(pool).set(selectOneHot(heads, wanted));
        }
    }

    private Bool canSend(int number) {
        VirtualChannel vc = vcs.get(number);
        Offer offer = select(vc.port, offers).named("offer" + number);
        return vc.occupied.and(
                mux(vc.bid.head(), offer.open().bit(vc.bid.pool()), offer.room().bit(vc.bid.vc())));
    }

    private UInt wantedBy(VirtualChannel vc) {
        return mux(vc.occupied, UInt.constant(1, outputs).shiftLeft(vc.port), 0);
    }

    private void send() {
        for (int vc : range(channels)) {
            vcs.get(vc).pop.valid().set(grant.valid().and(bidder().bit(vc)));
            vcs.get(vc).pop.vc().set(grant.vc());
        }
        UInt slot = selectOneHot(bidder(), listOf(channels, vc -> vcs.get(vc).readSlot))
                .named("readSlot");
        // A staged bid reads its flit whether or not it wins, so that the RAM need not wait for the grant.
        Bool reading = staged.isPresent() ? bidder().any() : grant.valid();
        buffer.readEnable.set(reading);
        buffer.readAddress.set(bufferAddress(oneHotIndex(bidder()), slot));
        when(reading, () -> {
            leavingHead.setNext(bid.head());
            leavingTail.setNext(bid.tail());
        });
        freed.setNext(mux(grant.valid(), bidder(), 0));

        flit.set(new Flit(leavingHead, leavingTail, buffer.readWord.header(), buffer.readWord.payload()));
        link.credit().set(freed);
    }

    private UInt bufferAddress(UInt vc, UInt slot) {
        return channels == 1 ? slot : concat(vc, slot);
    }
}
