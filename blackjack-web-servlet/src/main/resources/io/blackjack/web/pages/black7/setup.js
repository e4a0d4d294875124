/** Shows the form for the names of the players of a new game. */

import { maxPlayers, minPlayers, nameProblem, start } from "./core.js";
import { button, element, moveOnWithEnter, nameField } from "./dom.js";
import { showPage } from "./frame.js";

/**
 * @param {string[] | undefined} typedBefore what had been typed, if the form is being shown again
 * @param {(sheet: import("./core.js").Sheet) => void} commit
 * @param {() => void} cancel
 */
export function showSetup(typedBefore, commit, cancel) {
  const playerCount = typedBefore?.length ?? minPlayers();
  const fields = Array.from({ length: playerCount }, (_, player) => nameField(typedBefore?.[player]));
  const list = element("div", { className: "rows", oninput: markProblems });
  const add = button("+", "round add", addPlayer, "Add a player");
  const error = element("p", { className: "error", role: "alert" });
  let submitted = false;

  showPage("setup", {
    title: "Players",
    headerAction: button("Cancel", "plain", cancel),
    status: [error],
    content: [list, add],
    footer: [element("button", { className: "primary" }, "Start")],
    submit,
  });
  layOut();
  fields[0].focus();

  function layOut() {
    list.replaceChildren(...fields.map(row));
    add.hidden = fields.length === maxPlayers();
    moveOnWithEnter(fields);
    markProblems();
  }

  /**
   * @param {HTMLInputElement} field
   * @param {number} player
   */
  function row(field, player) {
    field.placeholder = field.ariaLabel = `Player ${player + 1}`;
    const remove = button("×", "round remove", () => removePlayer(player), `Remove player ${player + 1}`);
    return element("div", { className: "row" }, field, fields.length > minPlayers() && remove);
  }

  function addPlayer() {
    fields.push(nameField());
    layOut();
    fields.at(-1)?.focus();
  }

  /** @param {number} player */
  function removePlayer(player) {
    fields.splice(player, 1);
    layOut();
    add.focus();
  }

  function names() {
    return fields.map((field) => field.value);
  }

  /** Marks the names that cannot be used, once Start has been tried, and returns the first such field. */
  function markProblems() {
    const problems = fields.map((_, player) => (submitted ? nameProblem(names(), player) : null));
    fields.forEach((field, player) => (field.ariaInvalid = String(problems[player] !== null)));
    error.textContent = problems.find((problem) => problem !== null) ?? "";
    return fields.find((_, player) => problems[player] !== null);
  }

  function submit() {
    submitted = true;
    const wrong = markProblems();
    if (wrong) {
      wrong.focus();
    } else {
      commit(start(names()));
    }
  }
}
