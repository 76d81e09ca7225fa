package weft.parts;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.mux;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;

@Doc("""
        Computes the cyclic redundancy check of each packet of a stream. The lanes of a beat count from the lowest up. A beat may \
        keep fewer lanes than it has, or none, but the lanes that it keeps must be its lowest.

        Timing: a packet's CRC is offered in the cycle after its last beat is taken. One beat can pass in every cycle, also from \
        one packet to the next. The input stalls only while the output does.""")
public final class Crc extends Component<Crc.Params> {
    public record Params(CrcAlgorithm algorithm, int laneBits, int lanes) {}

    private final CrcAlgorithm algorithm = params.algorithm();
    private final int width = algorithm.width();

    @Doc("The packets. Keep has one bit for each lane that is part of the packet.")
    public final ReadyValid<Beat> in = input(ReadyValid.of(Beat.of(params.laneBits(), params.lanes())));

    @Doc("One CRC for each packet.")
    public final ReadyValid<UInt> out = output(ReadyValid.of(UInt.bits(width)));

    private final UInt remainder = regNoReset(UInt.bits(width));
    private final Bool midPacket = reg(Bool.TYPE, false);
    private final Bool complete = reg(Bool.TYPE, false);

    /** The remainder to which the beat on offer is added. */
    private final UInt start = mux(midPacket, remainder, UInt.constant(algorithm.initial(), width));

    public Crc(CrcAlgorithm algorithm, int laneBits, int lanes) {
        super(new Params(algorithm, laneBits, lanes));
    }

    @Override
    protected void build() {
        UInt result = algorithm.reflectsOutput()
                ? UInt.fromBits(listOf(width, bit -> remainder.bit(width - 1 - bit)))
                        .named("reflected")
                : remainder;
        out.valid().set(complete);
        out.data().set(result.xor(UInt.constant(algorithm.finalXor(), width)));
        in.ready().set(complete.not().or(out.ready()));

        when(in.ready(), () -> complete.setNext(in.valid().and(in.data().last())));
        when(in.fire().named("beatTaken"), () -> {
            midPacket.setNext(in.data().last().not());
            remainder.setNext(afterKeptLanes());
        });
        UInt keep = in.data().keep();
        when(in.valid(), () -> assume(keep.and(keep.plus(1)).eq(0), "a lane is kept above one that is not"));
    }

    /** Each number of lanes has XOR trees of its own, so that no path runs through one lane after another. */
    private UInt afterKeptLanes() {
        UInt folded =
                UInt.fromBits(listOf(in.data().data().width(), this::foldedBit)).named("folded");
        List<BigInteger> powers = powers(folded.width());
        UInt next = start;
        for (int lanes = 1; lanes <= params.lanes(); lanes++) {
            String name = "afterLane" + (lanes - 1);
            List<Bool> bits = after(lanes * params.laneBits(), folded, powers);
            UInt after = UInt.fromBits(listOf(width, bit -> bits.get(bit).named(name + "Bit" + bit)))
                    .named(name);
            next = mux(in.data().keep().bit(lanes - 1), after, next);
        }
        return next;
    }

    /** The beat's bit at a place in the message, XORed with the bit of the register that it meets. */
    private Bool foldedBit(int place) {
        int within = place % params.laneBits();
        Bool bit = in.data()
                .data()
                .bit(place - within + (algorithm.reflectsInput() ? within : params.laneBits() - 1 - within));
        return place < width ? bit.xor(start.bit(width - 1 - place)) : bit;
    }

    /**
     * The bits of the remainder after n bits of the message. With the generator G of degree w, the remainder R and the bits M, it is (R x^n + M x^w) mod G.
     * The top bits of R have the same weights as the first bits of M, and are folded into those. So folded bit j contributes
     * x^(w + n - 1 - j) mod G, and any bits of R that are left are only shifted.
     */
    private List<Bool> after(int n, UInt folded, List<BigInteger> powers) {
        return listOf(width, bit -> {
            List<Bool> terms = new ArrayList<>();
            if (bit >= n) {
                terms.add(start.bit(bit - n));
            }
            for (int j = 0; j < n; j++) {
                if (powers.get(n - 1 - j).testBit(bit)) {
                    terms.add(folded.bit(j));
                }
            }
            return parity(terms);
        });
    }

    /** Element k is x^(w + k) mod G. */
    private List<BigInteger> powers(int count) {
        BigInteger generator = algorithm.polynomial().setBit(width);
        List<BigInteger> powers = new ArrayList<>(List.of(algorithm.polynomial()));
        while (powers.size() < count) {
            BigInteger doubled = powers.get(powers.size() - 1).shiftLeft(1);
            powers.add(doubled.testBit(width) ? doubled.xor(generator) : doubled);
        }
        return powers;
    }

    /** There is always a term, since an odd generator makes the step invertible. */
    private static Bool parity(List<Bool> terms) {
        int half = terms.size() / 2;
        return half == 0 ? terms.get(0) : parity(terms.subList(0, half)).xor(parity(terms.subList(half, terms.size())));
    }
}
