/** Makes a double tap count as one tap, whether its second half meets the same button or whatever replaced it. */

const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 30;

/** @type {MouseEvent | null} */
let lastTap = null;

export function ignoreSecondTaps() {
  addEventListener("mousedown", keepFocusIfSecondTap, { capture: true });
  addEventListener("click", blockIfSecondTap, { capture: true });
  for (const typing of ["keydown", "beforeinput"]) {
    addEventListener(typing, () => (lastTap = null), { capture: true });
  }
}

/**
 * Leaves the focus where the first tap put it, so that a phone's keyboard stays up. A double tap in one field still
 * selects its text.
 * @param {MouseEvent} press
 */
function keepFocusIfSecondTap(press) {
  const isInSameField = press.target instanceof HTMLInputElement && press.target === lastTap?.target;
  if (isSecondTap(press) && !isInSameField) {
    press.preventDefault();
  }
}

/** @param {MouseEvent} tap */
function blockIfSecondTap(tap) {
  // Neither of these is a tap: a click by key or screen reader, whose detail is 0, and a label's click on its field.
  if (tap.detail === 0 || (tap.timeStamp === lastTap?.timeStamp && tap.target instanceof HTMLInputElement)) {
    return;
  }
  if (isSecondTap(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = tap;
  }
}

/** @param {MouseEvent} tap */
function isSecondTap(tap) {
  return (
    lastTap !== null &&
    tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    (tap.target === lastTap.target ||
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < SAME_PLACE_PX)
  );
}
