// Lists the cells that were not used, with the server's reason for each.

/** @import { GuestList } from "./list.js" */

import { h } from "../dom.js";
import { checkbox } from "../form/controls.js";
import { columnLetter } from "./grid.js";
import { t } from "./words.js";

const MAX_ROWS_SHOWN = 5;
const MAY_BE_GUESTS = ["title", "total", "not_coming"];

/** @param {GuestList} list @param {Roster} roster */
export function setAside(list, roster) {
  const { everyone, ...others } = list.draft.overrides;
  // A row of headings settles that the rows above it are titles.
  const reasons = MAY_BE_GUESTS.filter((reason) => reason !== "title" || roster.heading === null);
  const toggle = (/** @type {boolean} */ on) => list.setOverrides(on ? { ...others, everyone: "true" } : others);
  const items = roster.set_aside.map((each) => item(roster, each));
  return [
    items.length > 0 && h("div", { id: "set-aside", class: "hint" }, t("setAside"), h("ul", {}, items)),
    (everyone || roster.set_aside.some(({ reason }) => reasons.includes(reason))) &&
      checkbox({ id: "everyone", checked: Boolean(everyone) }, toggle, t("everyone")),
  ];
}

/** @param {Roster} roster @param {Replies["RosterSetAside"]} entry */
function item(roster, { detail, rows, column }) {
  const shown = rows?.slice(0, MAX_ROWS_SHOWN) ?? [];
  const numbers = shown.map((row) => row + 1).join(", ") + (rows?.[MAX_ROWS_SHOWN] === undefined ? "" : ", …");
  const place = [
    column !== null && t("column", { column: columnLetter(column) }),
    rows && t("rows", { rows: numbers }),
  ];
  const cells = roster.rows[rows?.[0] ?? roster.heading ?? roster.guests[0]?.row ?? 0];
  const sample = (column === null ? cells.join(" ") : cells[column]).trim().slice(0, 30);
  return h("li", {}, place.filter(Boolean).join(" · "), sample && [" · ", h("bdi", {}, sample)], " — ", detail);
}
