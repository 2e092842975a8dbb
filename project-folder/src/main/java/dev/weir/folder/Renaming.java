package dev.weir.folder;

import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.util.Optional;

/** Checks, before a rename is committed, that the folder's files will be able to follow it. */
record Renaming(Workspace workspace, Name from, Name to) {
    void check() {
        IgnoreRules ignore = new IgnoreRules(workspace.root());
        Revision latest = workspace.weir().latest();
        for (Entry entry : latest.within(from.requireData())) {
            Name renamed = entry.name().rebase(from, to);
            boolean isFolder = entry.content().mode() == Content.Mode.EMPTY_FOLDER;
            if (ignore.ignores(renamed, isFolder)) {
                throw WeirException.invalid(
                        renamed + " is ignored; choose another name, or change " + IgnoreRules.FILE);
            }
        }
        // With nothing at the old place, the user may have moved it by hand.
        if (stampOf(from).isPresent() && latest.within(to).isEmpty()) {
            for (Name place = to; !place.isRoot(); place = place.parent()) {
                if (isInTheWay(place)) {
                    throw WeirException.conflict("cannot rename " + from + " to " + to + ": " + place
                            + " is in the way. To move it into a folder, end that with /");
                }
            }
        }
    }

    /** Where letter case is ignored, the new name may find the old file. */
    private boolean isInTheWay(Name place) {
        return stampOf(place)
                .filter(there -> !stampOf(from).equals(Optional.of(there)) && (place.equals(to) || !there.isFolder()))
                .isPresent();
    }

    private Optional<FileStamp> stampOf(Name name) {
        return FileStamp.of(name.in(workspace.root()));
    }
}
