package io.blackjack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Rules;
import java.io.BufferedReader;
import java.io.InputStreamReader;

/** The JVM of one side. For each workload's name that it reads, it takes a turn and prints the sample. */
public final class Contestant {
    static final String REFUSED = "refused";

    private Contestant() {}

    public static void main(String[] args) throws Exception {
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String name = names.readLine(); name != null; name = names.readLine()) {
            System.out.println(turn(Workloads.named(name)));
        }
    }

    /** An older revision may not know a workload's rules, and then has no figure for it. */
    private static String turn(Workload workload) throws Exception {
        Rules rules;
        try {
            rules = OwnGames.parse(workload.rules());
        } catch (BlackjackException | LinkageError unknown) {
            return REFUSED;
        }
        return workload.trial().run(rules).toString();
    }
}
