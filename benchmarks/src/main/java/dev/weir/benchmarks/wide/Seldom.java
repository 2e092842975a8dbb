package dev.weir.benchmarks.wide;

import static dev.weir.benchmarks.wide.Operation.call;
import static dev.weir.benchmarks.wide.Operation.command;
import static dev.weir.benchmarks.wide.Operation.page;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Weir;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The commands, calls and pages that no shape has a size for. They are timed beside one large folder. */
final class Seldom {
    private static final String MODEL = """
            cat > model.weir.yaml <<'END'
            steps: {y: {run: 'tr -dc 0-9. < x.json > y', inputs: [x.json], outputs: [y]}}
            decide: {metrics: {y: {file: y, tolerance: 1}}, factors: {x.json: {uncertainty: {x: 0.1}}}}
            END
            echo '{"x": 10.0}' > x.json; weir sync""";

    private Seldom() {}

    static Stream<Operation> reading() {
        return Stream.of(
                        page("/row?ref=result.csv&row=2"),
                        page("/cell?ref=one.csv&row=2&column=x"),
                        page("/run", project -> "?id=" + runOf(project.weir)),
                        page("/api/find?q=batch%3D2"),
                        page("/api/log?ref=one.csv"),
                        page("/api/show?ref=result.csv"),
                        page("/api/lineage?ref=result.csv"),
                        page("/api/diff?a=one.csv@1&b=one.csv@2"),
                        page("/api/blame?ref=one.csv"),
                        page("/api/trace?ref=result.csv&row=id%3D2"),
                        call("children", weir -> weir.latest().children(Name.ROOT, "", 100)),
                        call("workflowFiles", weir -> weir.latest().workflowFiles()),
                        call("trackedFolders", weir -> weir.latest().trackedFolders()),
                        call("deferrals", weir -> weir.latest().deferrals()),
                        call("declarations", weir -> weir.declarations(Proposal.NONE)),
                        call("decisions", weir -> weir.decisions("result.csv", 10)),
                        call("commit", weir -> weir.commit(2)),
                        call("commits", weir -> weir.commits(0, 2)),
                        call("newNames", Weir::newNames),
                        call("role", Weir::role),
                        call("running", Weir::running),
                        call("run", weir -> weir.run(runOf(weir))),
                        call("rowKeys", weir -> weir.rowKeys(runOf(weir))),
                        call(
                                "expand",
                                weir -> weir.expand(
                                        weir.run(runOf(weir)).inputs().getFirst())),
                        call("rerun", weir -> weir.rerun(runOf(weir), Map.of(), Parcel.EMPTY, Progress.NONE)))
                .map(Operation::asFlat);
    }

    private static UUID runOf(Weir weir) {
        return requireNonNull(weir.describe(weir.latest().file("result.csv")).run())
                .id();
    }

    /** These leave more steps behind, so they come late. {@code run} and {@code watch} look at the whole folder. */
    static Stream<Operation> changing() {
        return Stream.of(
                command("weir init ../new$$").asFlat(),
                command("weir run --name again -i one.csv -o again.csv -- cp one.csv again.csv")
                        .once(),
                command("weir supersede small/copy run/again").asFlat(),
                command(
                                "echo $$ >> note.txt; : > ../watched",
                                "weir watch --settle 10 > ../watched & until grep -q note.txt ../watched; do kill -0 $!; sleep 0.02; done; kill $!; wait $! || true")
                        .called("`weir watch`, to its first sync"),
                command(
                                "seq -f %g,5 4 20 >> one.csv; weir put one.csv; echo id,x > one.csv; weir put one.csv || [ $? = 3 ]",
                                "weir approve one.csv")
                        .asFlat()
                        .once(),
                command(MODEL, "weir calibrate --budget 4").asFlat().once(),
                command("weir sensitivity").asFlat(),
                command("weir token create ada").asFlat().served(),
                command("weir token list").asFlat().served(),
                new Operation("`weir cancel slow`", project -> {
                            project.sh(
                                    "echo 'steps: {slow: {run: sleep 600, outputs: [slow]}}' > slow.weir.yaml; weir put slow.weir.yaml --no-wait");
                            while (project.weir.running().isEmpty()) {
                                LockSupport.parkNanos(10_000_000);
                            }
                            return project.time("weir cancel slow/slow");
                        })
                        .asFlat()
                        .once()
                        .served());
    }
}
