const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 30;

/** @type {MouseEvent | null} */
let lastTap = null;

/** Keeps the second tap of a double tap from acting on whatever the first has put in that place. */
export function ignoreSecondTaps() {
  addEventListener("click", blockIfSecondTap, { capture: true });
  for (const typing of ["keydown", "beforeinput"]) {
    addEventListener(typing, () => (lastTap = null), { capture: true });
  }
}

/** @param {MouseEvent} tap */
function blockIfSecondTap(tap) {
  // Neither of these is a tap: a click by key or screen reader, whose detail is 0, and a label's click on its field.
  if (tap.detail === 0 || tap.timeStamp === lastTap?.timeStamp) {
    return;
  }
  const isSecond =
    lastTap !== null &&
    tap.target !== lastTap.target &&
    tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < SAME_PLACE_PX;
  if (isSecond) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = tap;
  }
}
