import { serviceRoot } from "../api.js";
import { showIncomplete } from "../banner.js";
import { loadStyles } from "../dom.js";

/** @param {GamePart<unknown>} part */
const stylesOf = ({ styles }) => new URL(`web/${styles}`, serviceRoot);

/** Brings a game's styles into the cache. If that fails, `loadGame` asks again. @param {GamePart<unknown>} part */
export const prefetchGame = (part) =>
  fetch(stylesOf(part))
    .then((response) => response.blob())
    .catch(() => {});

/**
 * Returns a game's part of a page once its styles have loaded. They are kept apart, since each game lays the table out anew.
 * @template Ui
 * @param {GamePart<Ui>} part
 */
export async function loadGame(part) {
  await loadStyles(stylesOf(part)).catch(showIncomplete);
  return part.ui;
}
