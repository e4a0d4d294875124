package io.blackjack.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Makes the secrets that stand in a table's address. The id and the invitation are random. A seat's key is the
 * invitation, by which the table is found, followed by a signature that only the id can make.
 */
final class Keys {
    private static final int BYTES = 16;
    private static final Pattern ANY_KEY = Pattern.compile("([0-9a-f]{32})(?:[0-9a-f]{32})?");
    private static final String SIGNATURE = "HmacSHA256";
    private static final SecureRandom RANDOM = new SecureRandom();

    private Keys() {}

    static String random() {
        byte[] bits = new byte[BYTES];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    /** The version at which the player joined is signed too, so a later player of the same name has another key. */
    static String ofSeat(StoredTable table, String player) {
        try {
            Mac mac = Mac.getInstance(SIGNATURE);
            mac.init(new SecretKeySpec(table.id().getBytes(UTF_8), SIGNATURE));
            byte[] signature = mac.doFinal((table.notes().of(player).joined() + " " + player).getBytes(UTF_8));
            return table.invite() + HexFormat.of().formatHex(signature, 0, BYTES);
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every JDK has " + SIGNATURE, e);
        }
    }

    /** Returns the id or the invitation that a key begins with, and refuses text that is no key. */
    static String tablePart(String key) {
        Matcher parts = ANY_KEY.matcher(key);
        if (!parts.matches()) {
            throw Refusal.unknownTable();
        }
        return parts.group(1);
    }

    /** Takes as long wherever the two differ. */
    static boolean areSame(String one, String other) {
        return MessageDigest.isEqual(one.getBytes(UTF_8), other.getBytes(UTF_8));
    }
}
