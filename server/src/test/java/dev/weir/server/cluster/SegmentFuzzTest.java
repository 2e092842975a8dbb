package dev.weir.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Digest;
import dev.weir.server.fuzz.Fuzz;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SegmentFuzzTest {
    private static final byte[] SOUND = sound();

    private static byte[] sound() {
        Segment segment =
                Segment.of(7, Digest.of(new byte[1]), List.of(new byte[] {1, 2, 3}, new byte[0], new byte[40]));
        byte[] bytes = new byte[segment.size()];
        segment.bytes().get(bytes);
        return bytes;
    }

    @Provide
    Arbitrary<byte[]> segments() {
        return Fuzz.bytes(List.of(SOUND));
    }

    @Property(seed = "1")
    void onlyTheSoundBytesAreASegment(@ForAll("segments") byte[] bytes) throws Exception {
        Fuzz.survives(() ->
                assertThat(Segment.read(7, ByteBuffer.wrap(bytes)).isPresent()).isEqualTo(Arrays.equals(bytes, SOUND)));
    }
}
