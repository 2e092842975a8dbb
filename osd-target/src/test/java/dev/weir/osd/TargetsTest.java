package dev.weir.osd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.content.FileTree;
import dev.weir.objects.Attributes;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(ints = {1, 3})
class TargetsTest {
    @Parameter
    int count;

    @TempDir
    Path index;

    @TempDir
    Path packs;

    private Targets targets;

    @BeforeEach
    void open() {
        targets = Targets.local(index, count, new FolderBlobStore(packs));
    }

    @AfterEach
    void close() {
        targets.close();
    }

    private static Commit commit(long number, List<UUID> packs, Change... changes) {
        return new Commit(new Commit.Header(number, Instant.EPOCH, "", ""), packs, List.of(changes), null);
    }

    private static Content store(Upload upload, String text) {
        return ContentWriter.store(upload, text.getBytes(UTF_8), Content.Mode.FILE);
    }

    @Test
    void thousandsOfSmallFilesShareOnePackThatOthersSeeOnlyOnceItIsCommitted() {
        Upload upload = targets.upload();
        List<Content> contents = IntStream.range(0, 2000)
                .parallel()
                .mapToObj(i -> store(upload, "file " + i))
                .toList();
        assertThat(ContentReader.text(upload, contents.get(7), "")).isEqualTo("file 7");
        List<UUID> written = upload.flush();
        assertThat(targets.contains(contents.get(7).digest())).isFalse();

        targets.shards().apply(List.of(commit(1, written)));

        assertThat(FileTree.children(packs)).hasSize(1);
        for (int i = 0; i < contents.size(); i++) {
            assertThat(ContentReader.text(targets, contents.get(i), "")).isEqualTo("file " + i);
        }
    }

    @Test
    void largeContentSpansPacksAndReadsBackAtEveryStage() throws IOException {
        byte[] bytes = new byte[50 << 20];
        new Random(1).nextBytes(bytes);
        Upload upload = targets.upload();
        Content content = ContentWriter.store(upload, bytes, Content.Mode.FILE);
        assertThat(Digest.of(new ContentReader(upload, content, "").readAllBytes()))
                .isEqualTo(content.digest());

        targets.shards().apply(List.of(commit(1, upload.flush())));

        assertThat(FileTree.children(packs)).hasSize(4);
        assertThat(Digest.of(new ContentReader(targets, content, "").readAllBytes()))
                .isEqualTo(content.digest());
    }

    @Test
    void aPackThatCouldNotBeWrittenFailsEveryLaterFlush() throws IOException {
        Upload upload = targets.upload();
        store(upload, "text");
        Files.delete(packs);
        assertThatThrownBy(upload::flush).isInstanceOf(UncheckedIOException.class);

        Files.createDirectory(packs);

        assertThatThrownBy(upload::flush).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aCommitIsAppliedOnceAndNeverOutOfOrder() {
        VersionId id = new VersionId(UUID.randomUUID(), 1);
        Version version = new Version(
                new Entry(Name.of("a"), id, Kind.SOURCE, Content.EMPTY_FOLDER), 1, null, List.of(), "", null);
        targets.shards().apply(List.of(commit(1, List.of(), version)));
        targets.shards().apply(List.of(commit(1, List.of(), version), commit(2, List.of())));

        assertThat(targets.versions(id.object(), 1, 9)).containsExactly(version);
        assertThatThrownBy(() -> targets.shards().apply(List.of(commit(4, List.of()))))
                .hasMessageContaining("lacks commit 3");
        targets.shards().apply(List.of(commit(3, List.of())));
    }

    @Test
    void theNearestSettingOfAnAttributeWins() {
        VersionId first = new VersionId(UUID.randomUUID(), 1);
        VersionId second = first.next();
        targets.shards()
                .apply(List.of(commit(
                        1,
                        List.of(),
                        new Change.Annotated(second, "instrument", null, false),
                        new Change.Annotated(first, "instrument", Value.parse("ms-2"), true),
                        new Change.Annotated(first, "checked", Value.parse("true"), false))));

        assertThat(targets.attributes(first))
                .isEqualTo(Attributes.of("instrument", "ms-2").with("checked", true));
        assertThat(targets.attributes(second)).isEqualTo(Attributes.NONE);
        assertThat(targets.attributes(second.next())).isEqualTo(Attributes.of("instrument", "ms-2"));
    }
}
