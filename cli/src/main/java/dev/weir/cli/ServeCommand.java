package dev.weir.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.weir.cli.output.Console;
import dev.weir.client.ProjectLayout;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.client.remote.Address;
import dev.weir.objects.WeirException;
import dev.weir.server.Options;
import dev.weir.server.Server;
import dev.weir.web.Gateway;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

final class ServeCommand extends Command {
    private final Supplier<Optional<String>> folder =
            syntax.optionalOperand("FOLDER", "The server's own folder. The default is weir-server.");
    private final Supplier<Optional<String>> listen =
            syntax.option("--listen", "HOST:PORT", "The default is 127.0.0.1:7420. Any host but loopback needs TLS.");
    private final Supplier<Optional<Integer>> httpPort =
            syntax.count("--http-port", 0, "For the UI, the HTTP API and /metrics. The default is the next port.");
    private final Supplier<Optional<String>> advertise =
            syntax.option("--advertise", "HOST", "The name under which others reach this server.");
    private final Supplier<Optional<String>> certificates =
            syntax.option("--tls-cert", "FILE", "The server's certificates, in PEM.");
    private final Supplier<Optional<String>> key = syntax.option("--tls-key", "FILE", "Their key, in PEM.");
    private final Supplier<Optional<String>> blobs = syntax.option(
            "--blobs", "PLACE", "Keep content at s3://BUCKET/PREFIX or, in a cluster, in a shared folder.");
    private final Supplier<Optional<String>> role =
            syntax.option("--role", "ROLE", "Be one part of a cluster: metadata or target.");
    private final Supplier<Optional<String>> zookeeper =
            syntax.option("--zookeeper", "HOSTS", "The cluster's HOST:PORT[,HOST:PORT][/PATH].");
    private final BooleanSupplier slurm = syntax.flag("--slurm", "Run steps as Slurm jobs.");
    private final Supplier<List<String>> sbatch = syntax.options(
            "--sbatch", "OPTION", "1", "Give every sbatch this option, as in --sbatch=--partition=short.");
    private final Supplier<List<String>> hidden =
            syntax.options("--hide", "PATH", "1", "Keep this file or folder from steps, as the server's own are.");
    private final BooleanSupplier trustSteps = syntax.flag(
            "--trust-steps", "Do not confine steps. Whoever may define one can then read all that the server can.");
    private final BooleanSupplier rebuild =
            syntax.flag("--rebuild", "Start on an empty folder, though this server has had data.");
    private final BooleanSupplier recover = syntax.flag("--recover", "Start on a ZooKeeper that has lost its data.");

    ServeCommand() {
        super(
                "weir serve",
                "weir serve /srv/weir --listen 0.0.0.0:7420 --tls-cert lab.pem --tls-key lab.key",
                "weir serve /srv/weir --role target --zookeeper zk1:2181 --blobs s3://lab/weir");
    }

    @Override
    int run(Session session) throws IOException {
        Options options = options(session);
        CountDownLatch stop = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        try (Server server = new Server(options, session.console()::notice);
                Gateway gateway = gateway(server, options)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                stop.countDown();
                Uninterruptibles.awaitUninterruptibly(stopped);
            }));
            announce(server, gateway, options, session.console());
            stop.await();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            stopped.countDown();
        }
        return Exit.DONE;
    }

    private Options options(Session session) {
        if (certificates.get().isPresent() != key.get().isPresent()) {
            throw WeirException.invalid("--tls-cert and --tls-key go together");
        }
        Options.Part part = switch (role.get().orElse("").toLowerCase(Locale.ROOT)) {
            case "" -> Options.Part.WHOLE;
            case "metadata" -> Options.Part.METADATA;
            case "target" -> Options.Part.TARGET;
            default ->
                throw WeirException.invalid(
                        "--role takes metadata or target, not '" + role.get().orElseThrow() + "'");
        };
        Map<Options.Consent, BooleanSupplier> consents = Map.of(
                Options.Consent.TRUST_STEPS,
                trustSteps,
                Options.Consent.REBUILD,
                rebuild,
                Options.Consent.RECOVER,
                recover);
        return new Options(
                part,
                session.path(folder.get().orElse("weir-server")).normalize(),
                listen.get().orElse("127.0.0.1"),
                advertise.get().orElse(""),
                zookeeper.get().orElse(""),
                blobs.get()
                        .map(place -> ProjectLayout.isAddress(place)
                                ? place
                                : session.path(place).toString())
                        .orElse(""),
                certificates
                        .get()
                        .map(file -> new Options.Tls(
                                session.path(file), session.path(key.get().orElseThrow()))),
                Optional.of(sbatch.get()).filter(given -> slurm.getAsBoolean() || !given.isEmpty()),
                hidden.get().stream().map(session::path).toList(),
                consents.keySet().stream()
                        .filter(consent -> requireNonNull(consents.get(consent)).getAsBoolean())
                        .collect(Collectors.toSet()),
                session.shell().environment());
    }

    private Gateway gateway(Server server, Options options) {
        int port = Address.server(options.listen()).getPort();
        return new Gateway(
                options.host(),
                httpPort.get().orElse(port == 0 ? 0 : port + 1),
                options.tls().map(Options.Tls::keyManagers),
                (project, token) -> Weir.open(
                        "weir://" + server.address() + "/" + Address.requireProject(project),
                        Settings.of(options.clientEnvironment()).withToken(token)),
                server::metrics);
    }

    private static void announce(Server server, Gateway gateway, Options options, Console console) {
        String web = (options.tls().isPresent() ? "https://" : "http://")
                + server.address().replaceFirst("[0-9]+$", Integer.toString(gateway.port()));
        console.line("Serving on " + server.address() + ", with HTTP at " + web + ". Ctrl-C stops.");
        if (options.part() == Options.Part.WHOLE) {
            console.line("Next, in a project's folder: weir init --store weir://" + server.address() + "/NAME");
            console.line(
                    options.tls().isEmpty()
                            ? "You need no token on this machine. `weir token create` makes one for anyone else."
                            : "Until `weir token create` has made others, WEIR_TOKEN is the server's key: WEIR_SERVER_KEY, or else "
                                    + options.data().resolve("key") + ".");
        }
        console.flush();
    }
}
