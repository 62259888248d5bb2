// A correction changes what later moves win, but the log keeps their first sentences. This reads the present ones.

import { sleep } from "../../../dom.js";
import { lang } from "../../../language.js";
import { fetchEvents } from "./event-cache.js";

const RETRY_MS = 3000;

/** The moves that have been read since one correction, in one language. A move that no longer stands is null. */
let cache = { key: "", moves: /** @type {Map<number, GameEvent | null>} */ (new Map()), isLoading: false };

/**
 * Gives these moves as they now count. Any that it lacks are read, and the page is then drawn again.
 * @param {Table} table
 * @param {number[]} seqs The lowest comes first.
 * @param {GameEvent} correction This is the game's latest.
 */
export function currentMoves(table, seqs, correction) {
  const key = String([table.game.run, correction.seq, correction.at, lang]);
  if (cache.key !== key) cache = { key, moves: new Map(), isLoading: false };
  const missing = seqs.filter((seq) => !cache.moves.has(seq));
  if (missing.length > 0 && !cache.isLoading) load(table, missing, cache);
  return cache.moves;
}

/** @param {Table} table @param {number[]} seqs @param {typeof cache} into */
async function load(table, seqs, into) {
  const [first, last] = [seqs[0], seqs[seqs.length - 1]];
  into.isLoading = true;
  try {
    const moves = await fetchEvents(table, "moves", first - 1, last - first + 1);
    for (const seq of seqs) into.moves.set(seq, moves.find((move) => move.seq === seq) ?? null);
  } catch {
    await sleep(RETRY_MS);
  }
  into.isLoading = false;
  table.redraw();
}
