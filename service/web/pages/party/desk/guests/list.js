// A list of the register's guests, with filters and a search. It draws only its first rows, so that 5,000 stay quick.

import { hint } from "../../../../dialogs/dialog.js";
import { button, h } from "../../../../dom.js";
import { normalizeName } from "../../../../players.js";
import { Query, TYPING_PAUSE_MS } from "../../../../query.js";
import { filterButtons } from "../filters.js";
import { desk } from "../state.js";
import { register } from "./register.js";
import { fetchGuests } from "./search.js";
import { t } from "./words.js";

const PAGE_SIZE = 50;

/**
 * Returns the function that draws the list. A search looks at every guest, whatever the filter.
 * @param {{ name: () => string, test: (guest: Guest) => unknown, kind?: string }[]} filters
 * @param {(guest: Guest) => Child} row
 */
export function guestList(filters, row) {
  const view = { filter: filters[0], search: "", limit: PAGE_SIZE };
  /** Until the view changes, a guest who no longer matches stays, and a new match goes last. @type {Set<string>} */
  const shownRefs = new Set();
  /** Only the server knows which spellings and scripts are one name. @type {Query<Guest[]>} */
  const query = new Query(() => desk.redraw());

  /** @param {Partial<typeof view>} change */
  function changeView(change) {
    Object.assign(view, { search: "", limit: PAGE_SIZE }, change);
    shownRefs.clear();
    query.clear();
    if (view.search.trim()) query.run((signal) => fetchGuests(view.search.trim(), signal), TYPING_PAUSE_MS);
    desk.redraw();
  }

  /** @param {Guest[]} guests */
  function matching(guests) {
    const typed = normalizeName(view.search.trim());
    if (!typed) return guests.filter(view.filter.test);
    const includes = (/** @type {Guest} */ { name, group }) => normalizeName(`${name}\n${group ?? ""}`).includes(typed);
    return [...guests.filter(includes), ...(query.reply ?? [])];
  }

  return () => {
    const { guests: byRef, error } = register;
    if (error || !byRef) return hint(error ?? t("reading"));
    const all = [...byRef.values()];
    for (const { ref } of matching(all)) shownRefs.add(ref);
    const guests = [...shownRefs].flatMap((ref) => byRef.get(ref) ?? []);
    const rows = guests.slice(0, view.limit).map((guest) => h("li", { key: guest.ref }, row(guest)));
    const choices = filters.map((filter) => ({
      name: filter.name(),
      kind: filter.kind,
      count: all.filter(filter.test).length,
      pressed: filter === view.filter && !view.search,
      onclick: () => changeView({ filter }),
    }));
    const searchBox = { type: "search", maxlength: 64, autocomplete: "off", value: view.search };
    const oninput = (/** @type {ControlEvent} */ { target }) => changeView({ search: target.value });
    // The next guest's name replaces the last one's.
    const onfocus = (/** @type {ControlEvent} */ { target }) => target.select();
    const showMore = () => Object.assign(view, { limit: view.limit + PAGE_SIZE }) && desk.redraw();
    const hidden = guests.length - rows.length;
    return [
      filterButtons(choices),
      h("input", { ...searchBox, placeholder: t("search"), "aria-label": t("search"), oninput, onfocus }),
      h("ul", { class: "guest-list" }, rows),
      rows.length === 0 && hint(t(query.pending || query.error ? "reading" : view.search ? "none" : "nobody")),
      hidden > 0 && button({ onclick: showMore }, t("showMore", { hidden })),
    ];
  };
}
