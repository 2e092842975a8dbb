package dev.weir.client;

import dev.weir.content.ContentWriter;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A derivation that the calling program does itself. Its outputs are published together by {@link #commit}, with the
 * versions that it read. Weir cannot run it again, so they show as stale once an input moves on.
 */
public final class Recording implements AutoCloseable {
    private final Weir weir;
    private final String process;
    private final Transaction transaction;
    private final Map<String, String> traits = new TreeMap<>();
    private final Map<String, String> parameters = new TreeMap<>();
    private final Map<VersionId, Entry> inputs = new LinkedHashMap<>();
    private final Map<Name, ContentWriter> outputs = new LinkedHashMap<>();
    private final Instant started = Instant.now();
    private @Nullable Revision pinned;
    private boolean over;

    Recording(Weir weir, String process) {
        if (process.isBlank()) {
            throw WeirException.invalid("a recording needs the name of its process");
        }
        this.weir = weir;
        this.process = process;
        this.transaction = weir.begin();
    }

    /** Reads a file. All inputs are as of the moment of the first, so old and new are never mixed. */
    public InputStream input(String reference) {
        requireOpen();
        if (pinned == null) {
            pinned = weir.latest();
        }
        Entry entry = pinned.file(reference);
        inputs.put(entry.id(), entry);
        return weir.read(entry);
    }

    /** Starts an output. Flush any wrapper around it before the commit; closing it is optional. */
    public OutputStream output(String name) {
        requireOpen();
        ContentWriter writer = new ContentWriter(transaction.content(), 0);
        if (outputs.putIfAbsent(Name.of(name).requireData(), writer) != null) {
            throw WeirException.invalid("this recording already has the output " + name);
        }
        return writer;
    }

    public Recording param(String name, Object value) {
        requireOpen();
        parameters.put(name, value.toString());
        return this;
    }

    /** Names some software and its version. A change in these makes a new version of the process. */
    public Recording tool(String name, String version) {
        requireOpen();
        traits.put("tool " + name, version);
        return this;
    }

    /** Publishes the outputs, and brings what depends on them up to date. */
    public Stored commit() {
        requireOpen();
        if (outputs.isEmpty()) {
            throw WeirException.invalid("the recording of " + process + " has no output to publish");
        }
        over = true;
        Map<Name, Content> made = new LinkedHashMap<>();
        outputs.forEach((name, writer) -> made.put(name, writer.finish(Content.Mode.FILE)));
        Duration duration = Duration.between(started, Instant.now());
        Receipt receipt = transaction
                .add(new Edit.Derive(
                        process, traits, parameters, List.copyOf(inputs.values()), made, started, duration))
                .awaited(true)
                .commit("Record " + process);
        return weir.followUp(receipt);
    }

    private void requireOpen() {
        if (over) {
            throw new IllegalStateException("the recording of " + process + " is over");
        }
    }

    /** Without a commit, nothing is published. */
    @Override
    public void close() {
        over = true;
    }
}
