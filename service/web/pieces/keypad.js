// The keypad on which the host taps in or types what fell on a real table.

import { frontDialog } from "../dialogs/dialog.js";
import { $, button, h } from "../dom.js";
import { translator } from "../language.js";

/** Builds a key. If its action returns a string, the press is refused with those words. */
/** @typedef {(label: Child, action: (tap: Event) => unknown, attributes?: object) => HTMLElement} Key */

/**
 * What is being entered. A typo stays in its place, so that what follows it cannot shift.
 * @typedef {object} Entry
 * @property {() => unknown} moveId Identifies the move that the entry is for.
 * @property {() => string} caption Asks for that move.
 * @property {(key: Key, submit: () => void) => Child} keys
 * @property {() => boolean} [isOneTap] The keys on show submit the entry themselves.
 * @property {(character: string) => boolean} type Returns false if the keystroke is not meant for the entry.
 * @property {() => void} erase
 * @property {() => void} clear
 * @property {(event: GameEvent) => void} load Enters a recorded move, to be corrected.
 * @property {() => string} [layout] Gives a class for the keypad and the stage.
 * @property {() => string} summary Is empty if nothing is entered.
 * @property {() => string} announcement Is what a screen reader says after a key.
 * @property {() => string | undefined} error Says what is wrong so far.
 * @property {() => string | undefined} missing Says what is still needed.
 * @property {() => object} body Gives the request's body, once nothing is wrong or missing.
 * @property {(event: GameEvent) => object} bodyOf Gives the body that a recorded move had.
 */

const t = translator({ erase: ["Erase", "删除"], same: ["That is what was recorded.", "与现在的记录相同。"] });

/** By the keypad's id. Each returns whether it took the keystroke. @type {Map<string, (event: KeyboardEvent, isFree: boolean) => boolean>} */
const keystrokeHandlers = new Map();
/** A control that has the focus only because it was clicked. @type {Element | null} */
let clicked = null;

addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest("button, a, summary") : null;
});
addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey } = event;
  if (event.key === "Tab") clicked = null;
  if (!(target instanceof Element) || target.closest("input") || event.defaultPrevented) return;
  const panel = (frontDialog() ?? $("main")).querySelector(".keypad");
  if (!(panel instanceof HTMLElement) || !panel.offsetHeight || ctrlKey || metaKey || altKey) return;
  if (!keystrokeHandlers.get(panel.id)?.(event, !target.closest("button, a, summary"))) return;
  event.preventDefault();
  panel.focus({ preventScroll: true }); // Otherwise a space between two pieces would press the last button used.
});

export const eraseLabel = () => t("erase");

/** @param {Key} key @param {Entry} entry */
export const eraseKey = (key, entry) => key("←", entry.erase, { class: "erase", "aria-label": eraseLabel() });

/**
 * @param {Table} table
 * @param {Entry} entry
 * @param {{ id: string, onEnter: () => void, isLocked?: () => boolean }} options
 */
export function keypad(table, entry, { id, onEnter, isLocked }) {
  /** This is shown until the next key. @type {string | undefined} */
  let message;

  /** @param {() => unknown} action */
  function press(action) {
    if (isLocked?.()) return;
    message = undefined;
    const outcome = action();
    if (typeof outcome === "string") message = outcome;
    table.redraw();
  }

  /** @type {Key} */
  const key = (label, action, attributes) =>
    button({ onclick: (/** @type {Event} */ tap) => press(() => action(tap)), ...attributes }, label);

  keystrokeHandlers.set(id, ({ key: typed, repeat, target }, isOffControls) => {
    const isFree = isOffControls || (target === clicked && entry.summary());
    if (typed === "Enter" && isFree) repeat || isLocked?.() || onEnter();
    else if (typed === "Backspace") press(entry.erase);
    else if (typed === "Escape" && entry.summary()) press(entry.clear);
    else if (typed.length > 1 || (typed === " " && !(isFree && (target === $(id) || entry.summary())))) return false;
    else if (repeat || isLocked?.()) return true;
    else if (entry.type(typed.normalize("NFKC"))) press(() => {});
    else return typed === " ";
    return true;
  });

  /** @param {string} [caption] @param {Child} [tag] */
  function view(caption = entry.caption(), tag = undefined) {
    const classes = ["keypad panel", entry.layout?.(), isLocked?.() && "locked"];
    return h(
      "div",
      { id, class: classes, role: "group", tabindex: -1, "aria-label": caption },
      h("div", { class: "heading" }, h("h3", { class: "one-line" }, caption), tag && h("span", { class: "tag" }, tag)),
      h("p", { class: "fault", role: "alert" }, message ?? entry.error()),
      h("div", { class: "entry" }, entry.keys(key, onEnter)),
      h("p", { class: "visually-hidden", role: "status" }, entry.announcement()),
    );
  }

  /** @param {string} [words] */
  function setMessage(words) {
    message = words;
  }

  return { view, setMessage };
}

/** Makes the keypad on which the host changes what `event` recorded. @param {Table} table @param {Entry} entry @param {GameEvent} event @param {() => void} onEnter */
export function correctionKeypad(table, entry, event, onEnter) {
  const { view, setMessage } = keypad(table, entry, { id: "correction-keypad", onEnter });
  entry.load(event);
  const recorded = entry.summary();

  function body() {
    const refusal = entry.error() ?? entry.missing() ?? (entry.summary() === recorded ? t("same") : undefined);
    setMessage(refusal);
    return refusal ? undefined : entry.body();
  }

  return { view, body };
}
