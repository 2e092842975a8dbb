package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Iterables;
import dev.weir.client.Edit;
import dev.weir.client.Revision;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Tokens;
import dev.weir.client.Weir;
import dev.weir.client.remote.Connections;
import dev.weir.client.remote.Credentials;
import dev.weir.client.wire.Rpc;
import dev.weir.client.wire.Service;
import dev.weir.content.FileTree;
import dev.weir.engine.execution.Confinement;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.Supposition;
import dev.weir.protocol.CareProto;
import dev.weir.protocol.ClusterProto;
import dev.weir.protocol.StoreProto;
import dev.weir.server.access.ServerKey;
import dev.weir.server.cluster.Feed;
import dev.weir.server.slurm.Jobs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Goes through every call that the {@code .proto} files declare, on every kind of server. */
class AccessTest {
    /** Stated here a second time, so that a slip in a {@code .proto} file shows. Any other call is for servers alone. */
    private static final Map<Role, String> NEEDS = Map.of(
            Role.READ,
                    "Names/.*|Transfer/Read|Ledger/(Create|Latest|Position|Targets|Locate|WhyErased)|Store/(Role|DescribeAll|Lineage|Descendants|NewNames"
                            + "|Expand|Tags|Commits?|Holds|Run|Running|Decisions|Savings|Declarations|Forecast|Status|RowKeys)",
            Role.WRITE,
                    "Transfer/Write|Ledger/Submit|Store/(Propagate|Cancel|Reproduce|Calibrate|Sensitivity|Rehearse|Rerun)",
            Role.STEPS, "",
            Role.ADMIN, "Tokens/.*|Care/.*|Ledger/(Replay|Restore)");

    private static final String STEPS = """
            steps:
              fit: {run: sh fit.sh > fit, code: [fit.sh, lib/], inputs: [data/], outputs: [fit], tools: [echo one]}
              generate: {run: cp template made.sh, inputs: [template], outputs: [made.sh]}
              use: {run: sh made.sh > used, code: [made.sh], outputs: [used]}
            """;

    private static Lab lab;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        lab = Lab.cluster(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        lab.close();
    }

    private static List<Rpc> everyCall() {
        List<Service<?>> services = List.of(
                Service.LEDGER,
                Service.TRANSFER,
                Service.NAMES,
                Service.STORE,
                Service.TOKENS,
                Service.care(),
                Feed.SERVICE,
                Feed.SHARD,
                Jobs.SERVICE);
        assertThat(services)
                .extracting(Service::descriptor)
                .containsExactlyInAnyOrderElementsOf(Iterables.concat(
                        CareProto.getDescriptor().getServices(),
                        StoreProto.getDescriptor().getServices(),
                        ClusterProto.getDescriptor().getServices()));
        return services.stream().flatMap(service -> service.rpcs().stream()).toList();
    }

    /** The calls that some server does not refuse, when they are made with an empty request. */
    private static Set<String> admitted(String token, String project) {
        Set<String> names = new TreeSet<>();
        try (Connections connections = new Connections(new Credentials(token, ""))) {
            for (Rpc rpc : everyCall()) {
                for (String server : lab.addresses()) {
                    Throwable failure = catchThrowable(() -> connections
                            .to(server, project)
                            .send(rpc, rpc.grpc().parseRequest(InputStream.nullInputStream()), _ -> {}));
                    if (!(failure instanceof WeirException e
                            && (e.problem() == WeirException.Problem.DENIED
                                    || e.getMessage().contains("Method not found")))) {
                        names.add(rpc.grpc().getFullMethodName().replace("weir.", ""));
                    }
                }
            }
        }
        return names;
    }

