// Lists every table, or those with one status. The rows keep their height and their order, so none moves under a thumb.

import { hint } from "../../../../dialogs/dialog.js";
import { button, h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { normalizeName } from "../../../../players.js";
import { tableName } from "../../words.js";
import { filterButtons } from "../filters.js";
import { latecomerButtons } from "../guests/latecomers.js";
import { desk } from "../state.js";
import { openTableDialog } from "./dialog.js";
import { headcount, isOverfull, t as statusName, statusOf, summary } from "./status.js";

const FILTERS = /** @type {const} */ (["all", "playing", "quiet", "notBegun", "finished", "final"]);
const MAX_WITHOUT_SEARCH = 12;

const t = translator({
  find: ["Find a table", "查找桌号"],
  none: ["No such table just now.", "目前没有这样的桌。"],
});

const view = { filter: "all", search: "" };
/** Until the view changes, a table that no longer matches stays, and a new match goes last. @type {Set<string>} */
const shownGames = new Set();

/** @param {string} filter */
const matching = (filter) => desk.party.tables.filter((table) => filter === "all" || statusOf(table) === filter);

/** @param {Partial<typeof view>} change */
function changeView(change) {
  Object.assign(view, change);
  shownGames.clear();
  desk.redraw();
}

export function tablesSection() {
  const search = normalizeName(view.search.trim());
  for (const { table, game } of matching(view.filter)) {
    if (normalizeName(tableName(table)).includes(search)) shownGames.add(game);
  }
  const byGame = new Map(desk.party.tables.map((table) => [table.game, table]));
  const tables = [...shownGames].flatMap((game) => byGame.get(game) ?? []);
  const oninput = (/** @type {ControlEvent} */ { target }) => changeView({ search: target.value });
  const searchBox = {
    type: "search",
    autocomplete: "off",
    placeholder: t("find"),
    "aria-label": t("find"),
    value: view.search,
    oninput,
  };
  return [
    latecomerButtons(),
    filterButtons(FILTERS.map(filterChoice)),
    (byGame.size > MAX_WITHOUT_SEARCH || view.search !== "") && h("input", searchBox),
    h("ul", { id: "table-list" }, tables.map(row)),
    tables.length === 0 && hint(t("none")),
  ];
}

/** @param {(typeof FILTERS)[number]} filter */
function filterChoice(filter) {
  const onclick = () => changeView({ filter });
  return {
    name: statusName(filter),
    count: matching(filter).length,
    kind: filter,
    pressed: filter === view.filter,
    onclick,
  };
}

/** @param {PartyTable} table */
function row(table) {
  const label = h("bdi", { class: "label one-line" }, tableName(table.table));
  const overfull = isOverfull(table) && [" ", h("small", { class: "danger" }, headcount(table))];
  const content = [h("span", { class: "inline" }, label, overfull), " ", summary(table)];
  return h("li", { key: table.game }, button({ class: "summary", onclick: () => openTableDialog(table) }, content));
}
