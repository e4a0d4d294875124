package io.blackjack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * A block of Java in the manual. A block with a public class is a whole program, and any other is the body of a method
 * that may use any exported package.
 *
 * @param printed the block of text directly after it, if there is one
 */
record Snippet(Path page, String code, Optional<String> printed) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\n(.*?)^```\n(?:\n```text\n(.*?)^```)?");
    private static final Pattern PROGRAM = Pattern.compile("(?m)^public class (\\w+)");
    private static final Pattern COMMENT_ON_PRINTING = Pattern.compile("System\\.out\\.println\\(.*\\); +// (.*)");

    /** A bet and a few actions, for a program that reads. */
    private static final String TYPED = "10\nno\nstand\n";

    static List<Snippet> on(Path page) throws IOException {
        return BLOCK.matcher(Files.readString(page))
                .results()
                .map(block -> new Snippet(page, block.group(1), Optional.ofNullable(block.group(2))))
                .toList();
    }

    /** Returns the lines that comments say are printed, in order. */
    List<String> commentedLines() {
        return COMMENT_ON_PRINTING
                .matcher(code)
                .results()
                .map(comment -> comment.group(1))
                .toList();
    }

    /** Compiles the block against the module, runs it, and returns what it printed. */
    String run(Path folder) throws Exception {
        Optional<String> program =
                PROGRAM.matcher(code).results().map(found -> found.group(1)).findFirst();
        String name = program.orElse("Snippet");
        compile(Files.writeString(folder.resolve(name + ".java"), program.isPresent() ? code : asProgram()));
        InputStream keyboard = System.in;
        PrintStream screen = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            System.setIn(new ByteArrayInputStream(TYPED.getBytes(UTF_8)));
            System.setOut(new PrintStream(output, true, UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setIn(keyboard);
            System.setOut(screen);
        }
        return output.toString(UTF_8);
    }

    private String asProgram() {
        String imports =
                ModuleFinder.of(Path.of("target/classes"))
                        .find("io.blackjack")
                        .orElseThrow()
                        .descriptor()
                        .exports()
                        .stream()
                        .map(exported -> "import " + exported.source() + ".*;\n")
                        .collect(Collectors.joining());
        return imports + "import java.util.*;\n"
                + "public class Snippet { public static void main(String[] args) throws Exception {\n" + code + "}}";
    }

    private static void compile(Path source) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-cp",
            ".",
            "-p",
            "target/classes",
            "--add-modules",
            "io.blackjack",
            source.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as(messages.toString(UTF_8)).isZero();
    }

    @Override
    public String toString() {
        return page.getFileName() + ": "
                + code.lines()
                        .filter(line -> !line.isEmpty() && !line.startsWith("import"))
                        .findFirst()
                        .orElse("");
    }
}
