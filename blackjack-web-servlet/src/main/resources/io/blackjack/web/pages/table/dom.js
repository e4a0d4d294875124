/** Finds, makes and updates elements. Text is always added as text, so that no name can become markup. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Replaces an element's children, unless the new ones are equal to them. That way a redraw does not disturb a click,
 * the focus or a screen reader.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, ...children) {
  const wanted = /** @type {HTMLElement} */ (parent.cloneNode());
  wanted.append(...children.filter((child) => child !== ""));
  if (!wanted.isEqualNode(parent)) {
    parent.replaceChildren(...wanted.childNodes);
  }
}

/** @param {Element} control */
export function isShown(control) {
  return control.getClientRects().length > 0;
}

const DOUBLE_CLICK_MS = 500;

let lastPressTime = -Infinity;

/**
 * Handles a button's clicks, except while it is locked and for the second click of a double click. The server can
 * answer between the two clicks, and the second would then play the next decision.
 * @param {HTMLElement} button
 * @param {() => void} pressed
 */
export function onPress(button, pressed) {
  button.addEventListener("click", (event) => {
    const isSecondClick = event.detail > 1 && event.timeStamp - lastPressTime < DOUBLE_CLICK_MS;
    if (!isSecondClick && button.ariaDisabled !== "true") {
      lastPressTime = event.timeStamp;
      pressed();
    }
  });
}
