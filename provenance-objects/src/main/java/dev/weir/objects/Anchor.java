package dev.weir.objects;

import java.util.Map;
import java.util.TreeMap;

/** All that a block of steps reads from outside itself. Changes are measured from the last of these that really ran. */
public record Anchor(Map<Name, Content> files, Map<String, String> parameters) {
    public Digest digest() {
        return new Fingerprint()
                .add(FolderPin.digestOf(new TreeMap<>(files)))
                .add(parameters)
                .digest();
    }
}
