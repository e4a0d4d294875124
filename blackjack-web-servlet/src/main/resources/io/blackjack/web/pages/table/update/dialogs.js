/** Carries out what is pressed in the dialogs: choosing rules, coming and going, and invitations. */

/** @import { Dialog, Draft, Message, Seat, Step, View } from "../types.js" */
import { hostsFriends, otherSeats, ownNames, ownSeats } from "../state.js";
import { inviteLink, sideBetsIn, unnamedSeat } from "../tables.js";
import { listWithAnd, lossWarning } from "../wording.js";
import { beforeDeal } from "./presses.js";
import { acceptInvitation, setOwn } from "./seats.js";

/** The Latin, Arabic, full-width and ideographic commas. */
const COMMA = /[,،，、]/;

/**
 * Passes over any message that is not its own.
 * @param {Draft} draft
 * @param {Message} press
 */
export function pressInDialog(draft, press) {
  const { dialog } = draft;
  if (press.type === "openDialog") {
    open(draft, press.name);
  } else if (press.type === "accept") {
    acceptInvitation(draft, press.key, press.answer);
  } else if (dialog !== null) {
    edit(draft, dialog, press);
    // A second press must not repeat what the first has set going.
    if (draft.plan.length === 0) {
      submit(draft, dialog, press);
    }
  }
}

/**
 * Sends a message at once, or after a question if some players have chips, a hand or a seat among friends to lose.
 * @param {Draft} draft
 * @param {Seat[]} seats
 * @param {string} question
 * @param {Message} message
 */
export function unlessItLoses(draft, seats, question, message) {
  const { view } = draft;
  const warnings = view === null ? [] : seats.map((seat) => lossWarning(seat, view)).filter(Boolean);
  if (seats.length > 1 && otherSeats(draft).length > 0) {
    warnings.push(`${listWithAnd(seats.map((seat) => seat.player))} would lose their seats.`);
  }
  if (warnings.length > 0) {
    draft.effects.push({ type: "confirm", question: [...warnings, question].join(" "), ifYes: message });
  } else {
    draft.plan.push({ kind: "then", message });
  }
}

/**
 * @param {Draft} draft
 * @param {Dialog["name"]} name
 */
function open(draft, name) {
  const { kept } = draft;
  const needsTable = name === "rules" ? !kept.house?.lines : name !== "tables";
  if (needsTable && kept.id === null) {
    const message = /** @type {const} */ ({ type: "openDialog", name });
    draft.plan = [
      { kind: "open", rules: kept.rules, players: kept.players },
      { kind: "then", message },
    ];
    return;
  }
  draft.dialog = { name, error: "", fields: { name: "", rules: kept.rules, players: kept.players.join(", ") } };
  kept.hasInvited ||= name === "invite";
  if (name === "tables") {
    draft.effects.push({ type: "request", path: "presets", reply: { type: "presetsAnswered", id: 0 } });
  }
}

/**
 * @param {Draft} draft
 * @param {Dialog} dialog
 * @param {Message} press
 */
function edit(draft, dialog, press) {
  switch (press.type) {
    case "closeDialog":
      draft.dialog = dialog.name === press.name ? null : dialog;
      break;
    case "typeField":
      dialog.fields[press.name] = press.value ?? "";
      break;
    case "switchSideBet":
      dialog.fields.rules = withSideBet(draft, dialog.fields.rules, press.name, press.checked ?? false);
      break;
    case "copyLink":
      draft.effects.push({ type: "copy", text: inviteLink(draft), then: { type: "linkCopied" } });
      break;
    case "linkCopied":
      dialog.isCopied = true;
      break;
  }
}

/**
 * @param {Draft} draft
 * @param {Dialog} dialog
 * @param {Message} press
 */
