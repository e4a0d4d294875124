package io.blackjack;

import java.security.SecureRandom;
import java.util.Optional;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Under {@code -Pfresh-seed}, runs every property longer and from another seed than its own. */
public final class FreshSeed implements AroundPropertyHook {
    private static final int TIMES_THE_TRIES = 10;
    private static final int USUAL_TRIES = 1000;
    private static final Optional<String> SEED = Optional.ofNullable(System.getProperty("properties.seed"))
            .map(given -> given.equals("fresh") ? String.valueOf(new SecureRandom().nextLong()) : given);

    static {
        SEED.ifPresent(seed -> System.out.println("To repeat this run, add -Dseed=" + seed));
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        SEED.ifPresent(seed -> {
            context.attributes().setSeed(seed);
            context.attributes()
                    .setTries(TIMES_THE_TRIES * context.attributes().tries().orElse(USUAL_TRIES));
        });
        return property.execute();
    }
}
