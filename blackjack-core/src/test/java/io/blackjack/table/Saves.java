package io.blackjack.table;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

public final class Saves {
    private Saves() {}

    /** Gives changed text a right checksum, as a forger would. */
    public static String mended(String save) {
        String body = save.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("checksum"))
                .collect(Collectors.joining("\n", "", "\n"));
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return body + String.format("checksum %08x\n", crc.getValue());
    }
}
