package dev.weir.server.faults;

import dev.weir.content.FileTree;
import dev.weir.objects.Digest;
import dev.weir.objects.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files beneath a folder, by relative path. A folder's path ends in a slash. */
record Image(SortedMap<String, byte[]> files) {
    static Image of(Path root) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.skip(1).toList()) {
                boolean folder = Files.isDirectory(path);
                files.put(root.relativize(path) + (folder ? "/" : ""), folder ? new byte[0] : Files.readAllBytes(path));
            }
        }
        return new Image(files);
    }

    /** Makes a folder hold this, and nothing else. */
    Path writeTo(Path root) throws IOException {
        FileTree.delete(root);
        Files.createDirectories(root);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (file.getKey().endsWith("/")) {
                Files.createDirectory(root.resolve(file.getKey()));
            } else {
                Files.write(root.resolve(file.getKey()), file.getValue());
            }
        }
        return root;
    }

    Digest digest() {
        Fingerprint print = new Fingerprint();
        files.forEach((path, bytes) -> print.add(path).add(Digest.of(bytes)));
        return print.digest();
    }
}
