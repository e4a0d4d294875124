package io.blackjack.web;

/** A table, and who has come to it. */
record Visit(Caller caller, StoredTable table) {}
