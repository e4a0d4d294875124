package io.blackjack.web;

import io.blackjack.table.Table;

/**
 * A table's row in the database.
 *
 * @param id the host's key
 * @param invite the key with which anybody may watch and join
 * @param touched the time of the last move, in milliseconds since 1970
 */
record StoredTable(String id, String invite, long version, long touched, String save, TableNotes notes) {
    Table restore() {
        return Table.restore(save);
    }
}
