/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children strings stay text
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
 * Leaves the children alone if they are the same, so that a click, the focus and a screen reader keep their place.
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

const DOUBLE_CLICK = 500;

let lastPress = -Infinity;

/**
 * The server can answer between the two halves of a double click, and the second would then play the next decision.
 * @param {HTMLElement} button
 * @param {() => void} pressed
 */
export function onPress(button, pressed) {
  button.addEventListener("click", (event) => {
    const echo = event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK;
    if (!echo && button.ariaDisabled !== "true") {
      lastPress = event.timeStamp;
      pressed();
    }
  });
}
