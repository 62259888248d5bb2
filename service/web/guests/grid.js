// Shows the cells as they were read, a page at a time, with a checkbox for each row that has a guest.

/** @import { GuestList } from "./list.js" */

import { $, button, h } from "../dom.js";
import { checkbox, textInput } from "../form/controls.js";
import { t } from "./words.js";

const PAGE_SIZE = 50;
export const ROW_POINTER = "row";

const view = { search: "", start: 0 };

/** @param {string[][]} rows */
export const columnsOf = (rows) => [...Array(rows.reduce((most, row) => Math.max(most, row.length), 0)).keys()];

/** Names a column as a spreadsheet does. @param {number} column @returns {string} */
export const columnLetter = (column) =>
  (column < 26 ? "" : columnLetter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {GuestList} list @param {number} row */
export function showInvalidRow(list, row) {
  Object.assign(view, { search: "", start: row - (row % PAGE_SIZE) });
  list.invalidRow = row;
  list.redraw();
  $("review", HTMLDetailsElement).open = true;
  $("grid").querySelector(".invalid")?.scrollIntoView({ block: "end" });
}

/** @param {GuestList} list @param {Roster} roster */
export function grid(list, roster) {
  const { rows } = roster;
  const isPaged = rows.length > PAGE_SIZE;
  const search = isPaged ? view.search.trim().toLowerCase() : "";
  const matches = [...rows.keys()].filter((row) => !search || rows[row].join(" ").toLowerCase().includes(search));
  if (view.start >= matches.length) view.start = 0;
  const { start } = view;
  const page = matches.slice(start, start + PAGE_SIZE);
  const range = { first: start + 1, last: start + page.length, count: matches.length };

  /** @param {number} row */
  function turnTo(row) {
    view.start = row;
    $("grid").scrollTop = 0;
  }

  const searchBox = textInput(view, "search", { type: "search", placeholder: t("find"), "aria-label": t("find") });
  const frame = { id: "grid", class: "grid", role: "group", tabindex: 0, "aria-label": t("grid") };
  const pager = [
    button({ "aria-label": t("previous"), enabled: start > 0, onclick: () => turnTo(start - PAGE_SIZE) }, "←"),
    h("span", { class: "hint", role: "status" }, matches.length ? t("shown", range) : t("noRows")),
    button({ "aria-label": t("next"), enabled: range.last < range.count, onclick: () => turnTo(range.last) }, "→"),
  ];
  return [
    isPaged && h("div", { oninput: () => turnTo(0) }, searchBox),
    h("div", { class: "field", "data-pointer": ROW_POINTER }, h("div", frame, table(list, roster, matches, page))),
    isPaged && h("div", { class: "inline" }, pager),
  ];
}

/** @param {GuestList} list @param {Roster} roster @param {number[]} matches @param {number[]} page */
function table(list, { rows, guests, heading, columns, set_aside }, matches, page) {
  /** @type {string[][]} */
  const names = [];
  for (const { row, name } of guests) names[row] = [...(names[row] ?? []), name];
  /** @type {string[]} */
  const reasons = [];
  for (const each of set_aside) for (const row of each.rows ?? []) reasons[row] = each.detail;
  const included = new Set(list.guests.map(({ row }) => row));
  const uses = columnsOf(rows).map((column) =>
    columns.name.includes(column) ? "name" : list.options.extraColumns.find((use) => columns[use] === column),
  );

  /** @param {number[]} those @param {string} label @param {Child} [text] */
  function includeBox(those, label, text) {
    const checked = those.every((row) => included.has(row));
    return checkbox({ checked, "aria-label": label }, (on) => list.setIncluded(those, on), text);
  }

  /** @param {number} row */
  function tableRow(row) {
    const number = names[row] ? includeBox([row], t("include", { names: names[row] }), row + 1) : row + 1;
    const cells = uses.map((use, column) => h("td", { class: use && "used" }, h("bdi", {}, rows[row][column])));
    const kind = row === heading ? "headings" : included.has(row) ? "included" : names[row] && "excluded";
    const reason = reasons.length > 0 && h("td", { class: "reason" }, reasons[row]);
    const attributes = { class: [kind, row === list.invalidRow && "invalid"] };
    return h("tr", attributes, h("th", { scope: "row" }, number), cells, reason);
  }

  const withGuests = matches.filter((row) => names[row]);
  const headings = uses.map((use, at) => h("th", { scope: "col" }, columnLetter(at), use && h("b", {}, " ", t(use))));
  const head = h(
    "tr",
    {},
    h("td", {}, includeBox(withGuests, t("allRows"))),
    headings,
    reasons.length > 0 && h("td", {}),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, page.map(tableRow)));
}
