// Reads a game's events. Only later events say what has become of a move.

/** Maps each move that was undone, dropped or corrected to the latest event that did so. @param {GameEvent[]} events */
export function revisions(events) {
  /** @type {Map<number, GameEvent>} */
  const revised = new Map();
  for (const event of events) {
    const { undoes, corrects, dropped = [] } = event;
    for (const seq of [undoes, corrects, ...dropped]) if (seq) revised.set(seq, event);
  }
  return revised;
}

/** @param {number} seq @param {GameEvent | undefined} revision This is the move's latest. */
export const isInEffect = (seq, revision) => !revision || revision.corrects === seq;

/** Leaves out the moves that were undone or dropped. @param {GameEvent[]} events */
export function eventsInEffect(events) {
  const revised = revisions(events);
  return events.filter(({ seq }) => isInEffect(seq, revised.get(seq)));
}

/** Finds a move's latest correction, or else the move. @param {GameEvent[]} events @param {number} move */
export function latestVersionOf(events, move) {
  return events.filter(({ seq, corrects }) => seq === move || corrects === move).pop();
}

/** @param {GameEvent[]} events @param {GameEvent["type"][]} types */
export function latestOfType(events, ...types) {
  return events.filter(({ type }) => types.includes(type)).pop();
}

// Seating and settings go on beside the play, and leave the next move what it was.
const NOT_MOVES = ["join", "player", "order", "claim", "start", "timer", "last_round", "prizes", "places"];

/** Lists the events after `seq`, without the seating and settings. @param {GameEvent[]} events @param {number} seq */
export const movesSince = (events, seq) => events.filter((event) => event.seq > seq && !NOT_MOVES.includes(event.type));

/** @param {GameEvent} event */
export const isUndoable = ({ type }) => ![...NOT_MOVES, "undo", "correct", "end", "reopen"].includes(type);
