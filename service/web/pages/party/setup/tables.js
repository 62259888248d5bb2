// The field of the table size, and a preview of the tables that POST /plan makes of the guests.

/** @typedef {Replies["PlannedTable"]} PlannedTable */
/** @typedef {{ name: string, table?: string | null }[]} Guests */

import { h, retain } from "../../../dom.js";
import { fieldset, numberInput } from "../../../form/controls.js";
import { remarks } from "../../../guests/field.js";
import { lang, translator } from "../../../language.js";
import { joinList, normalizeName } from "../../../players.js";
import { Query } from "../../../query.js";
import { redraw, rulebooks } from "../../../setup/page.js";
import { tableName } from "../words.js";

const MAX_EXAMPLES = 5;

const t = translator({
  tables: ["Tables", "分桌"],
  size: ["Most guests at a table", "每桌最多几人"],
  sizeHint: ["Tables that the list names stay as they are.", "名单里写了桌号的，照名单坐。"],
  unanswered: ["No answer from the server yet. Still trying…", "服务器还没有回应，正在重试…"],
  oneTable: ["One table of {span}:", "共 1 桌，{span} 人："],
  manyTables: ["{count} tables of {span}:", "共 {count} 桌，每桌 {span} 人："],
  unlabelled: [
    "The list has no table for {names}. They will sit at {tables}.",
    "名单没有写这些人的桌号：{names}。他们将坐在：{tables}。",
  ],
  alone: [
    "One guest would sit alone at {tables}. Check how the list spells it.",
    "这些桌只有一个人：{tables}。请检查名单里的桌号是否写错。",
  ],
  namesakes: [
    "Two of one name share a table: {names}. Their seat numbers will tell them apart.",
    "同桌有人重名：{names}。游戏中会用座位号区分。",
  ],
  at: ["{name} ({table})", "{name}（{table}）"],
  andMore: ["{first} and {more} more", "{first}等（另有 {more} 个）"],
});

/** @type {Query<Replies["Plan"]>} */
const plan = new Query(redraw);

/**
 * Thousands of names are too slow to draw again at every keystroke.
 * @type {{ reply: unknown, lang: string, warnings: (string | false)[], rows: HTMLElement[] } | undefined}
 */
let drawn;

const tableSizes = () => (plan.reply?.seating ?? []).map(({ guests }) => guests.length).sort((a, b) => a - b);

/** @param {{ size: string }} draft @param {Guests} guests */
export const seatingBody = ({ size }, guests) => ({ guests, table_size: Number(size) });

/** Returns the number of tables and the size of a middling one, once the server has seated the guests. */
export function headcount() {
  const sizes = tableSizes();
  return plan.pending || !sizes.length ? undefined : { players: sizes[sizes.length >> 1], tables: sizes.length };
}

/** @param {{ size: string }} draft @param {Guests} guests @param {boolean} isReading */
export function tablesField(draft, guests, isReading) {
  const size = numberInput(draft, "size", { id: "table-size", max: rulebooks.bobing.max_players, required: true });
  const isReady = guests.length > 0 && size.validity.valid;
  if (!isReading) plan.post("plan", isReady ? seatingBody(draft, guests) : undefined);
  const [tables, sizes] = [plan.reply?.seating ?? [], tableSizes()];
  const span = [...new Set([sizes[0], sizes[sizes.length - 1]])].join("–");
  const summary = tables.length > 0 && t(tables.length > 1 ? "manyTables" : "oneTable", { count: tables.length, span });
  if (drawn?.reply !== plan.reply || drawn?.lang !== lang) {
    drawn = { reply: plan.reply, lang, warnings: warnings(tables), rows: retain(tables.map(preview)) };
  }
  const label = h("label", { for: size.id }, t("size"), h("small", {}, t("sizeHint")));
  const sizeRow = h("div", { class: "inline" }, label, size);
  return fieldset(
    t("tables"),
    { id: "tables", class: (isReading || Boolean(plan.pending)) && "stale" },
    h("div", { class: "field", "data-pointer": "/table_size" }, sizeRow),
    h("p", { id: "tables-count", role: "status" }, summary),
    remarks(plan.error?.isTransient ? t("unanswered") : plan.error?.errors[0]?.detail, drawn.warnings),
    summary && h("ul", { id: "table-plan", tabindex: 0, "aria-label": t("tables") }, drawn.rows),
  );
}

/** Lists what is allowed, but is often a mistake. @param {PlannedTable[]} tables */
function warnings(tables) {
  const added = tables.filter(({ listed }) => !listed);
  const unlabelled = added.length < tables.length ? added.flatMap(({ guests }) => guests) : [];
  const alone = tables.filter(({ listed, guests }) => listed && guests.length === 1);
  const namesakes = tables.flatMap(({ table, guests }) => {
    const keys = guests.map(normalizeName);
    const repeated = new Set(guests.filter((_, index) => keys.indexOf(keys[index]) < index));
    return [...repeated].map((name) => t("at", { name, table: tableName(table) }));
  });
  const labels = (/** @type {PlannedTable[]} */ those) => examples(those.map(({ table }) => tableName(table)));
  return [
    unlabelled.length > 0 && t("unlabelled", { names: examples(unlabelled), tables: labels(added) }),
    alone.length > 0 && t("alone", { tables: labels(alone) }),
    namesakes.length > 0 && t("namesakes", { names: examples(namesakes) }),
  ];
}

/** @param {string[]} items */
function examples(items) {
  const first = joinList(items.slice(0, MAX_EXAMPLES));
  return items.length > MAX_EXAMPLES ? t("andMore", { first, more: items.length - MAX_EXAMPLES }) : first;
}

/** @param {PlannedTable} table */
function preview({ table, guests }) {
  const heading = [h("b", {}, h("bdi", {}, tableName(table))), h("span", { class: "tag" }, guests.length)];
  const names = guests.map((name) => h("bdi", {}, name));
  return h("li", {}, h("div", { class: "heading" }, heading), h("p", {}, names));
}
