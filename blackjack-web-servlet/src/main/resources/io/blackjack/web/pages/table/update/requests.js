/**
 * Decides what to ask the server next, and what to make of its answer. The steps of a press go one at a time. While
 * there are none, the page polls for the moves of others.
 */

/** @import { Answer, Draft, Failure, Message, MoveStep, State, Step } from "../types.js" */
import { isHost, otherSeats, othersYetToBet, ownSeats } from "../state.js";
import { show } from "./answers.js";
import { adviceDueAt, grade } from "./coach.js";
import { unlessItLoses } from "./dialogs.js";
import { forgetTable, isSameTable, keyFor, leaving, setOwn, switchTable } from "./seats.js";

const POLL_MS = 1000;
const MOST_CONFLICTS = 20;

/**
 * Sends the next request that is due. A step that needs none is carried out, or returned as a message.
 * @param {Draft} draft
 * @returns {Message | null}
 */
export function nextMessage(draft) {
  const { plan, request } = draft;
  // A step overtakes a poll.
  if (plan.length > 0 && draft.deal === null && (request === null || request.purpose === "poll")) {
    return takeStep(draft, plan[0]);
  }
  if (isPollWanted(draft) && draft.now >= draft.pollAt) {
    // The present table comes first, so that the page knows what leaving it would lose.
    if (draft.invitation === null || (draft.kept.id !== null && draft.view === null)) {
      fetchTable(draft, "poll");
    } else {
      // An empty key is a link that was cut short.
      send(draft, "invitation", `tables/${draft.invitation || "none"}`);
    }
  }
  return null;
}

/** @param {State} state */
export function isPollWanted({ kept, view, invitation, plan, request, deal, device }) {
  const isIdle = plan.length === 0 && request === null && deal === null;
  return isIdle && (invitation !== null || (kept.id !== null && (view === null || !device.isHidden)));
}

/**
 * @param {Draft} draft
 * @param {Extract<Message, {type: "answered"}>} reply
 */
export function takeAnswer(draft, { id, answer, failure }) {
  const purpose = finish(draft, id);
  if (purpose === "invitation") {
    takeInvitation(draft, answer ?? null, failure);
  } else if (purpose === "step") {
    takeStepsAnswer(draft, answer ?? null, failure);
  } else if (purpose !== null && failure) {
    takePollFailure(draft, failure);
  } else if (purpose !== null) {
    takePoll(draft, answer ?? null);
  }
}

/**
 * @param {Draft} draft
 * @param {Extract<Message, {type: "keysAnswered"}>} reply
 */
export function takeKeys(draft, { id, answer, failure }) {
  const step = finish(draft, id) && draft.plan.shift();
  if (step && step.kind === "seatKey") {
    const key = new Map(Object.entries(answer ?? {})).get(step.player);
    if (key === undefined) {
      stop(draft, failure?.message ?? `${step.player} has left.`);
    } else {
      draft.dialog = { name: "invite", error: "", fields: {}, seat: { player: step.player, key } };
    }
  }
}

/**
 * @param {Draft} draft
 * @param {Step} step
 * @returns {Message | null}
 */
function takeStep(draft, step) {
  const table = `tables/${draft.kept.id}`;
  switch (step.kind) {
    case "then":
      draft.plan.shift();
      return step.message;
    case "switch":
      draft.plan.shift();
      switchTable(draft, step);
      return { type: "tick" };
    case "open":
      send(draft, "step", "tables", { rules: step.rules, players: step.players.length > 0 ? step.players : null });
      return null;
    case "rules":
      send(draft, "step", `${table}/rules`, { version: draft.view?.version, rules: step.rules });
      return null;
    case "seatKey":
      send(draft, "step", `${table}/keys`, undefined, { type: "keysAnswered" });
      return null;
    case "move":
      return takeMove(draft, step);
  }
}

/**
 * @param {Draft} draft
 * @param {MoveStep} step
 * @returns {Message | null}
 */