    private static List<String> matching(Predicate<String> test) {
        return everyCall().stream()
                .map(rpc -> rpc.grpc().getFullMethodName().replace("weir.", ""))
                .filter(test)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aRoleIsAdmittedToItsOwnCallsAndNoOthersAndToNoneOfAnotherProject(Role role) {
        String token = lab.token("mine", role);
        lab.token("theirs", Role.READ);

        assertThat(admitted(token, "mine"))
                .containsExactlyInAnyOrderElementsOf(matching(name -> Stream.of(Role.values())
                        .filter(role::includes)
                        .map(NEEDS::get)
                        .anyMatch(name::matches)));
        assertThat(admitted(token, "theirs")).isEmpty();
    }

    @Test
    void noCallIsAdmittedWithoutATokenOrWithAForgedOne() {
        lab.token("mine", Role.READ);
        String forged = new ServerKey("another-key-of-enough-letters").ticket("mine", UUID.randomUUID());

        assertThat(Stream.of("", "weir_guess", forged))
                .allSatisfy(token -> assertThat(admitted(token, "mine")).isEmpty());
    }

    @Test
    void aJobsTicketIsGoodOnlyForAJobsCallsInItsOwnProject() {
        lab.token("mine", Role.READ);
        String ticket = new ServerKey(Lab.KEY).ticket("mine", UUID.randomUUID());

        assertThat(admitted(ticket, "mine"))
                .containsExactlyInAnyOrder(
                        "Jobs/Fetch",
                        "Jobs/Report",
                        "Ledger/Targets",
                        "Ledger/Locate",
                        "Transfer/Read",
                        "Transfer/Write");
        assertThat(admitted(ticket, "theirs")).isEmpty();
    }

    @Test
    void aTokenLearnsNothingOfAnotherProjectNotEvenByItsContentsHash() {
        String token = lab.token("curious", Role.ADMIN);
        try (Weir secret = lab.open("secret", Role.ADMIN);
                Weir curious = lab.open("curious", token)) {
            Entry stored = secret.put("a", "unpublished".getBytes(UTF_8))
                    .receipt()
                    .entries()
                    .getFirst();

            assertThat(curious.contains(stored.content())).isFalse();
            assertThatThrownBy(() -> curious.read(stored)).hasMessageContaining("missing");
            assertThatThrownBy(() -> curious.begin()
                            .add(new Edit.Put(Name.of("a"), stored.content(), Attributes.NONE))
                            .commit(""))
                    .hasMessageContaining("not in the store");
            assertThatThrownBy(() -> curious.describe(stored)).hasMessageContaining("no version");
            assertThat(curious.tokens().list())
                    .extracting(Tokens.Token::project)
                    .containsOnly("curious");
            assertThatThrownBy(() -> curious.tokens()
                            .revoke(secret.tokens().list().getFirst().id()))
                    .hasMessageContaining("no token");
            assertThatThrownBy(() -> curious.tokens().issue("me", Role.READ, true))
                    .hasMessageContaining("all projects");
            assertThatThrownBy(() -> lab.server("metadata-1").metrics(token)).hasMessageContaining("all projects");
            assertThat(catchThrowable(() -> lab.open("secret", token)))
                    .hasMessage(catchThrowable(() -> lab.open("absent", token)).getMessage());
        }
    }

    @Test
    void aTokenIsStoredOnlyAsItsHashAndStopsWorkingWhenItIsRevoked() throws IOException {
        try (Weir admin = lab.newProject()) {
            Tokens.Issued issued = admin.tokens().issue("ada", Role.WRITE, false);
            for (Path file : FileTree.children(lab.folder.resolve("blobs/tokens"))) {
                assertThat(file + Files.readString(file))
                        .doesNotContain(issued.secret().substring(5));
            }
            try (Weir ada = Weir.open(
                    lab.address(issued.token().project()),
                    Settings.of(Map.of()).withAuthor("someone else").withToken(issued.secret()))) {
                assertThat(ada.commit(ada.put("a", new byte[1]).receipt().commit())
                                .author())
                        .isEqualTo("ada");
                admin.tokens().revoke(issued.token().id());
                assertThatThrownBy(ada::latest).hasMessageContaining("revoked");
            }
        }
    }

    @Test
    void someoneWhoMayOnlyWriteDataCannotChangeWhatIsExecuted() {
        try (Weir owner = lab.open("code", Role.STEPS);
                Weir writer = lab.open("code", Role.WRITE)) {
            for (String name : List.of("fit.sh", "lib/util", "data/a", "template", "spare")) {
                owner.put(name, "# old".getBytes(UTF_8));
                owner.put(name, "# new".getBytes(UTF_8));
            }
            owner.put("weir.yaml", STEPS.getBytes(UTF_8));
            Revision now = owner.latest();
            Content script = now.file("spare@1").content();
            List<Edit> attempts = new ArrayList<>(List.of(
                    new Edit.Move(Name.of("spare"), Name.of("lib/planted")),
                    new Edit.Move(Name.of("spare"), Name.of("more.weir.yaml")),
                    new Edit.Move(Name.of("lib"), Name.of("elsewhere")),
                    new Edit.Revert(now.file("fit.sh@1")),
                    new Edit.Revert(now.file("spare@1").named(Name.of("fit.sh"))),
                    new Edit.Remove(Name.of("weir.yaml")),
                    new Edit.Prune(Name.of("lib"), Set.of()),
                    new Edit.Supersede(now.file("step:fit"), now.file("step:use")),
                    new Edit.Put(
                            Name.of("data/tool"),
                            new Content(script.digest(), script.size(), Content.Mode.EXECUTABLE),
                            Attributes.NONE),
                    new Edit.Derive(
                            "mine",
                            Map.of(),
                            Map.of(),
                            List.of(),
                            Map.of(Name.of("lib/util"), script),
                            Instant.EPOCH,
                            Duration.ZERO)));
            Stream.of("weir.yaml", "new.weir.yaml", "fit.sh", "lib/new", "made.sh", "template", "data/sitecustomize.py")
                    .forEach(name -> attempts.add(new Edit.Put(Name.of(name), script, Attributes.NONE)));

            assertThat(attempts)
                    .allSatisfy(edit -> assertThatThrownBy(
                                    () -> writer.begin().add(edit).commit(""))
                            .hasMessageContaining("needs the role steps"));
            Proposal tools =
                    Proposal.ofWorkflows(Map.of(Name.of("weir.yaml"), STEPS.replace("echo one", "echo two")), Set.of());
            assertThatThrownBy(() -> writer.forecast(Request.everything(), tools))
                    .hasMessageContaining("needs the role steps");
            assertThatThrownBy(() -> writer.status(Request.everything(), tools))
                    .hasMessageContaining("needs the role steps");
            assertThat(writer.latest().commit()).isEqualTo(now.commit());
            assertThat(writer.put("data/a", new byte[1]).report().jobs())
                    .extracting(JobReport::action)
                    .containsExactly(JobReport.Action.RAN);
        }
    }

    @Test
    void someoneWhoMayOnlyWriteDataMaySupposeOtherDataButNoOtherCode() {
        try (Weir owner = lab.open("suppose", Role.STEPS);
                Weir writer = lab.open("suppose", Role.WRITE)) {
            owner.put("a.csv", "k\n1\n".getBytes(UTF_8));
            owner.put("copy.sh", "cat a.csv".getBytes(UTF_8));
            owner.put(
                    "weir.yaml",
                    "steps: {copy: {run: sh copy.sh > b.csv, code: copy.sh, params: {n: 1}, inputs: a.csv, outputs: b.csv}}"
                            .getBytes(UTF_8));
            long past = owner.latest().commit();
            UUID pastRun = owner.describe(owner.latest().file("b.csv")).run().id();
            owner.put("copy.sh", "cat a.csv; echo 9".getBytes(UTF_8));
            UUID run = owner.describe(owner.latest().file("b.csv")).run().id();
            long now = owner.latest().commit();
            byte[] bytes = "k\n2\n".getBytes(UTF_8);
            Content content = Content.of(bytes, Content.Mode.FILE);
            Parcel parcel = Parcel.EMPTY.with(content, bytes);
            Map<Name, Content> data = Map.of(Name.of("a.csv"), content);
            Map<Name, Content> oldScript =
                    Map.of(Name.of("copy.sh"), owner.latest().file("copy.sh@1").content());

            assertThat(List.of(
                            new Supposition(now, oldScript, parcel, Map.of(), List.of(), 0),
                            new Supposition(now, Map.of(Name.of("weir.yaml"), content), parcel, Map.of(), List.of(), 0),
                            new Supposition(now, Map.of(), parcel, Map.of("n", "2"), List.of(), 0),
                            new Supposition(past, data, parcel, Map.of(), List.of(), 0)))
                    .allSatisfy(supposed -> assertThatThrownBy(() -> writer.rehearse(supposed, Progress.NONE))
                            .hasMessageContaining("needs the role steps"));
            assertThatThrownBy(() -> writer.rerun(run, oldScript, parcel, Progress.NONE))
                    .hasMessageContaining("needs the role steps");
            assertThatThrownBy(() -> writer.rerun(pastRun, data, parcel, Progress.NONE))
                    .hasMessageContaining("needs the role steps");
            assertThat(List.of(
                            writer.rehearse(new Supposition(now, data, parcel, Map.of(), List.of(), 0), Progress.NONE),
                            writer.rerun(run, data, parcel, Progress.NONE),
                            owner.rerun(pastRun, data, parcel, Progress.NONE)))
                    .allSatisfy(rehearsal -> assertThat(rehearsal.jobs())
                            .extracting(JobReport::action)
                            .containsExactly(JobReport.Action.RAN));
        }
    }

    @Test
    void aStepSeesItsProjectsVariablesAndNothingOfTheServers() throws IOException {
        assumeTrue(
                Confinement.isPossible() || System.getProperty("weir.servers") != null,
                "this machine has no user namespaces");
        for (String server : List.of("metadata-1", "metadata-2")) {
            Files.writeString(
                    Files.createDirectories(lab.folder.resolve(server + "/variables"))
                            .resolve("spy.env"),
                    "OWN=its own\n");
        }
        String spy = """
                steps:
                  spy:
                    run: |
                      { echo "$OWN $group|$WEIR_SERVER_KEY"; umount BLOBS; ls -A BLOBS; ls -d /proc/PID; ls "$PWD/../.." | wc -l; } > seen 2> /dev/null
                    env: [OWN]
                    params: {group: b}
                    outputs: [seen]
                """.replace("BLOBS", lab.folder.resolve("blobs").toString())
                .replace("PID", Long.toString(ProcessHandle.current().pid()));
        try (Weir weir = lab.open("spy", Role.STEPS)) {
            assertThat(weir.put("weir.yaml", spy.getBytes(UTF_8)).report().succeeded())
                    .isTrue();

            assertThat(weir.read("seen")).hasContent("its own b|\n1\n");
            assertThat(weir.put(
                                    "weir.yaml",
                                    spy.replace("[OWN]", "[WEIR_SERVER_KEY]").getBytes(UTF_8))
                            .report()
                            .jobs()
                            .getFirst()
                            .reason())
                    .contains("WEIR_SERVER_KEY is not set in the server's variables/spy.env");
        }
    }
}
