package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.client.ProjectLayout;
import dev.weir.client.Revision;
import dev.weir.interchange.Delivery;
import dev.weir.interchange.Deposit;
import dev.weir.interchange.Endpoint;
import dev.weir.interchange.OpenLineage;
import dev.weir.interchange.Privacy;
import dev.weir.interchange.ProvJson;
import dev.weir.interchange.Provenance;
import dev.weir.interchange.RoCrate;
import dev.weir.objects.Entry;
import dev.weir.objects.WeirException;
import dev.weir.reports.Caveats;
import dev.weir.reports.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class ExportCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME[@N]", "A file, version N of it, or a folder.");
    private final Supplier<Optional<String>> format =
            syntax.option("--format", "FORMAT", "prov-json, openlineage or ro-crate.");
    private final Supplier<Optional<String>> output = syntax.option(
            "-o --output", "PATH", "A file, instead of standard output. For ro-crate, a new folder or a .zip.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier allowDeferred =
            syntax.flag("--allow-deferred", "Export results that are deferred, and mark them so.");
    private final BooleanSupplier force = syntax.flag("-f --force", "Overwrite the file at PATH.");
    private final Supplier<Optional<String>> url =
            syntax.option("--url", "URL", "openlineage: post the events here, with OPENLINEAGE_API_KEY if it is set.");
    private final BooleanSupplier send = syntax.flag("--send", "openlineage: post the events to OPENLINEAGE_URL.");
    private final Supplier<Optional<String>> namespace = syntax.option(
            "--namespace", "NAME", "openlineage: the namespace. The default is OPENLINEAGE_NAMESPACE, or else weir.");
    private final Supplier<Optional<String>> license =
            syntax.option("--license --licence", "ID", "ro-crate: an SPDX identifier, such as CC-BY-4.0, or a URL.");
    private final Supplier<Optional<String>> title = syntax.option("--title", "TEXT", "ro-crate: its title.");
    private final Supplier<Optional<String>> description =
            syntax.option("--description", "TEXT", "ro-crate: what it is about.");
    private final Supplier<List<String>> creators =
            syntax.options("--creator", "NAME", "1", "ro-crate: whom to credit. It may be repeated.");
    private final BooleanSupplier allowPrivate =
            syntax.flag("--allow-private", "ro-crate: include data and code that show a secret or a private path.");

    ExportCommand() {
        super(
                "weir export fit.json --format prov-json -o fit.prov.json",
                "weir export fit.json --format openlineage --url https://lineage.example.org",
                "weir export results --at submitted --format ro-crate -o results.zip --license CC-BY-4.0");
    }

    @Override
    int run(Session session) throws IOException {
        String chosen = format.get().orElse("").toLowerCase(Locale.ROOT);
        if (!List.of("prov-json", "openlineage", "ro-crate").contains(chosen)) {
            throw WeirException.invalid("--format takes prov-json, openlineage or ro-crate"
                    + format.get().map(typed -> ", not '" + typed + "'").orElse(""));
        }
        onlyFor("openlineage", chosen, "--url", "--send", "--namespace");
        onlyFor("ro-crate", chosen, "--license", "--title", "--description", "--creator", "--allow-private");
        switch (chosen) {
            case "prov-json" -> write(session, new ProvJson(provenance(session))::write);
            case "openlineage" -> events(session);
            default -> crate(session);
        }
        return Exit.DONE;
    }

    private void onlyFor(String owner, String chosen, String... options) {
        for (String option : options) {
            if (!chosen.equals(owner)
                    && syntax.spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw WeirException.invalid(option + " goes with --format " + owner);
            }
        }
    }

    private Provenance provenance(Session session) {
        Revision revision = session.revision(at.get());
        Revision.Resolved resolved = session.naming().find(reference.get(), revision::resolve);
        if (resolved.entries().isEmpty()) {
            throw WeirException.notFound("nothing is stored yet, so there is nothing to export");
        }
        List<Path> folders = Stream.concat(
                        Stream.of(session.naming().root()),
                        session.chosenStore().filter(store -> !ProjectLayout.isAddress(store)).map(Path::of).stream())
                .toList();
        Provenance provenance = Provenance.of(
                session.weir(), revision, resolved, new Privacy(session.shell().environment(), folders));
        List<Entry> deferred = provenance.deferred();
        if (!deferred.isEmpty() && !allowDeferred.getAsBoolean()) {
            throw WeirException.conflict(deferred.getFirst() + " is deferred: it was not rerun on the latest inputs."
                    + " `weir sync --exact` reruns it, and --allow-deferred exports it, marked as deferred");
        }
        new Caveats(revision).notices(resolved.entries()).forEach(session.console()::notice);
        return provenance;
    }

    private Optional<Delivery> delivery(Session session) {
        return output.get()
                .filter(place -> !place.equals("-"))
                .map(place -> new Delivery(session.path(place), force.getAsBoolean()));
    }

    private void write(Session session, Delivery.Text text) throws IOException {
        Optional<Delivery> delivery = delivery(session);
        if (delivery.isPresent()) {
            delivery.get().write(text);
            session.console().notice("Wrote " + output.get().orElseThrow() + ".");
        } else {
            StringWriter out = new StringWriter();
            text.write(out);
            session.console().text(out.toString());
        }
    }

    private void events(Session session) throws IOException {
        Optional<Endpoint> endpoint = endpoint(session);
        OpenLineage events = new OpenLineage(
                provenance(session),
                namespace
                        .get()
                        .filter(name -> !name.isBlank())
                        .or(() -> variable(session, "OPENLINEAGE_NAMESPACE"))
                        .orElse("weir"));
        if (endpoint.isEmpty() || output.get().isPresent()) {
            write(session, events::write);
        }
        if (endpoint.isPresent()) {
            int sent = endpoint.get().send(events);
            session.console().notice("Sent " + Words.count(sent, "event") + " to " + endpoint.get() + ".");
        }
    }

    /** A variable that was set for another tool sends nothing by itself. */
    private Optional<Endpoint> endpoint(Session session) {
        Optional<String> address = url.get();
        if (address.isEmpty() && send.getAsBoolean()) {
            address = Optional.of(variable(session, "OPENLINEAGE_URL")
                    .orElseThrow(() -> WeirException.invalid("--send needs OPENLINEAGE_URL; set it, or pass --url")));
        }
        return address.map(given ->
                new Endpoint(given, variable(session, "OPENLINEAGE_API_KEY").orElse("")));
    }

    private static Optional<String> variable(Session session, String name) {
        return Optional.ofNullable(session.shell().environment().get(name))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }

    private void crate(Session session) throws IOException {
        Delivery delivery = delivery(session)
                .orElseThrow(() -> WeirException.invalid("a crate needs a place: pass -o FOLDER or -o FILE.zip"));
        Deposit deposit = new Deposit(
                title.get().orElse(""),
                description.get().orElse(""),
                license.get().orElse(""),
                creators.get(),
                session.settings().clock().instant());
        RoCrate crate = new RoCrate(session.weir(), provenance(session), deposit, allowPrivate.getAsBoolean());
        crate.write(delivery, session.progress());
        session.progress().close();
        Console console = session.console();
        console.notice("Wrote " + output.get().orElseThrow() + ".");
        crate.redacted()
                .forEach(
                        file -> console.notice("Secrets or private paths were taken out of its copy of " + file + "."));
        if (deposit.license().isEmpty()) {
            console.notice("It has no licence, which a deposit needs; --license gives it one, such as CC-BY-4.0.");
        }
    }
}
