package dev.weir.objects;

import java.util.List;

/** Exactly what a file or a folder held when a run or a version used it. */
public sealed interface Pin permits Entry, FolderPin {
    Name name();

    /** The versions that this pin spells out; a folder's others follow from its commit. */
    List<Entry> listed();
}
