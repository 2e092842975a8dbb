package dev.weir.cli.output;

import dev.weir.objects.Entry;
import dev.weir.objects.care.Health;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.List;
import java.util.stream.Collectors;

/** What a check of the store found. */
public record HealthView(Console console) {
    private static final int MOST_NAMED = 8;

    public static String some(List<Entry> versions) {
        return versions.stream().limit(MOST_NAMED).map(Entry::toString).collect(Collectors.joining(", "))
                + (versions.size() > MOST_NAMED ? " and " + (versions.size() - MOST_NAMED) + " more" : "");
    }

    public void print(Health health, List<String> notes, boolean afterRepair, boolean json) {
        if (json) {
            console.json(new Fields()
                    .with("sound", health.isSound())
                    .with("commits", health.commits())
                    .with("versions", health.versions())
                    .with("bytes", health.bytes())
                    .with("faults", health.faults())
                    .with(
                            "damaged",
                            health.damage(),
                            damage -> new Fields()
                                    .with("subject", damage.subject())
                                    .with("built-on", damage.builtOn(), Views::named))
                    .with("notes", notes));
            return;
        }
        Columns table = new Columns();
        notes.forEach(note -> table.add("note", note));
        health.faults().forEach(fault -> table.add(Tone.BAD, "fault", fault));
        health.damage()
                .forEach(damage -> table.add(
                        Tone.BAD,
                        "damaged",
                        damage.subject()
                                + (damage.builtOn().isEmpty() ? "" : "; built on it: " + some(damage.builtOn()))));
        table.print(console);
        if (health.isSound()) {
            console.line("The store is sound: " + Words.count(health.commits(), "commit") + ", "
                    + Words.count(health.versions(), "version") + " and " + Words.size(health.bytes())
                    + " were checked.");
        } else {
            console.line("The store is damaged. "
                    + (afterRepair
                            ? "What is left needs a backup (--from, or `weir restore` into a new store); `weir purge` gives a version up."
                            : "`weir verify --repair` mends what it can."));
        }
    }
}