function takeMove(draft, step) {
  const { view } = draft;
  const { move, beforeDeal, turn } = step;
  const isDealt = beforeDeal !== undefined && beforeDeal.round !== view?.round;
  const seat = view?.seats.find(({ player }) => player === move.player);
  const isDone = ["away", "back"].includes(move.move) && seat?.away === (move.move === "away");
  if (turn !== undefined && turn !== view?.turn?.id) {
    stop(draft, "The game had moved on, so that did not count. This is the table now.");
  } else if (beforeDeal !== undefined && beforeDeal.rules !== view?.rules) {
    stop(draft, "The rules had changed, so that did not count.");
  } else if (isDealt && move.move !== "deal") {
    stop(draft, `Too late: the cards were already dealt, so nothing has changed for ${move.player}.`);
  } else if (isDealt || isDone || (step.needsAllBets && othersYetToBet(draft).length > 0)) {
    draft.plan.shift();
  } else {
    // The coach can grade only an action whose advice was worked out before it.
    if (draft.now >= adviceDueAt(draft)) {
      send(draft, "step", `tables/${keyFor(draft, move)}/moves`, { version: view?.version, ...move });
    }
    return null;
  }
  return { type: "tick" };
}

/**
 * @param {Draft} draft
 * @param {Answer | null} answer
 * @param {Failure} [failure]
 */
function takeStepsAnswer(draft, answer, failure) {
  if (failure?.code === "stale-version" && draft.conflicts++ < MOST_CONFLICTS) {
    // Another player's move got in first. The step is looked at again once the table has been fetched.
    fetchTable(draft, "refetch");
    return;
  }
  const step = /** @type {Step} */ (draft.plan.shift());
  draft.conflicts = 0;
  if (answer === null) {
    takeStepsFailure(draft, step, /** @type {Failure} */ (failure));
  } else if (step.kind === "open") {
    const own = answer.seats.map(({ player }) => player);
    draft.plan.unshift(...leaving(draft), { kind: "switch", id: answer.id ?? "", answer, own });
    draft.kept.players = step.players;
    draft.effects.push({ type: "focusMain" });
  } else {
    const move = step.kind === "move" ? step.move : { move: "rules" };
    grade(draft, move.move);
    show(draft, answer, move);
  }
}

/**
 * @param {Draft} draft
 * @param {Step} step
 * @param {Failure} failure
 */
function takeStepsFailure(draft, step, failure) {
  const move = step.kind === "move" ? step.move : null;
  if (step.kind === "move" && step.mayFail) {
    return;
  }
  if (isLost(failure) && move !== null && keyFor(draft, move) !== draft.kept.id) {
    const [player] = draft.kept.keys[draft.kept.id ?? ""].find(([, key]) => key === keyFor(draft, move)) ?? [""];
    setOwn(draft, player, false);
    stop(draft, `That seat is no longer ${player}'s.`);
  } else if (isLost(failure)) {
    takePollFailure(draft, failure);
  } else if (isTemporary(failure) && step.kind !== "open") {
    // The move is not sent again, since one whose answer was lost may have counted.
    draft.doubt = draft.view?.version ?? null;
    stop(draft, `${failure.message} Your move may not have counted.`);
  } else {
    const way = isHost(draft) ? "press “This is me” beside the name" : "ask the host for its link";
    draft.bettor = move?.player ?? draft.bettor;
    const isJoining = failure.code === "name-taken" && draft.dialog?.name === "players";
    stop(draft, isJoining ? `${failure.message} If that seat is yours, ${way}.` : failure.message);
  }
}

/**
 * @param {Draft} draft
 * @param {Answer | null} answer null if the table has not changed
 */
