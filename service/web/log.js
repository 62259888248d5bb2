// What a page reads from a game's recent events.

/** @import { GameEvent } from "./types.js" */

/** Those that were not taken back. @param {GameEvent[]} events */
export function standing(events) {
  const undone = new Set(events.map((event) => event.undoes));
  return events.filter(({ seq }) => !undone.has(seq));
}

/** @param {GameEvent[]} events @param {GameEvent["type"][]} types */
export function latest(events, ...types) {
  return events.filter(({ type }) => types.includes(type)).pop();
}
