/** Shows the Help page, which also saves and opens files, and offers to rename the players. */

import { finalTotal, restore } from "./core.js";
import { button, element, formatScore, messageOf, playerName } from "./dom.js";
import { confirmLoss, removePageNotice, showPage, showPageNotice } from "./frame.js";
import { downloadLink } from "./storage.js";

/** @import { Sheet } from "./core.js" */

/**
 * The core refuses more than a million characters, and each takes at most four bytes. Reading this much of a huge file
 * is enough to have it refused.
 */
const MAX_FILE_BYTES = 4_000_004;

/**
 * @param {Sheet | null} sheet
 * @param {{replaceGame: (next: Sheet) => void, rename: (player: number) => void, close: () => void}} on
 */
export function showMenu(sheet, on) {
  const renames = (sheet?.players() ?? []).map((name, player) =>
    element("button", { type: "button", className: "plain", onclick: () => on.rename(player) }, playerName(name)),
  );
  showPage("menu", {
    title: "Help",
    headerAction: button("Close", "plain", on.close),
    content: [
      ...section(
        "Keep a copy",
        "A browser may clear what it stores. A file is safe, and opens on another phone too.",
        sheet !== null && button("Save to a File", "", () => downloadLink(sheet.save(), "black7.json").click()),
        button("Open a File", "", () => openFile(sheet, on.replaceGame)),
      ),
      ...(sheet === null ? [] : section("Rename a player", "Tap the name to change.", ...renames)),
      ...section(
        "Scoring",
        "Each yellow card is +5, each red card −10, each black 7 −50 and the last trick +50." +
          ` When someone reaches ${formatScore(finalTotal())}, the highest total wins.` +
          " Tap +/− for a minus sign, and a past round to correct it.",
      ),
    ],
    footer: [],
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {(Node | false)[]} buttons
 */
function section(title, text, ...buttons) {
  return [element("h2", {}, title), element("p", {}, text), element("div", { className: "choices" }, ...buttons)];
}

/**
 * @param {Sheet | null} present
 * @param {(next: Sheet) => void} commit
 */
function openFile(present, commit) {
  const picker = element("input", { type: "file" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    try {
      const opened = restore((await file?.slice(0, MAX_FILE_BYTES).text()) ?? "");
      removePageNotice();
      if (present === null) {
        commit(opened);
      } else {
        confirmLoss("Open this game?", "The present names and scores will be erased.", "Open", () => commit(opened));
      }
    } catch (refusal) {
      showPageNotice(playerName(file?.name ?? "The file"), ` was not opened. ${messageOf(refusal)}`);
    }
  };
  picker.click();
}
