package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Sha256;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The 256 bits that decide every shuffle of a table. Whoever knows them knows every card to come. */
public final class Seed {
    static final int BYTES = 32;

    private static final Pattern LINE_BREAK = Pattern.compile("[\\n\\x0B\\f\\r\\x85\\u2028\\u2029]");

    private final byte[] bytes;

    private Seed(byte[] bytes) {
        this.bytes = bytes;
    }

    /** {@return a seed from {@link SecureRandom}, with which the cards seen tell nothing of the cards to come} */
    public static Seed random() {
        byte[] bytes = new byte[BYTES];
        new SecureRandom().nextBytes(bytes);
        return new Seed(bytes);
    }

    /**
     * Makes a seed for tests and replays. <b>It is guessable</b>: a player who has seen a few cards can find the number
     * by trying, and then knows the rest. Use {@link #random()} wherever something is at stake.
     *
     * @param number any number
     * @return the seed of 24 zero bytes followed by the number, most significant byte first
     */
    public static Seed of(long number) {
        byte[] bytes = new byte[BYTES];
        ByteBuffer.wrap(bytes).putLong(BYTES - Long.BYTES, number);
        return new Seed(bytes);
    }

    /**
     * Reads what {@link #toHex()} wrote.
     *
     * @param hex 64 hexadecimal digits
     * @return the seed
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Seed parse(String hex) {
        if (!hex.matches("[0-9a-fA-F]{64}")) {
            throw new BlackjackException(INVALID, "A seed is written as 64 hexadecimal digits.");
        }
        return new Seed(Hex.toBytes(hex));
    }

    /** {@return the secret itself, as 64 hexadecimal digits} */
    public String toHex() {
        return Hex.of(bytes);
    }

    /**
     * Gives a fingerprint that a house can publish before play. It tells nothing of a {@link #random()} seed, and yet
     * no other seed can be passed off for this one afterwards.
     *
     * @return the SHA-256 hash of {@link #toHex()} in hexadecimal, as {@code printf %s HEX | sha256sum} prints it
     */
    public String commitment() {
        return Hex.of(Sha256.create().digest(toHex().getBytes(UTF_8)));
    }

    /**
     * Mixes in what the players chose, so that a house cannot have picked the cards when it picked this seed.
     *
     * @param phrases any texts, in an order that everybody knows
     * @return the HMAC-SHA256 of the phrases in UTF-8, each followed by a line feed, keyed with the digits of {@link
     *     #toHex()}
     * @throws BlackjackException {@code INVALID} if a phrase has a line break, since it could then pass for two
     */
    public Seed mixedWith(List<String> phrases) {
        StringBuilder lines = new StringBuilder();
        for (String phrase : phrases) {
            if (LINE_BREAK.matcher(phrase).find()) {
                throw new BlackjackException(INVALID, "A phrase for the shuffle must be a single line.");
            }
            lines.append(phrase).append('\n');
        }
        return new Seed(Sha256.hmac(toHex().getBytes(UTF_8), lines.toString().getBytes(UTF_8)));
    }

    byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Seed seed && Arrays.equals(bytes, seed.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** {@return the same text for every seed, so that a log cannot give one away} */
    @Override
    public String toString() {
        return "Seed[secret]";
    }
}
