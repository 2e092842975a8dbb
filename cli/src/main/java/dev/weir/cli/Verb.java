package dev.weir.cli;

import dev.weir.objects.WeirException;
import java.util.Locale;

/** The commands, in the order in which help lists them. */
enum Verb {
    INIT("Make this folder a project"),
    PUT("Store files or folders, and bring what depends on them up to date"),
    SYNC("Store every change, rerun what is stale, and write the results here"),
    WATCH("Sync whenever a tracked file has changed"),
    RUN("Run a command as a step that sync keeps up to date"),
    STATUS("Show the state of every data object"),
    LS("List the stored names"),
    FIND("Search by name, attribute, kind, author, date or process"),
    CAT("Print a stored file"),
    GET("Write a stored file or folder out"),
    LOG("Show the history of a name, or of the project"),
    SHOW("Show a version's attributes, its run and the run's log"),
    DIFF("Show what changed between two versions, by cell for tables"),
    LINEAGE("Show where a version came from and what it feeds"),
    WHY("Say why a result was rerun, reused, deferred or held, or is out of date"),
    BLAME("Show every value that a table's cells have had, and who gave it"),
    TRACE("Follow a row to the rows that made it or that it feeds, or say why it is missing"),
    WHATIF("Show how results would differ with other cells, rows, parameters or versions"),
    EXPORT("Write provenance as PROV-JSON, OpenLineage events or an RO-Crate"),
    REVERT("Give a source an earlier content, as a new version"),
    MV("Rename a file or a folder, with its history"),
    RM("Remove names; their history stays"),
    TAG("Name a commit, or list the tags"),
    ATTR("Set or list attributes"),
    SUPERSEDE("Declare the successor of a step or a workflow"),
    APPROVE("Let a held update through"),
    REJECT("Turn a held update down"),
    CALIBRATE("Give the decider evidence by trial runs"),
    SENSITIVITY("Report Sobol' indices and the uncertainty budget"),
    REPRODUCE("Run a result's history again, and compare the bytes"),
    VERIFY("Check the whole store, and repair it"),
    GC("Remove what no version refers to"),
    PURGE("Erase a version's content or a run's log, for good"),
    BACKUP("Copy what is new to a folder or to S3"),
    RESTORE("Fill an empty store from a backup"),
    UI("Browse history and lineage in a browser, and serve the HTTP API"),
    SERVE("Run a server, or one part of a cluster"),
    TOKEN("Create, list or revoke a server's access tokens"),
    MIGRATE("Copy the whole history to a server, and use that from now on"),
    CANCEL("Stop a step that a server is running"),
    DEMO("Take a guided tour in a new folder"),
    COMPLETION("Print the completion script for bash and zsh");

    final String summary;

    Verb(String summary) {
        this.summary = summary;
    }

    static Verb named(String name) {
        for (Verb verb : values()) {
            if (verb.toString().equals(name)) {
                return verb;
            }
        }
        throw WeirException.invalid("there is no command '" + name + "'; `weir --help` lists them");
    }

    Command command() {
        return switch (this) {
            case INIT -> new InitCommand();
            case PUT -> new PutCommand();
            case SYNC -> new SyncCommand();
            case WATCH -> new WatchCommand();
            case RUN -> new RunCommand();
            case STATUS -> new StatusCommand();
            case LS -> new LsCommand();
            case CAT -> new CatCommand();
            case GET -> new GetCommand();
            case LOG -> new LogCommand();
            case SHOW -> new ShowCommand();
            case LINEAGE -> new LineageCommand();
            case WHY -> new WhyCommand();
            case BLAME -> new BlameCommand();
            case TRACE -> new TraceCommand();
            case WHATIF -> new WhatIfCommand();
            case EXPORT -> new ExportCommand();
            case REVERT -> new RevertCommand();
            case MV -> new MvCommand();
            case RM -> new RmCommand();
            case TAG -> new TagCommand();
            case ATTR -> new AttrCommand();
            case SUPERSEDE -> new SupersedeCommand();
            case APPROVE -> new SettleCommand(true);
            case REJECT -> new SettleCommand(false);
            case CALIBRATE -> new CalibrateCommand();
            case SENSITIVITY -> new SensitivityCommand();
            case FIND -> new FindCommand();
            case DIFF -> new DiffCommand();
            case REPRODUCE -> new ReproduceCommand();
            case UI -> new UiCommand();
            case SERVE -> new ServeCommand();
            case TOKEN -> new TokenCommand();
            case MIGRATE -> new MigrateCommand();
            case CANCEL -> new CancelCommand();
            case VERIFY -> new VerifyCommand();
            case GC -> new GcCommand();
            case PURGE -> new PurgeCommand();
            case BACKUP -> new BackupCommand();
            case RESTORE -> new RestoreCommand();
            case DEMO -> new DemoCommand();
            case COMPLETION -> new CompletionCommand();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
