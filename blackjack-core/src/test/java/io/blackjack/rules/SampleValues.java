package io.blackjack.rules;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Lets the tests of other packages draw from what each key's definition offers. */
public final class SampleValues {
    private SampleValues() {}

    /**
     * Returns a random value for every key, in the notation. The values may contradict each other. A third of the keys
     * keep their default, since otherwise hardly any game would be like blackjack.
     */
    public static String everyKey(Random random) {
        return Keys.ALL.stream()
                .map(key -> {
                    List<String> samples = key.type().samples();
                    return key + "="
                            + (random.nextInt(3) == 0
                                    ? key.defaultText()
                                    : samples.get(random.nextInt(samples.size())));
                })
                .collect(Collectors.joining(","));
    }
}
