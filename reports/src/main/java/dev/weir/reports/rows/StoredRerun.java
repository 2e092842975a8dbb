package dev.weir.reports.rows;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Weir;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.reports.diff.Side;
import dev.weir.reports.diff.Sources;
import dev.weir.rows.probe.Rerun;
import dev.weir.tables.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Has the store run a past run again on some of its rows. */
record StoredRerun(Weir weir, UUID run, Map<String, Entry> stored, Name output) implements Rerun {
    @Override
    public Optional<Source> run(Map<String, Source> inputs) {
        Map<Name, Content> changed = new HashMap<>();
        Parcel parcel = Parcel.EMPTY;
        for (Map.Entry<String, Source> input : inputs.entrySet()) {
            Entry version = requireNonNull(stored.get(input.getKey()));
            if (Sources.isTable(version)) {
                byte[] bytes = new Side(version.content(), input.getValue()).bytes();
                Content content = Content.of(bytes, version.content().mode());
                if (!content.equals(version.content())) {
                    changed.put(Name.of(input.getKey()), content);
                    parcel = parcel.with(content, bytes);
                }
            }
        }
        Rehearsal rehearsal = weir.rerun(run, changed, parcel, Progress.NONE);
        return rehearsal.results().stream()
                .filter(result -> result.name().equals(output))
                .findFirst()
                .map(Rehearsal.Result::after)
                .flatMap(made -> new Scratchwork(weir, rehearsal.parcel()).read(output, made))
                .map(Side::source);
    }
}
