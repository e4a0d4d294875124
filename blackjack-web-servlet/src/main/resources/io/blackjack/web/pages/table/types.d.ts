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
  standingBet: number;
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
  turn: { player: string; hand: number } | null;
  actions: string[];
  dealer: { cards: string[]; hidden: number; total: number; soft: boolean; blackjack: boolean };
  seats: Seat[];
  prices: Record<string, number>;
  evenMoney: boolean;
  text: string | null;
  house: House;
}

export interface Advice {
  version: number;
  best: string;
  basic: string;
  ev: Record<string, number>;
  cost: Record<string, number>;
  text: string;
  remarks: Record<string, string | null>;
}

/** The cards at one moment of a deal. A face-down card is null. */
export interface Layout {
  dealer: (string | null)[];
  hands: Map<string, string[][]>;
}

/** What the browser keeps between visits. */
export interface Memory {
  id: string | null;
  version: number;
  rules: string;
  players: string[];
  coach: boolean;
  graded: number;
  right: number;
}
