package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CONSOLE = new ClassFileImporter().importPath("target/classes");
    private static final Pattern EXPORT = Pattern.compile("exports ([a-z.]+);");

    /** Each row has a package and the other packages of the console that it may use, so there is no circle. */
    @ParameterizedTest
    @CsvSource({
        "cli.io, ''",
        "cli.text, cli.io",
        "cli.grading, cli.io cli.text",
        "cli.study, cli.io cli.text cli.grading",
        "cli.play, cli.io cli.text cli.grading cli.study",
        "cli.drill, cli.io cli.text cli.grading cli.study",
        "cli.concentration, cli.io",
        "cli.panther, cli.io",
        "cli, cli.io cli.study cli.play cli.drill cli.concentration cli.panther"
    })
    void aPackageUsesOnlyThoseBelowItAndWhatTheCoreExports(String name, String below) throws IOException {
        String module = Files.readString(Path.of("../blackjack-core/src/main/java/module-info.java"));
        Stream<String> exported = EXPORT.matcher(module).results().map(found -> found.group(1));
        Stream<String> own = Stream.of((name + " " + below).split(" ")).map(each -> "io.blackjack." + each);

        List<String> used = CONSOLE.getPackage("io.blackjack." + name).getClasses().stream()
                .flatMap(user -> user.getDirectDependenciesFromSelf().stream())
                .map(use -> use.getTargetClass().getBaseComponentType())
                .map(JavaClass::getPackageName)
                .filter(usedPackage -> usedPackage.startsWith("io.blackjack"))
                .distinct()
                .toList();

        assertThat(used).isNotEmpty().isSubsetOf(Stream.concat(exported, own).toList());
    }
}
