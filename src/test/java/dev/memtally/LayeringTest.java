package dev.memtally;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.memtally");

    @Test
    void dataFlowsOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                .layer("model")
                .definedBy("dev.memtally.model..")
                .layer("format")
                .definedBy("dev.memtally.format..")
                .layer("analysis")
                .definedBy("dev.memtally.analysis..")
                .layer("live")
                .definedBy("dev.memtally.live..")
                .layer("report")
                .definedBy("dev.memtally.report..")
                .layer("cli")
                .definedBy("dev.memtally.cli..")
                .layer("ui")
                .definedBy("dev.memtally.ui..")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("format")
                .mayOnlyAccessLayers("model")
                .whereLayer("analysis")
                .mayOnlyAccessLayers("model")
                .whereLayer("live")
                .mayOnlyAccessLayers("model", "format")
                .whereLayer("report")
                .mayOnlyAccessLayers("model", "analysis")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void onlyMainStartsTheWindow() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.memtally.ui..")
                .and()
                .doNotHaveFullyQualifiedName("dev.memtally.cli.Main")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.memtally.ui..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.memtally.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
