package dev.weir.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses WEIR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.weir");

    /** Each module's package, and the others that it may use besides the model. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("objects", ""),
            Map.entry("sqlite", ""),
            Map.entry("content", ""),
            Map.entry("versioning", ""),
            Map.entry("osd", "content sqlite"),
            Map.entry("metadata", "content sqlite osd versioning"),
            Map.entry("tables", ""),
            Map.entry("decider", "tables"),
            Map.entry("rows", "tables"),
            Map.entry("engine", "content osd versioning metadata decider tables rows"),
            Map.entry("protocol", ""),
            Map.entry("client", "content protocol"),
            Map.entry("node", "content sqlite osd versioning metadata engine client"),
            Map.entry("server", "content osd versioning metadata engine protocol client node"),
            Map.entry("folder", "content sqlite client"),
            Map.entry("reports", "content client tables rows"),
            Map.entry("web", "content client tables rows folder reports"),
            Map.entry("interchange", "content client reports"),
            Map.entry("cli", "content client rows folder reports web interchange node server"));

    @Test
    void modulesDependOnlyInTheStatedDirections() {
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInAnyPackage("dev.weir..")
                .ensureAllClassesAreContainedInArchitecture();
        for (String module : MAY_USE.keySet()) {
            layers = layers.layer(module).definedBy("dev.weir." + module + "..");
        }
        for (Map.Entry<String, String> module : MAY_USE.entrySet()) {
            layers = layers.whereLayer(module.getKey())
                    .mayOnlyAccessLayers(
                            ("objects " + module.getValue()).strip().split(" ", -1));
        }
        layers.check(WEIR);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.weir.(**)").should().beFreeOfCycles().check(WEIR);
    }

    @Test
    void generatedClassesStayAtTheStorageAndWireEdges() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.weir.objects.proto",
                        "dev.weir.protocol",
                        "dev.weir.client.wire",
                        "dev.weir.client.remote",
                        "dev.weir.server..")
                .and()
                .haveNameNotMatching("dev\\.weir\\.objects\\.(Encoder|Decoder|EvidenceCodec).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.weir.objects.proto", "dev.weir.protocol", "com.google.protobuf..", "io.grpc..")
                .check(WEIR);
    }
}
