package dev.weir.server;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.engine.execution.Confinement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.curator.test.InstanceSpec;
import org.apache.curator.test.TestingServer;

/** Servers in this process, on real sockets: one whole server, or a cluster with a real ZooKeeper. */
public final class Lab implements AutoCloseable {
    public static final String KEY = "the-key-that-these-servers-share";

    public final Path folder;
    public final Map<String, String> environment = new HashMap<>();
    public final BlockingQueue<String> log = new LinkedBlockingQueue<>();

    private final Map<String, Server> running = new LinkedHashMap<>();
    private final Map<String, String> addresses = new LinkedHashMap<>();
    private final AtomicInteger projects = new AtomicInteger();
    private TestingServer zooKeeper;
    private String blobs = "";

    private Lab(Path folder) throws IOException {
        this.folder = folder;
        environment.putAll(Map.of(
                "PATH", System.getenv("PATH"),
                "HOME", Files.createDirectories(folder.resolve("home")).toString(),
                "WEIR_SCRATCH",
                        Files.createDirectories(folder.resolve("scratch")).toString(),
                "WEIR_SERVER_KEY", KEY));
    }

    public static Lab whole(Path folder) throws IOException {
        Lab lab = new Lab(folder);
        lab.start("whole");
        return lab;
    }

    public static Lab cluster(Path folder) throws Exception {
        return cluster(folder, Files.createDirectories(folder.resolve("blobs")).toString(), Map.of());
    }

    /** {@code variables} has what it takes to reach {@code blobs}. */
    public static Lab cluster(Path folder, String blobs, Map<String, String> variables) throws Exception {
        Lab lab = new Lab(folder);
        lab.blobs = blobs;
        lab.environment.putAll(variables);
        lab.replaceZooKeeper();
        Stream.of("target-1", "target-2", "target-3", "metadata-1", "metadata-2")
                .forEach(lab::start);
        return lab;
    }

    /** Starts a ZooKeeper that has no data. */
    public void replaceZooKeeper() throws Exception {
        if (zooKeeper != null) {
            zooKeeper.close();
        }
        zooKeeper = newZooKeeper();
    }

    public static TestingServer newZooKeeper() throws Exception {
        System.setProperty("zookeeper.admin.enableServer", "false");
        return new TestingServer(
                new InstanceSpec(
                        null, -1, -1, -1, true, -1, 1000, -1, Map.of("clientPortAddress", "127.0.0.1"), "127.0.0.1"),
                true);
    }

    public String zooKeeper() {
        return zooKeeper.getConnectString();
    }

    /** The name starts with the server's part. One that has run before gets its address again. */
    public void start(String name, Options.Consent... consents) {
        Options.Part part = Options.Part.valueOf(name.split("-", -1)[0].toUpperCase(Locale.ROOT));
        boolean whole = part == Options.Part.WHOLE;
        Set<Options.Consent> given = new HashSet<>(List.of(consents));
        if (!Confinement.isPossible()) {
            given.add(Options.Consent.TRUST_STEPS);
        }
        Server server = new Server(
                new Options(
                        part,
                        folder.resolve(name),
                        addresses.getOrDefault(name, "127.0.0.1:0"),
                        "",
                        whole ? "" : zooKeeper(),
                        blobs,
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        given,
                        environment),
                log::add);
        running.put(name, server);
        addresses.put(name, server.address());
    }

    public void stop(String name) {
        running.remove(name).close();
    }

    public void stopAll() {
        List.copyOf(running.keySet()).reversed().forEach(this::stop);
    }

    public void wipe(String name) throws IOException {
        MoreFiles.deleteDirectoryContents(folder.resolve(name), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    public Server server(String name) {
        return running.get(name);
    }

    public Collection<String> addresses() {
        return addresses.values();
    }

    /** Waits for a line of the log that holds all these texts. */
    public void awaitLog(String... texts) throws InterruptedException {
        String line = "";
        while (!Stream.of(texts).allMatch(line::contains)) {
            line = log.take();
        }
    }

    public String address(String project) {
        return addresses.entrySet().stream()
                .filter(server -> !server.getKey().startsWith("target"))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(",", "weir://", "/" + project));
    }

    public Weir open(String project, String token) {
        return Weir.open(address(project), Settings.of(Map.of()).withToken(token));
    }

    /** Makes a project if need be, and gives a token for it whose author is "lab". */
    public String token(String project, Role role) {
        try (Weir admin = Weir.create(address(project), Settings.of(Map.of()).withToken(KEY))) {
            return admin.tokens().issue("lab", role, false).secret();
        }
    }

    public Weir open(String project, Role role) {
        return open(project, token(project, role));
    }

    public Weir newProject() {
        return open("project-" + projects.incrementAndGet(), Role.ADMIN);
    }

    @Override
    public void close() throws IOException {
        stopAll();
        if (zooKeeper != null) {
            zooKeeper.close();
        }
    }
}