function takePoll(draft, answer) {
  const { doubt, view } = draft;
  const hasRoundChanged = answer !== null && (answer.round !== view?.round || !answer.turn !== !view.turn);
  if (doubt !== null && (answer?.version ?? doubt) === doubt) {
    draft.notice = "That move did not count. Make it again.";
  } else if (doubt !== null && otherSeats(draft).length > 0) {
    draft.notice = "The table has changed meanwhile. Check whether your move counted.";
  } else if (doubt !== null || draft.isOffline || (hasRoundChanged && view !== null)) {
    draft.notice = "";
  }
  draft.doubt = null;
  draft.isOffline = false;
  draft.pollAt = draft.invitation === null ? draft.pollAt : 0;
  if (answer !== null) {
    show(draft, answer, null);
  }
}

/**
 * @param {Draft} draft
 * @param {Failure} failure
 */
function takePollFailure(draft, failure) {
  if (isLost(failure)) {
    forgetTable(draft);
    const fate = failure.code === "unknown-table" ? "has expired" : "is damaged";
    draft.notice = `That table ${fate}. Press NEW GAME for a fresh one with the same rules.`;
  } else if (draft.plan.length > 0) {
    stop(draft, `${failure.message} That did not count.`);
  } else if (draft.doubt === null) {
    draft.isOffline = true;
    draft.notice = `${failure.message} The game will go on by itself.`;
  }
}

/**
 * @param {Draft} draft
 * @param {Answer | null} answer
 * @param {Failure} [failure]
 */
function takeInvitation(draft, answer, failure) {
  if (failure && isTemporary(failure)) {
    draft.notice = `${failure.message} The invitation will open by itself.`;
    return;
  }
  const key = draft.invitation ?? "";
  // Until now a reload had to find the invitation again, and from now on it must not.
  draft.effects.push({ type: "forgetLink" });
  draft.invitation = null;
  draft.pollAt = 0;
  draft.notice = answer === null ? "That link's table or seat is gone, or the link is not whole." : "";
  if (answer !== null) {
    const seats = isSameTable(draft, key, answer) ? [] : ownSeats(draft);
    unlessItLoses(draft, seats, "Leave this table for the one that you are invited to?", {
      type: "accept",
      key,
      answer,
    });
  }
}

/**
 * Asks for the table, with all that this browser has not seen of it.
 * @param {Draft} draft
 * @param {"poll" | "refetch"} purpose
 */
function fetchTable(draft, purpose) {
  const { id, readVersion } = draft.kept;
  const version = draft.view?.version;
  send(draft, purpose, `tables/${id}?since=${version ?? readVersion}`, undefined, {
    unlessVersion: purpose === "poll" ? version : undefined,
  });
}

/**
 * @param {Draft} draft
 * @param {NonNullable<State["request"]>["purpose"]} purpose
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @param {{type?: "answered" | "keysAnswered", unlessVersion?: number}} [more]
 */
function send(draft, purpose, path, body, { type = "answered", unlessVersion } = {}) {
  const id = ++draft.requestsSent;
  draft.request = { id, purpose, sentAt: draft.now };
  draft.effects.push({ type: "request", path, body, unlessVersion, reply: { type, id } });
}

/**
 * Returns what a request was for, or null if a later one has taken its place.
 * @param {Draft} draft
 * @param {number} id
 */
function finish(draft, id) {
  const { request } = draft;
  if (request?.id !== id) {
    return null;
  }
  draft.request = null;
  draft.pollAt = draft.now + POLL_MS;
  return request.purpose;
}

/**
 * Drops what is left of a press, and says why where the player is looking.
 * @param {Draft} draft
 * @param {string} why
 */
function stop(draft, why) {
  draft.plan = [];
  if (draft.dialog === null) {
    draft.notice = why;
  } else {
    draft.dialog.error = why;
  }
}

/** @param {Failure} failure */
function isLost({ code }) {
  return code === "unknown-table" || code === "damaged-save";
}

/** @param {Failure} failure */
function isTemporary({ code }) {
  return code === undefined || code === "store-down" || code === "busy";
}
