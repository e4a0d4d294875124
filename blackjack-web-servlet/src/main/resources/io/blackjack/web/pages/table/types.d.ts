// The JSON of docs/http.md, as far as the page reads it.

export interface Hand {
  cards: string[];
  total: number;
  soft: boolean;
  bet: number;
  outcome: "win" | "lose" | "draw" | null;
  reason: string | null;
  net: number | null;
}

export interface Seat {
  player: string;
  chips: number;
  insurance: number;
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
  dealer: { cards: string[]; hidden: number; total: number; soft: boolean };
  seats: Seat[];
  prices: Record<string, number>;
  evenMoney: boolean;
  house: House;
}

export interface Advice {
  version: number;
  best: string;
  basic: string;
  ev: Record<string, number>;
  cost: Record<string, number>;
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
  bet: number;
  coach: boolean;
  graded: number;
  right: number;
}
