// Tells the host of the moves that are waiting, and lets them decide on those that no longer fit.

import { askToConfirm, askToConfirmGuarded } from "../../../dialogs/dialog.js";
import { button, h } from "../../../dom.js";
import { joinList, playerName } from "../../../players.js";
import { pauseTaps, singleTap } from "../../../taps.js";
import { t } from "./words.js";

const MOST_IN_A_QUESTION = 5;

/** Names what the host was last asked to decide. */
let asked = "";

/** @param {Table} table @param {WaitingMove} move */
const describe = ({ game }, { seat, label }) => (seat ? t("move", { name: playerName(game, seat), label }) : label);

/** With no network, this takes the place of the latest result, which is out of date. @param {Table} table */
export function waitingNote(table) {
  const { outbox, offline, me } = table;
  if (!offline || !me.host || outbox.hold()) return undefined;
  const moves = outbox.waiting();
  const last = moves[moves.length - 1] ?? outbox.withdrawn().pop();
  if (!last) return undefined;
  const lines = [
    h("b", {}, t(last.withdrawn ? "withdrawing" : "waiting", { count: moves.length, move: describe(table, last) })),
    h("p", { class: !outbox.isDurable() && "warning" }, t(outbox.isDurable() ? "kept" : "notKept")),
  ];
  return h("div", { id: "waiting", class: "frame", role: "status" }, lines);
}

/** While a move is held, this takes the place of the game's controls. @param {Table} table @returns {Controls | undefined} */
export function heldControls(table) {
  const { game, outbox } = table;
  const hold = outbox.hold();
  const question = hold ? `${hold.move.id} ${game.seq}` : "";
  if (question && question !== asked) pauseTaps();
  asked = question;
  if (!hold) return undefined;
  const { move, reason, detail } = hold;
  const moves = move.withdrawn ? [] : outbox.waiting();
  const name = ["movedOn", "otherPlayer"].includes(reason) && game.turn && playerName(game, game.turn.seat);
  const rows = moves.map((each) => h("li", { key: each.id }, describe(table, each)));
  const parts = [
    rows.length > 0 && h("h3", {}, t("heading", { count: rows.length })),
    h("p", { role: "alert" }, t(reason, { detail, move: describe(table, move) }), name && t("onTurn", { name })),
    rows.length > 0 && h("ol", { tabindex: 0, "aria-label": t("heading", { count: rows.length }) }, rows),
    h("div", { class: "buttons" }, choices(table, hold, moves)),
  ];
  return { panel: h("div", { id: "held", class: "panel" }, parts), buttons: undefined, layout: "holding" };
}

/** @param {Table} table @param {Hold} hold @param {WaitingMove[]} moves */
function choices(table, { move, reason }, moves) {
  const { game, outbox } = table;
  /** @param {string} label @param {() => unknown} action */
  const choice = (label, action) =>
    button({ key: label, onclick: (/** @type {Event} */ tap) => singleTap(tap) && action() }, label);
  if (reason === "recorded") return choice(t("close"), () => outbox.dismiss(move));

  async function discardAll() {
    const named = moves.slice(0, MOST_IN_A_QUESTION).map((each) => describe(table, each));
    const question = t("discardSure", { moves: joinList(named) + (moves.length > named.length ? "…" : "") });
    if (await askToConfirmGuarded(question, t("discardAll"))) outbox.takeBack(moves);
  }

  const seat = game.turn?.seat;
  const name = seat && playerName(game, seat);
  const isPlayable = reason === "movedOn" || reason === "otherPlayer";
  const isOthersTurn = isPlayable && seat && seat !== move.seat;
  const isDue = reason === "movedOn" && seat === move.seat;
  const skip = () => outbox.insertBefore(move, { route: "skip", body: {}, seat, label: t("skipped") });
  return [
    isDue && choice(t("record"), () => outbox.release(move)),
    isPlayable && !isDue && seat && choice(t("recordFor", { name }), () => outbox.release(move, seat)),
    isOthersTurn && choice(t("skip", { name }), skip),
    (isPlayable || reason === "refused") && choice(t("discard"), () => outbox.takeBack([move])),
    choice(t("discardAll"), discardAll),
  ];
}

/** @param {Table} table @param {WaitingMove} move @param {string} yes */
export async function askToTakeBack(table, move, yes) {
  if (await askToConfirm(t("takeBack", { move: describe(table, move) }), yes)) table.outbox.takeBack([move]);
}

/** @param {Table} table */
const unsentCount = ({ outbox }) => outbox.waiting().length + outbox.withdrawn().length;

/** @param {Table} table */
export const warningBeforeEnd = (table) => (unsentCount(table) ? t("beforeEnd", { count: unsentCount(table) }) : "");

/** Safari on a phone has no `beforeunload`, so the page's own links ask too. @param {Table} table */
export function warnOnLeaving(table) {
  let hasAgreed = false;
  const mustAsk = () => table.me.host && unsentCount(table) > 0 && !hasAgreed;
  addEventListener("beforeunload", (event) => mustAsk() && event.preventDefault());
  addEventListener("pageshow", () => {
    hasAgreed = false;
  });
  addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]:not([target], [download])");
    if (!(link instanceof HTMLAnchorElement) || !mustAsk()) return;
    event.preventDefault();
    hasAgreed = await askToConfirm(t("leaveSure", { count: unsentCount(table) }), t("leave"));
    if (hasAgreed) location.assign(link.href);
  });
}
