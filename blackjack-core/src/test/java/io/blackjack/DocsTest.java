package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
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
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    /** Each block is the body of a method that may use any exported package. */
    @Test
    void everyJavaBlockCompilesAndRuns(@TempDir Path folder) throws Exception {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            JAVA.matcher(Files.readString(page)).results().forEach(block -> blocks.add("{\n" + block.group(1) + "}\n"));
        }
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
        Path source = Files.writeString(
                folder.resolve("Docs.java"),
                imports + "import java.util.*;\npublic class Docs { public static void run() throws Exception {\n"
                        + String.join("", blocks) + "}}");

        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {
            "-encoding", "UTF-8", "-p", "target/classes", "--add-modules", "io.blackjack", source.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Docs").getMethod("run").invoke(null);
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

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }
}
