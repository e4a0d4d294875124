package io.blackjack.web.bridge;

import io.blackjack.concentration.Concentration;
import java.util.Random;
import org.teavm.jso.JSExport;

/** Defines what {@code concentration/core.js} exports. */
public final class ConcentrationModule {
    private ConcentrationModule() {}

    @JSExport
    public static Game deal(int pairs, int seed) {
        return new Game(Concentration.deal(pairs, new Random(seed)));
    }

    /** Wraps a {@link Concentration} and its view in the types that JavaScript can pass. */
    public static final class Game {
        private final Concentration game;

        private Game(Concentration game) {
            this.game = game;
        }

        @JSExport
        public Game turn(int position) {
            return new Game(game.turn(position));
        }

        @JSExport
        public Game turnBack() {
            return new Game(game.turnBack());
        }

        /** Returns the number on a card, or 0 while it is face down. */
        @JSExport
        public int number(int position) {
            return game.view().number(position).orElse(0);
        }

        @JSExport
        public boolean isMatched(int position) {
            return game.view().isMatched(position);
        }

        @JSExport
        public boolean showsMiss() {
            return game.view().showsMiss();
        }

        @JSExport
        public int size() {
            return game.view().size();
        }

        @JSExport
        public int moves() {
            return game.view().moves();
        }

        @JSExport
        public int pairs() {
            return game.view().pairs();
        }

        @JSExport
        public int matches() {
            return game.view().matches();
        }

        @JSExport
        public int score() {
            return game.view().score();
        }

        @JSExport
        public boolean isWon() {
            return game.view().isWon();
        }
    }
}
