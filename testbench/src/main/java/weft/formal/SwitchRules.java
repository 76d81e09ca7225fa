package weft.formal;

import static weft.formal.Terms.all;
import static weft.formal.Terms.atMostOne;
import static weft.formal.Terms.implies;
import static weft.hdl.Ops.range;

import java.util.ArrayList;
import java.util.List;
import weft.chip.switch2.SwitchParams;
import weft.hdl.Bool;
import weft.hdl.UInt;

/** The flow control of a switch and of an adapter. A switch's eight inputs are one module, which is proved once, alone. */
record SwitchRules(Monitor monitor, Part top, int inputFlits) {

    /** Whether a part of a switch is one of its inputs, or lies within one. */
    static boolean isInput(Part part) {
        return part.path().startsWith("top.inputs_");
    }

    void watchInput() {
        PartRules.watchFifos(monitor, top);
        monitor.given(grantsAreAskedFor(top));
        monitor.claim(
                Goal.GRANTS_EXCLUSIVE,
                top,
                implies(
                        monitor.flag(top, "deposit_request_o"),
                        monitor.tap(top, "request_o").eq(0)));

        Part fifo = top.child("fifo");
        Link link = new Link(monitor, top, "link", inputFlits);
        link.sentFromOutside();
        link.receivedBy(
                fifo,
                only -> Link.ringLevel(monitor, fifo, monitor.flag(fifo, "filled_q"), inputFlits),
                monitor.tap(fifo, "freed_q"));
    }

    void watchSwitch() {
        top.children().stream().filter(part -> !isInput(part)).forEach(part -> PartRules.watchFifos(monitor, part));
        for (int port : range(SwitchParams.PORTS)) {
            Part input = top.child("inputs_" + port);
            monitor.claim(
                    Goal.GRANTS_EXCLUSIVE,
                    input,
                    grantsAreAskedFor(input).and(atMostOne(monitor.tap(input, "request_o"))));
            monitor.claim(
                    Goal.CHOICES,
                    input,
                    implies(monitor.flag(input, "chosen_q"), atMostOne(monitor.tap(input, "chosen_port_q"))));

            Part output = top.child("outputs_" + port);
            PartRules.exclusive(monitor, output);
            monitor.claim(Goal.CHOICES, output, atMostOne(monitor.tap(output, "owner_q")));
            send(
                    output,
                    top.child("links_" + port),
                    "out_" + port,
                    List.of(new Link.Stage(monitor.flag(output, "sent_q"), UInt.constant(0, 1))));
            monitor.claim(
                    Goal.LINK_ENDS, output, monitor.count(output, "following_q").le(credits(output)));
        }
    }

    void watchAdapter() {
        PartRules.watchFifos(monitor, top);
        new StreamRules(monitor, top).watchOutputs(Bool.TRUE);
        Link in = new Link(monitor, top, "in", inputFlits);
        in.sentFromOutside();
        in.receivedBy(top, only -> new Queue(monitor, top.child("arrived")).level(), monitor.tap(top, "freed_q"));
        send(top, top.child("link"), "out", List.of());
    }

    /** An input's proof assumes it, and the switch's proves it. */
    private Bool grantsAreAskedFor(Part input) {
        return all(
                implies(
                        monitor.flag(input, "granted_i"),
                        monitor.tap(input, "request_o").any()),
                implies(monitor.flag(input, "deposit_granted_i"), monitor.flag(input, "deposit_request_o")));
    }

    private void send(Part sender, Part stages, String port, List<Link.Stage> own) {
        List<Link.Stage> flits = new ArrayList<>(own);
        flits.addAll(Link.flitsIn(monitor, stages));
        Link link = new Link(monitor, top, port, inputFlits);
        link.sentBy(sender, only -> credits(sender), flits, Link.creditsIn(monitor, stages));
        link.receivedOutside();
    }

    private Count credits(Part sender) {
        return monitor.count(sender.child("credits"), "count_q");
    }
}
