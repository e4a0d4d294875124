const DOUBLE_TAP_MS = 450;
const THUMB_PX = 30;

/** @type {MouseEvent | null} */
let last = null;

/** The second half of a double tap must not act on whatever the first has put under the thumb. */
export function ignoreSecondTaps() {
  addEventListener("click", check, { capture: true });
  for (const typing of ["keydown", "beforeinput"]) {
    addEventListener(typing, () => (last = null), { capture: true });
  }
}

/** @param {MouseEvent} tap */
function check(tap) {
  // A key or a screen reader gives no detail, and a label passes its own tap on to its field.
  if (tap.detail === 0 || tap.timeStamp === last?.timeStamp) {
    return;
  }
  const isSecond =
    last !== null &&
    tap.target !== last.target &&
    tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < THUMB_PX;
  if (isSecond) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    last = tap;
  }
}
