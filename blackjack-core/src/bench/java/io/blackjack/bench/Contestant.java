package io.blackjack.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Rules;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Optional;

/** The JVM of one side. For each workload's name that it reads, it takes a turn and prints the sample. */
public final class Contestant {
    static final String REFUSED = "refused";

    private Contestant() {}

    public static void main(String[] args) throws Exception {
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String name = names.readLine(); name != null; name = names.readLine()) {
            Workload workload = Workloads.named(name);
            Optional<Rules> rules = known(workload.rules());
            System.out.println(rules.isPresent() ? workload.trial().run(rules.get()) : REFUSED);
        }
    }

    private static Optional<Rules> known(String rules) {
        try {
            return Optional.of(Rules.parse(rules));
        } catch (BlackjackException refused) {
            return Optional.empty();
        }
    }
}
