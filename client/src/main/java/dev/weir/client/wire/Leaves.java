package dev.weir.client.wire;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Guids;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.proto.Proto;
import dev.weir.protocol.ValuesProto;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The wire form of the values that are not plain records, and of those that have a stored form already. */
final class Leaves {
    private static final int ID_BYTES = Guids.BYTES + Integer.BYTES;
    private static final int IDS_A_RUN = 16_384;

    private Leaves() {}

    static Optional<Codec> of(Class<?> type) {
        return Optional.ofNullable(
                switch (type.getSimpleName()) {
                    case "String", "int", "long", "double", "boolean", "Integer", "Long", "Double" -> Codec.SAME;
                    case "Name" -> Codec.of(Name::toString, Name::of);
                    case "UUID" ->
                        Codec.<UUID, ByteString>of(
                                id -> ByteString.copyFrom(Guids.toBytes(id)),
                                bytes -> Guids.fromBytes(bytes.toByteArray()));
                    case "Digest" ->
                        Codec.<Digest, ByteString>of(
                                digest -> ByteString.copyFrom(digest.toBytes()),
                                bytes -> Digest.read(bytes.asReadOnlyByteBuffer()));
                    case "ByteBuffer" ->
                        Codec.<ByteBuffer, ByteString>of(
                                UnsafeByteOperations::unsafeWrap, bytes -> ByteBuffer.wrap(bytes.toByteArray()));
                    case "ZoneId" -> Codec.<ZoneId, String>of(ZoneId::getId, ZoneId::of);
                    case "Instant" -> Codec.<Instant, Long>of(Instant::toEpochMilli, Instant::ofEpochMilli);
                    case "Duration" -> Codec.<Duration, Long>of(Duration::toNanos, Duration::ofNanos);
                    case "NamePattern" -> Codec.of(Leaves::write, Leaves::read);
                    case "Entry" ->
                        Codec.<Entry, Proto.Entry>of(
                                entry -> Encoder.entry(entry).build(), Decoder::entry);
                    case "Content" ->
                        Codec.<Content, Proto.Content>of(
                                content -> Encoder.content(content).build(), Decoder::content);
                    case "VersionId" ->
                        Codec.<VersionId, Proto.VersionId>of(
                                id -> Encoder.id(id).build(), Decoder::id);
                    case "Version" ->
                        Codec.<Version, Proto.Version>of(
                                version -> Encoder.version(version).build(), Decoder::version);
                    case "Run" ->
                        Codec.<Run, Proto.Run>of(run -> Encoder.run(run).build(), Decoder::run);
                    case "Pin" ->
                        Codec.<Pin, Proto.Pin>of(pin -> Encoder.pin(pin).build(), Decoder::pin);
                    case "JobId" ->
                        Codec.<JobId, Proto.Job>of(job -> Encoder.job(job).build(), Decoder::job);
                    case "Execution" ->
                        Codec.<Execution, Proto.Execution>of(
                                ran -> Encoder.execution(ran).build(), Decoder::execution);
                    case "Commit" ->
                        Codec.<Commit, Proto.Commit>of(
                                commit -> Encoder.commit(commit).build(), Decoder::commit);
                    default -> null;
                });
    }

    private static ValuesProto.NamePattern write(NamePattern pattern) {
        return ValuesProto.NamePattern.newBuilder()
                .setText(pattern.toString())
                .setLiteral(pattern.isLiteral())
                .build();
    }

    private static NamePattern read(ValuesProto.NamePattern proto) {
        return proto.getLiteral()
                ? NamePattern.literal(Name.of(proto.getText()), proto.getText().endsWith("/"))
                : NamePattern.parse(proto.getText());
    }

    /** Ids come by the hundred thousand, and a message for each would cost more than finding them. */
    static Codec packedIds() {
        return Codec.of(Leaves::pack, Leaves::unpack);
    }

    private static List<ByteString> pack(List<VersionId> ids) {
        List<ByteString> runs = new ArrayList<>();
        for (List<VersionId> run : Lists.partition(ids, IDS_A_RUN)) {
            ByteBuffer bytes = ByteBuffer.allocate(run.size() * ID_BYTES);
            run.forEach(id -> Guids.write(id.object(), bytes).putInt(id.number()));
            runs.add(UnsafeByteOperations.unsafeWrap(bytes.array()));
        }
        return runs;
    }

    private static List<VersionId> unpack(List<ByteString> runs) {
        List<VersionId> ids = new ArrayList<>();
        for (ByteString run : runs) {
            for (ByteBuffer bytes = run.asReadOnlyByteBuffer(); bytes.hasRemaining(); ) {
                ids.add(new VersionId(Guids.read(bytes), bytes.getInt()));
            }
        }
        return ids;
    }
}
