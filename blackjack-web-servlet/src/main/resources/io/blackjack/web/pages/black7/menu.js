import { finalTotal, restore } from "./core.js";
import { button, element, playerName, reason, written } from "./dom.js";
import { ask, notify, show, withdraw } from "./frame.js";
import { download } from "./storage.js";

/** @import { Sheet } from "./core.js" */

/** More than any sheet that the core reads, so that a huge file is refused without being read. */
const MOST_BYTES = 4_000_004;

/**
 * @param {Sheet | null} sheet
 * @param {{commit: (next: Sheet) => void, rename: (player: number) => void, close: () => void}} on
 */
export function showMenu(sheet, on) {
  const renames = (sheet?.players() ?? []).map((name, player) =>
    element("button", { type: "button", className: "plain", onclick: () => on.rename(player) }, playerName(name)),
  );
  show("menu", {
    title: "Help",
    headerAction: button("Close", "plain", on.close),
    content: [
      ...section(
        "Keep a copy",
        "A browser may clear what it stores. A file is safe, and opens on another phone too.",
        sheet !== null && button("Save to a File", "", () => download(sheet.save(), "black7.json").click()),
        button("Open a File", "", () => openFile(sheet, on.commit)),
      ),
      ...(sheet === null ? [] : section("Rename a player", "Tap the name to change.", ...renames)),
      ...section(
        "Scoring",
        "Each yellow card is +5, each red card −10, each black 7 −50 and the last trick +50." +
          ` When someone reaches ${written(finalTotal())}, the highest total wins.` +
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
      const opened = restore((await file?.slice(0, MOST_BYTES).text()) ?? "");
      withdraw("bad-file");
      if (present === null) {
        commit(opened);
      } else {
        ask("Open this game?", "The present names and scores will be erased.", "Open", () => commit(opened));
      }
    } catch (refusal) {
      notify("bad-file", playerName(file?.name ?? "The file"), ` was not opened. ${reason(refusal)}`);
    }
  };
  picker.click();
}
