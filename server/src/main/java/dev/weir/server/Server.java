package dev.weir.server;

import com.google.common.io.Closer;
import com.google.common.net.HostAndPort;
import dev.weir.client.Settings;
import dev.weir.client.remote.Address;
import dev.weir.client.remote.Connections;
import dev.weir.client.remote.Credentials;
import dev.weir.client.wire.Service;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.server.access.Door;
import dev.weir.server.access.Principal;
import dev.weir.server.access.ServerKey;
import dev.weir.server.access.TokenBook;
import dev.weir.server.access.TokenDesk;
import dev.weir.server.cluster.Cookies;
import dev.weir.server.cluster.Election;
import dev.weir.server.cluster.Feed;
import dev.weir.server.cluster.Layout;
import dev.weir.server.cluster.Members;
import dev.weir.server.cluster.Zoo;
import dev.weir.server.projects.ClusterShelf;
import dev.weir.server.projects.FolderShelf;
import dev.weir.server.projects.LedgerDesk;
import dev.weir.server.projects.Projects;
import dev.weir.server.projects.Shelf;
import dev.weir.server.rpc.Calls;
import dev.weir.server.rpc.Endpoint;
import dev.weir.server.rpc.Log;
import dev.weir.server.rpc.Meters;
import dev.weir.server.slurm.Jobs;
import dev.weir.server.storage.Holdings;
import dev.weir.server.storage.Loading;
import io.grpc.InsecureServerCredentials;
import io.grpc.TlsServerCredentials;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Serves from construction until it is closed. */
public final class Server implements AutoCloseable {
    private static final Duration OFTEN = Duration.ofMillis(200);
    private static final Duration NOW_AND_THEN = Duration.ofSeconds(5);

    /** Closes in the reverse of the order in which things were registered. */
    private final Closer closer = Closer.create();

    private final AtomicBoolean serving = new AtomicBoolean();
    private final Options options;
    private final Log log;
    private final Meters meters = new Meters();
    private final String address;
    private final Assembly assembly;

