/** Shows the form for the scores of one round. */

import { isLikelySlip } from "./core.js";
import { button, element, formatScore, messageOf, moveOnWithEnter, playerName } from "./dom.js";
import { showPage, showPageNotice } from "./frame.js";

/** @import { Entry, Sheet } from "./core.js" */

/**
 * @param {Sheet} sheet
 * @param {number | null} round the round to correct, or null for a new one
 * @param {string[] | undefined} typedBefore what had been typed, if the form is being shown again
 * @param {(next: Sheet) => void} commit
 * @param {() => void} cancel
 */
export function showEntry(sheet, round, typedBefore, commit, cancel) {
  const saved = sheet.players().map((_, player) => (round === null ? "" : formatScore(sheet.score(round, player))));
  const rows = sheet
    .players()
    .map((name, player) => scoreRow(name, player, typedBefore?.[player] ?? saved[player], update));
  const fields = rows.map((row) => row.field);
  const typed = () => fields.map((field) => field.value);
  const remaining = element("strong", {});
  const target = ` left to reach ${formatScore(sheet.roundSum())}`;
  const tally = element("p", { className: "tally", role: "status" }, remaining, target);
  const error = element("p", { className: "error", role: "alert" });

  showPage("enterscores", {
    title: `Round ${(round ?? sheet.roundCount()) + 1}`,
    headerAction: button("Cancel", "plain", cancel),
    status: [tally, error],
    content: [element("div", { className: "rows" }, ...rows.map((row) => row.element))],
    footer: [element("button", { className: "primary" }, "Submit")],
    submit,
  });
  const leftOver = fields.filter((field, player) => field.value !== saved[player]);
  leftOver.forEach((field) => field.classList.add("left-over"));
  if (leftOver.length > 0) {
    showPageNotice("The marked scores were typed earlier and are not saved. Cancel drops them.");
  }
  moveOnWithEnter(fields);
  fields.forEach((field) => field.addEventListener("input", () => error.replaceChildren()));
  fields[0].focus();
  update();

  function update() {
    const entry = sheet.entry(typed());
    remaining.textContent = formatScore(entry.remaining());
    tally.classList.toggle("reached", entry.remaining() === 0);
    rows.forEach((row) => row.update(entry));
  }

  function submit() {
    try {
      commit(round === null ? sheet.addRound(typed()) : sheet.correctRound(round, typed()));
    } catch (refusal) {
      const entry = sheet.entry(typed());
      const unreadable = fields.filter((_, player) => entry.problem(player) !== null);
      unreadable.forEach((field) => (field.ariaInvalid = "true"));
      error.textContent = messageOf(refusal);
      unreadable[0]?.focus();
    }
  }
}

/**
 * Makes one player's row: the name, a button that offers the score which completes the round, the sign and the field.
 * @param {string} name
 * @param {number} player
 * @param {string} value
 * @param {() => void} changed
 */
function scoreRow(name, player, value, changed) {
  const id = `score-${player}`;
  const field = element("input", { id, value, type: "text", inputMode: "numeric", autocomplete: "off" });
  const slip = element("small", { id: `${id}-slip` });
  const sign = button("+/−", "plain sign", changeSign, `Change the sign for ${name}`);
  const offer = button("", "offer", () => setText(offer.value));
  field.setAttribute("aria-describedby", slip.id);
  let before = value;
  field.oninput = () => {
    // A tap may have put the caret before the minus.
    const [, digits, minus, rest] = /^(\d+)([−\p{Dash}])(.*)/u.exec(field.value) ?? [];
    if (minus + rest === before) {
      field.value = minus + digits + rest;
      field.setSelectionRange(digits.length + 1, digits.length + 1);
    }
    before = field.value;
    field.ariaInvalid = "false";
    field.classList.remove("left-over");
    changed();
  };
  field.onblur = changed;
  // If the field lost the focus, the phone would put its number pad away.
  sign.onmousedown = (event) => event.preventDefault();

  /** @param {string} text */
  function setText(text) {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Stands in for the minus key, which many phones' number pads lack. */
  function changeSign() {
    const isNegative = /^\s*[−\p{Dash}]/u.test(field.value);
    const unsigned = field.value.replace(/^\s*[+−\p{Dash}]?\s*/u, "");
    field.focus();
    setText(isNegative ? unsigned : `−${unsigned}`);
  }

  /** @param {Entry} entry */
  function update(entry) {
    const score = entry.score(player);
    // A field with the focus is not judged, since its "1" may be the start of "10".
    const showsSlip = score !== null && isLikelySlip(Number(score)) && document.activeElement !== field;
    slip.textContent = showsSlip ? "Not a multiple of 5. A slip?" : "";
    offer.value = formatScore(entry.offer(player) ?? "");
    offer.textContent = `Use ${offer.value}`;
    offer.hidden = offer.value === "";
  }

  const label = element("div", { className: "name" }, element("label", { htmlFor: id }, playerName(name)), slip);
  const who = element("div", { className: "who" }, label, offer);
  const controls = element("div", { className: "controls" }, sign, field);
  return { field, update, element: element("div", { className: "row" }, who, controls) };
}
