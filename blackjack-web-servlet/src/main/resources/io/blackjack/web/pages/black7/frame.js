import { button, element } from "./dom.js";

const notices = element("div", { className: "notices", role: "alert" });
const card = element("main", { className: "card" });
document.body.append(card);

/**
 * Shows a page in the card. With `submit` it is a form.
 * @param {string} key the page's name, for the style sheet
 * @param {{title: string, headerAction?: Node, content: Node[], footer: Node[], submit?: () => void}} page
 */
export function show(key, { title, headerAction, content, footer, submit }) {
  const heading = element("h1", { tabIndex: -1 }, title);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit?.();
  };
  document.querySelector("dialog")?.close();
  card.dataset.page = key;
  card.replaceChildren(
    element("header", {}, heading, headerAction ?? false),
    notices,
    element(
      submit ? "form" : "div",
      { className: "page", onsubmit },
      element("div", { className: "content" }, ...content),
      element("footer", {}, ...footer),
    ),
  );
  heading.focus();
}

/**
 * Shows a notice above the page, in place of any other on the same topic.
 * @param {string} topic
 * @param {(Node | string)[]} message
 */
export function notify(topic, ...message) {
  withdraw(topic);
  const close = button("×", "quiet", () => withdraw(topic), "Dismiss");
  notices.append(element("div", { className: "notice", id: topic }, element("p", {}, ...message), close));
}

/** @param {string} topic */
export function withdraw(topic) {
  notices.querySelector(`#${topic}`)?.remove();
}

/**
 * Asks before something is lost.
 * @param {string} question
 * @param {string} consequence
 * @param {string} answer the text of the button that goes ahead
 * @param {() => void} goAhead
 */
export function ask(question, consequence, answer, goAhead) {
  const dialog = element("dialog", { ariaLabel: question, onclose: () => dialog.remove() });
  const agree = () => {
    dialog.close();
    goAhead();
  };
  dialog.append(
    element("h2", {}, question),
    element("p", {}, consequence),
    element(
      "div",
      { className: "actions" },
      button("Cancel", "plain", () => dialog.close()),
      button(answer, "danger", agree),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Whether a reload would lose nothing that is on the screen. */
export function isAtRest() {
  return document.querySelector("form, dialog, .notice") === null;
}
