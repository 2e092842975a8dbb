package dev.weir.objects;

import com.google.protobuf.ByteString;
import dev.weir.objects.proto.Proto;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes the model in its Protocol Buffers form. {@link Decoder} is its inverse. */
@SuppressWarnings("EnumOrdinal") // The model's enums state that their order is the format's.
public final class Encoder {
    private Encoder() {}

    public static byte[] encode(Commit commit) {
        return commit(commit).build().toByteArray();
    }

    public static Proto.Commit.Builder commit(Commit commit) {
        Commit.Header header = commit.header();
        Proto.Commit.Builder proto = Proto.Commit.newBuilder()
                .setNumber(header.number())
                .setTimeMillis(header.time().toEpochMilli())
                .setAuthor(header.author())
                .setMessage(header.message());
        for (UUID pack : commit.packs()) {
            proto.addPacks(guid(pack));
        }
        for (Change change : commit.changes()) {
            proto.addChanges(change(change));
        }
        return commit.request() == null ? proto : proto.setRequest(guid(commit.request()));
    }

    public static byte[] encode(Version version) {
        return version(version).build().toByteArray();
    }

    public static byte[] encode(Run run) {
        return run(run).build().toByteArray();
    }

    public static byte[] encode(Change.Erased erased) {
        return change(erased).getErased().toByteArray();
    }

    private static Proto.Change.Builder change(Change change) {
        Proto.Change.Builder proto = Proto.Change.newBuilder();
        return switch (change) {
            case Version version -> proto.setAdded(version(version));
            case Run run -> proto.setRan(run(run));
            case Change.Removed removed -> proto.setRemoved(entry(removed.entry()));
            case Change.Moved moved ->
                proto.setMoved(Proto.Moved.newBuilder()
                        .setFrom(entry(moved.from()))
                        .setTo(moved.to().toString()));
            case Change.Retired retired -> proto.setRetired(job(retired.job()));
            case Change.Tagged tagged -> proto.setTagged(tagged(tagged));
            case Change.Annotated annotated -> proto.setAnnotated(annotated(annotated));
            case Change.Settled settled ->
                proto.setSettled(Proto.Settled.newBuilder()
                        .setEntry(entry(settled.entry()))
                        .setOutcomeValue(settled.outcome().ordinal()));
            case Change.Condemned condemned ->
                proto.setCondemned(Proto.Condemned.newBuilder()
                        .addAllPacks(
                                condemned.packs().stream().map(Encoder::guid).toList()));
            case Change.Erased erased ->
                proto.setErased(Proto.Erased.newBuilder()
                        .setVersion(entry(erased.version()))
                        .setContent(content(erased.content()))
                        .setWhyValue(erased.why().ordinal()));
            case Change.Restored restored -> proto.setRestored(content(restored.content()));
            case Ruling ruling -> proto.setRuling(EvidenceCodec.proto(ruling));
            case Change.Tracked tracked ->
                proto.setTracked(Proto.Tracked.newBuilder()
                        .setFolder(tracked.folder().toString())
                        .setTracked(tracked.tracked()));
        };
    }

    private static Proto.Tagged.Builder tagged(Change.Tagged tagged) {
        Proto.Tagged.Builder proto = Proto.Tagged.newBuilder().setTag(tagged.tag());
        return tagged.commit() == null ? proto : proto.setCommit(tagged.commit());
    }

    private static Proto.Annotated.Builder annotated(Change.Annotated annotated) {
        Proto.Annotated.Builder proto = Proto.Annotated.newBuilder()
                .setVersion(id(annotated.version()))
                .setKey(annotated.key())
                .setInherited(annotated.inherited());
        Value value = annotated.value();
        return value == null
                ? proto
                : proto.setValue(Proto.Value.newBuilder()
                        .setTypeValue(value.type().ordinal())
                        .setText(value.text()));
    }

    public static Proto.Version.Builder version(Version version) {
        Proto.Version.Builder proto = Proto.Version.newBuilder()
                .setEntry(entry(version.entry()))
                .setCommit(version.commit())
                .setNote(version.note());
        for (Pin pin : version.used()) {
            proto.addUsed(pin(pin));
        }
        if (version.hold() != null) {
            proto.setHold(content(version.hold()));
        }
        return version.generatedBy() == null ? proto : proto.setGeneratedBy(guid(version.generatedBy()));
    }

    public static Proto.Run.Builder run(Run run) {
        Proto.Run.Builder proto = Proto.Run.newBuilder()
                .setId(guid(run.id()))
                .setJob(job(run.job()))
                .setProcess(entry(run.process()))
                .setKey(digest(run.key()))
                .setWave(run.wave())
                .setCommit(run.commit())
                .setOutcomeValue(run.outcome().ordinal())
                .setReason(run.reason())
                .addAllParameters(pairs(run.parameters()))
                .setExecution(execution(run.execution()));
        run.inputs().forEach(input -> proto.addInputs(pin(input)));
        run.declaredOutputs().forEach(name -> proto.addDeclaredOutputs(name.toString()));
        run.outputs().forEach(output -> proto.addOutputs(pin(output)));
        return proto;
    }

    public static Proto.Execution.Builder execution(Execution execution) {
        return Proto.Execution.newBuilder()
                .setHost(execution.host())
                .setProgram(execution.program())
                .setStartedMillis(execution.started().toEpochMilli())
                .setDurationMicros(execution.duration().toNanos() / 1000)
                .setExitStatus(execution.exitStatus())
                .setLog(content(execution.log()))
                .setFailure(execution.failure());
    }

    public static Proto.Job.Builder job(JobId job) {
        return Proto.Job.newBuilder().setStep(job.step()).addAllMatch(pairs(job.match()));
    }

    static List<Proto.Pair> pairs(Map<String, String> values) {
        List<Proto.Pair> pairs = new ArrayList<>();
        values.forEach((key, value) ->
                pairs.add(Proto.Pair.newBuilder().setKey(key).setValue(value).build()));
        return pairs;
    }

    public static Proto.Pin.Builder pin(Pin pin) {
        if (pin instanceof FolderPin folder) {
            Proto.FolderPin.Builder proto = Proto.FolderPin.newBuilder()
                    .setName(folder.name().toString())
                    .setDigest(digest(folder.digest()))
                    .setAsOf(folder.asOf());
            folder.changed().forEach(entry -> proto.addChanged(entry(entry)));
            folder.absent().forEach(name -> proto.addAbsent(name.toString()));
            return Proto.Pin.newBuilder().setFolder(proto);
        }
        return Proto.Pin.newBuilder().setFile(entry((Entry) pin));
    }

    public static Proto.Entry.Builder entry(Entry entry) {
        return Proto.Entry.newBuilder()
                .setName(entry.name().toString())
                .setId(id(entry.id()))
                .setKindValue(entry.kind().ordinal())
                .setContent(content(entry.content()));
    }

    public static Proto.Content.Builder content(Content content) {
        return Proto.Content.newBuilder()
                .setDigest(digest(content.digest()))
                .setSize(content.size())
                .setModeValue(content.mode().ordinal());
    }

    public static Proto.VersionId.Builder id(VersionId id) {
        return Proto.VersionId.newBuilder().setObject(guid(id.object())).setNumber(id.number());
    }

    private static ByteString guid(UUID id) {
        return ByteString.copyFrom(Guids.toBytes(id));
    }

    static ByteString digest(Digest digest) {
        return ByteString.copyFrom(digest.toBytes());
    }
}
