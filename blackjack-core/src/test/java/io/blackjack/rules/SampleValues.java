package io.blackjack.rules;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Lets the tests of other packages draw from what each key's definition offers. */
public final class SampleValues {
    private SampleValues() {}

    /** A third of the keys keep their usual value, or hardly a game would be like blackjack. They may contradict. */
    public static String everyKey(Random random) {
        return Keys.ALL.stream()
                .map(key -> {
                    List<String> samples = key.values().samples();
                    return key + "="
                            + (random.nextInt(3) == 0 ? key.usual() : samples.get(random.nextInt(samples.size())));
                })
                .collect(Collectors.joining(","));
    }
}
