package io.blackjack.internal;

/** Hexadecimal digits in lower case. Android has no {@code HexFormat}. */
public final class Hex {
    private Hex() {}

    /** Returns the lowest digits of a number, with leading zeros. */
    public static String of(long number, int digits) {
        StringBuilder hex = new StringBuilder();
        for (int digit = digits - 1; digit >= 0; digit--) {
            hex.append(Character.forDigit((int) (number >>> (4 * digit)) & 0xF, 16));
        }
        return hex.toString();
    }

    public static String of(byte[] bytes) {
        StringBuilder hex = new StringBuilder();
        for (byte each : bytes) {
            hex.append(of(each, 2));
        }
        return hex.toString();
    }
}
