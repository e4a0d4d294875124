package io.blackjack.internal;

/** The standard normal distribution, which the JDK lacks. */
public final class NormalDistribution {
    private static final double LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2;

    private NormalDistribution() {}

    /** Returns the logarithm of the chance of a value below {@code z}, to about 12 digits however far out that is. */
    public static double logBelow(double z) {
        if (z > 0) {
            return Math.log1p(-Math.exp(logBelow(-z)));
        }
        double logDensity = -z * z / 2 - LOG_ROOT_TWO_PI;
        if (z < -3) {
            // Laplace's continued fraction for the density over the tail.
            double fraction = -z;
            for (int term = 60; term > 0; term--) {
                fraction = -z + term / fraction;
            }
            return logDensity - Math.log(fraction);
        }
        double sum = 0;
        double term = z;
        for (int odd = 3; odd < 100; odd += 2) {
            sum += term;
            term *= z * z / odd;
        }
        return Math.log(0.5 + Math.exp(logDensity) * sum);
    }
}
