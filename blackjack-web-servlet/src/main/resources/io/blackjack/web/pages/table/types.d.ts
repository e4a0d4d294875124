// The JSON of docs/http.md, as far as the page reads it.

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

export interface Row {
  text: string;
  player: string | null;
  outcome: Outcome | null;
  explanation: string | null;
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
  board: Row[];
  house: House;
}

export interface TableEvent {
  kind: string;
  player: string | null;
  hand: number | null;
  card: string | null;
  action: string | null;
  forcedBy: string | null;
  text: string;
}

/** A view, with whatever else its request brings. */
export interface Answer extends View {
  id?: string;
  invite?: string;
  key?: string;
  you?: string;
  events?: TableEvent[];
  eventsComplete?: boolean;
  results?: View[];
}

export interface Move {
  move: string;
  player?: string;
  amount?: number;
  amounts?: number[];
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

/** A refusal. One without a code got no answer from the servlet. */
export interface Failure {
  code?: string;
  message: string;
}

// The page's own types.

/** What the browser stores between visits. Browsers hold it from earlier releases too, so no name may change. */
export interface Kept {
  /** The key with which the table is watched: its id, or at a guest's browser its invitation. */
  id: string | null;
  invite: string | null;
  hasInvited: boolean;
  /** By a table's `id` above: the names that this browser plays there, and a guest's key for each. */
  seats: Record<string, string[]>;
  keys: Record<string, [player: string, key: string][]>;
  /** The players have seen all that concerns them up to this version of the table. */
  readVersion: number;
  /** The rules and players for the next new table, and what to print on the felt until it is opened. */
  rules: string;
  house: House | null;
  players: string[];
  coach: boolean;
  /** How many of each player's decisions the coach has graded at this table, and how many were no mistake. */
  scores: { player: string; graded: number; right: number }[];
}

export interface Device {
  /** The page's address, without its fragment. */
  address: string;
  isHidden: boolean;
  prefersStillness: boolean;
  canCopy: boolean;
}

/** A move that is to be sent, unless the table has gone past what it was meant for. */
export interface MoveStep {
  kind: "move";
  move: Move;
  /** It is meant for the deal that follows this view. */
  beforeDeal?: { round: number; rules: string };
  /** It is meant for this decision. */
  turn?: number;
  needsAllBets?: boolean;
  /** A refusal does not stop the steps after it. */
  mayFail?: boolean;
}

/** One step of what a player has asked for. */
export type Step =
  | MoveStep
  | { kind: "open"; rules: string; players: string[] }
  | { kind: "rules"; rules: string }
  | { kind: "seatKey"; player: string }
  | { kind: "switch"; id: string; answer: Answer; own: string[]; key?: string }
  | { kind: "then"; message: Message };

/** The cards at one moment of a deal. A face-down card is null. */
export interface Layout {
  dealer: (string | null)[];
  /** The cards of each hand, by the player's name. */
  hands: Map<string, string[][]>;
}

export interface Frame extends Layout {
  /** The card that has just moved, or null while the dealer shuffles. */
  moved: { player: string | null; hand: number; card: number; how: string } | null;
}

export interface Dialog {
  name: "rules" | "tables" | "players" | "invite";
  error: string;
  fields: Record<string, string>;
  /** In the invitation: the one seat that its link is for. */
  seat?: { player: string; key: string };
  isCopied?: boolean;
}

export type Panel = "none" | "start" | "betting" | "playing" | "waiting" | "result";

/** All that the page knows. Times are in milliseconds. */
export interface State {
  now: number;
  device: Device;
  kept: Kept;
  /** Null until a table is needed, so a visitor who only looks costs the server nothing. */
  view: View | null;
  /** The finished rounds of this browser's players that they have not moved on from, the oldest first. */
  results: View[];
  news: string[];
  notice: string;
  /** The players who were timed out in this round, and have not come back. */
  timedOut: string[];
  turnSeenAt: number;

  /** The key in a link that has still to be followed. */
  invitation: string | null;
  plan: Step[];
  /** The one request whose answer counts. */
  request: { id: number; purpose: "poll" | "refetch" | "step" | "invitation"; sentAt: number } | null;
  requestsSent: number;
  conflicts: number;
  pollAt: number;
  isOffline: boolean;
  /** The version at which a move got no answer, until the table has been seen again. */
  doubt: number | null;

  /** An answer whose cards are being dealt. Until that is over, `view` is the one before it. */
  deal: { frames: Frame[]; nextAt: number; answer: Answer; ownMove: Move | null; keepsPanel: boolean } | null;
  guard: { situation: string; until: number; byOthers: boolean };

  /** Whose bet the panel shows, and the text of the fields that each player has changed since the last deal. */
  bettor: string;
  typed: Map<string, Map<string, string>>;

  advice: { turn: number; askedAt: number; answer: Advice | Failure | null; isShown: boolean } | null;
  remarks: { text: string; isMistake: boolean }[];
  dialog: Dialog | null;
  presets: Record<string, House>;
}

export type Press =
  | { type: "newGame" | "placeBets" | "placeMainBets" | "dealNow" | "moveOn" | "clear" | "timeOut" | "hint" }
  | { type: "act"; action: string }
  | { type: "buy"; players: string[] }
  | { type: "setAway"; players: string[]; away: boolean }
  | { type: "addChip"; amount: number }
  | { type: "chooseBettor"; player: string }
  | { type: "typeBet"; name: string; value?: string }
  | { type: "switchCoach"; checked?: boolean };

export type DialogPress =
  | { type: "openDialog" | "closeDialog"; name: Dialog["name"] }
  | { type: "typeField"; name: string; value?: string }
  | { type: "switchSideBet"; name: string; checked?: boolean }
  | { type: "chooseRules"; preset?: string }
  | { type: "openTable"; rules: string; players: string[] }
  | { type: "join" | "nameHost" | "copyLink" | "linkCopied" }
  | { type: "askToLeave" | "leave" | "askToClaim" | "claim" | "disown" | "showSeatLink"; player: string }
  | { type: "accept"; key: string; answer: Answer };

export type Reply<Body> = { answer: Body; failure?: undefined } | { answer?: undefined; failure: Failure };

export type Message =
  | Press
  | DialogPress
  | { type: "tick" }
  | { type: "guarded"; press: Message; byLetter?: boolean }
  | { type: "resultsRead"; round: number }
  | { type: "linkOpened"; key: string }
  | { type: "keptElsewhere"; kept: Partial<Kept> }
  /** The answer is null if the table has not changed. */
  | ({ type: "answered"; id: number } & Reply<Answer | null>)
  | ({ type: "keysAnswered"; id: number } & Reply<Record<string, string>>)
  | ({ type: "adviceAnswered"; id: number } & Reply<Advice>)
  | ({ type: "presetsAnswered"; id: number } & Reply<Record<string, House>>);

export type Effect =
  | {
      type: "request";
      path: string;
      body?: object;
      unlessVersion?: number;
      reply: { type: "answered" | "keysAnswered" | "adviceAnswered" | "presetsAnswered"; id: number };
    }
  | { type: "confirm"; question: string; ifYes: Message }
  | { type: "copy"; text: string; then: Message }
  | { type: "forgetLink" | "focusMain" };

/** A copy of the state while one message changes it, with what the edge is then to do. */
export interface Draft extends State {
  effects: Effect[];
}

/** An element. A property such as `onClick` holds the message that it sends. */
export interface Markup {
  tag: string;
  props: Record<string, unknown>;
  children: (Markup | string)[];
}
