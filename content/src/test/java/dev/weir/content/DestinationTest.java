package dev.weir.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
    private final Pieces pieces = new Pieces();

    @TempDir
    Path folder;

    @Test
    void nothingIsWrittenThroughALink(@TempDir Path elsewhere) throws IOException {
        Destination destination = new Destination(folder, pieces, _ -> {});
        destination.create(
                Name.of("out"),
                ContentWriter.store(pieces, elsewhere.toString().getBytes(UTF_8), Content.Mode.LINK),
                "out");

        assertThatThrownBy(() -> destination.replace(Name.of("out/file"), pieces.store(new byte[1]), "file"))
                .hasMessageContaining("symbolic link");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void damagedContentLeavesTheOldFileAndNoOther() throws IOException {
        Files.writeString(folder.resolve("file"), "old");
        Content content = pieces.store(new byte[] {1});
        pieces.fetch(content.digest()).bytes().put(0, (byte) 2);

        assertThatThrownBy(() -> new Destination(folder, pieces, _ -> {}).replace(Name.of("file"), content, "file@2"))
                .hasMessageContaining("file@2");
        assertThat(FileTree.children(folder)).containsExactly(folder.resolve("file"));
        assertThat(folder.resolve("file")).hasContent("old");
    }
}
