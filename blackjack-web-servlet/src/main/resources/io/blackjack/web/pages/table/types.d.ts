// The JSON of docs/http.md, as far as the page reads it.

export type Outcome = "win" | "lose" | "draw";

export interface Hand {
  cards: string[];
  total: number;
  soft: boolean;
  blackjack: boolean;
  bet: number;
  outcome: Outcome | null;
  net: number | null;
  text: string | null;
}

export interface Seat {
  player: string;
  chips: number;
  nextBet: number;
  standingBet: number;
  sideBets: { name: string; stake: number; net: number | null }[];
  nextSideBets: { name: string; stake: number }[];
  leaving: boolean;
  insurance: number;
  outcome: Outcome | null;
  net: number | null;
  hands: Hand[];
}

export interface House {
  description: string;
  blackjackPays: string | null;
  minBet: number;
  maxBet: number;
  sideBets: string[];
}

export interface TableEvent {
  kind: string;
  player: string | null;
  hand: number | null;
  card: string | null;
  action: string | null;
}

export interface View {
  version: number;
  round: number;
  rules: string;
  phase: "betting" | "insurance" | "playing" | "finished";
  turn: { player: string; hand: number; id: number } | null;
  actions: string[];
  dealer: { cards: string[]; hidden: number; total: number; soft: boolean; blackjack: boolean };
  seats: Seat[];
  prices: Record<string, number>;
  evenMoney: boolean;
  text: string | null;
  house: House;
}

export interface Move {
  move: string;
  player?: string;
  amount?: number;
  name?: string;
}

export interface Advice {
  turn: number;
  best: string;
  basic: string;
  ev: Record<string, number>;
  cost: Record<string, number>;
  text: string;
  remarks: Record<string, string | null>;
}

export interface Remark {
  hand: number;
  text: string;
  isSlip: boolean;
}

/** What the coach has to show at a seat. */
export interface Notes {
  accuracy: string;
  remarks: Remark[];
}

/** The cards at one moment of a deal. A face-down card is null. */
export interface Layout {
  dealer: (string | null)[];
  hands: Map<string, string[][]>;
}

/** What the browser keeps between visits. */
export interface Memory {
  id: string | null;
  rules: string;
  house: House | null;
  players: string[];
  /** The names that this browser plays, by the table's id. */
  seats: Record<string, string[]>;
  coach: boolean;
  scores: { player: string; graded: number; right: number }[];
}
