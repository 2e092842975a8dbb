package dev.weir.web;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.reports.diff.Cause;
import dev.weir.reports.diff.Diff;
import dev.weir.reports.diff.Differ;
import java.util.List;

/** Two files or folders, and one page of how they differ. */
public record Compared(Revision.Resolved before, Revision.Resolved after, Diff diff, List<Cause> causes) {
    static Compared of(Weir weir, Asked asked, int limit) {
        Revision.Resolved before = asked.revision(weir, "a-at").resolve(asked.required("a"));
        Revision.Resolved after = asked.revision(weir, "b-at").resolve(asked.required("b"));
        Diff diff = new Differ(weir, asked.request().queryParams("key"), asked.number("skip", 0), limit)
                .between(before, after);
        return new Compared(
                before,
                after,
                diff,
                after.isFolder()
                        ? List.of()
                        : Cause.between(
                                weir,
                                before.entries().getFirst(),
                                after.entries().getFirst()));
    }
}
