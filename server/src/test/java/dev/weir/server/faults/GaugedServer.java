package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.server.Lab;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** A whole server that prints its address, and answers each line of input with its heap, open files and threads. */
final class GaugedServer {
    private GaugedServer() {}

    public static void main(String[] arguments) throws IOException {
        try (Lab lab = Lab.whole(Path.of(arguments[0]))) {
            System.out.println(lab.address("soak"));
            BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            while (requests.readLine() != null) {
                lab.log.clear();
                System.gc();
                long heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == java.lang.management.MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum();
                System.out.println((heap >> 10) + " "
                        + ManagementFactory.getPlatformMXBean(com.sun.management.UnixOperatingSystemMXBean.class)
                                .getOpenFileDescriptorCount()
                        + " " + ManagementFactory.getThreadMXBean().getThreadCount());
            }
        }
    }
}
