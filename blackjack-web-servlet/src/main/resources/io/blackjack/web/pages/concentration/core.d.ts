// The build makes core.js from io.blackjack.web.bridge.ConcentrationModule.

export function deal(pairs: number, seed: number): Game;

export interface Game {
  turn(position: number): Game;
  turnBack(): Game;
  /** 0 while the card is face down. */
  number(position: number): number;
  isMatched(position: number): boolean;
  showsMiss(): boolean;
  size(): number;
  moves(): number;
  pairs(): number;
  matches(): number;
  score(): number;
  isWon(): boolean;
}
