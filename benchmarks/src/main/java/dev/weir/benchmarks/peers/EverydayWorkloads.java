package dev.weir.benchmarks.peers;

import java.util.List;

/** Short commands in a project with one small file of 200 versions. */
final class EverydayWorkloads {
    private static final String WEIR =
            "weir init; for v in $(seq 200); do echo version $v > a.txt; weir put a.txt; done";

    /** Writes what 200 rounds of {@code dvc add} and {@code git commit} would, in a fiftieth of the time. */
    private static final String DVC = """
            git init -q; dvc init -q; echo /a.txt > .gitignore
            for v in $(seq 200); do
                echo version $v > a.txt; md5=$(md5sum < a.txt | cut -c1-32); cache=.dvc/cache/files/md5/$(echo $md5 | cut -c1-2)
                mkdir -p $cache; cp a.txt $cache/${md5#??}
                printf 'outs:\\n- md5: %s\\n  size: %s\\n  hash: md5\\n  path: a.txt\\n' $md5 $(wc -c < a.txt) > a.txt.dvc
                git add .; git commit -qm $v; git tag v$v
            done
            dvc add -q a.txt""";

    private EverydayWorkloads() {}

    static List<Workload> all() {
        String edit = "echo edit $RUN > a.txt";
        String old = "[ \"$(cat old.txt)\" = 'version 17' ]; rm old.txt";
        return List.of(
                against(
                        "status",
                        Entrant.of("weir", "weir status > said").checkedBy("grep '1 current' said"),
                        Entrant.of("dvc", "dvc status > said").checkedBy("grep 'up to date' said")),
                against(
                        "Store one small file",
                        Entrant.of("weir", "weir put a.txt").eachAfter(edit).checkedBy("weir cat a.txt | cmp - a.txt"),
                        Entrant.of("dvc", "dvc add -q a.txt")
                                .eachAfter(edit)
                                .checkedBy(StorageWorkloads.inDvcCache("a.txt"))),
                against(
                        "Get version 17 of 200",
                        Entrant.of("weir", "weir get a.txt@17 -o old.txt").checkedBy(old),
                        Entrant.of("dvc", "git checkout -q v17 a.txt.dvc && dvc checkout -q a.txt.dvc")
                                .checkedBy(
                                        "cp a.txt old.txt; git checkout -q v200 a.txt.dvc; dvc checkout -q; " + old)));
    }

    private static Workload against(String title, Entrant weir, Entrant dvc) {
        return Workload.timed(
                title,
                "",
                2,
                "dvc",
                List.of(
                        weir.after("[ -d $IN/history ] || (mkdir $IN/history; cd $IN/history; " + WEIR
                                + "); cp -a $IN/history/. ."),
                        dvc.after(DVC)));
    }
}
