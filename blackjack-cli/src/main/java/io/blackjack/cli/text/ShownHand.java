package io.blackjack.cli.text;

import io.blackjack.cards.Card;
import java.util.List;

/**
 * A hand with the words that are shown beside it.
 *
 * @param label whose hand it is, such as "Dealer" or "Ada, hand 2"
 * @param cards the cards that lie face up
 * @param faceDown how many more cards lie face down
 * @param total such as "soft 17" or "9 showing"
 * @param stakes the bet and any free stake, and then any insurance and side bets, each in words
 * @param isInPlay whether it is this hand's turn
 */
record ShownHand(String label, List<Card> cards, int faceDown, String total, List<String> stakes, boolean isInPlay) {}
