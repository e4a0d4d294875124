package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher in a pretend project, with scripts in place of Java and Maven. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    /** Stands in for Maven: it notes the call, swallows any input, and makes the jars of the module that is named. */
    private static final String MAVEN = """
            echo "maven $*" | tee -a builds
            cat
            touch "$5/target/blackjack.jar" "$5/target/blackjack-web.jar"
            """;

    /** Stands in for Java: it notes the call, makes any archive, and prints its folder, its arguments and its input. */
    private static final String JAVA = """
            echo "$1" >>starts
            [ "$1" != -version ] || exec echo 'openjdk version "%s"' >&2
            case $1 in -XX:DumpLoadedClassList=*) exec echo java/lang/Object >"${1#*=}" ;; esac
            [ "$1" != -Xshare:dump ] || exec touch "${3#*=}"
            pwd -P; printf '%%s\\n' "$@"; cat
            """;

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void layOutAProject() throws IOException {
        folder = folder.toRealPath();
        project = folder.resolve("a project");
        for (String module : List.of("blackjack-core", "blackjack-cli", "blackjack-web-servlet")) {
            Files.createDirectories(project.resolve(module + "/src/main"));
            Files.createFile(project.resolve(module + "/pom.xml"));
        }
        Files.createFile(project.resolve("pom.xml"));
        Files.copy(Path.of("..", "blackjack"), project.resolve("blackjack"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("a project", "blackjack"));
        installJava("17.0.2");
        install("mvn", MAVEN);
    }

    @Test
    void itBuildsOnceAndRunsInTheCallersFolderWithTheirInput() throws Exception {
        Run first = launch("--save", "my game");
        assertThat(first.lines())
                .containsExactly(
                        folder.toString(),
                        "-XX:SharedArchiveFile=" + project + "/blackjack-cli/target/launcher.jsa",
                        "-XX:+VerifySharedSpaces",
                        "-Xlog:disable",
                        "-jar",
                        project + "/blackjack-cli/target/blackjack.jar",
                        "--save",
                        "my game",
                        "typed");
        assertThat(first.err()).startsWith("Building blackjack-cli").doesNotContain("maven");
        assertThat(launch().err()).isEmpty();
        assertThat(project.resolve("builds")).hasContent("maven -B -Dquick package -pl blackjack-cli -am");
    }

    @Test
    void aNewerSourceIsBuilt() throws Exception {
        launch();
        Files.setLastModifiedTime(
                Files.createFile(project.resolve("blackjack-core/src/main/New.java")),
                FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(launch().err()).startsWith("Building");
    }

    @Test
    void onlyAShortCalculationLeavesOutTheOptimisingCompiler() throws Exception {
        assertThat(launch("edge", "vegas").lines())
                .containsSubsequence("-XX:TieredStopAtLevel=1", "-jar", "edge", "vegas");
        assertThat(launch("simulate", "vegas").lines()).doesNotContain("-XX:TieredStopAtLevel=1");
    }

    @Test
    void aLaterLaunchStartsJavaOnce() throws Exception {
        launch();
        assertThat(javaStartsOfALaunch()).singleElement().asString().startsWith("-XX:SharedArchiveFile=");
    }

    @Test
    void anotherJavaIsCheckedAndMakesItsOwnArchive() throws Exception {
        launch();
        installJava("21.0.10");
        assertThat(javaStartsOfALaunch()).contains("-version", "-Xshare:dump");
        installJava("11");
        assertThat(launch().err()).contains("is Java 11");
    }

    @Test
    void aJarThatMavenRebuiltGetsANewArchive() throws Exception {
        launch();
        Files.writeString(project.resolve("blackjack-cli/target/blackjack.jar"), "rebuilt");
        assertThat(javaStartsOfALaunch()).contains("-Xshare:dump");
    }

    @Test
    void aJavaThatCannotMakeAnArchiveRunsWithoutOneAndIsNotAskedAgain() throws Exception {
        install("java", "[ \"$1\" != -Xshare:dump ] || exit 1\n" + JAVA.formatted("17"));
        assertThat(launch().lines()).startsWith(folder.toString(), "-jar").endsWith("typed");
        assertThat(javaStartsOfALaunch()).containsExactly("-jar");
    }

    @Test
    void itRunsInSilenceWhereTheArchiveCannotBeWritten() throws Exception {
        // A folder in the file's place stops even root, whom no permission would.
        Files.createDirectories(project.resolve("blackjack-cli/target/launcher.jsa"));
        launch();
        Run run = launch();
        assertThat(run.status()).isZero();
        assertThat(run.lines()).startsWith(folder.toString(), "-jar").endsWith("typed");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void webRunsTheOtherJar() throws Exception {
        assertThat(launch("web", "--port", "0").lines())
                .containsSequence(project + "/blackjack-web-servlet/target/blackjack-web.jar", "--port", "0");
    }

    @Test
    void aFailedBuildShowsItsLogAndItsJarIsNeverRun() throws Exception {
        install("mvn", MAVEN + "echo broken; exit 1");
        for (Run run : List.of(launch(), launch())) {
            assertThat(run.status()).isOne();
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("broken", "The build failed");
        }
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_402, 1", "11.0.22, 1", "16, 1", "17, 0", "25-ea, 0", "100, 0"})
    void itNeedsJava17(String version, int status) throws Exception {
        installJava(version);
        Run run = launch();
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(status == 0 ? "Building" : "is Java " + version + ". Install a JDK of Java 17");
    }

    private void installJava(String version) throws IOException {
        install("java", JAVA.formatted(version));
    }

    /** Launches once more, and returns the first argument of each Java that this starts. */
    private List<String> javaStartsOfALaunch() throws Exception {
        Files.delete(folder.resolve("starts"));
        launch();
        return Files.readAllLines(folder.resolve("starts"));
    }

    private void install(String name, String script) throws IOException {
        Path file = Files.createDirectories(folder.resolve("tools/bin")).resolve(name);
        Files.writeString(file, "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Run launch(String... args) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("./link"), Stream.of(args)).toList())
                .directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("input"), "typed\n").toFile());
        builder.environment().put("JAVA_HOME", folder.resolve("tools").toString());
        builder.environment().put("PATH", folder.resolve("tools/bin") + ":" + System.getenv("PATH"));
        return Run.of(builder.start());
    }
}
