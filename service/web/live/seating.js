// Seating, claiming and naming go on beside the play, and leave the next move what it was.

/** @import { GameEvent } from "../types.js" */

const SEATING = ["join", "player", "claim", "order", "prizes"];

/** The events after `seq` that are more than seating. @param {GameEvent[]} events @param {number} seq */
export const playedSince = (events, seq) => events.filter((event) => event.seq > seq && !SEATING.includes(event.type));
