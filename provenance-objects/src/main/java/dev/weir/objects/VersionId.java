package dev.weir.objects;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One immutable version of an object, whatever the object is called now. Numbers start at 1. */
public record VersionId(UUID object, int number) {
    public VersionId next() {
        return new VersionId(object, number + 1);
    }

    // Written out for the reason given in Content.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VersionId id && number == id.number && object.equals(id.object);
    }

    @Override
    public int hashCode() {
        return object.hashCode() + number;
    }

    @Override
    public String toString() {
        return object + "@" + number;
    }
}
