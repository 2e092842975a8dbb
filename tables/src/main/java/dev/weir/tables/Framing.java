package dev.weir.tables;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * What the parser drops, though a program that reads the raw bytes would notice it.
 *
 * @param mark the first byte of the byte-order mark, or 0
 * @param lineEnds equal for two files that end their lines in the same way, however many they have
 * @param checksum of all the bytes
 */
record Framing(int mark, String lineEnds, boolean endsWithNewline, long checksum) {
    /** Watches the bytes on their way to the parser. */
    static final class Tap extends FilterInputStream {
        private final Checksum checksum = new CRC32C();
        private int first = -1;
        private int last;
        private long returns;
        private long feeds;
        private long pairs;

        Tap(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            if (next >= 0) {
                checksum.update(next);
                see(next);
            }
            return next;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            checksum.update(buffer, offset, Math.max(count, 0));
            for (int i = 0; i < count; i++) {
                see(buffer[offset + i] & 0xff);
            }
            return count;
        }

        Framing framing() {
            boolean marked = first == 0xef || first >= 0xfe;
            return new Framing(marked ? first : 0, lineEnds(), last == '\n' || last == '\r', checksum.getValue());
        }

        private void see(int next) {
            if (first < 0) {
                first = next;
            }
            if (next == '\r') {
                returns++;
            } else if (next == '\n') {
                feeds++;
                pairs += last == '\r' ? 1 : 0;
            }
            if (next != 0) { // UTF-16 puts a zero between the two halves of a CRLF.
                last = next;
            }
        }

        private String lineEnds() {
            if (returns == 0 || feeds == 0) {
                return returns == 0 ? "LF" : "CR";
            }
            if (returns == pairs) {
                return feeds == pairs ? "CRLF" : "CRLF with " + (feeds - pairs) + " LF";
            }
            return returns + " CR and " + feeds + " LF, " + pairs + " of them paired";
        }
    }
}
