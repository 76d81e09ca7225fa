package weft.formal;

import static weft.formal.Terms.all;
import static weft.formal.Terms.atMostOne;
import static weft.formal.Terms.implies;
import static weft.hdl.Ops.range;

import java.util.ArrayList;
import java.util.List;
import weft.hdl.Bool;
import weft.hdl.UInt;

/** The router's flow control: every link, also the two to its own node, the allocation of its switch, and its streams. */
record RouterRules(Monitor monitor, Part router, int bufferFlits) {

    void watch() {
        List<Part> inputs = router.children("inputs");
        List<Part> outputs = router.children("outputs");
        PartRules.watchFifos(monitor, router);
        new StreamRules(monitor, router).watchOutputs(Bool.TRUE);
        for (Part output : outputs) {
            PartRules.exclusive(monitor, output);
            Part arbiter = output.child("arbiter");
            monitor.claim(
                    Goal.TURNS,
                    output,
                    all(
                            monitor.tap(arbiter, "request_i").eq(monitor.tap(output, "request_i")),
                            monitor.tap(arbiter, "grant_o").eq(monitor.tap(output, "grant_o")),
                            monitor.flag(arbiter, "accept_i")
                                    .eq(monitor.flag(output.child("downstream"), "send_data_tail_i"))));
        }
        inputs.forEach(
                input -> monitor.claim(Goal.GRANTS_EXCLUSIVE, input, atMostOne(monitor.tap(input, "request_o"))));

        int local = inputs.size() - 1;
        for (int port : range(local)) {
            Link in = new Link(monitor, router, "in_" + port, bufferFlits);
            in.sentFromOutside();
            receive(in, inputs.get(port));

            Link out = new Link(monitor, router, "out_" + port, bufferFlits);
            Part stages = router.child("links_" + port);
            send(out, outputs.get(port), Link.flitsIn(monitor, stages), Link.creditsIn(monitor, stages));
            out.receivedOutside();
        }

        Link injection = new Link(monitor, router.child("injector"), "link", bufferFlits);
        send(injection, router.child("injector"), List.of(), List.of());
        receive(injection, inputs.get(local));

        Part ejector = router.child("ejector");
        List<Queue> queues = ejector.children("queues").stream()
                .map(queue -> new Queue(monitor, queue))
                .toList();
        Link ejection = new Link(monitor, ejector, "link", queues.get(0).depth());
        send(ejection, outputs.get(local), List.of(), List.of());
        ejection.receivedBy(
                ejector,
                network -> queues.get(network).level(),
                UInt.bits(queues.size()).zero());
    }

    /** The sender has spent a flit's credit by the time that it is on its port {@code link}. */
    private void send(Link link, Part sender, List<Link.Stage> later, List<UInt> refunds) {
        Part downstream = sender.child("downstream");
        List<Link.Stage> flits = new ArrayList<>(later);
        flits.add(new Link.Stage(monitor.flag(sender, "link_valid_o"), monitor.tap(sender, "link_vc_o")));
        link.sentBy(sender, channel -> monitor.count(downstream, "credits_" + channel + "_q"), flits, refunds);
        for (int channel : range(downstream.net("credit_i").width())) {
            monitor.claim(
                    Goal.LINK_ENDS,
                    downstream,
                    implies(
                            monitor.flag(downstream, "has_credit_" + channel + "_q")
                                    .or(monitor.flag(downstream, "claimable_" + channel + "_q")),
                            monitor.tap(downstream, "credits_" + channel + "_q").any()));
        }
    }

    private void receive(Link link, Part input) {
        List<Part> vcs = input.children("vcs");
        link.receivedBy(
                input,
                vc -> Link.ringLevel(monitor, vcs.get(vc), monitor.flag(vcs.get(vc), "filled_q"), bufferFlits),
                monitor.tap(input, "freed_q"));
    }
}
