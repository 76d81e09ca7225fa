package weft.files;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How users write the names of choices: in lower case with hyphens, though any case and underscores will do. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> constant) {
        return plain(constant.name());
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> choices, String word) {
        return Arrays.stream(choices.getEnumConstants())
                .filter(constant -> of(constant).equals(plain(word)))
                .findFirst();
    }

    public static String list(Class<? extends Enum<?>> choices) {
        return Arrays.stream(choices.getEnumConstants()).map(Spelling::of).collect(joining(", "));
    }

    public static String nearest(String word, Collection<String> known) {
        return Collections.min(
                known,
                Comparator.comparingInt(
                        candidate -> LevenshteinDistance.getDefaultInstance().apply(plain(word), plain(candidate))));
    }

    /** A word in the form in which choices are compared. */
    public static String plain(String word) {
        return word.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }
}
