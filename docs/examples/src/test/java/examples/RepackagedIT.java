package examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;

/** The library still works after the tools that programs are shipped with have been over it. */
class RepackagedIT {
    private static final String LIBRARY = Path.of(URI.create(Table.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()))
            .toString();
    private static final String CLASSES = "target/classes" + File.pathSeparator + "target/test-classes";

    /** Uses what those tools break: catalogues, enums, serialization and the JDK's data on languages. */
    static final class Program {
        public static void main(String[] args) throws IOException, ClassNotFoundException {
            Chat.main(new String[] {"ru"});
            Table table = Table.open(Rules.casino()).join("Ada", Chips.of(5000));
            List<Object> values = List.of(table, Move.deal(), Chips.of(1), Card.parse("AS"));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(values);
            System.out.println(
                    values.equals(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()));
            System.out.println(Analysis.expectedValue(Rules.simple()));
            try {
                System.out.println(Move.read("1,000", "Ada", table.view(), Messages.of(Locale.GERMAN)));
            } catch (BlackjackException refusal) {
                System.out.println(refusal.getMessage(Messages.of(Locale.GERMAN)));
            }
        }
    }

    @Test
    void shrunkAndRenamedByProGuardWithOnlyItsUsualRuleForEnums() throws Exception {
        assertTrue(asBuilt().startsWith(run("-cp", shrunk("bare", Chat.class, ""), "examples.Chat", "ru")));
    }

    @Test
    void shrunkWithTheRulesThatComeInTheJar() throws Exception {
        try (ZipFile jar = new ZipFile(LIBRARY)) {
            byte[] rules = jar.getInputStream(jar.getEntry("META-INF/proguard/blackjack-core.pro"))
                    .readAllBytes();

            assertEquals(
                    asBuilt(),
                    run("-cp", shrunk("ruled", Program.class, new String(rules, UTF_8)), Program.class.getName()));
        }
    }

    @Test
    void relocatedIntoAnotherPackage() throws Exception {
        assertLacksTheLibrarysNames("target/relocated.jar");
        assertTrue(asBuilt().startsWith(run("-cp", "target/relocated.jar", "examples.Chat", "ru")));
    }

    @Test
    void onARuntimeOfTheBaseModuleAlone() throws Exception {
        String output = run(
                "--limit-modules=java.base", "-cp", CLASSES + File.pathSeparator + LIBRARY, Program.class.getName());

        assertEquals(asBuilt(), output);
    }

    private static String asBuilt() throws Exception {
        String output = run("-cp", CLASSES + File.pathSeparator + LIBRARY, Program.class.getName());
        assertTrue(output.contains("Дилер") && output.contains("true") && output.contains("„1,000“"), output);
        return output;
    }

    private static String shrunk(String name, Class<?> main, String rules) throws Exception {
        String jar = "target/shrunk-" + name + ".jar";
        String options = """
                -injars '%s'(!module-info.class)
                -injars target/classes(examples/Chat*,examples/Wallet*)
                -injars target/test-classes(examples/RepackagedIT$Program*)
                -outjars %s
                -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
                -keep class %s { public static void main(java.lang.String[]); }
                -keepclassmembers enum * { public static **[] values(); }
                -repackageclasses
                -dontwarn examples.RepackagedIT*
                -dontnote
                """.formatted(LIBRARY, jar, main.getName());
        Configuration configuration = new Configuration();
        try (ConfigurationParser parser =
                new ConfigurationParser(options + rules, "options", new File("."), System.getProperties())) {
            parser.parse(configuration);
        }
        new ProGuard(configuration).execute();
        assertLacksTheLibrarysNames(jar);
        return jar;
    }

    private static void assertLacksTheLibrarysNames(String path) throws IOException {
        try (ZipFile jar = new ZipFile(path)) {
            assertFalse(jar.stream().anyMatch(entry -> entry.getName().equals("io/blackjack/Catalogue.class")));
        }
    }

    private static String run(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
