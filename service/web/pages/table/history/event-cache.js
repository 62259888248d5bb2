// Reads the events from before those that the page holds, as they are needed.

import { ApiError, fetchJson } from "../../../api.js";
import { eventsInEffect, isUndoable } from "../../../events.js";

const MOST_IN_A_REQUEST = 1000;
const FIRST_LOOK_BACK = 50;

/** The events' sentences are in one language, so a cache is kept only while it is in use. @param {Table} table */
export function eventCache(table) {
  /** Each event is at index `seq` − 1, and there may be holes. @type {GameEvent[]} */
  let known = [];

  function addRecent() {
    const { game, events } = table;
    const logWasCut = known.length > game.seq || events.some(({ seq, at }) => (known[seq - 1]?.at ?? at) !== at);
    if (logWasCut) known = [];
    for (const event of events) known[event.seq - 1] = event;
  }

  /** @param {number} after @param {number} upTo */
  function cached(after, upTo) {
    addRecent();
    return known.slice(after, upTo).filter(Boolean);
  }

  /** @param {number} after @param {number} upTo */
  async function load(after, upTo) {
    addRecent();
    for (let next = after; next < upTo; next++) {
      if (known[next]) continue;
      let limit = 1;
      while (limit < MOST_IN_A_REQUEST && next + limit < upTo && !known[next + limit]) limit++;
      const events = await fetchEvents(table, "events", next, limit);
      if (events.length === 0) throw new ApiError("stale_seq"); // The log has lost events.
      for (const event of events) if (event.seq <= table.game.seq) known[event.seq - 1] = event;
    }
    return cached(after, upTo);
  }

  return { cached, load };
}

/**
 * The route `moves` gives the moves that are still in effect, as they now count.
 * @type {(table: Table, route: "events" | "moves", after: number, limit: number) => Promise<GameEvent[]>}
 */
export async function fetchEvents({ path, me }, route, after, limit) {
  return (await fetchJson(`${path}/${route}?after=${after}&limit=${limit}`, { token: me.token })).events;
}

/** Finds the move that Undo would take back, as it now counts. @param {Table} table */
export async function latestMove(table) {
  const [cache, { seq }] = [eventCache(table), table.game];
  for (let span = FIRST_LOOK_BACK; ; span *= 4) {
    const events = await cache.load(Math.max(seq - span, 0), seq);
    const move = eventsInEffect(events).filter(isUndoable).pop();
    // The correction of any move may have changed what this one won.
    const mayHaveChanged = move && events.some((each) => each.corrects && each.seq > move.seq);
    if (mayHaveChanged) return (await fetchEvents(table, "moves", move.seq - 1, 1)).pop();
    if (move || span >= seq) return move;
  }
}