    /** {@code logLines} takes each line of the log. */
    public Server(Options options, Consumer<String> logLines) {
        this.options = options;
        this.log = new Log(logLines);
        try {
            HostAndPort listen = withFreePort(Address.server(options.listen()));
            address = HostAndPort.fromParts(options.advertisedHost(), listen.getPort())
                    .toString();
            assembly = new Assembly(listen);
            assembly.start();
        } catch (IOException e) {
            close();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        serving.set(true);
        log.info("serving", "role", options.part().name().toLowerCase(Locale.ROOT), "address", address);
    }

    /** The address has to be known before anything is served under it. */
    private static HostAndPort withFreePort(HostAndPort listen) {
        try (ServerSocket trial = new ServerSocket(listen.getPort(), 1, InetAddress.getByName(listen.getHost()))) {
            return HostAndPort.fromParts(listen.getHost(), trial.getLocalPort());
        } catch (IOException e) {
            throw WeirException.conflict(
                    "cannot listen on " + listen + ": " + e.getMessage() + ". --listen chooses another address");
        }
    }

    /** In Prometheus's text format. They name every project, so they take a token for all. */
    public String metrics(String token) {
        assembly.door.requireAllProjects(token, "read the metrics");
        return meters.metrics();
    }

    /** As {@code HOST:PORT}. */
    public String address() {
        return address;
    }

    @Override
    public void close() {
        try {
            closer.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (serving.getAndSet(false)) {
            log.info("stopped");
        }
    }

    /** The parts that every kind of server has, and what each kind adds to them. */
    private final class Assembly {
        private final int port;
        private final ServerKey key;
        private final BlobStore blobs;
        private final Sites sites;
        private final Door door;
        private final Calls calls;
        private final Endpoint endpoint;

        Assembly(HostAndPort listen) throws IOException {
            port = listen.getPort();
            key = closer.register(new DataFolder(options)).key(options);
            blobs = options.sharedBlobs();
            sites = new Sites(options, key);
            boolean isPersonal =
                    options.part() == Options.Part.WHOLE && options.tls().isEmpty();
            door = new Door(key, isPersonal ? ServerKey.randomSecret() : "", new TokenBook(blobs), sites.areTrusted());
            calls = new Calls(door, meters, log);
            endpoint = new Endpoint(
                    listen,
                    options.tls()
                            .map(tls -> TlsServerCredentials.newBuilder()
                                    .keyManager(tls.keyManagers().getKeyManagers())
                                    .build())
                            .orElse(InsecureServerCredentials.create()),
                    calls);
        }

        void start() throws IOException {
            if (options.part() == Options.Part.WHOLE) {
                startWhole();
                return;
            }
            Zoo zoo = new Zoo(options.zookeeper(), key, log);
            closer.register(zoo::close);
            Cookies cookies = new Cookies(zoo, blobs);
            cookies.claim(
                    options.data(),
                    cookies.agree(options.consents().contains(Options.Consent.RECOVER)),
                    address,
                    options.consents().contains(Options.Consent.REBUILD));
            if (options.part() == Options.Part.METADATA) {
                startMetadata(zoo);
            } else {
                startTarget(zoo);
            }
        }

        private void startWhole() throws IOException {
            Projects projects = serve(
                    new FolderShelf(
                            options.data(), Settings.of(options.environment()).withBlobs(options.blobs())),
                    () -> List.of(address));
            endpoint.serve(
                    Service.TRANSFER,
                    visit -> new Loading(projects.get(visit.project())
                            .store()
                            .server()
                            .targets()
                            .packs()));
            lead(projects, true);
            if (!door.ownersToken().isEmpty()) {
                Path note = Credentials.ownersTokens(options.environment()).resolve(Integer.toString(port));
                DataFolder.writeSecret(note, door.ownersToken());
                closer.register(() -> Files.deleteIfExists(note));
            }
            open().every(NOW_AND_THEN, "discover", projects::discover);
        }

        private void startMetadata(Zoo zoo) throws IOException {
            Members members = new Members(zoo);
            Connections connections = new Connections(
                    new Credentials(key.secret(), options.clientEnvironment().getOrDefault("WEIR_TLS_CA", "")));
            Election election = new Election(zoo, address);
            ExecutorService changes = Executors.newSingleThreadExecutor();
            List.<Closeable>of(members::close, connections::close, changes::shutdownNow, election::close)
                    .forEach(closer::register);
            Projects projects = serve(
                    new ClusterShelf(options.data(), new Layout(blobs), zoo, election, members, connections),
                    election::candidates);
            meters.gauge("weir.targets", () -> members.live().size());
            calls.pointTo(election::otherLeader);
            endpoint.setHealth(Service.STORE, false);
            Chores chores = open();
            chores.every(NOW_AND_THEN, "discover", projects::discover);
            chores.every(OFTEN, "keep-up", projects::keepUp);
            chores.every(NOW_AND_THEN, "checkpoint", projects::checkpoint);
            election.stand(leads -> lead(projects, leads), changes);
        }

        private void startTarget(Zoo zoo) throws IOException {
            Holdings holdings = new Holdings(options.data(), new Layout(blobs));
            closer.register(holdings::close);
            endpoint.serve(Service.TRANSFER, visit -> new Loading(holdings.packs(visit.project())));
            endpoint.serve(Feed.SERVICE, visit -> holdings.feed(visit.project()));
            endpoint.serve(
                    Feed.SHARD,
                    (visit, subject) ->
                            holdings.shard(visit.project(), (Integer) subject.get(0), (Long) subject.get(1)));
            open().every(NOW_AND_THEN, "checkpoint", holdings::checkpoint);
            closer.register(Members.join(zoo, address));
        }

        private Projects serve(Shelf shelf, Supplier<List<String>> servers) {
            Projects projects = new Projects(shelf, (project, board) -> sites.of(project, board, servers), meters, log);
            closer.register(projects::close);
            endpoint.serve(Service.LEDGER, visit -> new LedgerDesk(projects, visit));
            endpoint.serve(
                    Service.STORE,
                    visit -> projects.get(visit.project()).store().as(visit.caller()));
            endpoint.serve(
                    Service.NAMES,
                    (visit, subject) -> projects.get(visit.project()).store().revision((Long) subject.getFirst()));
            endpoint.serve(
                    Service.care(),
                    visit -> projects.get(visit.project()).store().care(visit.caller()));
            endpoint.serve(Service.TOKENS, visit -> new TokenDesk(door.book(), visit, door));
            endpoint.serve(
                    Jobs.SERVICE,
                    visit -> projects.get(visit.project()).board().find(((Principal.Job) visit.principal()).task()));
            return projects;
        }

        private void lead(Projects projects, boolean leads) {
            log.info(leads ? "leading" : "standing-by");
            endpoint.setHealth(Service.STORE, leads);
            projects.setLeading(leads);
            if (!leads) {
                calls.interruptSteps();
            }
        }

        private Chores open() throws IOException {
            Chores chores = new Chores(log);
            closer.register(chores::close);
            closer.register(endpoint::close);
            endpoint.start();
            return chores;
        }
    }
}
