// Seating and settings go on beside the play, and leave the next move what it was.

/** @import { GameEvent } from "../types.js" */

const BESIDE_PLAY = ["join", "player", "order", "claim", "start", "last_round", "prizes"];

/** The events after `seq` that are more than those. @param {GameEvent[]} events @param {number} seq */
export const playedSince = (events, seq) =>
  events.filter((event) => event.seq > seq && !BESIDE_PLAY.includes(event.type));
