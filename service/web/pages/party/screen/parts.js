// What the scenes share: a table's name, and a roll as a tile, a row or the whole stage.

/** @import { Rulebook } from "../../../games/protocol.js" */
/** @import { Child } from "../../../types.js" */
/** @typedef {{ dice: number[], pattern?: string | null, pattern_name?: string }} Thrown */

import { h } from "../../../dom.js";
import { patternName } from "../../../games/bobing/tiers.js";
import { alikeFirst, dice } from "../../../pieces/dice/dice.js";
import { fitted } from "./fit.js";
import { t } from "./words.js";

/** A label such as 主桌 or VIP is a name already. @param {string} table */
export const tableName = (table) => (/^\d+$/.test(table) ? t("table", { table }) : table);

/** Without a roll it is empty, and keeps its place. @param {{ dice: number[] } | null | undefined} roll */
export const diceRow = (roll) => dice(alikeFirst(roll?.dice ?? []));

/** @param {Thrown} roll @param {Rulebook} rulebook */
export function pattern({ pattern, pattern_name = "" }, rulebook) {
  return h("p", { class: "pattern" }, patternName({ pattern, pattern_name }, rulebook));
}

/**
 * A line of a ranking.
 * @param {Child} rank
 * @param {{ name: string, table?: string }} guest
 * @param {{ dice: number[] } | null | undefined} roll
 * @param {Child[]} more
 */
export function ranked(rank, { name, table = "" }, roll, ...more) {
  return h(
    "li",
    { class: "ranked" },
    h("b", { class: "rank" }, rank),
    fitted("name", name),
    h("div", { class: "detail" }, diceRow(roll), h("bdi", { class: "from one-line" }, tableName(table))),
    more,
  );
}

/**
 * The bowl, and beside it who threw it.
 * @param {string} heading
 * @param {{ name: string, table?: string }} guest
 * @param {number[]} faces
 * @param {Child[]} more
 */
export function acclaim(heading, { name, table = "" }, faces, ...more) {
  const words = [h("h2", {}, heading), fitted("name", name), fitted("from", tableName(table)), more];
  return [dice(faces, "bowl"), h("div", { class: "acclaim" }, words)];
}
