/** Holds the frame that every page is shown in, with the notices and the questions that appear over a page. */

import { button, element } from "./dom.js";
import { setAwayFromHome } from "./navigation.js";

const PAGE_TOPIC = "page-notice";
const NEW_BUTTON_MS = 1000;

const notices = element("div", { className: "notices", role: "alert" });
const card = element("main", { className: "card" });
document.body.append(card);

/**
 * Replaces the page in the frame. With `submit` it is a form.
 * @param {string} key the page's name, for the style sheet
 * @param {object} page
 * @param {string} page.title
 * @param {boolean} [page.isHome] whether Back leaves the app from here
 * @param {Node} [page.headerAction]
 * @param {Node[]} [page.status] stays in view above the content, in room that is kept for it
 * @param {Node[]} page.content
 * @param {Node[]} page.footer
 * @param {() => void} [page.submit]
 */
export function showPage(key, { title, isHome, headerAction, status, content, footer, submit }) {
  const heading = element("h1", { tabIndex: -1 }, title);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit?.();
  };
  document.querySelector("dialog")?.close();
  removePageNotice();
  setAwayFromHome(!isHome);
  card.dataset.page = key;
  card.replaceChildren(
    element("header", {}, heading, headerAction ?? false),
    notices,
    element(
      submit ? "form" : "div",
      { className: "page", onsubmit },
      status !== undefined && element("div", { className: "status" }, ...status),
      element("div", { className: "content" }, ...content),
      element("footer", {}, ...footer),
    ),
  );
  heading.focus();
}

/**
 * Shows a notice that stays above every page until it is removed, in place of any other on the same topic.
 * @param {string} topic
 * @param {(Node | string)[]} message
 */
export function showNotice(topic, ...message) {
  removeNotice(topic);
  const close = button("×", "quiet", () => removeNotice(topic), "Dismiss");
  notices.append(element("div", { className: "notice", id: topic }, element("p", {}, ...message), close));
}

/**
 * Shows a notice that goes away with the present page.
 * @param {(Node | string)[]} message
 */
export function showPageNotice(...message) {
  showNotice(PAGE_TOPIC, ...message);
}

export function removePageNotice() {
  removeNotice(PAGE_TOPIC);
}

/** @param {string} topic */
export function removeNotice(topic) {
  notices.querySelector(`#${topic}`)?.remove();
}

/**
 * Asks in a dialog before something is erased.
 * @param {string} question
 * @param {string} consequence
 * @param {string} answer the text of the button that goes ahead
 * @param {() => void} goAhead
 */
export function confirmLoss(question, consequence, answer, goAhead) {
  const dialog = element("dialog", { ariaLabel: question, onclose: () => dialog.remove() });
  const agree = button(answer, "danger", () => {
    if (agree.ariaDisabled !== "true") {
      dialog.close();
      goAhead();
    }
  });
  // This button may open under the finger that asked for the question.
  agree.ariaDisabled = "true";
  setTimeout(() => (agree.ariaDisabled = "false"), NEW_BUTTON_MS);
  dialog.append(
    element("h2", {}, question),
    element("p", {}, consequence),
    element(
      "div",
      { className: "actions" },
      button("Cancel", "plain", () => dialog.close()),
      agree,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Says whether a reload would lose nothing that is on the screen. */
export function isSafeToReload() {
  return document.querySelector("form, dialog, .notice") === null;
}
