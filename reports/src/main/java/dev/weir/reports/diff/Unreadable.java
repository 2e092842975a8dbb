package dev.weir.reports.diff;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.PatternMap;
import dev.weir.objects.propagation.Proposal;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.List;
import java.util.Optional;

/** Says why a stored table is not being treated as one. Without that, a user would count on checks that never ran. */
public record Unreadable(Weir weir) {
    private static final int MOST_NOTICES = 5;

    /** Why a version that is named as a table cannot be read as one; nothing if it can, or is no table. */
    public Optional<String> cause(Entry version) {
        try {
            if (Sources.isTable(version)) {
                Table.of(Sources.of(weir, version)).forEach(row -> {});
            }
            return Optional.empty();
        } catch (UnreadableException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** A notice for each of these new versions that feeds a step, and that could not be screened. */
    public List<String> unscreened(List<Entry> stored) {
        List<Entry> updates = stored.stream()
                .filter(entry -> entry.version() > 1 && entry.kind() == Kind.SOURCE && Sources.isTable(entry))
                .toList();
        if (updates.isEmpty()) {
            return List.of();
        }
        PatternMap<Declarations.Step> readers = new PatternMap<>();
        weir.declarations(Proposal.NONE).sources().forEach(source -> readers.put(source.pattern(), source.step()));
        return updates.stream()
                .filter(update -> readers.covering(update.name()).isPresent())
                .map(this::notice)
                .flatMap(Optional::stream)
                .limit(MOST_NOTICES)
                .toList();
    }

    /** The version before is read only if it is the first: any later one had a notice that warned of this update. */
    private Optional<String> notice(Entry update) {
        return cause(update)
                .map(why -> update + " was not screened for errors, and the next update cannot be: " + why + ".")
                .or(() -> update.version() > 2
                        ? Optional.empty()
                        : weir.before(update)
                                .flatMap(this::cause)
                                .map(why -> update + " was not screened for errors, since the version before it"
                                        + " cannot be read: " + why + "."));
    }
}
