package dev.weir.objects;

import java.util.List;

/** A name with the version that it stands for. */
public record Entry(Name name, VersionId id, Kind kind, Content content) implements Pin {
    /** The version's number. */
    public int version() {
        return id.number();
    }

    public Entry named(Name other) {
        return new Entry(other, id, kind, content);
    }

    @Override
    public List<Entry> listed() {
        return List.of(this);
    }

    /** The {@code NAME@N} form. */
    @Override
    public String toString() {
        return name + "@" + id.number();
    }
}
