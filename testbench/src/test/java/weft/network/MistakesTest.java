package weft.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;
import static weft.hdl.Ops.range;

import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import weft.chip.Ejected;
import weft.chip.Injected;
import weft.chip.router.Router;
import weft.chip.router.RouterParams;
import weft.error.RunFailedException;
import weft.fabric.OwnChips;
import weft.hdl.AxiStream;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Type;
import weft.hdl.UInt;
import weft.hdl.Valid;
import weft.spi.Chip;
import weft.spi.Graph;
import weft.spi.Hop;
import weft.spi.RouteLogic;
import weft.spi.Routing;
import weft.topology.Topology;

/** What a user's graph, routing, route unit or chip can get wrong, and what Weft then says. */
class MistakesTest {
    private static final int ROUTERS = 6;

    /** A ring whose port 0 leads up, and whose port 2 has no link. */
    private record Ring(IntBinaryOperator neighbours) implements Graph {
        static final Ring SOUND =
                new Ring((router, port) -> port == 2 ? NONE : Math.floorMod(router + 1 - 2 * port, ROUTERS));

        @Override
        public int routers() {
            return ROUTERS;
        }

        @Override
        public int ports() {
            return 3;
        }

        @Override
        public int neighbour(int router, int port) {
            return neighbours.applyAsInt(router, port);
        }
    }

    /** Along the ring without passing its end, so that it needs no classes. */
    private static List<Hop> sound(int router, int destination) {
        return router == destination ? List.of() : List.of(new Hop(router < destination ? 0 : 1, 0, 0));
    }

    /** A routing that is sound but for the packets for node 4 at router 2. */
    private static Routing wrong(LongFunction<List<Hop>> byState) {
        return (router, state, destination) -> router == 2 && destination == 4
                ? byState.apply(state)
                : sound(router, destination).stream()
                        .map(hop -> new Hop(hop.port(), 0, state))
                        .toList();
    }

