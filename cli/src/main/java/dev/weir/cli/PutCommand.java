package dev.weir.cli;

import dev.weir.client.Transaction;
import dev.weir.content.FileTree;
import dev.weir.folder.Outcome;
import dev.weir.folder.Put;
import dev.weir.objects.Attributes;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.reports.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class PutCommand extends Command {
    private final Supplier<List<String>> paths =
            syntax.operands("PATH", 1, "A file, a folder, or - for standard input.");
    private final Supplier<Optional<String>> as =
            syntax.option("--as", "NAME", "Store it under this name. With a final /, store each PATH in that folder.");
    private final Supplier<List<String>> attributes = syntax.options("--attr", "K=V", "1", "Set an attribute.");
    private final Supplier<String> message = message();
    private final BooleanSupplier noWait = noWait();
    private final BooleanSupplier json = json();

    PutCommand() {
        super("weir put raw/ -m 'First batch' --attr instrument=ms-2", "weir put ~/Downloads/co2-v2.csv --as co2.csv");
    }

    @Override
    int run(Session session) {
        Put put = new Put(Attributes.parse(Words.pairs(attributes.get())), message.get(), !noWait.getAsBoolean());
        Map<Name, String> sources = sources(session.naming());
        boolean inPlace = session.folder().isPresent();
        for (Map.Entry<Name, String> source : sources.entrySet()) {
            inPlace = inPlace
                    && !source.getValue().equals("-")
                    && !(source.getValue().endsWith("/") && Files.isSymbolicLink(session.path(source.getValue())))
                    && session.naming().inProject(source.getValue()).equals(Optional.of(source.getKey()));
        }
        Outcome outcome = inPlace
                ? session.requireFolder().put(List.copyOf(sources.keySet()), put, session.progress())
                : session.change(
                        sources.keySet(),
                        transaction -> sources.forEach((name, path) -> copy(session, transaction, name, path, put)),
                        put.message(),
                        put.propagate());
        return session.report(outcome, json.getAsBoolean());
    }

    /** The path that each name is to be stored from. */
    private Map<Name, String> sources(Naming naming) {
        String target = as.get().orElse(null);
        Map<Name, String> sources = new LinkedHashMap<>();
        for (String path : paths.get()) {
            if (path.equals("-") && (target == null || target.endsWith("/"))) {
                throw WeirException.invalid("standard input needs a name; add --as NAME");
            }
            Name name = target == null
                    ? naming.name(path)
                    : naming.name(
                            target.endsWith("/")
                                    ? target
                                            + naming.directory()
                                                    .resolve(path)
                                                    .normalize()
                                                    .getFileName()
                                    : target);
            if (target != null) {
                requireFit(name, naming.directory().resolve(path));
            }
            String other = sources.put(name, path);
            if (other != null && target != null) {
                throw WeirException.invalid(other + " and " + path + " would both be stored as " + name
                        + (target.endsWith("/") ? "" : "; end the name with / to store them in that folder"));
            }
        }
        return sources;
    }

    /** The store would refuse these too, but only once the content had been read and sent. */
    private static void requireFit(Name name, Path source) {
        name.requireStorable();
        if (name.isWorkflowFile()) {
            Limit.WORKFLOW_BYTES.require(source.toFile().length(), source::toString);
        }
    }

    private static void copy(Session session, Transaction transaction, Name name, String path, Put put) {
        if (path.equals("-")) {
            transaction.put(name.toString(), session.shell().in(), put.attributes());
        } else {
            transaction.put(
                    name, session.path(path), put.attributes(), FileTree.Exclusions.DEFAULT, session.progress());
        }
    }
}
