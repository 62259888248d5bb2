// Who is looking at the table.

/** @import { Table } from "../../games/protocol.js" */
/** @import { View } from "../../types.js" */

import { $ } from "../../dom.js";
import { hostedGames, tab } from "../../storage.js";

/** @typedef {{ token?: string, seat?: number }} Link */

/** From the fragment, which a browser never sends. @param {string} id @returns {Link} */
export function readLink(id) {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("seat")) return { seat: Number(given.get("seat")), token: given.get("token") ?? undefined };
  // The host's address bar is often on the wall, so its token moves to this tab's storage.
  if (given.has("host") && tab.set(id, given.get("host"))) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return { token: given.get("host") ?? tab.get(id) ?? undefined };
}

/** @param {View} view @param {Link} link @returns {Table["me"]} */
export function visitor({ you, game }, { token, seat }) {
  if (you.role !== "viewer") return { host: you.role === "host", seat: you.seat ?? undefined, token };
  // The seats of an open game have no tokens, so the link's word is taken.
  const trusted = !game.protected && !token && game.players.some((player) => player.seat === seat);
  return { host: false, seat: trusted ? seat : undefined };
}

/**
 * Whether the link claims more than it gives: it was replaced, mistyped or cut short.
 * @param {Link} link
 * @param {Table["me"]} me
 */
export const isRefused = ({ token, seat }, me) => (token ?? seat) !== undefined && !me.host && !me.seat;

/** To a viewer whose browser hosts this table. @param {Table} table @param {Link} link */
export function offerHosting({ id, me }, link) {
  const token = hostedGames().find((/** @type {{ id: string }} */ each) => each.id === id)?.token;
  const offered = token && token !== link.token && !me.host && !me.seat;
  Object.assign($("take-over"), { hidden: !offered, href: offered ? `#host=${token}` : "" });
}
