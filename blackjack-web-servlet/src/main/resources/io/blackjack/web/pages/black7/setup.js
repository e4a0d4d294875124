import { maxPlayers, minPlayers, nameProblem, start } from "./core.js";
import { button, chain, element, nameField } from "./dom.js";
import { show } from "./frame.js";

/**
 * @param {string[] | undefined} kept what had been typed, if the form is being shown again
 * @param {(sheet: import("./core.js").Sheet) => void} commit
 */
export function showSetup(kept, commit) {
  const fields = Array.from({ length: kept?.length ?? minPlayers() }, (_, player) => nameField(kept?.[player]));
  const list = element("div", { className: "rows", oninput: mark });
  const add = button("+", "round add", addPlayer, "Add a player");
  const error = element("p", { className: "error", role: "alert" });
  let submitted = false;

  show("setup", {
    title: "Players",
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
    chain(fields);
    mark();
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

  /** Marks the names that cannot be used, and returns the first such field. */
  function mark() {
    const problems = fields.map((_, player) => (submitted ? nameProblem(names(), player) : null));
    fields.forEach((field, player) => (field.ariaInvalid = String(problems[player] !== null)));
    error.textContent = problems.find((problem) => problem !== null) ?? "";
    return fields.find((_, player) => problems[player] !== null);
  }

  function submit() {
    submitted = true;
    const wrong = mark();
    if (wrong) {
      wrong.focus();
    } else {
      commit(start(names()));
    }
  }
}
