// Six real dice, on the keypad.

/** @import { Entry } from "../keypad.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { eraseKey } from "../keypad.js";
import { die } from "./dice.js";

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = 6;

const t = translator({ tapDice: ["Tap in {name}'s dice", "录入{name}的骰子"] });

/** @param {() => { round: number, seat: number, name: string } | null} turn */
export function diceEntry(turn) {
  /** @type {number[]} */
  const faces = [];

  /** @type {Entry} */
  const entry = {
    move: () => `${turn()?.round}-${turn()?.seat}`,
    keysFor: (typed) => (FACES.includes(Number(typed)) ? [typed] : undefined),
    erase: () => faces.pop(),
    clear: () => faces.splice(0),
    body: () => (faces.length === DICE ? { dice: [...faces] } : undefined),
    keys(key) {
      const slots = Array.from({ length: DICE - faces.length }, () => h("span", { class: "die slot" }));
      const spoken = h("span", { class: "unseen" }, faces.join(", "));
      const entered = h("div", { class: "dice", role: "status" }, faces.map(die), slots, spoken);
      const keys = FACES.map((face) =>
        key(String(face), die(face), () => faces.length < DICE && faces.push(face), { "aria-label": face }),
      );
      return [
        h("h3", { class: "one-line" }, t("tapDice", { name: turn()?.name })),
        h("div", { class: "inline" }, entered, eraseKey(key, entry)),
        h("div", { class: "keys faces" }, keys),
      ];
    },
  };
  return entry;
}
