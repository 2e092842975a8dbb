package dev.weir.objects.search;

import dev.weir.objects.WeirException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A search. A version is found if it passes every part.
 *
 * @param words each must be part of its name, in any letter case
 * @param filters by what is known of the version's commit and run
 * @param everyVersion whether to look at the earlier versions of each name too
 * @param zone that of the dates in the filters
 */
public record Query(
        List<String> words,
        List<Condition> conditions,
        Map<Filter, String> filters,
        boolean everyVersion,
        ZoneId zone) {
    public enum Filter {
        KIND,
        AUTHOR,
        /** A commit number, a tag or a date, which is included; likewise {@link #UNTIL}. */
        SINCE,
        UNTIL,
        /** The step or the recorded program that made it. */
        PROCESS
    }

    /** Reads terms such as {@code run-4}, {@code kelvin>290} and {@code author:ada}. */
    public static Query parse(List<String> terms, boolean everyVersion) {
        Query query = new Query(
                new ArrayList<>(),
                new ArrayList<>(),
                new EnumMap<>(Filter.class),
                everyVersion,
                ZoneId.systemDefault());
        for (String term : terms) {
            if (term.matches("[=<>!~]+")) {
                throw WeirException.invalid("write a test as one word, such as 'kelvin" + term + "290'");
            }
            Optional<Filter> filter = Stream.of(Filter.values())
                    .filter(known -> term.toUpperCase(Locale.ROOT).startsWith(known + ":"))
                    .findFirst();
            if (filter.isPresent()) {
                query.filters.put(filter.get(), term.substring(term.indexOf(':') + 1));
            } else {
                Condition.parse(term)
                        .ifPresentOrElse(
                                query.conditions::add,
                                () -> query.words.addAll(
                                        List.of(term.toLowerCase(Locale.ROOT).split("\\*", -1))));
            }
        }
        return query;
    }
}
