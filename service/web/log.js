// What the page reads from a game's recent events.

export function standing(events) {
  const undone = new Set(events.map((event) => event.undoes));
  return events.filter(({ seq }) => !undone.has(seq));
}

/** A roll's message does not say whose it is. */
export function sentence({ type, name, message }) {
  return type === "roll" ? [name, message] : [message];
}