    static Stream<Arguments> routings() {
        return Stream.of(
                Arguments.of("loops: it comes to router 1 again", wrong(state -> List.of(new Hop(1, 0, 0)))),
                Arguments.of("leaves router 2 by port 2, which has no link", wrong(state -> List.of(new Hop(2, 0, 0)))),
                Arguments.of(
                        "leaves router 2 by port 7, which has no link",
                        wrong(state -> List.of(new Hop(0, 0, 0), new Hop(7, 0, 0)))),
                Arguments.of("never arrives: the routing gives it no hop at router 2", wrong(state -> List.of())),
                Arguments.of(
                        "never arrives: it comes to router 1 again and again",
                        wrong(state -> List.of(new Hop(1, 0, state + 1)))),
                Arguments.of("on class 1, but classes() is 1", wrong(state -> List.of(new Hop(0, 1, 0)))),
                Arguments.of(
                        "fails at router 2, in state 0, with java.lang.ArithmeticException",
                        wrong(state -> List.of(new Hop((int) (1 / state), 0, 0)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("routings")
    void aRouteThatGoesAstrayIsRefusedWithItsPair(String cause, Routing routing) {
        assertThatThrownBy(() -> Network.of(Ring.SOUND).withRouting(routing))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("the route from node 0 to node 4", cause, "Its routers so far: 0, 1, 2");
    }

    @Test
    void aCycleOfChannelsIsShownEvenIfOnlyASecondCandidateClosesIt() {
        Routing eitherWay = (router, state, destination) -> router == destination
                ? List.of()
                : Stream.concat(
                                state == 0 ? sound(router, destination).stream() : Stream.empty(),
                                Stream.of(new Hop(0, 0, 1)))
                        .toList();
        assertThatThrownBy(() -> Network.of(Ring.SOUND).withRouting(eitherWay).simulate(Traffic.of("uniform", 0.1)))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContainingAll(
                        "any number of virtual channels", "node 5 -> 0 (0) channel 0", "node 0 -> 1 (0) channel 0");
    }

    @Test
    void onlyTheEscapesOfAnAdaptiveRoutingAreTakenAndTheResultSaysSo() {
        Routing adaptive = (router, state, destination) -> sound(router, destination).stream()
                .flatMap(hop -> Stream.of(new Hop(1 - hop.port(), 0, 0), new Hop(hop.port(), 0, 0, true)))
                .toList();
        Result result = Network.of(Ring.SOUND)
                .withRouting(adaptive)
                .simulate(Traffic.of(source -> new int[] {(source + 3) % ROUTERS}, 0.1));
        assertThat(result.meanHops()).hasValue(3);
        assertThat(result.warnings()).anyMatch(warning -> warning.contains("takes only the escapes"));
    }

    /** The sound routing as logic, but for one destination, whose packets always go up. */
    private record WithUnit(int strayed, int portBits) implements Routing, RouteLogic {
        @Override
        public List<Hop> next(int router, long state, int destination) {
            return sound(router, destination);
        }

        @Override
        public Optional<RouteLogic> unit() {
            return Optional.of(this);
        }

        @Override
        public Type<UInt> address() {
            return UInt.below(ROUTERS);
        }

        @Override
        public Type<UInt> route() {
            return address();
        }

        @Override
        public UInt start(UInt address, UInt destination, Optional<UInt> choice) {
            return destination;
        }

        @Override
        public Step step(UInt address, UInt route) {
            UInt port = route.lt(address).and(route.ne(strayed)).asUInt().extend(portBits);
            return new Step(mux(route.eq(address), 3, port), UInt.constant(0, 1), route);
        }
    }

    @Test
    void aRouteUnitIsHeldToItsJava() {
        Network ring = Network.of(Ring.SOUND);
        assertThat(ring.withRouting(new WithUnit(7, 2)).simulate(Traffic.of("uniform", 0.1)))
                .usingRecursiveComparison()
                .isEqualTo(ring.withRouting((router, state, destination) -> sound(router, destination))
                        .simulate(Traffic.of("uniform", 0.1)));
        assertThatThrownBy(() -> ring.withRouting(new WithUnit(3, 2)))
                .hasMessageContainingAll(
                        "from node 4 to node 3", "the unit gives port 0 on class 0, and the Java port 1");
        assertThatThrownBy(() -> ring.withRouting(new WithUnit(7, 3)))
                .hasMessageContaining("a step's port must have a width of 2, but has 3");
    }

    static Stream<Arguments> graphs() {
        IntBinaryOperator ring = Ring.SOUND.neighbours();
        return Stream.of(
                Arguments.of(
                        "port 2 of router 1 leads to router 4, which has no port that leads back",
                        new Ring((router, port) -> router == 1 && port == 2 ? 4 : ring.applyAsInt(router, port))),
                Arguments.of(
                        "port 2 of router 0 leads to the same router",
                        new Ring((router, port) -> port == 2 ? router : ring.applyAsInt(router, port))),
                Arguments.of(
                        "the neighbour at port 0 of router 5 must be from -1 to 5, but is 6",
                        new Ring((router, port) -> port == 0 ? router + 1 : Graph.NONE)),
                Arguments.of(
                        "no links lead from node 0 to node 2",
                        new Ring((router, port) -> port == 0 ? router ^ 1 : Graph.NONE)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("graphs")
    void anUnsoundGraphIsRefusedWithItsPlace(String cause, Graph graph) {
        assertThatThrownBy(() -> Network.of(graph))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    private enum Flaw {
        TWO_LINKS("has 2 links, but Ring 6 has 3 ports"),
        UNREGISTERED("out.0.valid is on a link, so it must come straight from a register of its own"),
        INPUT_AS_MARK("must mark the flits and heads of link 0 by outputs"),
        NARROW_NODES("must have terminals of the types Injected.of(6, 1, 8)"),
        WIDE_TIE("ties address, whose 2 bits hold 0 to 3, to 4 at router 4"),
        /** It passes every check, takes every flit, and delivers none. */
        RESTLESS("A chip has lost it, or keeps it moving for ever");

        private final String cause;

        Flaw(String cause) {
            this.cause = cause;
        }
    }

    private static final class Flawed extends Component<Flawed.Params> implements Chip {
        record Params(Flaw flaw) {}

        private final int ports = params.flaw() == Flaw.TWO_LINKS ? 2 : 3;
        private final int nodes = params.flaw() == Flaw.NARROW_NODES ? 4 : ROUTERS;

        final UInt address = input(UInt.bits(params.flaw() == Flaw.WIDE_TIE ? 2 : 3));
        final AxiStream<Injected> inject = input(AxiStream.of(Injected.of(nodes, 1, 8)));
        final AxiStream<Ejected> eject = output(AxiStream.of(Ejected.of(nodes, 8)));
        final List<Valid<Bool>> in = listOf(ports, port -> input(Valid.of(Bool.TYPE)));
        final List<Valid<Bool>> out = listOf(ports, port -> output(Valid.of(Bool.TYPE)));
        private final List<Bool> sent = listOf(2 * ports, signal -> reg(Bool.TYPE, false));

        Flawed(Flaw flaw) {
            super(new Params(flaw));
        }

        @Override
        public List<Link> links() {
            return listOf(
                    ports,
                    port -> new Link(
                            in.get(port),
                            out.get(port),
                            out.get(port).valid(),
                            (params.flaw() == Flaw.INPUT_AS_MARK ? in : out)
                                    .get(port)
                                    .data()));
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
        protected void build() {
            inject.ready().set(true);
            eject.valid().set(false);
            eject.beat().set(Ejected.of(nodes, 8).zero());
            sent.forEach(bit -> bit.setNext(bit.not()));
            for (int port : range(ports)) {
                out.get(port).valid().set(params.flaw() == Flaw.UNREGISTERED ? inject.valid() : sent.get(port));
                out.get(port).data().set(sent.get(ports + port));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Flaw.class)
    void aFlawedChipIsRefusedOrCaught(Flaw flaw) {
        assertThatThrownBy(() ->
                        Network.of(Ring.SOUND).withChip(() -> new Flawed(flaw)).simulate(Traffic.of("uniform", 0.01)))
                .isInstanceOf(flaw == Flaw.RESTLESS ? RunFailedException.class : IllegalArgumentException.class)
                .hasMessageContaining(flaw.cause);
    }

    @Test
    void aSupplierMustMakeANewChipEachTime() {
        Chip one = new Router(RouterParams.torus(3));
        Topology ring = RouterParams.torus(3).routing().topology();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new OwnChips(ring, () -> one))
                .withMessageContaining("the same one twice");
    }

    @Test
    void aPatternMustNameNodesThatExist() {
        Network ring = Network.of(Ring.SOUND);
        assertThatThrownBy(() -> ring.simulate(Traffic.of(source -> new int[] {source + 1}, 0.1)))
                .hasMessageContaining("from node 5 to node 6");
        assertThatThrownBy(() -> ring.simulate(Traffic.of(source -> new int[0], 0.1)))
                .hasMessageContaining("gives no node a destination");
    }
}
