/** @import { View } from "./types.js" */
import * as api from "./api.js";
import * as bets from "./bets.js";
import { byId, element, fill } from "./dom.js";
import { attempt, run, tell } from "./errands.js";
import { memory, remember } from "./memory.js";
import { adopt, isOwn, ownSeats, send, table } from "./table.js";
import { holdings } from "./words.js";

// In the fragment, which no server or proxy is sent.
const INVITATION = /^#table=([0-9a-f]*)/;

const invitation = /** @type {HTMLDialogElement} */ (byId("invitation"));
const link = /** @type {HTMLInputElement} */ (byId("link"));
const players = /** @type {HTMLDialogElement} */ (byId("seating"));
const newcomer = /** @type {HTMLInputElement} */ (byId("newcomer"));
const refusal = byId("seating-error");

/** @param {() => Promise<{id: string, view: View}>} tableOrNew */
export function wireFriends(tableOrNew) {
  byId("invite").addEventListener("click", () =>
    run(async () => {
      link.value = new URL(`#table=${(await tableOrNew()).id}`, location.href).href;
      byId("local-link").hidden = !/^(localhost|127\.|\[::1\])/.test(location.hostname);
      byId("copy").hidden = !navigator.clipboard;
      byId("copy").textContent = "Copy";
      invitation.showModal();
      link.select();
    }),
  );
  byId("copy").addEventListener("click", () =>
    navigator.clipboard.writeText(link.value).then(
      () => (byId("copy").textContent = "Copied"),
      () => link.select(),
    ),
  );
  for (const id of ["show-players", "sit-down"]) {
    byId(id).addEventListener("click", () => run(async () => void (await tableOrNew(), openPlayers())));
  }
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(refusal, () => join(newcomer.value));
  });
  byId("seated").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      attempt(refusal, async () => (isOwn(target.value) ? leave(target.value) : setOwn(target.value, true)));
    }
  });
  addEventListener("hashchange", accept);
  accept();
}

/** @param {View | null} view */
export function showPlayers(view) {
  const rows = (view?.seats ?? []).map(({ player, leaving }) => {
    const button = element("button", "quiet", isOwn(player) ? "Leave" : "This is me");
    button.value = player;
    return element("li", "", element("bdi", "", player), leaving ? "leaves after this round" : button);
  });
  fill(byId("seated"), ...rows);
}

/**
 * Asks first if this browser's players have anything to lose.
 * @param {string} question
 */
export function mayLeave(question) {
  const held = table ? holdings(ownSeats(table.view), table.view) : "";
  return held === "" || confirm(`${held} ${question}`);
}

/** Those who stay must not wait for this browser's players. Whatever fails here, they can still time them out. */
export async function giveUpSeats() {
  const own = table ? ownSeats(table.view) : [];
  for (const { player } of own.length === table?.view.seats.length ? [] : own) {
    await send({ move: "leave", player }).catch(api.asFailure);
  }
}

function accept() {
  const id = INVITATION.exec(location.hash)?.[1];
  if (id === undefined) {
    return;
  }
  history.replaceState(null, "", location.pathname + location.search);
  run(async () => {
    const view = await api.look(id || "none").catch(api.asFailure);
    if (view instanceof api.Failure) {
      tell(view.isTableLost ? "That invitation's table has expired, or the link is not whole." : view.message);
    } else if (id === table?.id || mayLeave("Leave this table for the one that you are invited to?")) {
      if (id !== table?.id) {
        await giveUpSeats();
      }
      if (ownSeats(adopt(id, view, memory.seats[id] ?? []).view).length === 0) {
        openPlayers();
      }
    }
  });
}

function openPlayers() {
  refusal.textContent = "";
  newcomer.value = "";
  players.showModal();
  newcomer.focus();
}

/** @param {string} name */
async function join(name) {
  const made = await send({ move: "join", player: name });
  const player = made?.after.events.find((event) => event.kind === "joined")?.player;
  if (player) {
    setOwn(player, true);
  }
}

/** @param {string} player */
async function leave(player) {
  const held = table ? holdings(table.view.seats.filter((seat) => seat.player === player), table.view) : "";
  if (held === "" || confirm(`${held} Leave the table?`)) {
    await send({ move: "leave", player });
    setOwn(player, false);
  }
}

/**
 * @param {string} player
 * @param {boolean} own
 */
function setOwn(player, own) {
  if (table !== null) {
    const names = [...memory.seats[table.id].filter((name) => name !== player), ...(own ? [player] : [])];
    adopt(table.id, table.view, names);
    remember({ players: names });
    bets.open();
    players.close();
  }
}
