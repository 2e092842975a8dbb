package dev.weir.metadata;

import dev.weir.objects.WeirException;
import dev.weir.osd.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** A journal in one append-only file, which any number of processes on one host share under a short lock. */
public final class FileJournal implements Journal {
    private static final int BYTES_A_READ = 8 << 20;

    private final Path file;
    private final LockFile locks;
    private final Witness witness;

    /** Opens a journal file that exists. */
    public FileJournal(Path file, LockFile locks) {
        this.file = file;
        this.locks = locks;
        this.witness = new Witness(file.resolveSibling("reached"));
    }

    @Override
    public List<Cursor> append(Cursor expected, List<byte[]> records) {
        try (LockFile.Held held = locks.lockJournal();
                FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            Frames frames = new Frames(file, channel);
            frames.require(expected);
            if (frames.read(expected).isPresent()) {
                return List.of();
            }
            try {
                channel.truncate(expected.offset());
                List<Cursor> ends = frames.write(expected, records);
                channel.force(false);
                witness.raiseTo(ends.getLast().position());
                return ends;
            } catch (IOException e) {
                // The caller hears that the commit failed, so no later reader may find it.
                channel.truncate(expected.offset());
                throw DurableFiles.naming(file, e);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Item> read(Cursor from, int limit) {
        try (FileChannel channel = FileChannel.open(file)) {
            Frames frames = new Frames(file, channel);
            frames.require(from);
            if (channel.size() == from.offset()) {
                return List.of();
            }
            try (LockFile.Held held = locks.lockJournal()) {
                // Its writer may have died before its own sync, and no index may get ahead of what is durable.
                channel.force(false);
                return readFrames(frames, from, limit);
            }
        } catch (NoSuchFileException e) {
            throw WeirException.damaged(file + " is missing. Restore the store from a backup", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void requireNothingLost(LongSupplier end) {
        long reached = witness.read();
        long last = end.getAsLong();
        if (last < reached) {
            throw WeirException.damaged(file + " ends at commit " + last + ", but has had " + reached
                    + ". Put the whole journal back, or restore a backup. To go on without those commits, delete "
                    + witness.file());
        }
    }

    private static List<Item> readFrames(Frames frames, Cursor from, int limit) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Cursor at = from; items.size() < limit && at.offset() - from.offset() < BYTES_A_READ; ) {
            Optional<Item> item = frames.read(at);
            if (item.isEmpty()) {
                break;
            }
            items.add(item.get());
            at = item.get().end();
        }
        return items;
    }
}
