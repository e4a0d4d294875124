package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the README and the docs to the code. */
class DocsTest {
    private static final Pattern JAVA = Pattern.compile("(?ms)^```java\n(.*?)^```");
    private static final Pattern PROGRAM = Pattern.compile("(?m)^public class (\\w+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    /** Each program is compiled as it stands, with its own imports, and is run with a bet and a few actions to read. */
    @Test
    void everyWholeProgramCompilesAndRuns(@TempDir Path folder) throws Exception {
        List<String> programs =
                javaBlocks().stream().filter(PROGRAM.asPredicate()).toList();
        assertThat(programs).hasSizeGreaterThan(4);
        InputStream keyboard = System.in;
        try {
            for (String program : programs) {
                System.setIn(new ByteArrayInputStream("10\nno\nstand\n".getBytes(StandardCharsets.UTF_8)));
                compileAndRun(
                        folder,
                        PROGRAM.matcher(program)
                                .results()
                                .findFirst()
                                .orElseThrow()
                                .group(1),
                        program);
            }
        } finally {
            System.setIn(keyboard);
        }
    }

    /** Any other block is the body of a method that may use any exported package. */
    @Test
    void everyOtherJavaBlockCompilesAndRuns(@TempDir Path folder) throws Exception {
        List<String> blocks = javaBlocks().stream()
                .filter(PROGRAM.asPredicate().negate())
                .map(block -> "{\n" + block + "}\n")
                .toList();
        assertThat(blocks).hasSizeGreaterThan(5);
        String imports =
                ModuleFinder.of(Path.of("target/classes"))
                        .find("io.blackjack")
                        .orElseThrow()
                        .descriptor()
                        .exports()
                        .stream()
                        .map(exported -> "import " + exported.source() + ".*;\n")
                        .collect(Collectors.joining());
        String start =
                "import java.util.*;\npublic class Docs { public static void main(String[] args) throws Exception {\n";
        compileAndRun(folder, "Docs", imports + start + String.join("", blocks) + "}}");
    }

    private void compileAndRun(Path folder, String className, String program) throws Exception {
        Path source = Files.writeString(folder.resolve(className + ".java"), program);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {
            "-encoding", "UTF-8", "-p", "target/classes", "--add-modules", "io.blackjack", source.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass(className).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("a link in %s", page)
                            .exists());
        }
    }

    private static List<String> javaBlocks() throws IOException {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            JAVA.matcher(Files.readString(page)).results().forEach(block -> blocks.add(block.group(1)));
        }
        return blocks;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }
}
