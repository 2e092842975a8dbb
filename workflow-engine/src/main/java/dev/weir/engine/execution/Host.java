package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** This machine. */
public final class Host {
    private static final Path LINUX_KERNEL = Path.of("/proc/sys/kernel");

    private Host() {}

    public static String name() {
        return fromKernel("hostname");
    }

    /** Equal for processes that can share memory, even in containers with host names of their own. */
    public static String kernel() {
        return fromKernel("random/boot_id");
    }

    /** The program that runs this process. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The bytes of physical memory. */
    public static long memory() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    }

    /** Linux answers at once, where {@link InetAddress} can wait seconds for a name server. */
    private static String fromKernel(String file) {
        try {
            if (!Files.isDirectory(LINUX_KERNEL)) {
                return InetAddress.getLocalHost().getHostName();
            }
            // These files give all of their text to the first read, and no more after it.
            try (InputStream in = Files.newInputStream(LINUX_KERNEL.resolve(file))) {
                return new String(in.readNBytes(256), UTF_8).strip();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
