package dev.weir.content;

import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Reads many files, on a few threads. */
public final class LocalFiles {
    private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private LocalFiles() {}

    /** Stores files that were seen with these stamps. The result has the same order. */
    public static Map<Name, LocalFile> store(
            Map<Name, FileStamp> files, Function<Name, Path> paths, PieceSink sink, Progress progress) {
        List<Name> names = new ArrayList<>(files.keySet());
        List<FileStamp> stamps = new ArrayList<>(files.values());
        long total = 0;
        for (FileStamp stamp : stamps) {
            total += stamp.size();
        }
        Meter meter = new Meter(total, progress);
        LocalFile[] read = new LocalFile[names.size()];
        AtomicInteger next = new AtomicInteger();
        Runnable reading = () -> {
            Tray tray = new Tray(sink);
            try {
                for (int i = next.getAndIncrement(); i < read.length; i = next.getAndIncrement()) {
                    read[i] = LocalFile.store(
                            paths.apply(names.get(i)),
                            stamps.get(i),
                            tray.forSize(stamps.get(i).size()),
                            meter);
                }
                tray.empty();
            } finally {
                // After a failure, the other threads stop too.
                next.set(read.length);
            }
        };
        List<Future<Object>> others = new ArrayList<>();
        while (others.size() + 1 < Math.min(THREADS, read.length / 8)) {
            others.add(Workers.start(Executors.callable(reading)));
        }
        reading.run();
        others.forEach(Workers::await);
        Map<Name, LocalFile> byName = new LinkedHashMap<>();
        for (int i = 0; i < read.length; i++) {
            byName.put(names.get(i), read[i]);
        }
        return byName;
    }
}
