// The frame of a keypad, on which the host taps in or types what fell on a real table.

/** @import { Child } from "../types.js" */

import { fill, h } from "../dom.js";
import { translator } from "../language.js";

/**
 * What is being entered.
 * @typedef {object} Entry
 * @property {() => unknown} move Names the move that it is for.
 * @property {(key: Key) => Child} keys
 * @property {(typed: string) => string[] | undefined} keysFor The keys that a keystroke presses, if it is meant.
 * @property {() => void} erase
 * @property {() => void} clear
 * @property {() => object | undefined} body Once it is complete.
 * @property {(panel: HTMLElement) => void} [drawn]
 */

/** @typedef {(name: string, label: Child, action: () => unknown, attributes?: object) => HTMLElement} Key */

const t = translator({ erase: ["Erase", "删除"] });

export const eraseLabel = () => t("erase");

/** @param {Key} key @param {Entry} entry */
export const eraseKey = (key, entry) => key("erase", "←", entry.erase, { "aria-label": eraseLabel() });

/** @param {Entry} entry @param {{ onChange: () => void, onEnter: () => void }} listeners */
export function keypad(entry, { onChange, onEnter }) {
  const panel = h("div", { id: "keypad", class: "panel", tabindex: -1, hidden: true });
  /** @type {unknown} */
  let move;

  /** @type {Key} */
  function key(name, label, action, attributes) {
    const onclick = () => {
      action();
      onChange();
    };
    return h("button", { type: "button", id: `key-${name}`, onclick, ...attributes }, label);
  }

  addEventListener("keydown", (event) => {
    const { key: typed, target, ctrlKey, metaKey, altKey } = event;
    const elsewhere = target instanceof Element && target.closest("dialog, input");
    if (panel.hidden || elsewhere || ctrlKey || metaKey || altKey) return;
    if (target === panel && typed === " ") return event.preventDefault();
    if (target === panel && typed === "Enter") return onEnter();
    const names = typed === "Backspace" ? ["erase"] : entry.keysFor(typed);
    if (!names) return;
    panel.focus(); // or a space between two pieces would press whichever button was last used
    for (const name of names) document.getElementById(`key-${name}`)?.click();
  });

  /** @param {boolean} shown */
  function draw(shown) {
    panel.hidden = !shown;
    // What was entered for one move must never be recorded for another.
    if (!shown || move !== entry.move()) entry.clear();
    if (!shown) return;
    move = entry.move();
    fill(panel, entry.keys(key));
    entry.drawn?.(panel);
  }

  return { panel, draw };
}
