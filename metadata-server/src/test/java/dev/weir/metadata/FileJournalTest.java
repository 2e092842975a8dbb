package dev.weir.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileJournalTest extends JournalContract {
    private Path file;
    private LockFile locks;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        file = Files.createFile(folder.resolve("journal"));
        locks = LockFile.open(folder.resolve("locks"), "here");
    }

    @AfterEach
    void close() {
        locks.close();
    }

    @Override
    protected Journal open() {
        return new FileJournal(file, locks);
    }

    @Test
    void aWriteTornAtAnyByteIsDroppedAndWrittenOver() throws IOException {
        Journal.Cursor kept = append(open(), Journal.Cursor.START, "kept");
        append(open(), kept, "torn by a crash");
        byte[] whole = Files.readAllBytes(file);
        for (int length = (int) kept.offset(); length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));

            append(open(), kept, "next");

            assertThat(records(open(), Journal.Cursor.START)).containsExactly("kept", "next");
        }
    }

    @Test
    void aLastWriteThatAPowerCutLeftBlankIsDropped() throws IOException {
        append(open(), Journal.Cursor.START, "kept");
        Files.write(file, new byte[2000], StandardOpenOption.APPEND);

        assertThat(records(open(), Journal.Cursor.START)).containsExactly("kept");
    }

    @Test
    void aFlippedByteAnywhereIsDamageAndNeverTheEnd() throws IOException {
        append(open(), append(open(), Journal.Cursor.START, "first"), "second");
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x10;
            Files.write(file, damaged);

            assertThatThrownBy(() -> open().read(Journal.Cursor.START, 9)).hasMessageContaining("damaged at commit");
        }
    }

    @Test
    void aWriteOfSeveralRecordsWhoseStartAPowerCutLeftBlankIsDropped() throws IOException {
        byte[] record = "x".repeat(600).getBytes(UTF_8);
        open().append(Journal.Cursor.START, List.of(record, record, record));
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 0, 512, (byte) 0);
        Files.write(file, bytes);

        assertThat(records(open(), Journal.Cursor.START)).isEmpty();
    }
}
