// What a page reads from a game's events. Only later events say what has become of a move.

/** @import { GameEvent } from "./types.js" */

/**
 * For each move that was undone, dropped or corrected, the latest event that did so.
 * @param {GameEvent[]} events Oldest first.
 */
export function revisions(events) {
  /** @type {Map<number, GameEvent>} */
  const revised = new Map();
  for (const event of events) {
    const { undoes, corrects, dropped = [] } = event;
    for (const seq of [undoes, corrects, ...dropped]) if (seq) revised.set(seq, event);
  }
  return revised;
}

/** @param {number} seq @param {GameEvent | undefined} revision The latest of that move. */
export function fate(seq, revision) {
  if (!revision) return undefined;
  if (revision.corrects === seq) return "corrected";
  return revision.undoes ? "undone" : "dropped";
}

/** @param {number} seq @param {GameEvent | undefined} revision The latest of that move. */
export const stands = (seq, revision) => !revision || revision.corrects === seq;

/** Those that were not taken back. @param {GameEvent[]} events */
export function standing(events) {
  const revised = revisions(events);
  return events.filter(({ seq }) => stands(seq, revised.get(seq)));
}

/** The event that last said what fell in a move: a correction, or the move. @param {GameEvent[]} events @param {number} move */
export function lastWordOn(events, move) {
  return events.filter(({ seq, corrects }) => seq === move || corrects === move).pop();
}

/** @param {GameEvent[]} events @param {GameEvent["type"][]} types */
export function latest(events, ...types) {
  return events.filter(({ type }) => types.includes(type)).pop();
}
