package dev.weir.node;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks SQLite's and zstd's native code for the launcher, so that each command need not do it again. */
public final class NativeLibraries {
    private NativeLibraries() {}

    /** Takes the folder to write {@code sqlite} and {@code zstd} to. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        unpack(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName(),
                folder.resolve("sqlite"));
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace("mac os x", "darwin");
        unpack(
                "/" + system + "/" + System.getProperty("os.arch") + "/"
                        + System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION),
                folder.resolve("zstd"));
    }

    /** Where there is no such resource, the library is left to find its own. */
    private static void unpack(String resource, Path file) throws IOException {
        try (InputStream library = NativeLibraries.class.getResourceAsStream(resource)) {
            if (library != null) {
                Files.copy(library, file);
            }
        }
    }
}
