package dev.weir.objects;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import dev.weir.objects.proto.Proto;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** Reads the model from its Protocol Buffers form. Bytes that are not such a form are reported as damage. */
@SuppressWarnings("EnumOrdinal") // The model's enums state that their order is the format's.
public final class Decoder {
    private Decoder() {}

    public static Commit commit(byte[] bytes) {
        return decode(bytes, Proto.Commit.parser(), Decoder::commit);
    }

    public static Commit commit(Proto.Commit proto) {
        return new Commit(
                new Commit.Header(
                        proto.getNumber(),
                        Instant.ofEpochMilli(proto.getTimeMillis()),
                        proto.getAuthor(),
                        proto.getMessage()),
                each(proto.getPacksList(), Decoder::guid),
                each(proto.getChangesList(), Decoder::change),
                proto.getRequest().isEmpty() ? null : guid(proto.getRequest()));
    }

    public static Version version(byte[] bytes) {
        return decode(bytes, Proto.Version.parser(), Decoder::version);
    }

    public static Version version(Proto.Version proto) {
        return new Version(
                entry(proto.getEntry()),
                proto.getCommit(),
                proto.getGeneratedBy().isEmpty() ? null : guid(proto.getGeneratedBy()),
                each(proto.getUsedList(), Decoder::pin),
                proto.getNote(),
                proto.hasHold() ? content(proto.getHold()) : null);
    }

    public static Run run(byte[] bytes) {
        return decode(bytes, Proto.Run.parser(), Decoder::run);
    }

    public static Run run(Proto.Run proto) {
        return new Run(
                guid(proto.getId()),
                job(proto.getJob()),
                entry(proto.getProcess()),
                digest(proto.getKey()),
                proto.getWave(),
                proto.getCommit(),
                Run.Outcome.values()[proto.getOutcomeValue()],
                proto.getReason(),
                pairs(proto.getParametersList()),
                each(proto.getInputsList(), Decoder::pin),
                each(proto.getDeclaredOutputsList(), Name::of),
                each(proto.getOutputsList(), Decoder::pin),
                execution(proto.getExecution()));
    }

    static <P, T> T decode(byte[] bytes, Parser<P> parser, Function<P, T> model) {
        try {
            return model.apply(parser.parseFrom(bytes));
        } catch (InvalidProtocolBufferException | IndexOutOfBoundsException | BufferUnderflowException e) {
            throw WeirException.damaged("a stored record cannot be decoded", e);
        }
    }

    private static Change change(Proto.Change proto) {
        return switch (proto.getChangeCase()) {
            case ADDED -> version(proto.getAdded());
            case RAN -> run(proto.getRan());
            case REMOVED -> new Change.Removed(entry(proto.getRemoved()));
            case MOVED ->
                new Change.Moved(
                        entry(proto.getMoved().getFrom()),
                        Name.of(proto.getMoved().getTo()));
            case RETIRED -> new Change.Retired(job(proto.getRetired()));
            case TAGGED -> tagged(proto.getTagged());
            case ANNOTATED -> annotated(proto.getAnnotated());
            case TRACKED ->
                new Change.Tracked(
                        Name.of(proto.getTracked().getFolder()),
                        proto.getTracked().getTracked());
            case SETTLED ->
                new Change.Settled(
                        entry(proto.getSettled().getEntry()),
                        Hold.Outcome.values()[proto.getSettled().getOutcomeValue()]);
            case CONDEMNED -> new Change.Condemned(each(proto.getCondemned().getPacksList(), Decoder::guid));
            case ERASED -> erased(proto.getErased());
            case RESTORED -> new Change.Restored(content(proto.getRestored()));
            case RULING -> EvidenceCodec.ruling(proto.getRuling());
            case CHANGE_NOT_SET -> throw WeirException.damaged("a commit holds a change of an unknown kind");
        };
    }

    public static Change.Erased erased(byte[] bytes) {
        return decode(bytes, Proto.Erased.parser(), Decoder::erased);
    }

    private static Change.Erased erased(Proto.Erased proto) {
        return new Change.Erased(
                entry(proto.getVersion()),
                content(proto.getContent()),
                Change.Erased.Why.values()[proto.getWhyValue()]);
    }

    private static Change tagged(Proto.Tagged proto) {
        return new Change.Tagged(proto.getTag(), proto.hasCommit() ? Long.valueOf(proto.getCommit()) : null);
    }

    private static Change annotated(Proto.Annotated proto) {
        Proto.Value value = proto.getValue();
        return new Change.Annotated(
                id(proto.getVersion()),
                proto.getKey(),
                proto.hasValue() ? new Value(Value.Type.values()[value.getTypeValue()], value.getText()) : null,
                proto.getInherited());
    }

    public static Execution execution(Proto.Execution proto) {
        return new Execution(
                proto.getHost(),
                proto.getProgram(),
                Instant.ofEpochMilli(proto.getStartedMillis()),
                Duration.ofNanos(proto.getDurationMicros() * 1000),
                proto.getExitStatus(),
                content(proto.getLog()),
                proto.getFailure());
    }

    public static JobId job(Proto.Job proto) {
        return new JobId(proto.getStep(), pairs(proto.getMatchList()));
    }

    static Map<String, String> pairs(List<Proto.Pair> pairs) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Proto.Pair pair : pairs) {
            values.put(pair.getKey(), pair.getValue());
        }
        return Collections.unmodifiableMap(values);
    }

    public static Pin pin(Proto.Pin proto) {
        if (proto.hasFile()) {
            return entry(proto.getFile());
        }
        Proto.FolderPin folder = proto.getFolder();
        return new FolderPin(
                Name.of(folder.getName()),
                digest(folder.getDigest()),
                folder.getAsOf(),
                each(folder.getChangedList(), Decoder::entry),
                each(folder.getAbsentList(), Name::of));
    }

    public static Entry entry(Proto.Entry proto) {
        return new Entry(
                Name.of(proto.getName()),
                id(proto.getId()),
                Kind.values()[proto.getKindValue()],
                content(proto.getContent()));
    }

    public static Content content(Proto.Content proto) {
        return new Content(digest(proto.getDigest()), proto.getSize(), Content.Mode.values()[proto.getModeValue()]);
    }

    public static VersionId id(Proto.VersionId proto) {
        return new VersionId(guid(proto.getObject()), proto.getNumber());
    }

    private static UUID guid(ByteString bytes) {
        return Guids.fromBytes(bytes.toByteArray());
    }

    static Digest digest(ByteString bytes) {
        return Digest.read(ByteBuffer.wrap(bytes.toByteArray()));
    }

    private static <P, T> List<T> each(List<P> protos, Function<P, T> model) {
        List<T> values = new ArrayList<>(protos.size());
        for (P proto : protos) {
            values.add(model.apply(proto));
        }
        return Collections.unmodifiableList(values);
    }
}
