// Dice, cards and the names of tiers.

import { h, svg } from "./dom.js";
import { lang, t } from "./language.js";

export const SUITS = { s: "♠", h: "♥", c: "♣", d: "♦" };

const PIPS = {
  1: [[50, 50]],
  2: [[50, 29], [50, 71]],
  3: [[27, 27], [50, 50], [73, 73]],
  4: [[31, 31], [69, 31], [31, 69], [69, 69]],
  5: [[26, 26], [74, 26], [50, 50], [26, 74], [74, 74]],
  6: [[33, 24], [33, 50], [33, 76], [67, 24], [67, 50], [67, 76]],
};
const PIP_RADIUS = { 1: 23, 2: 13, 4: 13.5 };

/** A Chinese die: the 1 is large, and it and the 4 are red. */
export function die(face) {
  const pips = PIPS[face].map(([cx, cy]) => svg("circle", { cx, cy, r: PIP_RADIUS[face] ?? 10.5 }));
  const kind = face === 1 || face === 4 ? "die red" : "die";
  return svg("svg", { class: kind, viewBox: "0 0 100 100", "aria-hidden": "true" }, pips);
}

export function dice(faces, kind = "dice") {
  const picture = faces.length > 0 && { role: "img", "aria-label": faces.join(", ") };
  return h("div", { class: kind, ...picture }, faces.map(die));
}

export const rankName = (rank) => rank.replace("T", "10");

export function card([rank, suit]) {
  const label = t("card", { rank: rankName(rank), suit: t(suit) });
  return h("span", { class: `card suit-${suit}`, role: "img", "aria-label": label }, h("b", {}, rankName(rank)), suitSign(suit));
}

/** The selector keeps a phone from drawing the suit as an emoji. */
export const suitSign = (suit) => `${SUITS[suit]}\ufe0e`;

export function tierName({ name, chinese_name }) {
  return [h("b", { lang: "zh" }, chinese_name), lang !== "zh" && h("small", {}, name)];
}
