import { h, svg } from "../../dom.js";

/** @type {Record<number, number[][]>} */
// biome-ignore format: a face a line
const PIPS = {
  1: [[50, 50]],
  2: [[50, 29], [50, 71]],
  3: [[27, 27], [50, 50], [73, 73]],
  4: [[31, 31], [69, 31], [31, 69], [69, 69]],
  5: [[26, 26], [74, 26], [50, 50], [26, 74], [74, 74]],
  6: [[33, 24], [33, 50], [33, 76], [67, 24], [67, 50], [67, 76]],
};
/** @type {Record<number, number>} */
const PIP_RADIUS = { 1: 23, 2: 13, 4: 13.5 };

/** On a Chinese die the 1 is large, and it and the 4 are red. @param {number} face */
export function die(face) {
  const pips = PIPS[face].map(([cx, cy]) => svg("circle", { cx, cy, r: PIP_RADIUS[face] ?? 10.5 }));
  const kind = face === 1 || face === 4 ? "die red" : "die";
  return svg("svg", { class: kind, viewBox: "0 0 100 100", "aria-hidden": "true" }, pips);
}

/** @param {number[]} faces @param {"dice" | "bowl"} kind @param {object} [attributes] */
export function dice(faces, kind = "dice", attributes = kind === "bowl" ? { key: faces } : {}) {
  const picture = faces.length > 0 && { role: "img", "aria-label": faces.join(", ") };
  return h("div", { class: kind, ...picture, ...attributes }, faces.map(die));
}

/** Each move's dice lie differently. @param {{ dice?: number[] | null, seq: number }} [move] */
export function bowl(move) {
  const { dice: faces, seq = 0 } = move ?? {};
  return dice(faces ?? [], "bowl", { key: `bowl ${seq}`, style: { "--turned": `${(seq * 47) % 360}deg` } });
}

/** Puts like faces together, so that the pattern is seen at a glance. @param {number[]} faces */
export function sortByFrequency(faces) {
  const count = (/** @type {number} */ face) => faces.filter((each) => each === face).length;
  return [...faces].sort((a, b) => count(b) - count(a) || b - a);
}
