package dev.weir.osd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.WeirException;
import org.junit.jupiter.api.Test;

/** What every blob store does. An implementation's test extends this. */
public abstract class BlobStoreContract {
    /** A new view of the same blobs, as another process would have. */
    protected abstract BlobStore open();

    @Test
    void anyRangeOfABlobReadsBackElsewhere() {
        open().put("key", UTF_8.encode("0123456789").position(2));

        assertThat(open().size("key")).isEqualTo(8);
        assertThat(UTF_8.decode(open().get("key", 1, 3)).toString()).isEqualTo("345");
        assertThat(open().get("key", 0, 8).hasArray()).isTrue();
    }

    @Test
    void aMissingBlobIsNamed() {
        assertThatThrownBy(() -> open().get("lost", 0, 1))
                .isInstanceOf(WeirException.class)
                .hasMessageContaining("lost");
        assertThatThrownBy(() -> open().size("lost"))
                .isInstanceOf(WeirException.class)
                .hasMessageContaining("lost");
    }

    @Test
    void aRangePastTheEndIsNeverAnsweredInPart() {
        open().put("key", UTF_8.encode("short"));

        assertThatThrownBy(() -> open().get("key", 3, 3)).isInstanceOf(WeirException.class);
    }
}
