package dev.weir.benchmarks.peers;

import java.util.List;
import java.util.function.UnaryOperator;

/** Storing and fetching files. */
final class StorageWorkloads {
    private static final String WEIR = "rm -rf .weir; weir init";
    private static final String DVC = "rm -rf .dvc ./*.dvc $DVC_SITE_CACHE_DIR; dvc init -q --no-scm";
    private static final String BUCKET = "mc rb --force s3/bench || true; mc mb --with-versioning s3/bench";

    private static final String SMALL_FILES =
            "[ -d $IN/data ] || { mkdir $IN/data; head -c 40960000 /dev/urandom | split -a 4 -b 4096 - $IN/data/; }";
    private static final String LARGE_FILE = "[ -f $IN/big ] || head -c 1073741824 /dev/urandom > $IN/big";

    private StorageWorkloads() {}

    static List<Workload> all() {
        return List.of(manyFiles(), oneOfMany(), largeFile(), largeFileBack(), insertion());
    }

    private static Workload manyFiles() {
        List<Entrant> entrants = List.of(
                Entrant.of("weir", "weir put data")
                        .eachAfter(WEIR)
                        .checkedBy("weir get data -o copy; diff -r data copy; rm -r copy"),
                Entrant.of("git", "git add data && git commit -qm data")
                        .eachAfter("rm -rf .git; git init -q")
                        .checkedBy("[ $(git ls-tree -r HEAD | wc -l) = 10000 ]"),
                Entrant.of("dvc", "dvc add -q data").eachAfter(DVC).checkedBy("grep 'nfiles: 10000' data.dvc"),
                Entrant.of("minio", "mc mirror -q data s3/bench")
                        .eachAfter(BUCKET)
                        .checkedBy("[ $(mc ls s3/bench | wc -l) = 10000 ]")
                        .onlyOnce());
        return Workload.timed(
                "Store 10,000 files of 4 KiB",
                SMALL_FILES,
                2,
                "git",
                map(entrants, entrant -> entrant.after("cp -r $IN/data .")));
    }

    private static Workload oneOfMany() {
        List<Entrant> entrants = List.of(
                Entrant.of("weir", "weir put data").after(WEIR).checkedBy("weir cat data/aaaa | cmp - data/aaaa"),
                Entrant.of("dvc", "dvc add -q data").after(DVC).checkedBy(inDvcCache("data/aaaa")),
                Entrant.of("minio", "mc mirror -q --overwrite data s3/bench")
                        .after(BUCKET)
                        .checkedBy("mc cat s3/bench/aaaa | cmp - data/aaaa"));
        return Workload.timed(
                "The same, one file changed",
                SMALL_FILES,
                2,
                "dvc",
                map(
                        entrants,
                        entrant -> entrant.after("cp -r $IN/data .; " + entrant.timed())
                                .eachAfter("echo $RUN >> data/aaaa")));
    }

    /** Each stores {@code big} in a store that its set-up has made. */
    private static List<Entrant> largeFileStorers() {
        return List.of(
                Entrant.of("weir", "weir put big").after(WEIR).checkedBy("weir cat big | cmp - big"),
                Entrant.of("minio", "mc cp -q big s3/bench/big")
                        .after(BUCKET)
                        .checkedBy("mc cat s3/bench/big | cmp - big"),
                Entrant.of("dvc", "dvc add -q big").after(DVC).checkedBy(inDvcCache("big")));
    }

    private static Workload largeFile() {
        return Workload.timed(
                "Store 1 GiB, incompressible",
                LARGE_FILE,
                2.5,
                "minio",
                map(
                        largeFileStorers(),
                        entrant -> entrant.eachAfter(entrant.setUp()).after("cp $IN/big .")));
    }

    private static Workload largeFileBack() {
        List<Entrant> entrants = List.of(
                Entrant.of("weir", "weir get big").after(WEIR + "; cp $IN/big .; weir put big"),
                Entrant.of("minio", "mc cp -q s3/bench/big big")
                        .after(BUCKET + "; cp $IN/big .; mc cp -q big s3/bench/big"),
                Entrant.of("dvc", "dvc checkout -q big.dvc").after(DVC + "; cp $IN/big .; dvc add -q big"));
        return Workload.timed(
                "Get it back (dvc does not verify)",
                LARGE_FILE,
                2,
                "minio",
                map(entrants, entrant -> entrant.eachAfter("rm big").checkedBy("cmp big $IN/big")));
    }

    private static Workload insertion() {
        String insert =
                "rm big; { head -c 536870912 $IN/big; head -c 1024 /dev/urandom; tail -c +536870913 $IN/big; } > big";
        return new Workload(
                "Insert 1 KiB in its middle: bytes added",
                LARGE_FILE,
                map(
                        largeFileStorers(),
                        entrant -> entrant.after("cp $IN/big .; " + entrant.timed())
                                .eachAfter(insert)
                                .onlyOnce()),
                List.of("minio", "dvc"),
                256,
                "case $TOOL in weir) du -sb .weir ;; dvc) du -sb .dvc ;; minio) du -sb $S3_DATA/bench ;; esac | cut -f1");
    }

    static String inDvcCache(String file) {
        return "cmp " + file + " .dvc/cache/files/md5/$(md5sum < " + file + " | sed 's|^..|&/|; s| .*||')";
    }

    static List<Entrant> map(List<Entrant> entrants, UnaryOperator<Entrant> change) {
        return entrants.stream().map(change).toList();
    }
}
