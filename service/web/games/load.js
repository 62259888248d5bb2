import { serviceRoot } from "../api.js";
import { showIncomplete } from "../banner.js";
import { loadStyles } from "../dom.js";

/**
 * Returns a game's part of a page once its styles have loaded. They are kept apart, since each game lays the table out anew.
 * @template Ui
 * @param {GamePart<Ui>} part
 */
export async function loadGame({ ui, styles }) {
  await loadStyles(new URL(`web/${styles}`, serviceRoot)).catch(showIncomplete);
  return ui;
}
