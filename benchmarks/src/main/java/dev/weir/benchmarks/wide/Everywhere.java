package dev.weir.benchmarks.wide;

import static dev.weir.benchmarks.wide.Operation.call;
import static dev.weir.benchmarks.wide.Operation.command;
import static dev.weir.benchmarks.wide.Operation.page;

import dev.weir.client.Weir;
import dev.weir.objects.Guids;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import java.util.stream.Stream;

/** Operations that make sense in a project of any shape. */
final class Everywhere {
    private Everywhere() {}

    /** These concern its small part, and should not notice the rest. */
    static Stream<Operation> onTheSmallPart() {
        return Stream.of(
                        command("echo $$ >> note.txt", "weir put note.txt"),
                        command("weir cat one.csv@1"),
                        command("weir log one.csv"),
                        command("weir show result.csv"),
                        command("weir lineage result.csv"),
                        command("weir status result.csv"),
                        command("weir why result.csv"),
                        page("/object?ref=one.csv"),
                        page("/lineage?ref=result.csv"),
                        page("/history"),
                        page("/decider"))
                .map(Operation::asFlat);
    }

    /** The same, for the commands and calls that share their way with one of those. */
    static Stream<Operation> moreOnTheSmallPart() {
        return Stream.of(
                        command("rm -f old.csv", "weir get one.csv@1 -o old.csv"),
                        command("weir diff result.csv"),
                        command("weir attr one.csv seen=$$"),
                        command("weir log -n 10"),
                        command("weir blame one.csv"),
                        command("weir trace result.csv --row id=2"),
                        command("weir whatif --set one.csv id=2 x=21"),
                        command("weir reproduce result.csv"),
                        command("weir export result.csv --format prov-json"),
                        command("weir revert note.txt@1"),
                        page("/browse"),
                        page("/compare?a=one.csv@1&b=one.csv@2"),
                        page("/table?ref=one.csv"),
                        page("/api/content?ref=one.csv"),
                        call("latest", Weir::latest),
                        call("describe", weir -> weir.describe(weir.latest().file("result.csv"))),
                        call(
                                "descendants",
                                weir -> weir.descendants(weir.latest().file("one.csv"))),
                        call("history", weir -> weir.history("one.csv")),
                        call(
                                "read",
                                weir -> weir.text(weir.latest().file("one.csv").content())),
                        call("put", weir -> weir.put("clock", Guids.toBytes(Guids.next()))),
                        call("at", weir -> weir.at("2").within(Name.ROOT)),
                        call("tags", Weir::tags),
                        call("holds", Weir::holds),
                        call("savings", Weir::savings))
                .map(Operation::asFlat);
    }

    static Stream<Operation> onAllNames() {
        return Stream.of(
                command("weir status"),
                command("weir sync").after("nothing changed"),
                command("weir sync --dry-run"),
                command("weir ls -l"),
                command("weir tag t$$"),
                page("/"),
                page("/api/status"),
                call("status", Weir::status),
                call("forecast", weir -> weir.forecast(Request.everything(), Proposal.NONE)));
    }

    static Stream<Operation> onAllContent() {
        return Stream.of(
                command("weir verify").once(),
                command("weir gc").once(),
                command("weir backup ../backup").once(),
                command("weir init ../restored", "weir restore ../backup --store ../restored")
                        .once());
    }
}
