// Looks things up in the view of a table with chips.

import { h } from "../../dom.js";
import { playerName } from "../../players.js";

/** @typedef {Replies["SeatInHand"] & { state: "blind" | "seen" | "folded" | "lost" }} Holding */

/** @param {SanZhangTable} table */
export const currentHand = ({ game: { hand } }) => (hand && !hand.over ? hand : undefined);

/** Finds a seat's part in the current or latest hand. @param {SanZhangTable} table @param {number} [seat] */
export const holdingOf = ({ game }, seat) =>
  /** @type {Holding | undefined} */ (game.hand?.seats.find((each) => each.seat === seat));

/** @param {{ state: string }} [holding] */
export const isLive = (holding) => holding?.state === "blind" || holding?.state === "seen";

/** @param {SanZhangTable} table @param {number} [seat] */
export const isInHand = (table, seat) => Boolean(currentHand(table)) && isLive(holdingOf(table, seat));

/** @param {SanZhangTable} table @param {number} [seat] */
export const recordOf = ({ results }, seat) =>
  results.players.find((each) => each.seat === seat) ?? { chips: 0, net: 0 };

/** Says why the next deal would leave a seat out, if it would. @param {SanZhangTable} table @param {number} [seat] */
export function whyLeftOut({ game }, seat) {
  if (seat && game.next_deal?.seats.includes(seat)) return undefined;
  return game.players.find((each) => each.seat === seat)?.away ? "away" : "broke";
}

/** A guest whom the deal would leave out is told why, and gets no button. @param {SanZhangTable} table */
export const offersDeal = (table) =>
  Boolean(table.game.next_deal?.possible) && (table.me.host || !whyLeftOut(table, table.me.seat));

/** @param {SanZhangTable} table @param {string} action */
export const offerOf = ({ game }, action) => game.hand?.actions.find((each) => each.action === action);

/** Gives what this visitor pays at a stake. @param {SanZhangTable} table @param {number} stake */
export const priceAt = ({ game }, stake) => stake * game.stake_factor;

/** A long name is cut short, but never the seat that tells it from its namesake. @param {Table} table @param {number} seat @param {Child} [mark] */
export function nameTag({ game }, seat, mark) {
  const [name, title] = [game.players.find((each) => each.seat === seat)?.name, playerName(game, seat)];
  const number = title !== name && h("span", {}, ` #${seat}`);
  return h("span", { class: "name-tag", title }, h("bdi", { class: "one-line" }, name), number, mark);
}

/** @param {number} net */
export const signed = (net) => (net > 0 ? `+${net}` : String(net).replace("-", "−"));
