/**
 * Runs the blackjack page. One object holds all that it knows; `update` makes the next from a message, and `view`
 * says what that looks like. Both are pure. Requests, storage and timers are here, and the document is in screen.js.
 */

/** @import { Device, Effect, Message } from "./types.js" */
import { draw, focusMain } from "./screen.js";
import { initialState } from "./state.js";
import { update, wakeAt } from "./update/update.js";
import { view } from "./view/view.js";

// Storage belongs to the whole origin, which may mount the game more than once.
const STORAGE_KEY = `blackjack ${new URL(".", location.href).pathname}`;
const TIMEOUT_MS = 10_000;
const HINT_TIMEOUT_MS = 30_000;
const NOT_MODIFIED = 304;

let state = initialState(readStored(), device());
let timer = 0;

addEventListener("storage", (event) => {
  if (event.key === STORAGE_KEY) {
    dispatch({ type: "keptElsewhere", kept: readStored() });
  }
});
addEventListener("hashchange", followLink);
document.addEventListener("visibilitychange", () => dispatch({ type: "tick" }));
followLink();

/** @param {Message} message */
function dispatch(message) {
  const storedBefore = JSON.stringify(state.kept);
  const next = update({ ...state, now: performance.now(), device: device() }, message);
  state = next.state;
  if (message.type !== "keptElsewhere" && JSON.stringify(state.kept) !== storedBefore) {
    store();
  }
  clearTimeout(timer);
  const wait = wakeAt(state) - state.now;
  if (Number.isFinite(wait)) {
    timer = window.setTimeout(() => dispatch({ type: "tick" }), Math.ceil(wait));
  }
  draw(view(state), dispatch);
  next.effects.forEach(perform);
}

/** @param {Effect} effect */
function perform(effect) {
  switch (effect.type) {
    case "request":
      request(effect).then((reply) => dispatch({ ...effect.reply, ...reply }));
      break;
    case "confirm":
      if (confirm(effect.question)) {
        dispatch(effect.ifYes);
      }
      break;
    case "copy":
      // If the browser refuses, the link is still there to be selected.
      navigator.clipboard.writeText(effect.text).then(
        () => dispatch(effect.then),
        () => {},
      );
      break;
    case "forgetLink":
      history.replaceState(null, "", location.pathname + location.search);
      break;
    case "focusMain":
      focusMain();
      break;
  }
}

/** @param {Extract<Effect, {type: "request"}>} effect */
async function request({ path, body, unlessVersion, reply }) {
  const giveUp = new AbortController();
  const deadline = setTimeout(() => giveUp.abort(), reply.type === "adviceAnswered" ? HINT_TIMEOUT_MS : TIMEOUT_MS);
  /** @type {RequestInit} */
  const options = body
    ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }
    : { headers: unlessVersion === undefined ? {} : { "If-None-Match": `"${unlessVersion}"` } };
  try {
    const response = await fetch(`api/${path}`, { ...options, signal: giveUp.signal });
    const answer = response.status === NOT_MODIFIED ? null : await response.json();
    if (response.ok || answer === null) {
      return { answer };
    }
    return { failure: answer.error ?? { message: `The server answered ${response.status}.` } };
  } catch {
    return { failure: { message: "The server cannot be reached. Check your connection." } };
  } finally {
    clearTimeout(deadline);
  }
}

/** The key is in the link's fragment, which a browser sends to no server or proxy. */
function followLink() {
  const key = /^#table=([0-9a-f]*)/.exec(location.hash)?.[1];
  dispatch(key === undefined ? { type: "tick" } : { type: "linkOpened", key });
}

/** @returns {Device} */
function device() {
  return {
    address: location.origin + location.pathname + location.search,
    isHidden: document.hidden,
    prefersStillness: matchMedia("(prefers-reduced-motion: reduce)").matches,
    canCopy: "clipboard" in navigator,
  };
}

function readStored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function store() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(state.kept));
  } catch {
    // With storage full or blocked the game still plays, until the page is left.
  }
}
