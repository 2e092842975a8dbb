package dev.weir.engine;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file as a wave sees it. A step may start on another's output before that is committed, so an artifact has its
 * content from the start, and its version only once it is published.
 */
final class Artifact {
    private final Name name;
    private final Kind kind;
    private final Content content;
    private @Nullable Entry entry;
    private @Nullable String objection;

    Artifact(Name name, Kind kind, Content content) {
        this.name = name;
        this.kind = kind;
        this.content = content;
    }

    Artifact(Entry entry) {
        this(entry.name(), entry.kind(), entry.content());
        this.entry = entry;
    }

    static List<Artifact> derived(Map<Name, Content> made) {
        List<Artifact> files = new ArrayList<>();
        made.forEach((name, content) -> files.add(new Artifact(name, Kind.DERIVED, content)));
        return files;
    }

    /** Why it is to be held. */
    Optional<String> objection() {
        return Optional.ofNullable(objection);
    }

    void hold(String reason) {
        objection = reason;
    }

    Name name() {
        return name;
    }

    Content content() {
        return content;
    }

    boolean isDerived() {
        return kind == Kind.DERIVED;
    }

    Optional<Entry> entry() {
        return Optional.ofNullable(entry);
    }

    /** Sets the version that the draft in hand gives it, or none if that draft leaves it out. */
    void publishAs(@Nullable Entry published) {
        entry = published;
    }
}
