package io.blackjack.internal;

/** Hexadecimal digits in lower case. Android has no {@code HexFormat}. */
public final class Hex {
    private static final String DIGITS = "0123456789abcdef";

    private Hex() {}

    /** Returns the lowest digits of a number, with leading zeros. */
    public static String of(long number, int digits) {
        StringBuilder hex = new StringBuilder();
        for (int digit = digits - 1; digit >= 0; digit--) {
            hex.append(DIGITS.charAt((int) (number >>> (4 * digit)) & 0xF));
        }
        return hex.toString();
    }

    public static String of(byte[] bytes) {
        StringBuilder hex = new StringBuilder(2 * bytes.length);
        for (byte each : bytes) {
            hex.append(DIGITS.charAt((each >>> 4) & 0xF)).append(DIGITS.charAt(each & 0xF));
        }
        return hex.toString();
    }

    /** Reads two digits for each byte. The text must hold nothing else. */
    public static byte[] toBytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int index = 0; index < bytes.length; index++) {
            int high = Character.digit(hex.charAt(2 * index), 16);
            bytes[index] = (byte) (16 * high + Character.digit(hex.charAt(2 * index + 1), 16));
        }
        return bytes;
    }
}
