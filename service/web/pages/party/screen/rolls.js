// Shows a guest and their roll, as a row of a ranking or on the whole screen.

import { h } from "../../../dom.js";
import { patternLabel } from "../../../games/bobing/patterns.js";
import { patternName } from "../../../games/bobing/tiers.js";
import { dice, sortByFrequency } from "../../../pieces/dice/dice.js";
import { tableName } from "../words.js";
import { fitText } from "./fit-text.js";

/** @param {ShownGuest} guest */
export const tableTag = ({ table }) => h("bdi", { class: "from one-line" }, tableName(table ?? ""));

/** Without a roll the row is empty, and keeps its place. @param {{ dice: number[] | null, pattern?: string | null } | null | undefined} roll */
export const diceRow = (roll) =>
  roll?.dice === null ? h("b", { class: "dice named" }, patternLabel(roll)) : dice(sortByFrequency(roll?.dice ?? []));

/** @param {{ pattern?: string | null, pattern_name?: string }} roll @param {Rulebook} rulebook */
export const patternLine = ({ pattern, pattern_name = "" }, rulebook) =>
  h("p", { class: "pattern" }, patternName({ pattern, pattern_name }, rulebook));

/** @param {Child} rank @param {ShownGuest} guest @param {Parameters<typeof diceRow>[0]} roll @param {object} [attributes] @param {Child} [more] */
export function rankingRow(rank, guest, roll, attributes, more) {
  const detail = h("div", { class: "detail" }, diceRow(roll), tableTag(guest));
  const cells = [h("b", { class: "rank" }, rank), fitText("name", guest.name), detail, more];
  return h("li", { class: "ranked", ...attributes }, cells);
}

/** Shows the bowl, and beside it who rolled. @param {string} heading @param {ShownGuest} guest @param {number[]} faces @param {Child[]} more */
export function featuredRoll(heading, { name, table }, faces, ...more) {
  const lines = [h("h2", {}, heading), fitText("name", name), fitText("from", tableName(table ?? "")), more];
  return [dice(faces, "bowl"), h("div", { key: `${table} ${name} ${faces}`, class: "featured" }, lines)];
}
