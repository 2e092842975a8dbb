package dev.weir.web;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.reports.Caveats;
import dev.weir.reports.Words;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each version's state in one word: its name's if it is the latest, and otherwise what became of it. */
public final class Labels {
    private final Map<Name, Status> states;
    private final Caveats caveats;

    /** For versions of these names only. */
    Labels(Project project, Stream<Name> names) {
        this.states = project.surveyor().statesOf(names.filter(Name::isData).collect(Collectors.toSet()));
        this.caveats = new Caveats(project.weir().latest());
    }

    public String of(Entry version) {
        Status status = states.get(version.name());
        if (status != null
                && status.version() == version.version()
                && version.kind().isData()) {
            return status.state() == State.HELD ? "accepted" : Words.of(status.state());
        }
        String mark = caveats.mark(version);
        if (!mark.isEmpty()) {
            return mark;
        }
        if (!version.kind().isData()) {
            return Words.of(version.kind());
        }
        return status != null && status.version() < version.version() ? "rejected" : "earlier";
    }

    /** The state of a name, which is held while an update of it is. */
    public String ofName(Name name) {
        return statusOf(name).map(status -> Words.of(status.state())).orElse("earlier");
    }

    Optional<Status> statusOf(Name name) {
        return Optional.ofNullable(states.get(name));
    }
}
