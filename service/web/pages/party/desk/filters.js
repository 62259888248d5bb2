import { button, h } from "../../../dom.js";

/**
 * Builds the row of buttons that count a list's entries, and choose which it shows.
 * @param {{ name: string, count: number, pressed: boolean, onclick: () => void, kind?: string }[]} filters
 */
export function filterButtons(filters) {
  const buttons = filters.map(({ name, count, pressed, onclick, kind }) =>
    button({ class: count > 0 && kind, "aria-pressed": String(pressed), onclick }, h("b", {}, count), " ", name),
  );
  return h("div", { class: "filters" }, buttons);
}
