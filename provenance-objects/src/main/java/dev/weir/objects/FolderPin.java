package dev.weir.objects;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A folder's files, in space proportional to what had just changed: the names beneath it as of a commit, with the
 * exceptions listed.
 *
 * @param digest the {@link #digestOf digest} of all its files
 */
public record FolderPin(Name name, Digest digest, long asOf, List<Entry> changed, List<Name> absent) implements Pin {
    public static Digest digestOf(NavigableMap<Name, Content> files) {
        Fingerprint fingerprint = new Fingerprint().add(files.size());
        files.forEach(fingerprint::add);
        return fingerprint.digest();
    }

    /** The pinned files in name order, given what the folder held as of {@link #asOf}. */
    public List<Entry> expand(List<Entry> asOfEntries) {
        NavigableMap<Name, Entry> files = new TreeMap<>();
        asOfEntries.forEach(entry -> files.put(entry.name(), entry));
        changed.forEach(entry -> files.put(entry.name(), entry));
        absent.forEach(files::remove);
        return List.copyOf(files.values());
    }

    @Override
    public List<Entry> listed() {
        return changed;
    }
}
