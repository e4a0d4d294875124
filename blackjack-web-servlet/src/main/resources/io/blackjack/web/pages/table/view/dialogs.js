/** The dialogs over the table. Each is always there, and has something in it only while it is open. */

/** @import { Dialog, Message, Seat, State } from "../types.js" */
import { hostsFriends, isHost, isInPlay, isOwn, ownSeats } from "../state.js";
import { inviteLink, sideBetsIn, unnamedSeat } from "../tables.js";
import { SIDE_BETS, sideBetName } from "../wording.js";
import { h } from "./markup.js";

const LOOPBACK = /^https?:\/\/(localhost|127\.|\[::1\])/;

/** @param {State} state */
export function dialogs(state) {
  const { dialog } = state;
  const sheets = /** @type {const} */ ([
    ["rules", "house-rules", "Rules of this table", rules],
    ["tables", "chooser", hostsFriends(state) ? "Change the rules" : "Choose a table", tables],
    ["players", "seating", "Players", players],
    ["invite", "invitation", dialog?.seat ? "A seat's link" : "Invite friends", invitation],
  ]);
  return sheets.map(([name, id, title, content]) => {
    const close = { type: "closeDialog", name };
    const top = h(
      "div",
      { class: "top" },
      h("h2", { id: `${id}-title` }, title),
      h("button", { class: "quiet", onClick: close }, "Close"),
    );
    const props = { id, class: "sheet", "aria-labelledby": `${id}-title`, onClose: close };
    return h("dialog", props, dialog?.name === name && [top, ...content(state, dialog)]);
  });
}

/** @param {State} state */
function rules({ kept }) {
  return [
    h(
      "ul",
      { id: "house" },
      kept.house?.lines?.map((line) => h("li", {}, line)),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Dialog} dialog
 */
function tables(state, dialog) {
  const offered = sideBetsIn(dialog.fields.rules).map(({ name }) => name);
  const sideBet = (/** @type {string} */ name) =>
    h(
      "label",
      { class: "switch" },
      h("input", {
        type: "checkbox",
        role: "switch",
        checked: offered.includes(name),
        onChange: { type: "switchSideBet", name },
      }),
      sideBetName(name),
    );
  const presets = Object.entries(state.presets).map(([preset, house]) =>
    h(
      "button",
      { "aria-current": preset === state.kept.rules, onClick: { type: "chooseRules", preset } },
      h("b", {}, preset.replaceAll("-", " ")),
      " ",
      h("span", {}, house.description),
    ),
  );
  const typedRules = field(dialog, "rules", { id: "rules", autocapitalize: "off", spellcheck: false });
  return [
    h(
      "form",
      { onSubmit: { type: "chooseRules" } },
      hostsFriends(state)
        ? h("p", { class: "aside" }, "Between rounds, everybody plays on under these, with the same seats and chips.")
        : h(
            "label",
            {},
            "Players, with commas between",
            field(dialog, "players", { id: "players", placeholder: "Player" }),
          ),
      h("div", { class: "row" }, h("label", {}, "Rules, such as 6D H17 DAS", typedRules), h("button", {}, "Open")),
      h("fieldset", {}, h("legend", {}, "Side bets, at a table with bets"), SIDE_BETS.map(sideBet)),
    ),
    h("p", { id: "chooser-error", role: "alert" }, dialog.error),
    h("div", { id: "presets" }, presets),
  ];
}

/**
 * @param {State} state
 * @param {Dialog} dialog
 */
function players(state, dialog) {
  const newcomer = field(dialog, "name", { id: "newcomer", required: true, autofocus: true });
  return [
    h(
      "form",
      { class: "row", onSubmit: { type: "join" } },
      h("label", {}, "Name of a new player", newcomer),
      h("button", {}, "Sit down"),
    ),
    h("p", { id: "seating-error", role: "alert" }, dialog.error),
    h(
      "ul",
      { id: "seated" },
      state.view?.seats.map((seat) => seatRow(state, seat)),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function seatRow(state, seat) {
  const { player, away } = seat;
  const button = (/** @type {string} */ label, /** @type {Message} */ onClick) =>
    h("button", { class: "quiet", key: label, onClick }, label);
  const own = isOwn(state, player);
  const host = isHost(state);
  const mayMarkAway =
    !away && state.view !== null && !isInPlay(seat, state.view) && (host || ownSeats(state).length > 0);
  const buttons = [
    mayMarkAway && button("Is away", { type: "setAway", players: [player], away: true }),
    away && (own || host) && button("Is back", { type: "setAway", players: [player], away: false }),
    host && button("Link", { type: "showSeatLink", player }),
    host && (own ? button("Not me", { type: "disown", player }) : button("This is me", { type: "askToClaim", player })),
    own && button("Leave", { type: "askToLeave", player }),
  ];
  return h("li", { key: player }, h("bdi", {}, player), seat.leaving ? "leaves after this round" : buttons);
}

/**
 * @param {State} state
 * @param {Dialog} dialog
 */
function invitation(state, dialog) {
  const { seat } = dialog;
  const link = h("input", { id: "link", readonly: true, autofocus: true, value: inviteLink(state) });
  const purpose = seat
    ? ["Whoever opens this link plays for ", h("bdi", {}, seat.player)]
    : ["Whoever opens this link can sit down"];
  const name = field(dialog, "name", { id: "host-name", required: true });
  return [
    !seat &&
      unnamedSeat(state) &&
      h(
        "form",
        { class: "row", key: "naming", onSubmit: { type: "nameHost" } },
        h("label", {}, "Your name, in place of “Player”", name),
        h("button", {}, "Save"),
      ),
    h("p", { id: "naming-error", key: "error", role: "alert" }, dialog.error),
    h(
      "div",
      { class: "row", key: "link" },
      h("label", {}, h("span", {}, purpose), link),
      state.device.canCopy && h("button", { onClick: { type: "copyLink" } }, dialog.isCopied ? "Copied" : "Copy"),
    ),
    LOOPBACK.test(state.device.address) &&
      h(
        "p",
        { id: "local-link" },
        "This address works only on this computer. For other devices, start the server with ",
        h("code", {}, "--host 0.0.0.0"),
        ", and open this page by the computer's address on your network.",
      ),
  ];
}

/**
 * @param {Dialog} dialog
 * @param {string} name
 * @param {Record<string, unknown>} props
 */
function field({ fields }, name, props) {
  return h("input", {
    value: fields[name],
    autocomplete: "off",
    dir: "auto",
    onInput: { type: "typeField", name },
    ...props,
  });
}
