// The prizes that a player has lost, and has yet to hand back.
//
// A view has only the latest events, so this device keeps a running total, and reads any events that it slept through.

import { fetchJson } from "../../api.js";
import { sleep } from "../../dom.js";
import { localStore } from "../../storage.js";

const MOST_IN_A_REQUEST = 1000;
const RETRY_MS = 3000;

/** @typedef {Replies["Transfer"] & { seen: number }} Debt Of its `count`, the player has been shown `seen`. */
/** @typedef {{ seat: number, run: number, seq: number, debts: Debt[] }} Tally It covers the events up to `seq`. */

/** @type {Tally | undefined} */
let tally;
let isLoading = false;

/** Lists what a seat owes, and notes that it has been shown. @param {Table} table @param {number} seat */
export function debtsOf(table, seat) {
  const own = tallyOf(table, seat);
  addEvents(own, table.events);
  // Later events may have cancelled a debt, so none is shown until they have been read.
  if (own.seq < table.game.seq) {
    catchUp(table, own);
    return [];
  }
  if (!document.hidden) for (const debt of own.debts) debt.seen = debt.count;
  localStore.set(`debts:${table.id}`, own);
  return own.debts;
}

/** @param {Table} table @param {number} seat */
export function settleDebts(table, seat) {
  tallyOf(table, seat).debts = [];
  table.redrawBoard();
}

/** @param {Table} table @param {number} seat @returns {Tally} */
function tallyOf({ id, game: { run, seq } }, seat) {
  const kept = tally ?? localStore.get(`debts:${id}`);
  const isOwn = kept?.seat === seat && kept.run === run && kept.seq <= seq;
  tally = isOwn ? kept : { seat, run, seq: 0, debts: [] };
  return /** @type {Tally} */ (tally);
}

/** @param {Table} table @param {Tally} own */
async function catchUp(table, own) {
  if (isLoading) return;
  isLoading = true;
  const limit = Math.min(table.game.seq - own.seq, MOST_IN_A_REQUEST);
  const before = own.seq;
  const page = await fetchJson(`${table.path}/events?after=${before}&limit=${limit}`).catch(() => undefined);
  addEvents(own, page?.events ?? []);
  if (own.seq === before) await sleep(RETRY_MS);
  isLoading = false;
  table.redrawBoard();
}

/** A debt ends when the prize comes back, or when the player has seen it and then rolls. @param {Tally} own @param {GameEvent[]} events */
function addEvents(own, events) {
  for (const { seq, type, seat, timed_out, transfers = [] } of events) {
    if (seq !== own.seq + 1) continue;
    if (type === "roll" && seat === own.seat && !timed_out)
      own.debts = own.debts.map((debt) => ({ ...debt, count: debt.count - debt.seen, seen: 0 }));
    for (const { tier, count, from, to } of transfers) {
      if (from !== own.seat && to !== own.seat) continue;
      const [other, change] = from === own.seat ? [to, count] : [from, -count];
      const debt = own.debts.find((each) => each.tier === tier && each.to === other);
      if (!debt) own.debts.push({ tier, count: change, from: own.seat, to: other, seen: 0 });
      else Object.assign(debt, { count: debt.count + change, seen: Math.min(debt.seen, debt.count + change) });
    }
    own.debts = own.debts.filter(({ count }) => count > 0);
    own.seq = seq;
  }
}
