package dev.weir.osd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.content.Pack;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every blob store does. An implementation's test extends this. */
public abstract class BlobStoreContract {
    /** A new view of the same blobs, as another process would have. */
    protected abstract BlobStore open();

    @Test
    void anyRangeOfABlobReadsBackElsewhere() {
        open().put("key", UTF_8.encode("0123456789").position(2));

        assertThat(open().text("key")).contains("23456789");
        assertThat(open().tail("key", 2)).contains(UTF_8.encode("89"));
        assertThat(UTF_8.decode(open().get("key", 1, 3)).toString()).isEqualTo("345");
        assertThat(open().get("key", 0, 8).hasArray()).isTrue();
    }

    @Test
    void aMissingBlobIsNamed() {
        assertThatThrownBy(() -> open().get("lost", 0, 1))
                .isInstanceOf(WeirException.class)
                .hasMessageContaining("lost");
        assertThat(open().read("lost")).isEmpty();
    }

    @Test
    void aRangePastTheEndIsNeverAnsweredInPart() {
        open().put("key", UTF_8.encode("short"));

        assertThatThrownBy(() -> open().get("key", 3, 3)).hasMessageContaining("cut short");
        assertThatThrownBy(() -> open().get("key", 9, 1)).hasMessageContaining("cut short");
    }

    @Test
    void aFolderIsListedInOrderFromAnyNameOnWithoutWhatWasDeleted() {
        BlobStore store = open().under("top");
        Stream.of("f/b", "f/a", "f/c", "f/sub/x", "f/d", "other").forEach(key -> store.put(key, UTF_8.encode(key)));
        store.delete("f/c");
        store.delete("f/never");

        assertThat(open().list("top/f", "a")).extracting(BlobStore.Blob::name).containsExactly("b", "d", "sub/");
        assertThat(store.list("", "")).extracting(BlobStore.Blob::name).containsExactly("f/", "other");
        assertThat(store.list("f", "").getFirst().size()).isEqualTo(3);
        assertThat(store.list("absent", "")).isEmpty();
    }

    @Test
    void aListingIsWholeBeyondAThousandKeys() {
        BlobStore store = open();
        IntStream.range(0, 1005).parallel().forEach(i -> store.put("many/" + i, UTF_8.encode("x")));

        assertThat(store.list("many", "")).hasSize(1005);
    }

    @Test
    void aWholePackReadsBack() {
        byte[] bytes = new byte[Pack.BYTES + 1024];
        new Random(1).nextBytes(bytes);
        open().put("pack", ByteBuffer.wrap(bytes));

        assertThat(open().read("pack").map(Digest::of)).contains(Digest.of(bytes));
    }
}
