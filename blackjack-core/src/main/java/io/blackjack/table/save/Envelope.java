package io.blackjack.table.save;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Lists;
import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.Spaces;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** What surrounds the fields of a save: the format's version, a warning and a checksum. */
public final class Envelope {
    /** The one format that is written. */
    public static final int FORMAT = 4;

    private static final String TITLE = "blackjack-table ";
    private static final Pattern FIRST_LINE = Pattern.compile(TITLE + "([1-9][0-9]{0,8})");
    private static final String WARNING = "# Keep this secret: it tells the hole card and every card to come.";

    /** A line that begins with "#" is a remark, except that formats 1 to 3 have fields which begin so. */
    private static final String FIELD_LIKE_A_REMARK = "#+";

    /** This is above the longest possible save: 84 hands of 64 cards, with every seat's chips changed at each card. */
    private static final int LONGEST = 1 << 21;

    private Envelope() {}

    /** Returns the whole text of a save with these lines for its fields. */
    static String seal(List<String> fields) {
        List<String> lines = new ArrayList<>(List.of(TITLE + FORMAT, WARNING));
        lines.addAll(fields);
        lines.add(checksum(lines));
        return String.join("\n", lines) + "\n";
    }

    /** Checks the format and the checksum, and returns the lines that are fields. */
    public static SaveLines open(String save) {
        String text = Spaces.withoutByteOrderMark(save.substring(0, Math.min(save.length(), LONGEST)));
        List<String> lines = Arrays.stream(text.split("[\r\n]", -1))
                .map(PlayerNames::trimmed)
                .filter(line -> !line.isEmpty())
                .collect(Lists.toList());
        Matcher first = FIRST_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!first.matches()) {
            throw damaged("it does not begin as a saved blackjack table does");
        }
        // The format is checked first, since a later one may compute its checksum differently.
        int format = Integer.parseInt(first.group(1));
        if (format > FORMAT) {
            throw new BlackjackException(
                    NEWER_SAVE,
                    "The save is in format {format}, and this release reads up to format {newest}. Open it with a newer"
                            + " release.",
                    format,
                    FORMAT);
        }
        List<String> covered = lines.subList(0, lines.size() - 1);
        if (save.length() > LONGEST || !lines.get(covered.size()).equals(checksum(covered))) {
            throw damaged("its checksum does not match, so it was changed or cut short");
        }
        return new SaveLines(
                format,
                covered.stream()
                        .skip(1)
                        .filter(line -> !line.startsWith("#") || line.startsWith(FIELD_LIKE_A_REMARK))
                        .collect(Lists.toList()));
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw damaged(otherwise);
        }
    }

    /** Returns the refusal of a save. The cause must not quote the save, which is secret. */
    public static BlackjackException damaged(String cause) {
        return new BlackjackException(
                DAMAGED_SAVE, "The save is damaged: " + cause + ". Use an unchanged copy, or start a new game.");
    }

    private static String checksum(List<String> lines) {
        CRC32 crc = new CRC32();
        lines.forEach(line -> crc.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
        return "checksum " + Hex.of(crc.getValue(), 8);
    }
}
