package dev.weir.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Map;
import java.util.TreeMap;

/**
 * Hashes a sequence of values in an encoding of Weir's own, since Protocol Buffers are not canonical. Every value
 * carries its length, so two different sequences never give the same bytes.
 */
public final class Fingerprint {
    private final MessageDigest hasher = Digest.hasher();

    public Fingerprint add(int number) {
        hasher.update(new byte[] {(byte) (number >> 24), (byte) (number >> 16), (byte) (number >> 8), (byte) number});
        return this;
    }

    public Fingerprint add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        add(bytes.length);
        hasher.update(bytes);
        return this;
    }

    public Fingerprint add(Digest digest) {
        hasher.update(digest.toBytes());
        return this;
    }

    public Fingerprint add(Name name, Content content) {
        return add(name.toString()).add(content.mode().name()).add(content.digest());
    }

    public Fingerprint add(Map<String, String> values) {
        add(values.size());
        for (Map.Entry<String, String> value : new TreeMap<>(values).entrySet()) {
            add(value.getKey()).add(value.getValue());
        }
        return this;
    }

    public Digest digest() {
        return Digest.finish(hasher);
    }
}
