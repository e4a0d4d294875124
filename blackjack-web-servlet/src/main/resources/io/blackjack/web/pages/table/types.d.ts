// The JSON of docs/http.md, as far as the page reads it, and after that the page's own types.

export type Outcome = "win" | "lose" | "draw";

export interface Score {
  total: number;
  soft: boolean;
  blackjack: boolean;
}

export interface Hand extends Score {
  cards: string[];
  bet: number;
  free: number;
  spot: number;
  doubled: boolean;
  outcome: Outcome | null;
  net: number | null;
  text: string | null;
}

export interface Seat {
  player: string;
  chips: number;
  nextBet: number;
  nextBets: number[];
  standingBet: number;
  standingBets: number[];
  sideBets: { name: string; stake: number; net: number | null; spot: number }[];
  nextSideBets: { name: string; stake: number }[];
  leaving: boolean;
  away: boolean;
  insurance: number;
  outcome: Outcome | null;
  net: number | null;
  hands: Hand[];
}

export interface House {
  description: string;
  lines: string[];
  blackjackName: string;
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
  canDeal: boolean;
  dealer: Score & { cards: string[]; hidden: number };
  seats: Seat[];
  prices: Record<string, number>;
  labels: Record<string, string | undefined>;
  question: string | null;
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
  text: string;
  values: string;
  remarks: Record<string, string | null>;
  mistakes: string[];
}

export interface SeenSeat {
  player: string;
  round: number;
  away: boolean;
  hasBet: boolean;
  inPlay: boolean;
  /** The seat's chips, with any that were in play. */
  worth: number;
}

/** The cards at one moment of a deal. A face-down card is null. */
export interface Layout {
  dealer: (string | null)[];
  /** The cards of each hand, by the player's name. */
  hands: Map<string, string[][]>;
}

/** What the browser keeps between visits. */
export interface Stored {
  /** The table that a reload comes back to. */
  id: string | null;
  /** The rules and players for the next new table, and what to print on the felt until it is opened. */
  rules: string;
  house: House | null;
  players: string[];
  /** The names that this browser plays, by the table's id. */
  seats: Record<string, string[]>;
  /** The finished round that is kept on the screen, and the last one that this browser's players moved on from. */
  unreadResult: View | null;
  lastReadRound: number;
  /** This browser's seats in the latest view that it has seen of the table. */
  seen: { version: number; seats: SeenSeat[] };
  coach: boolean;
  /** How many of each player's decisions the coach has graded at this table, and how many were no mistake. */
  scores: { player: string; graded: number; right: number }[];
}
