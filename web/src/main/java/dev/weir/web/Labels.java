package dev.weir.web;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.reports.Caveats;
import dev.weir.reports.Words;

/** Each version's state in one word: its name's if it is the latest, and otherwise what became of it. */
public final class Labels {
    private final Surveyor.Survey survey;
    private final Caveats caveats;

    Labels(Project project) {
        this.survey = project.surveyor().survey();
        this.caveats = new Caveats(project.weir().latest());
    }

    public String of(Entry version) {
        Status status = survey.states().get(version.name());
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
        Status status = survey.states().get(name);
        return status == null ? "earlier" : Words.of(status.state());
    }
}
