package dev.payonce;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries between packages. */
class ArchitectureTest {

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.payonce");

    /** A package may use only those on the floors below its own. */
    private static final List<String> FLOORS = List.of(
            "local local.sandbox",
            "console",
            "ops openapi",
            "erasure monitoring",
            "api report.fetch",
            "webhook account paymentmethod routing settlement approval",
            "outside dispute",
            "engine",
            "operation.store",
            "resource",
            "event",
            "operation timeline gap report session",
            "provider.guard provider.rest provider.stripe provider.adyen sso",
            "provider.spi access",
            "audit",
            "machine web http background",
            "database",
            "settings money");

    @Test
    void dependenciesPointDown() {
        assertThat(MAIN.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> !pointsDown(use))
                .extracting(Dependency::getDescription)
                .isEmpty();
    }

    private static boolean pointsDown(Dependency use) {
        String from = use.getOriginClass().getPackageName();
        String to = use.getTargetClass().getPackageName();
        return !to.startsWith("dev.payonce") || from.equals(to) || floor(from) < floor(to);
    }

    private static int floor(String name) {
        for (int floor = 0; floor < FLOORS.size(); floor++) {
            if (List.of(FLOORS.get(floor).split(" ")).contains(name.replace("dev.payonce.", ""))) {
                return floor;
            }
        }
        throw new AssertionError(name + " has no floor");
    }

    @Test
    void theStateMachineAndMoneyArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage("dev.payonce.machine", "dev.payonce.money")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.payonce.machine",
                        "dev.payonce.money",
                        "java.lang..",
                        "java.math",
                        "java.time..",
                        "java.util..",
                        "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void nothingDependsOnTheLocalProfile() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.payonce.local..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.payonce.local..", "io.zonky..")
                .check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rest", "stripe", "adyen"})
    void nothingDependsOnAnAdapterOrItsSdk(String type) {
        String adapter = "dev.payonce.provider." + type + "..";
        noClasses()
                .that()
                .resideOutsideOfPackage(adapter)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(adapter, "com." + type + "..")
                .check(MAIN);
    }

    @Test
    void onlyTheTransportSendsRequests() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.payonce.http")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.hc.client5..", "java.net.http", "org.springframework.web.client")
                .check(MAIN);
    }

    @Test
    void timeComesFromTheDatabase() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.payonce.local..")
                .should()
                .accessTargetWhere(
                        DescribedPredicate.describe("it reads the wall clock", ArchitectureTest::readsTheWallClock))
                .check(MAIN);
    }

    private static boolean readsTheWallClock(JavaAccess<?> access) {
        return access.getTarget()
                .getFullName()
                .matches("java\\.time\\.\\w+\\.now\\((java\\.time\\.ZoneId)?\\)|java\\.time\\.Clock\\.system.*"
                        + "|java\\.lang\\.System\\.currentTimeMillis\\(\\)|java\\.util\\.Date\\.<init>\\(\\)");
    }
}
