// What keeps the page usable from a keyboard.

import { $ } from "../../dom.js";

/** Returns the function that, after a redraw, moves the focus on from a control that has gone. */
export function keepFocusInSight() {
  /** @type {Element | null} */
  let focused = null;
  const stage = $("headline").closest("section");
  stage?.setAttribute("tabindex", "-1");
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  return () => {
    if (!focused || (focused.getClientRects().length > 0 && !focused.matches(":disabled"))) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].pop();
    (dialog?.querySelector("button") ?? stage)?.focus({ preventScroll: true });
  };
}
