package dev.weir.metadata;

import dev.weir.content.FileTree;
import dev.weir.osd.IndexPrint;
import dev.weir.osd.LocalShard;
import dev.weir.osd.LocalShards;
import dev.weir.osd.Packs;
import dev.weir.osd.Shards;
import dev.weir.osd.Targets;
import io.minio.messages.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The indexes built again from the journal's first record, in a scratch folder, to compare the real ones with. */
public final class Rehearsal implements AutoCloseable {
    private final Path folder;
    private final Journal journal;
    private final Catalogue real;
    private final Shards realShards;
    private final Targets targets;
    private final MetadataServer copy;
    private final SortedSet<Integer> wrongShards = new TreeSet<>();
    private boolean wrongCatalogue;
    private long stopAt;

    Rehearsal(Journal journal, Catalogue real, Targets realTargets, Clock clock) throws IOException {
        this.journal = journal;
        this.real = real;
        this.realShards = realTargets.shards();
        this.folder = Files.createTempDirectory("weir-verify-");
        Packs packs = realTargets.packs().afresh();
        this.targets = new Targets(new LocalShards(folder, realShards.sharding().count(), packs), packs);
        this.copy = new MetadataServer(
                new Journal() {
                    @Override
                    public List<Cursor> append(Cursor expected, List<byte[]> records) {
                        throw new UnsupportedOperationException("a rehearsal only reads");
                    }

                    @Override
                    public List<Item> read(Cursor from, int limit) {
                        return from.position() >= stopAt
                                ? List.of()
                                : journal.read(from, (int) Math.min(limit, stopAt - from.position()));
                    }
                },
                folder.resolve("catalogue.db"),
                targets,
                clock);
    }

    /** Others may go on committing, so each index is compared at the commit that it had when its print was taken. */
    public void play() {
        List<Map.Entry<IndexPrint, Consumer<IndexPrint>>> checks = new ArrayList<>();
        checks.add(Map.entry(
                real.print(),
                print -> wrongCatalogue = !print.equals(copy.catalogue().print())));
        IntStream.range(0, realShards.sharding().count())
                .forEach(shard -> checks.add(Map.entry(realShards.get(shard).print(), print -> {
                    if (!print.equals(targets.shards().get(shard).print())) {
                        wrongShards.add(shard);
                    }
                })));
        checks.sort(Comparator.comparingLong(check -> check.getKey().position()));
        for (Map.Entry<IndexPrint, Consumer<IndexPrint>> check : checks) {
            playTo(check.getKey().position());
            check.getValue().accept(check.getKey());
        }
        playTo(Long.MAX_VALUE);
        journal.requireNothingLost(() -> copy.latest().position());
        stopAt = copy.position();
    }

    private void playTo(long position) {
        stopAt = position;
        copy.latest();
    }

    /** The store as the journal and the packs alone have it. */
    public MetadataServer copy() {
        return copy;
    }

    public List<String> wrongIndexes() {
        return Stream.concat(
                        wrongCatalogue ? Stream.of("the catalogue") : Stream.empty(),
                        wrongShards.stream().map(shard -> "shard " + shard))
                .toList();
    }

    /** Puts the new indexes in the place of those that are wrong. */
    public void replaceWrongIndexes() {
        playTo(Long.MAX_VALUE);
        if (wrongCatalogue) {
            real.replaceWith(folder.resolve("catalogue.db"));
        }
        wrongShards.forEach(shard -> realShards.replace(shard, folder.resolve(LocalShard.fileName(shard))));
    }

    @Override
    public void close() {
        try (targets) {
            copy.close();
        } finally {
            FileTree.delete(folder);
        }
    }
}
