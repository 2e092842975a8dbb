package dev.weir.benchmarks.wide;

import static dev.weir.benchmarks.wide.Operation.call;
import static dev.weir.benchmarks.wide.Operation.command;
import static dev.weir.benchmarks.wide.Operation.page;

import dev.weir.client.Transaction;
import dev.weir.objects.Attributes;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The projects that are timed. */
final class Shapes {
    private Shapes() {}

    static List<Shape> all() {
        return List.of(files(), versions(), million(), chain(), foreach(), table(), text(), large());
    }

    private static Stream<Operation> join(List<Stream<Operation>> parts) {
        return parts.stream().flatMap(part -> part);
    }

    private static Shape files() {
        String filling = """
                for d in $(seq $((N / 1000))); do
                    mkdir -p data/$d; head -c 750000 /dev/urandom | base64 -w 1000 | split -l 1 -a 3 -d - data/$d/
                done""";
        return Shape.of(
                "files",
                "files of 1 KB",
                100_000,
                project -> project.sh(filling),
                join(List.of(
                        Stream.of(
                                command("weir put data --attr batch=1").once(),
                                command("echo $$ >> data/7/007", "weir put data")
                                        .after("one file changed"),
                                command("weir get data -o ../copy").once(),
                                command("weir find batch=1"),
                                command("weir log data"),
                                command("weir diff data --at 7"),
                                command("weir ls data/7").asFlat(),
                                page("/browse?path=data/7").asFlat(),
                                page("/browse?q=batch%3D1").asFlat()),
                        Everywhere.onAllNames(),
                        Everywhere.onTheSmallPart(),
                        Everywhere.moreOnTheSmallPart(),
                        Seldom.reading(),
                        Everywhere.onAllContent(),
                        Seldom.changing(),
                        Stream.of(
                                command("weir mv data moved").once(),
                                command("weir rm moved").once(),
                                command("weir migrate ../migrated").once()))));
    }

    private static Shape versions() {
        Consumer<Project> filling = project -> {
            for (int version = 1; version <= project.size; version++) {
                Transaction change = project.weir.begin();
                Project.put(change, "t.csv", "id,x\n1," + version + "\n2,0\n", Attributes.NONE.with("n", version));
                change.commit("");
            }
            project.sh("weir sync");
        };
        return Shape.of(
                "versions",
                "versions of one table",
                10_000,
                filling,
                join(List.of(
                        Stream.of(
                                command("weir log t.csv"),
                                command("weir blame t.csv"),
                                command("weir find --all t.csv"),
                                call("history", weir -> weir.history("t.csv"))),
                        Stream.of(
                                        command("echo $$,0 >> t.csv", "weir put t.csv"),
                                        command("weir log t.csv -n 10"),
                                        command("weir show t.csv"),
                                        command("weir diff t.csv"),
                                        command("weir diff t.csv --at 20"),
                                        command("weir cat t.csv@17"),
                                        command("weir cat t.csv --at 20"),
                                        command("weir status"),
                                        command("weir sync"),
                                        page("/object?ref=t.csv"),
                                        page("/"))
                                .map(Operation::asFlat),
                        Everywhere.onTheSmallPart(),
                        Everywhere.onAllContent(),
                        Stream.of(command("weir purge t.csv@17 -m Asked --yes").once()))));
    }

    private static Shape million() {
        Consumer<Project> filling = project -> {
            for (int version = 1; version <= 100; version++) {
                Transaction change = project.weir.begin();
                for (int file = 0; file < project.size / 100; file++) {
                    Project.put(
                            change,
                            "raw/" + (file + 990) / 1000 + "/" + file + ".csv",
                            "file,x\n" + file + "," + version + "\n",
                            Attributes.NONE.with("batch", file));
                }
                change.commit("");
            }
        };
        Stream<Operation> own = Stream.of(
                command("weir log raw/0/7.csv"),
                page("/"),
                page("/browse"),
                page("/browse?path=raw/0"),
                page("/browse?q=batch%3D7"),
                page("/object?ref=raw/0/7.csv"),
                page("/compare?a=raw/0/7.csv@17&b=raw/0/7.csv"));
        return new Shape(
                "million",
                "versions, 100 to a file",
                1000,
                1_000_000,
                filling,
                Stream.concat(own.map(Operation::asFlat), Everywhere.onTheSmallPart())
                        .toList());
    }

