import { isLikelySlip } from "./core.js";
import { button, chain, element, playerName, reason, written } from "./dom.js";
import { show } from "./frame.js";

/** @import { Entry, Sheet } from "./core.js" */

/**
 * @param {Sheet} sheet
 * @param {number | null} round the round to correct, or null for a new one
 * @param {string[] | undefined} kept what had been typed, if the form is being shown again
 * @param {(next: Sheet) => void} commit
 * @param {() => void} cancel
 */
export function showEntry(sheet, round, kept, commit, cancel) {
  const rows = sheet.players().map((name, player) => {
    const text = kept?.[player] ?? (round === null ? "" : written(sheet.score(round, player)));
    return scoreRow(name, player, text, update);
  });
  const fields = rows.map((row) => row.field);
  const typed = () => fields.map((field) => field.value);
  const left = element("strong", {});
  const target = ` left to reach ${written(sheet.roundSum())}`;
  const tally = element("p", { className: "tally", role: "status" }, left, target);
  const error = element("p", { className: "error", role: "alert" });

  show("enterscores", {
    title: `Round ${(round ?? sheet.roundCount()) + 1}`,
    headerAction: button("Cancel", "plain", cancel),
    status: [tally, error],
    content: [element("div", { className: "rows" }, ...rows.map((row) => row.element))],
    footer: [element("button", { className: "primary" }, "Submit")],
    submit,
  });
  chain(fields);
  fields.forEach((field) => field.addEventListener("input", () => error.replaceChildren()));
  fields[0].focus();
  update();

  function update() {
    const entry = sheet.entry(typed());
    left.textContent = written(entry.remaining());
    tally.classList.toggle("reached", entry.remaining() === 0);
    rows.forEach((row) => row.update(entry));
  }

  function submit() {
    try {
      commit(round === null ? sheet.addRound(typed()) : sheet.correctRound(round, typed()));
    } catch (refusal) {
      const entry = sheet.entry(typed());
      const unread = fields.filter((_, player) => entry.problem(player) !== null);
      unread.forEach((field) => (field.ariaInvalid = "true"));
      error.textContent = reason(refusal);
      unread[0]?.focus();
    }
  }
}

/**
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
  const offer = button("", "offer", () => fill(offer.value));
  field.setAttribute("aria-describedby", slip.id);
  field.oninput = () => {
    field.ariaInvalid = "false";
    changed();
  };
  field.onblur = changed;
  // If the field lost the focus, the phone would put its number pad away.
  sign.onmousedown = (event) => event.preventDefault();

  /** @param {string} text */
  function fill(text) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }

  /** Many phones' number pads have no minus key. */
  function changeSign() {
    const unsigned = field.value.replace(/^\s*[+−\p{Dash}]?\s*/u, "");
    field.focus();
    fill(/^\s*[−\p{Dash}]/u.test(field.value) ? unsigned : `−${unsigned}`);
  }

  /** @param {Entry} entry */
  function update(entry) {
    const score = entry.score(player);
    // The 1 of a 10 that is still being typed is no slip.
    const doubtful = score !== null && isLikelySlip(Number(score)) && document.activeElement !== field;
    slip.textContent = doubtful ? "Not a multiple of 5. A slip?" : "";
    offer.value = written(entry.offer(player) ?? "");
    offer.textContent = `Use ${offer.value}`;
    offer.hidden = offer.value === "";
  }

  const who = element("div", { className: "who" }, element("label", { htmlFor: id }, playerName(name)), slip);
  return { field, update, element: element("div", { className: "row" }, who, offer, sign, field) };
}
