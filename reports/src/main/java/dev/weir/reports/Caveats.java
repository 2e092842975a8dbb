package dev.weir.reports;

import dev.weir.client.Revision;
import dev.weir.client.State;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.propagation.PatternMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a reader must know before trusting a file: that an update of it is held, or that its rerun was deferred. */
public final class Caveats {
    private static final int MOST_NOTICES = 5;

    private final Map<Name, Hold> holds = new HashMap<>();
    private final PatternMap<Deferral> deferrals = new PatternMap<>();
    private final Lookup lookup;

    public Caveats(Revision revision) {
        this.lookup = new Lookup(revision);
        revision.deferrals().forEach(deferral -> deferral.outputs().forEach(output -> deferrals.put(output, deferral)));
        revision.holds().forEach(hold -> holds.put(hold.entry().name(), hold));
    }

    /** A deferral concerns only the version that the name stands for. */
    public Optional<Deferral> deferralOf(Entry version) {
        return deferrals.covering(version.name()).filter(_ -> lookup.isCurrent(version));
    }

    /** The word to show beside a version; empty for most. */
    public String mark(Entry version) {
        Hold hold = holds.get(version.name());
        if (hold != null && hold.entry().id().equals(version.id())) {
            return Words.of(State.HELD);
        }
        return deferralOf(version).isPresent() ? Words.of(State.DEFERRED) : "";
    }

    /** Adds the version's mark to its JSON, as a flag. */
    public Fields marked(Fields fields, Entry version) {
        String mark = mark(version);
        return mark.isEmpty() ? fields : fields.with(mark, true);
    }

    /** What to tell someone who reads these versions. */
    public List<String> notices(List<Entry> read) {
        return read.stream()
                .flatMap(version -> notice(version).stream())
                .distinct()
                .limit(MOST_NOTICES)
                .toList();
    }

    private Optional<String> notice(Entry version) {
        Hold hold = holds.get(version.name());
        if (hold != null) {
            return Optional.of(
                    hold.entry() + " is held, so " + version.name() + " means the last accepted version; `weir why "
                            + version.name().asArgument() + "` says why.");
        }
        return deferralOf(version)
                .map(_ -> version
                        + " is deferred: it was not rerun on the latest inputs. `weir sync --exact` reruns it.");
    }
}
