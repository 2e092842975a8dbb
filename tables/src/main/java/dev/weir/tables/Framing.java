package dev.weir.tables;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * What the parser drops, though a program that reads the raw bytes would notice it.
 *
 * @param mark the first byte of the byte-order mark, or 0
 * @param lineEnds equal for two files that end their lines in the same way, however many they have
 */
record Framing(int mark, String lineEnds, boolean endsWithNewline) {
    /** Watches the bytes on their way to the parser. */
    static final class Tap extends FilterInputStream {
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
                see(next);
            }
            return next;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            for (int i = 0; i < count; i++) {
                see(buffer[offset + i] & 0xff);
            }
            return count;
        }

        Framing framing() {
            boolean marked = first == 0xef || first >= 0xfe;
            return new Framing(marked ? first : 0, lineEnds(), last == '\n' || last == '\r');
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
            return "mixed with " + (returns - pairs) + " CR";
        }
    }
}
