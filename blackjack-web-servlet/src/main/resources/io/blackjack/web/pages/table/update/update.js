/** Makes the next state from a message. The other files of this folder each change a draft of it for some messages. */

/** @import { Draft, Effect, Message, State } from "../types.js" */
import { isBusy, keptFrom, PATIENCE_MS, SLOW_MS, withoutTable } from "../state.js";
import { dealOn, readResults } from "./answers.js";
import { adviceDueAt, followTurn, takeAdvice } from "./coach.js";
import { pressInDialog } from "./dialogs.js";
import { admits, guardNewButtons } from "./guard.js";
import { pressAtTable } from "./presses.js";
import { isPollWanted, nextMessage, takeAnswer, takeKeys } from "./requests.js";

/**
 * @param {State} state with the present time
 * @param {Message} message
 * @returns {{state: State, effects: Effect[]}}
 */
export function update(state, message) {
  /** @type {Draft} */
  const draft = { ...structuredClone(state), effects: [] };
  dealOn(draft);
  for (let next = /** @type {Message | null} */ (message); next !== null; next = nextMessage(draft)) {
    handle(draft, next);
    followTurn(draft);
  }
  guardNewButtons(draft);
  const { effects, ...after } = draft;
  return { state: after, effects };
}

/**
 * Returns when the state next needs a `tick`, or Infinity.
 * @param {State} state
 */
export function wakeAt(state) {
  const deadlines = [
    state.guard.until,
    state.turnSeenAt + PATIENCE_MS,
    state.deal?.nextAt,
    state.request && state.request.sentAt + SLOW_MS,
    adviceDueAt(state),
    isPollWanted(state) && state.pollAt,
  ];
  return Math.min(...deadlines.flatMap((time) => (time && time > state.now ? [time] : [])));
}

/**
 * @param {Draft} draft
 * @param {Message} message
 */
function handle(draft, message) {
  switch (message.type) {
    case "tick":
      break;
    case "guarded":
      if (!isBusy(draft) && admits(draft, message.byLetter ?? false)) {
        draft.notice = "";
        draft.news = [];
        handle(draft, message.press);
      }
      break;
    case "answered":
      takeAnswer(draft, message);
      break;
    case "keysAnswered":
      takeKeys(draft, message);
      break;
    case "adviceAnswered":
      takeAdvice(draft, message.id, message.answer ?? message.failure);
      break;
    case "presetsAnswered":
      draft.presets = message.answer ?? draft.presets;
      if (draft.dialog && message.failure) {
        draft.dialog.error = message.failure.message;
      }
      break;
    case "resultsRead":
      readResults(draft, message.round);
      break;
    case "linkOpened":
      Object.assign(draft, { invitation: message.key, request: null, plan: [], pollAt: 0 });
      break;
    case "keptElsewhere":
      followOtherTab(draft, keptFrom(message.kept));
      break;
    default:
      pressAtTable(draft, message);
      pressInDialog(draft, message);
  }
}

/**
 * @param {Draft} draft
 * @param {State["kept"]} kept
 */
function followOtherTab(draft, kept) {
  if (kept.id !== draft.kept.id) {
    Object.assign(draft, withoutTable(), { plan: [], dialog: null });
  }
  draft.kept = kept;
  draft.results = draft.results.filter((result) => result.version > kept.readVersion);
  draft.guard.byOthers = true;
}
