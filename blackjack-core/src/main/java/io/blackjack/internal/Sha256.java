package io.blackjack.internal;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The one hash function of the core. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest create() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime is required to have SHA-256", e);
        }
    }
}
