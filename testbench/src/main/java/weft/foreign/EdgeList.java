package weft.foreign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads the format {@code edges}: one link a line, as the numbers of two routers. */
final class EdgeList {
    /** NetworkX writes an empty dictionary after each link, and a spreadsheet puts a comma or a semicolon between the numbers. */
    private static final Pattern LINK =
            Pattern.compile("(\\d{1,9})(?:\\s*[,;]\\s*|\\s+)(\\d{1,9})(?:\\s+\\{})?[\\s,;]*");

    private record Link(int from, int to) {
        Link reversed() {
            return new Link(to, from);
        }
    }

    private record Mention(Link link, int line) {}

    private EdgeList() {}

    static void read(GraphDraft draft, int seats) {
        List<Mention> mentions = mentions(draft);
        SortedMap<Integer, Integer> firstLines = new TreeMap<>();
        mentions.forEach(
                mention -> List.of(mention.link().from(), mention.link().to())
                        .forEach(router -> firstLines.putIfAbsent(router, mention.line())));
        int first = firstLines.containsKey(0) ? 0 : 1;
        firstLines.forEach((router, line) -> {
            int expected = first + draft.router(router.toString(), line);
            if (router != expected) {
                throw draft.error(
                        line,
                        "router " + router + " is named here, but router " + expected
                                + " has no link, so the graph is not connected. Routers are numbered from 0 or from 1, without gaps.");
            }
            for (int seat = 0; seat < seats; seat++) {
                draft.node(
                        seats == 1 ? router.toString() : Integer.toString((router - first) * seats + seat),
                        router - first,
                        line);
            }
        });
        withoutWaysBack(draft, mentions)
                .forEach(mention ->
                        draft.link(mention.link().from() - first, mention.link().to() - first, 0, mention.line()));
    }

    private static List<Mention> mentions(GraphDraft draft) {
        List<Mention> mentions = new ArrayList<>();
        for (int line = 1; line <= draft.lineCount(); line++) {
            String text = StringUtils.substringBefore(draft.line(line), '#').strip();
            Matcher link = LINK.matcher(text);
            if (link.matches()) {
                mentions.add(
                        new Mention(new Link(Integer.parseInt(link.group(1)), Integer.parseInt(link.group(2))), line));
            } else if (!text.matches("[\\s,;]*")) {
                throw draft.malformed(line, "the numbers of two routers, or a comment after #");
            }
        }
        return mentions;
    }

    /** A link that is listed twice is two parallel links. But if every link is also listed backwards, each pair of lines is one link. */
    private static List<Mention> withoutWaysBack(GraphDraft draft, List<Mention> mentions) {
        Map<Link, Long> counts = mentions.stream().collect(Collectors.groupingBy(Mention::link, Collectors.counting()));
        boolean bothWays = counts.entrySet().stream()
                .allMatch(
                        link -> link.getValue().equals(counts.get(link.getKey().reversed())));
        Set<Link> seen = new HashSet<>();
        for (Mention mention : mentions) {
            if (seen.contains(mention.link().reversed())) {
                draft.warn(
                        mention.line(),
                        bothWays
                                ? "every link is listed in both directions, so each such pair of lines is taken as one link"
                                : "this link was listed before in the other direction. Not all links are, so each line is taken as a link of its own");
            }
            seen.add(mention.link());
        }
        return mentions.stream()
                .filter(mention ->
                        !bothWays || mention.link().from() <= mention.link().to())
                .toList();
    }
}
