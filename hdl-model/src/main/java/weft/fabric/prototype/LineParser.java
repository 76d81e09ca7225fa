package weft.fabric.prototype;

import static weft.hdl.Ops.listOf;
import static weft.hdl.Ops.oneHotIndex;

import java.util.List;
import java.util.function.Function;
import weft.hdl.Bool;
import weft.hdl.Component;
import weft.hdl.Doc;
import weft.hdl.EnumSignal;
import weft.hdl.ReadyValid;
import weft.hdl.UInt;
import weft.hdl.Valid;

@Doc("""
        Reads lines such as "uniform 30 10000": a pattern, a load and a number of cycles, separated by spaces or commas. Empty \
        lines are skipped, so CR, LF and both together end a line alike.

        Timing: an order is offered in the cycle after the end of its line. Bytes are dropped from then until the order has been \
        taken.""")
final class LineParser extends Component<LineParser.Params> {
    record Params(List<String> patterns) {}

    private enum Field {
        PATTERN,
        LOAD,
        CYCLES,
        END
    }

    private final List<String> names = params.patterns();
    private final int everyName = (1 << names.size()) - 1;

    @Doc("The characters, in ASCII.")
    final Valid<UInt> in = input(Valid.of(UInt.bits(Byte.SIZE)));

    @Doc("The order that a line gives. Its other fields mean nothing unless it was understood.")
    final ReadyValid<Order> out = output(ReadyValid.of(Order.of(names.size())));

    private final EnumSignal<Field> field = reg(Field.PATTERN);
    /** Whether the field has a character yet. */
    private final Bool begun = reg(Bool.TYPE, false);

    private final Bool ended = reg(Bool.TYPE, false);
    private final Bool wrong = reg(Bool.TYPE, false);

    /** A bit for each name that starts with the letters so far. */
    private final UInt candidates = reg(UInt.bits(names.size()), everyName);

    private final UInt letters =
            reg(UInt.upTo(names.stream().mapToInt(String::length).max().orElseThrow()), 0);
    private final UInt number = reg(Order.CYCLES, 0);
    private final UInt load = regNoReset(Order.LOAD);

    private final Bool endsLine = in.data().eq('\r').or(in.data().eq('\n'));
    private final Bool endsField = endsLine.or(in.data().eq(' ')).or(in.data().eq(','));

    LineParser(List<String> patterns) {
        super(new Params(patterns));
    }

    @Override
    protected void build() {
        Bool understood = wrong.not().and(candidates.any()).and(field.is(Field.END));
        out.valid().set(ended);
        out.data().set(new Order(understood, oneHotIndex(candidates), load, number));

        when(ended, () -> when(out.ready(), this::startLine)).elseWhen(in.valid(), () -> {
            begun.setNext(endsField.not());
            ended.setNext(endsLine.and(begun.or(field.is(Field.PATTERN).not())));
            when(endsField.not(), this::extendField).elseWhen(begun, this::closeField);
        });
    }

    private void startLine() {
        field.setNext(Field.PATTERN);
        ended.setNext(false);
        wrong.setNext(false);
        candidates.setNext(everyName);
        letters.setNext(0);
        number.setNext(0);
    }

    private void extendField() {
        switchOn(field)
                .is(Field.PATTERN, () -> {
                    keepNames(this::goesOnWithCharacter);
                    letters.setNext(letters.plus(1));
                })
                .is(Field.END, () -> wrong.setNext(true))
                .otherwise(() -> {
                    number.setNext(number.times(10).plus(in.data().truncate(4).extend(number.width())));
                    Bool digit = in.data().ge('0').and(in.data().le('9'));
                    when(digit.not().or(number.gt(Prototype.MOST_CYCLES / 10)), () -> wrong.setNext(true));
                });
    }

    private void closeField() {
        switchOn(field)
                .is(Field.PATTERN, () -> {
                    keepNames(name -> letters.eq(name.length()));
                    field.setNext(Field.LOAD);
                })
                .is(Field.LOAD, () -> {
                    load.setNext(number.truncate(load.width()));
                    number.setNext(0);
                    when(number.gt(Order.FULL_LOAD), () -> wrong.setNext(true));
                    field.setNext(Field.CYCLES);
                })
                .otherwise(() -> {
                    when(number.eq(0), () -> wrong.setNext(true));
                    field.setNext(Field.END);
                });
    }

    private void keepNames(Function<String, Bool> test) {
        candidates.setNext(candidates.and(UInt.fromBits(names.stream().map(test).toList())));
    }

    private Bool goesOnWithCharacter(String name) {
        return UInt.fromBits(listOf(
                        name.length(), place -> letters.eq(place).and(in.data().eq(name.charAt(place)))))
                .any();
    }
}
