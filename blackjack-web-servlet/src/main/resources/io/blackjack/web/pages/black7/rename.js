/** Shows the form that corrects one player's name. */

import { button, element, messageOf, nameField } from "./dom.js";
import { showPage } from "./frame.js";

/** @import { Sheet } from "./core.js" */

/**
 * @param {Sheet} sheet
 * @param {number} player
 * @param {string[] | undefined} typedBefore what had been typed, if the form is being shown again
 * @param {(next: Sheet) => void} commit
 * @param {() => void} cancel
 */
export function showRename(sheet, player, typedBefore, commit, cancel) {
  const field = nameField(typedBefore?.[0] ?? sheet.players()[player]);
  const error = element("p", { className: "error", role: "alert" });
  field.ariaLabel = `Player ${player + 1}`;
  field.oninput = () => {
    error.replaceChildren();
    field.ariaInvalid = "false";
  };
  showPage("setup", {
    title: "Rename",
    headerAction: button("Cancel", "plain", cancel),
    status: [error],
    content: [element("div", { className: "rows" }, element("div", { className: "row" }, field))],
    footer: [element("button", { className: "primary" }, "Rename")],
    submit() {
      try {
        commit(sheet.rename(player, field.value));
      } catch (refusal) {
        error.textContent = messageOf(refusal);
        field.ariaInvalid = "true";
        field.focus();
      }
    },
  });
  field.focus();
}