    private static Shape chain() {
        String filling = """
                echo first > f0
                seq $N | awk 'BEGIN { print "steps:" }
                    { printf "  s%d: {run: cat f%d > f%d, inputs: [f%d], outputs: [f%d]}\\n", $1, $1 - 1, $1, $1 - 1, $1 }' > weir.yaml""";
        return Shape.of(
                "chain",
                "steps in a chain",
                1000,
                project -> project.sh(filling),
                join(List.of(
                        Stream.of(
                                command("weir sync").once(),
                                command("echo $$ >> f0", "weir put f0").once(),
                                command("weir lineage f$N"),
                                command("weir diff f$N"),
                                command("weir why f$N"),
                                command("weir export f$N --format openlineage"),
                                command("weir reproduce f$N").once(),
                                page("/lineage?ref=f0"),
                                call(
                                        "descendants",
                                        weir -> weir.descendants(weir.latest().file("f0")))),
                        Everywhere.onAllNames(),
                        Everywhere.onTheSmallPart())));
    }

    private static Shape foreach() {
        String filling = """
                mkdir in; seq $N | split -l 1 -a 5 -d - in/
                cat > weir.yaml <<'END'
                steps:
                  each: {foreach: 'in/{s}', run: 'cat in/$s > out/$s', outputs: ['out/{s}']}
                  all: {run: cat out/* > all, inputs: [out/], outputs: [all]}
                END""";
        return Shape.of(
                "foreach",
                "foreach matches",
                10_000,
                project -> project.sh(filling),
                join(List.of(
                        Stream.of(
                                command("weir sync").once(),
                                command("echo $$ >> in/00007", "weir sync").after("one match changed"),
                                command("weir lineage all"),
                                command("weir why all"),
                                command("weir export all --format prov-json"),
                                command("weir export all --format ro-crate -o ../crate.zip")
                                        .once(),
                                command("weir lineage out/00007 --up").asFlat(),
                                page("/lineage?ref=all"),
                                page("/object?ref=all")),
                        Everywhere.onAllNames(),
                        Everywhere.onTheSmallPart())));
    }

    private static Shape table() {
        String filling = """
                awk -v n=$N 'BEGIN { srand(1); print "id,time,a,b,site"; for (i = 0; i < n; i++)
                    printf "%d,%d,%.3f,%.2f,s%d\\n", i, 1700000000 + 60 * i, 100 * rand(), 20 + 5 * rand(), i % 50 }' > t.csv
                cat > weir.yaml <<'END'
                steps: {mean: {sql: 'SELECT site, avg(a) AS a FROM t GROUP BY site', inputs: [t.csv], outputs: [mean.csv]}}
                END""";
        String edit = "awk -F, -v OFS=, 'NR % 100 == 2 { $3 += 0.01 } 1' t.csv > u; mv u t.csv";
        String slip = "sed -i '40000s/,2[0-9.]*,s/,21000,s/' t.csv";
        return Shape.of(
                "table",
                "rows in a table",
                5_000_000,
                project -> project.sh(filling),
                Stream.of(
                                command("weir sync"),
                                command(edit, "weir put t.csv").after("1% of rows changed"),
                                command("weir diff t.csv"),
                                command("weir blame t.csv --row id=400"),
                                command("weir trace t.csv --row id=400"),
                                command("weir whatif --set t.csv id=400 a=1"),
                                page("/table?ref=t.csv"),
                                page("/compare?a=t.csv@1&b=t.csv@2"),
                                command(slip, "weir put t.csv || [ $? = 3 ]").after("held"),
                                command("weir reject t.csv"))
                        .map(Operation::once));
    }

    private static Shape text() {
        String filling = """
                awk 'BEGIN { srand(1); for (i = 0; ; i++)
                    printf "2031-12-24T18:%02d:%02d INFO worker-%d read sample %d in %d ms\\n", i / 60 % 60, i % 60, i % 8, i, 999 * rand()
                }' | head -c ${N}M > run.log""";
        return Shape.of(
                "text",
                "MiB of text",
                1000,
                project -> project.sh(filling),
                Stream.of(
                        command("weir put run.log").once(),
                        command("seq $$ 99999 >> run.log; echo $$ >> run.log", "weir put run.log")
                                .after("grown"),
                        command("weir cat run.log"),
                        command("weir diff run.log").once(),
                        command("rm run.log", "weir get run.log"),
                        command("weir verify").once()));
    }

    private static Shape large() {
        String filling =
                "head -c ${N}M /dev/zero | openssl enc -aes-128-ctr -K 0$N -iv 0 2>/dev/null > big; cksum big > ../sum";
        return Shape.of(
                "large",
                "MiB in one file",
                10_240,
                project -> project.sh(filling),
                Stream.of(
                        command("weir put big").once(),
                        command("rm big", "weir get big").once(),
                        command("cp big ../copy").after("for comparison").once(),
                        command("rm ../copy; cksum big | cmp - ../sum", "weir status")
                                .once()
                                .asFlat()));
    }
}
