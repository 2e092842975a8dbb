package dev.weir.versioning;

import dev.weir.objects.Limit;
import dev.weir.objects.WeirException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;

/** A point in a project's history as people give it: a commit number, a tag or a date. */
public sealed interface Moment {
    record AtCommit(long number) implements Moment {}

    record AtTag(String tag) implements Moment {}

    /** The last commit made at or before this time. */
    record AtTime(Instant time) implements Moment {}

    /** Reads a moment. A day means its end, and a time without an offset is in {@code zone}. */
    static Moment parse(String text, ZoneId zone) {
        if (text.matches("#?[0-9]{1,18}")) {
            return new AtCommit(Long.parseLong(text.replace("#", "")));
        }
        if (!looksLikeDate(text)) {
            return new AtTag(text);
        }
        String iso = text.replace(' ', 'T').replace('/', '-');
        try {
            if (!iso.contains("T")) {
                return new AtTime(LocalDate.parse(iso)
                        .plusDays(1)
                        .atStartOfDay(zone)
                        .toInstant()
                        .minusMillis(1));
            }
            Instant time =
                    Instant.from(DateTimeFormatter.ISO_DATE_TIME.withZone(zone).parse(iso));
            // A time copied from the log, which shows whole seconds, must include the commit that it stands beside.
            return new AtTime(time.truncatedTo(ChronoUnit.MILLIS).plusMillis(iso.contains(".") ? 0 : 999));
        } catch (DateTimeParseException _) {
            throw WeirException.invalid("cannot read the date '" + text + "'; write 2031-12-24 or 2031-12-24T18:30");
        }
    }

    /** As {@link #parse}, but a day or a time means its start. */
    static Moment parseStart(String text, ZoneId zone) {
        Moment moment = parse(text, zone);
        return moment instanceof AtTime end && !text.contains(".")
                ? new AtTime(end.time
                        .atZone(zone)
                        .truncatedTo(text.contains(":") ? ChronoUnit.SECONDS : ChronoUnit.DAYS)
                        .toInstant())
                : moment;
    }

    /** The text, if {@link #parse} would take it for a tag. */
    static String requireTag(String text) {
        if (text.matches("#?[0-9]*") || looksLikeDate(text) || !text.matches("[^\\s\\p{Cntrl}]{1,200}")) {
            throw WeirException.invalid(
                    "'" + Limit.excerpt(text)
                            + "' cannot be a tag: it must be one word of at most 200 characters, and neither a number nor a date");
        }
        return text;
    }

    private static boolean looksLikeDate(String text) {
        return text.matches("([0-9]{4}[-/][0-9]+[-/][0-9]+|[0-9]+[-/.][0-9]+[-/.][0-9]{4})([T ].*)?");
    }
}
