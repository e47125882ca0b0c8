package dev.payonce.provider.spi;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What adapters' authors compile against. A change to this list is a change that their jars may notice. */
class PublicApiTest {

    private static final String ROOT = "dev.payonce.";
    private static final String SPI = "provider.spi.";

    /** The value types outside {@code provider.spi} that its signatures lead to. */
    private static final List<String> EXPOSED = List.of(
            "http.Exchange$Response",
            "http.Request",
            "machine.CallType",
            "machine.Capabilities",
            "machine.Card",
            "machine.CustomerAction",
            "machine.Decline",
            "machine.Decline$Category",
            "machine.Decline$Retry",
            "machine.Input$Changed",
            "machine.Input$MethodDescribed",
            "machine.Input$News",
            "machine.Input$Notice",
            "machine.Input$Remark",
            "machine.Input$RevertFailed",
            "machine.Input$Seen",
            "machine.Kind",
            "machine.MethodDetails",
            "machine.Outcome",
            "machine.Outcome$Ambiguous",
            "machine.Outcome$Answered",
            "machine.Outcome$Irreversible",
            "machine.Outcome$NotExecuted",
            "machine.Outcome$Rejected",
            "machine.Policy$OnTimeout",
            "machine.ProviderStatus",
            "machine.ProviderStatus$State",
            "machine.Revert",
            "machine.Revert$Cause",
            "machine.Revert$Fate",
            "machine.Revert$Phase",
            "machine.RevertName",
            "machine.SavedToken",
            "money.Money");

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT + "provider", ROOT + "machine", ROOT + "http", ROOT + "money");

    @Test
    void theSpiExposesExactlyTheseTypes() {
        Set<String> reached = new TreeSet<>();
        var next = new ArrayDeque<>(
                MAIN.stream().filter(type -> name(type).startsWith(SPI)).toList());
        while (!next.isEmpty()) {
            JavaClass type = next.pop().getBaseComponentType();
            if (type.getName().startsWith(ROOT) && reached.add(name(type))) {
                typesInSignatures(type).forEach(next::add);
            }
        }

        assertThat(reached).filteredOn(name -> !name.startsWith(SPI)).containsExactlyInAnyOrderElementsOf(EXPOSED);
    }

    @Test
    void theBuiltInAdaptersUseNothingMore() {
        for (String adapter : List.of("provider.rest.", "provider.stripe.", "provider.adyen.")) {
            var used = MAIN.stream()
                    .filter(type -> name(type).startsWith(adapter))
                    .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                    .map(use -> use.getTargetClass().getBaseComponentType())
                    .filter(type -> type.getName().startsWith(ROOT))
                    .map(PublicApiTest::name)
                    .filter(name -> !name.startsWith(adapter) && !name.startsWith(SPI));

            assertThat(used).as(adapter).isNotEmpty().isSubsetOf(EXPOSED);
        }
    }

    private static Stream<JavaClass> typesInSignatures(JavaClass type) {
        Stream<JavaClass> inMembers = type.getMembers().stream()
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        return type.reflect().isSealed() ? Stream.concat(inMembers, type.getSubclasses().stream()) : inMembers;
    }

    private static String name(JavaClass type) {
        return type.getName().replace(ROOT, "");
    }
}
