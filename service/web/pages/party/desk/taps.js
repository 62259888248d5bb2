// The second tap of a double tap would land on whatever the first brought up, such as a question's Yes.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 24;

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;

  /** @param {MouseEvent} tap */
  function onclick(tap) {
    const isKey = tap.detail === 0;
    if (isKey || !(tap.target instanceof Element && tap.target.closest("a, button"))) return;
    if (!first || !isDouble(first, tap)) first = tap;
    else {
      tap.preventDefault();
      tap.stopPropagation();
    }
  }

  addEventListener("click", onclick, true);
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < SAME_SPOT_PX;
}
