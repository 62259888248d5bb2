// Names and draws a roll that is known only by its pattern.

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { dice } from "../../pieces/dice/dice.js";

/** @typedef {{ pattern?: string | null, fours?: number | null }} Pattern */

/** Each has the dice that make it. @type {Record<string, { name: string, faces: number[] }>} */
const PRIZES = {
  yixiu: { name: "一秀", faces: [4] },
  erju: { name: "二举", faces: [4, 4] },
  sijin: { name: "四进", faces: [2, 2, 2, 2] },
  sanhong: { name: "三红", faces: [4, 4, 4] },
  duitang: { name: "对堂", faces: [1, 2, 3, 4, 5, 6] },
};
const BESIDE = ["", "带一秀", "带二举"];
const NO_PRIZE = [1, 2, 2, 3, 5, 6];

const t = translator({ nothing: ["Nothing", "无奖"] });

/** @param {Pattern} roll */
export function patternLabel({ pattern, fours }) {
  const prize = PRIZES[pattern ?? ""];
  return prize ? prize.name + BESIDE[fours ?? 0] : t("nothing");
}

/** These only illustrate a pattern, and must never be shown as the dice that fell. @param {Pattern} roll */
export const exampleFaces = ({ pattern, fours }) => [
  ...(PRIZES[pattern ?? ""]?.faces ?? NO_PRIZE),
  ...Array(fours ?? 0).fill(4),
];

/** Shows a roll's dice if they were entered, and otherwise its pattern. @param {Pattern & { dice?: number[] | null }} roll */
export const rollPicture = (roll) => (roll.dice ? dice(roll.dice) : h("b", {}, patternLabel(roll)));
