package dev.weir.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreFolderTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyMountIsNotTakenForAStore() {
        assertThatThrownBy(() -> Weir.open(folder)).hasMessageContaining("there is no Weir store");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aStoreIsNotMadeAmongOtherFiles() throws IOException {
        Files.createFile(folder.resolve("thesis.tex"));

        assertThatThrownBy(() -> Weir.create(folder)).hasMessageContaining("holds other files");
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Weir.create(folder).close();
        Path identity = folder.resolve("weir-store");
        Files.writeString(identity, Files.readString(identity).replace("format=" + Identity.FORMAT, "format=99"));

        assertThatThrownBy(() -> Weir.open(folder))
                .hasMessageContaining("format 99")
                .hasMessageContaining("upgrade Weir");
    }

    @Test
    void aLostPackCostsOnlyItsOwnVersionsEvenWhenTheIndexIsRebuilt() throws IOException {
        try (Weir weir = Weir.create(folder)) {
            weir.put("lost", new byte[] {1});
            Files.delete(FileTree.children(folder.resolve("packs")).getFirst());
            weir.put("kept", new byte[] {2});
        }
        Files.move(folder.resolve("index"), folder.resolve("old-index"));

        try (Weir weir = Weir.open(folder)) {
            assertThat(weir.read("kept")).hasBinaryContent(new byte[] {2});
            assertThatThrownBy(() -> weir.read("lost")).hasMessageStartingWith("lost@1: its stored bytes are missing");
        }
    }
}