function submit(draft, dialog, press) {
  const error = dialog.error;
  dialog.error = "";
  switch (press.type) {
    case "chooseRules":
      chooseRules(draft, dialog, press.preset);
      break;
    case "openTable":
      draft.plan = [{ kind: "open", rules: press.rules, players: press.players }, closing("tables")];
      break;
    case "join":
      draft.plan = [{ kind: "move", move: { move: "join", player: dialog.fields.name } }, closing("players")];
      break;
    case "nameHost":
      draft.plan = draft.view === null ? [] : renaming(draft, draft.view, dialog.fields.name);
      break;
    case "askToLeave": {
      const seats = ownSeats(draft).filter(({ player }) => player === press.player);
      unlessItLoses(draft, seats, "Leave the table?", { type: "leave", player: press.player });
      break;
    }
    case "leave":
      draft.plan = [{ kind: "move", move: { move: "leave", player: press.player } }, closing("players")];
      break;
    case "askToClaim": {
      const { player } = press;
      const question = `Are you ${player}? This browser would then play ${player}'s hands and stake ${player}'s chips.`;
      draft.effects.push({ type: "confirm", question, ifYes: { type: "claim", player } });
      break;
    }
    case "claim":
    case "disown":
      setOwn(draft, press.player, press.type === "claim");
      draft.kept.players = ownNames(draft);
      draft.dialog = null;
      break;
    case "showSeatLink":
      draft.plan = [{ kind: "seatKey", player: press.player }];
      break;
    default:
      dialog.error = error;
  }
}

/**
 * @param {Draft} draft
 * @param {Dialog} dialog
 * @param {string} [preset] without one, the typed rules are meant
 */
function chooseRules(draft, { fields }, preset) {
  const sideBets = preset !== undefined && takesBets(draft, preset) ? sideBetsIn(fields.rules) : [];
  const rules = [preset ?? (fields.rules.trim() || draft.kept.rules), ...sideBets.map(({ item }) => item)].join(",");
  if (hostsFriends(draft)) {
    draft.plan = [{ kind: "rules", rules }, closing("tables")];
  } else {
    const players = fields.players
      .split(COMMA)
      .map((name) => name.trim())
      .filter(Boolean);
    unlessItLoses(draft, ownSeats(draft), "Leave this table for a new one?", { type: "openTable", rules, players });
  }
}

/**
 * Returns typed rules with a side bet or without it. A side bet takes a preset without bets to `casino`.
 * @param {Draft} draft
 * @param {string} rules
 * @param {string} name
 * @param {boolean} isWanted
 */
function withSideBet(draft, rules, name, isWanted) {
  const present = sideBetsIn(rules).filter((sideBet) => sideBet.name === name);
  const rest = present.reduce((text, { item }) => text.replace(item, ""), rules);
  const items = rest
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  const [first = "casino", ...others] = items;
  return (isWanted ? [takesBets(draft, first) ? first : "casino", ...others, `${name}=yes`] : items).join(",");
}

/**
 * @param {Draft} draft
 * @param {string} preset
 */
function takesBets(draft, preset) {
  return draft.presets[preset.toLowerCase()]?.maxBet !== 0;
}

/**
 * The table has no move that renames a seat, so a new player sits down with its chips and its bets.
 * @param {Draft} draft
 * @param {View} view
 * @param {string} player
 * @returns {Step[]}
 */
function renaming(draft, view, player) {
  const seat = unnamedSeat(draft);
  if (seat === undefined) {
    return [];
  }
  draft.typed.set(player.trim(), draft.typed.get(seat.player) ?? new Map());
  return [
    { move: "join", player, amount: seat.chips },
    { move: "leave", player: seat.player },
    ...seat.nextSideBets.map(({ name, stake }) => ({ move: "side", player, name, amount: stake })),
    ...(seat.nextBet > 0 ? [{ move: "bet", player, amounts: seat.nextBets }] : []),
  ].map((move) => (move.move === "leave" ? { kind: "move", move } : beforeDeal(move, view)));
}

/**
 * @param {Dialog["name"]} name
 * @returns {Step}
 */
function closing(name) {
  return { kind: "then", message: { type: "closeDialog", name } };
}
