package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.osd.DurableFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Turns what a command printed into its stored log: secrets blanked, and the middle of a huge one left out. */
final class StepLog {
    private static final int KEPT_AT_EACH_END = 4 << 20;
    private static final String BLANK = "[secret]";

    /** As Latin-1, in which a byte is a character, so that a log which is not text passes unchanged. */
    private final List<String> secrets = new ArrayList<>();

    StepLog(Collection<String> secretValues) {
        for (String value : secretValues) {
            // Each line on its own, since a program may print a key with other line ends, or trimmed.
            for (String line : value.lines().map(String::strip).toList()) {
                if (!line.isEmpty()) {
                    secrets.add(new String(line.getBytes(UTF_8), ISO_8859_1));
                }
            }
        }
    }

    byte[] read(FileChannel channel) throws IOException {
        long size = channel.size();
        if (size <= 2L * KEPT_AT_EACH_END) {
            return blanked(channel, 0, (int) size).getBytes(ISO_8859_1);
        }
        return (blanked(channel, 0, KEPT_AT_EACH_END)
                        + "\n[" + (size - 2L * KEPT_AT_EACH_END) + " bytes left out]\n"
                        + blanked(channel, size - KEPT_AT_EACH_END, KEPT_AT_EACH_END))
                .getBytes(ISO_8859_1);
    }

    /** A message with the secrets blanked. */
    String blank(String message) {
        String bytes = new String(message.getBytes(UTF_8), ISO_8859_1);
        return new String(blanked(bytes, 0, bytes.length()).getBytes(ISO_8859_1), UTF_8);
    }

    /** Looks past both ends of the range, to catch a secret that the cut would halve. */
    private String blanked(FileChannel channel, long offset, int length) throws IOException {
        int margin = 0;
        for (String secret : secrets) {
            margin = Math.max(margin, secret.length());
        }
        int before = (int) Math.min(margin, offset);
        ByteBuffer bytes = DurableFiles.read(channel, offset - before, before + length + margin);
        String text = ISO_8859_1.decode(bytes).toString();
        return blanked(text, before, Math.min(text.length(), before + length));
    }

    private String blanked(String text, int from, int to) {
        BitSet hidden = new BitSet();
        for (String secret : secrets) {
            for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
                hidden.set(at, at + secret.length());
            }
        }
        StringBuilder shown = new StringBuilder();
        int done = from;
        for (int at = hidden.nextSetBit(done); at >= 0 && at < to; at = hidden.nextSetBit(done)) {
            shown.append(text, done, at).append(BLANK);
            done = hidden.nextClearBit(at);
        }
        return shown.append(text, Math.min(done, to), to).toString();
    }
}
