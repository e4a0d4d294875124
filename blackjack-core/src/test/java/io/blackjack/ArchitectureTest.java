package io.blackjack;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter().importPath("target/classes");

    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "internal",
            "",
            "internal.stored",
            "cards.shuffle",
            "cards",
            "scoring",
            "rules",
            "engine",
            "table.seats",
            "table.save",
            "table.save.older",
            "table",
            "table.input",
            "history",
            "strategy",
            "strategy.reader",
            "analysis.solver",
            "analysis",
            "simulation.run",
            "simulation.compiled",
            "simulation",
            "text",
            "concentration",
            "lastpanther");

    /** Each call against that order closes a circle, and has its reason here. */
    private static final Map<String, String> CIRCLES = Map.of(
            "TableJson uses text", "A view's JSON carries the narrator's sentences.",
            "Move uses table.input", "Move.read, parse and toString are on the type that their readers make.",
            "Chart uses strategy.reader", "Chart.parse and toCsv are on the type that the reader makes.",
            "Indices uses strategy.reader", "Indices.parse is on the type that the reader makes.");

    @Test
    void everyCircleOfPackagesHasItsReason() {
        assertThat(usesAgainstTheOrder()).containsExactlyInAnyOrderElementsOf(CIRCLES.keySet());
    }

    private static Set<String> usesAgainstTheOrder() {
        Set<String> uses = new TreeSet<>();
        for (JavaClass user : CORE) {
            for (Dependency use : user.getDirectDependenciesFromSelf()) {
                JavaClass used = use.getTargetClass().getBaseComponentType();
                if (CORE.contain(used.getName()) && placeOf(used) > placeOf(user)) {
                    uses.add(user.getName().replaceAll(".*\\.|\\$.*", "") + " uses " + ORDER.get(placeOf(used)));
                }
            }
        }
        return uses;
    }

    private static int placeOf(JavaClass type) {
        String name = type.getPackageName().replaceFirst("io\\.blackjack\\.?", "");
        assertThat(ORDER).contains(name);
        return ORDER.indexOf(name);
    }

    @Test
    void theSmallGamesUseNothingOfBlackjack() {
        noClasses()
                .that()
                .resideInAnyPackage("..concentration", "..lastpanther")
                .should()
                .dependOnClassesThat(resideInAnyPackage("io.blackjack..")
                        .and(not(resideInAnyPackage(
                                "io.blackjack", "..internal..", "..concentration", "..lastpanther"))))
                .check(CORE);
    }

    @Test
    void thereIsNoClockAndNoInputOrOutput() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.time..", "java.nio.file..", "java.util.random..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CORE);
        // The core reads its own bundled catalogues, and the text of an embedder's from a string.
        noClasses()
                .that()
                .haveSimpleNameNotStartingWith("Catalogue")
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.io")
                        .and(not(simpleNameEndingWith("Serializable")))
                        .and(not(simpleNameEndingWith("NotSerializableException")))
                        .and(not(simpleNameEndingWith("UnsupportedEncodingException"))))
                .check(CORE);
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    }

    @Test
    void onlyTheSimulatorStartsThreads() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..simulation..")
                .should()
                .callCodeUnitWhere(describe(
                        "starts threads",
                        call -> call.getTarget()
                                .getFullName()
                                .matches("java\\.lang\\.Thread\\.<init>.*|.*Executor.*|.*\\.parallel.*")))
                .check(CORE);
    }

    /** On Android those classes match the digits of every script, which the parsers of numbers do not take. */
    @Test
    void noPatternUsesAClassOfDigits() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(file).content(UTF_8).doesNotContain("\\\\d", "\\\\D", "{Digit}", "isDigit"));
        }
    }

    @Test
    void theModuleNeedsOnlyTheBaseAndHidesItsInternals() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("io.blackjack")
                .orElseThrow()
                .descriptor();
        assertThat(module.requires()).map(ModuleDescriptor.Requires::name).containsExactly("java.base");
        assertThat(module.exports())
                .map(ModuleDescriptor.Exports::source)
                .hasSize(12)
                .doesNotContain("io.blackjack.internal", "io.blackjack.engine")
                .allMatch(name -> name.matches("io\\.blackjack(\\.[a-z]+)?"));
    }
}
