package io.blackjack.bench;

/**
 * What one turn measured.
 *
 * @param bytes allocated for a round or a call; 0 where they are not counted
 */
record Sample(double figure, Unit unit, double bytes) {
    enum Unit {
        ROUNDS("million rounds a CPU second"),
        CPU_TIME("CPU ms"),
        ELAPSED_TIME("ms");

        final String words;

        Unit(String words) {
            this.words = words;
        }
    }

    static Sample parse(String line) {
        String[] words = line.split(" ");
        return new Sample(Double.parseDouble(words[0]), Unit.valueOf(words[1]), Double.parseDouble(words[2]));
    }

    @Override
    public String toString() {
        return figure + " " + unit + " " + bytes;
    }
}
