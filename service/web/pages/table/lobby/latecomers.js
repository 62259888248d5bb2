// A guest who joins after the start is away until the host brings them in. Both are told so.

import { $, button, h, render } from "../../../dom.js";
import { playerName } from "../../../players.js";
import { sessionStore } from "../../../storage.js";
import { t } from "../words.js";

/** The seats that have been seen at the table, or that the host has left waiting. @type {Set<number> | undefined} */
let handled;

/** @param {TablePage} table */
export function drawLatecomers(table) {
  const { game, me, busy } = table;
  const seats = game.lobby ? waitingSeats(table).filter((seat) => me.host || seat === me.seat) : [];
  $("latecomers").hidden = seats.length === 0;
  if (seats.length === 0) return render($("latecomers"), h("p", { id: "who-waits", role: "status" }));
  const who = { name: playerName(game, seats[0]), more: seats.length - 1 };
  const bringIn = () => table.move(`players/${seats[0]}`, { away: false }, { method: "PATCH" });
  const dismiss = () => {
    markHandled(table, [seats[0]]);
    table.redraw();
  };
  render(
    $("latecomers"),
    h("p", { id: "who-waits", role: "status" }, me.host ? t(who.more ? "othersWait" : "oneWaits", who) : t("youWait")),
    me.host && button({ id: "bring-in", class: "primary", enabled: !busy, onclick: bringIn }, t("bringIn")),
    me.host && button({ onclick: dismiss }, t("notNow")),
  );
}

/** Returns all the seats that are now handled. @param {Table} table @param {number[]} seats */
function markHandled({ id }, seats) {
  handled = new Set([...(handled ?? sessionStore.get(`settled:${id}`) ?? []), ...seats]);
  sessionStore.set(`settled:${id}`, [...handled]);
  return handled;
}

/** @param {TablePage} table */
function waitingSeats(table) {
  const { game, events } = table;
  const present = game.players.filter(({ away }) => !away).map(({ seat }) => seat);
  const known = markHandled(table, [...present, ...(table.ui.seatLimits?.(table).sittingOut ?? [])]);
  const seats = game.players.filter(({ seat, claimed }) => claimed && !known.has(seat)).map(({ seat }) => seat);
  if (game.status !== "playing" || seats.length === 0) return [];
  const { playedSeats = [] } = table.ui.board(table);
  const sentAway = events.filter(({ type, away, former_away }) => type === "player" && away && !former_away);
  return seats.filter((seat) => !playedSeats.includes(seat) && !sentAway.some((event) => event.seat === seat));
}
