// What a page reads from a game's recent events.

/** Those that were not taken back. @param {import("./types.js").GameEvent[]} events */
export function standing(events) {
  const undone = new Set(events.map((event) => event.undoes));
  return events.filter(({ seq }) => !undone.has(seq));
}
