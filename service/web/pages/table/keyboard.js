// What keeps the page safe and usable from a keyboard.

import { $, composing } from "../../dom.js";

/** An Enter that is held down, or that confirms pinyin, presses and submits nothing. */
export function guardEnter() {
  /** @param {KeyboardEvent} event */
  const guard = (event) => event.key === "Enter" && (event.repeat || composing(event)) && event.preventDefault();
  addEventListener("keydown", guard, true);
}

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
