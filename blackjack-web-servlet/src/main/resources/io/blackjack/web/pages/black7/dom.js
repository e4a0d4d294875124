/**
 * Makes an element. Strings among the children become text, never markup, and `false` is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/**
 * @param {string} text
 * @param {string} className
 * @param {() => void} onclick
 * @param {string | null} ariaLabel what a screen reader says in place of the text
 */
export function button(text, className, onclick, ariaLabel = null) {
  return element("button", { type: "button", className, onclick, ariaLabel }, text);
}

/**
 * Returns a player's name in <bdi>, so that a right-to-left one does not reorder the words around it.
 * @param {string} name
 */
export function playerName(name) {
  return element("bdi", { title: name }, name);
}

/** @param {string} value */
export function nameField(value = "") {
  return element("input", { value, dir: "auto", autocomplete: "off", autocapitalize: "words", spellcheck: false });
}

/**
 * Writes a score with a true minus sign.
 * @param {number | string} score
 */
export function formatScore(score) {
  return String(score).replace("-", "−");
}

/**
 * Makes Enter move on to the next field, and submit only from the last.
 * @param {HTMLInputElement[]} fields
 */
export function moveOnWithEnter(fields) {
  fields.forEach((field, i) => {
    const next = fields[i + 1];
    field.enterKeyHint = next ? "next" : "done";
    field.onkeydown = (event) => {
      if (next && event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        next.focus();
      }
    };
  });
}

/** @param {unknown} refusal what the core threw */
export function messageOf(refusal) {
  return refusal instanceof Error ? refusal.message : String(refusal);
}
