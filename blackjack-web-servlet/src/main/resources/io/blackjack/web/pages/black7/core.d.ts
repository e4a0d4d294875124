// The build makes core.js from io.blackjack.web.bridge.Black7Module.

export function start(names: string[]): Sheet;
export function restore(json: string): Sheet;
export function nameProblem(names: string[], player: number): string | null;
export function minPlayers(): number;
export function maxPlayers(): number;
export function finalTotal(): number;
export function isLikelySlip(score: number): boolean;

export interface Sheet {
  players(): string[];
  winners(): string[];
  roundCount(): number;
  score(round: number, player: number): number;
  totalAfter(round: number, player: number): number;
  total(player: number): number;
  entry(typed: string[]): Entry;
  addRound(typed: string[]): Sheet;
  correctRound(round: number, typed: string[]): Sheet;
  rename(player: number, name: string): Sheet;
  takeBack(): Sheet;
  rematch(): Sheet;
  roundSum(): number;
  isOver(): boolean;
  save(): string;
}

export interface Entry {
  score(player: number): string | null;
  offer(player: number): string | null;
  problem(player: number): string | null;
  remaining(): number;
}
