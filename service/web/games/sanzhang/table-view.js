// The table as anybody sees it: the seats around the pot, and what has just happened.

import { h } from "../../dom.js";
import { latestOfType } from "../../events.js";
import { cards } from "../../pieces/cards/cards.js";
import { resultName } from "../../pieces/panels.js";
import { currentHand, holdingOf, isLive, nameTag, recordOf, signed, whyLeftOut } from "./selectors.js";
import { t } from "./words.js";

const MOST_SEATS_UNCROWDED = 6;
const MOST_SEATS_IN_TWO_ROWS = 10;

/** @param {SanZhangTable} table */
export function tableView(table) {
  const { players, status, hand } = table.game;
  const finished = status === "finished";
  const seats = players.map((player) => seatView(table, player));
  const isShowdown = hand?.over && players.some(({ seat }) => holdingOf(table, seat)?.cards);
  const half = Math.ceil(seats.length / 2);
  const density = [seats.length > MOST_SEATS_UNCROWDED && "crowded", seats.length > MOST_SEATS_IN_TWO_ROWS && "packed"];
  const legend = [unclaimedMark({ "aria-hidden": "true" }), " ", t("unclaimed")];
  return h(
    "div",
    {
      id: "table-view",
      class: ["frame", ...density, isShowdown && "showdown"],
    },
    h("ul", {}, seats.slice(0, half)),
    finished ? h("p", { class: "nets" }, t("nets")) : pot(table),
    h("ul", {}, seats.slice(half)),
    !finished && players.some(({ claimed }) => !claimed) && h("p", { class: "legend" }, legend),
  );
}

/** A look does not push the last bet aside, and how a hand was won stays until the next deal. @param {SanZhangTable} table */
export function lastAction({ game, events }) {
  const played = events.filter(({ type, win }) => type === "deal" || type === "act" || win);
  const latest = new Set([played.filter(({ action }) => action !== "look").pop(), played.pop()]);
  const calledOff = game.hand?.over && !game.hand.win;
  const sentences = (calledOff ? [latestOfType(events, "end")] : [...latest]).flatMap((event) => event?.message ?? []);
  const text = sentences.join(" · ");
  return h("p", { id: "last-action", key: text, class: ["frame", game.hand?.win && "ending"] }, text);
}

/** @param {SanZhangTable} table */
function pot(table) {
  const { hand, betting } = table.game;
  const won = hand?.win && (resultName(table.rulebook, hand.win.category) ?? t("byFolds"));
  const note = currentHand(table) ? t("stake", { stake: hand?.stake }) : (won ?? t("ante", betting));
  const amount = h("b", { id: "pot" }, hand?.win?.pot ?? hand?.pot ?? 0);
  const bonus = hand?.win?.bonus ? h("small", {}, t("bonus", hand.win)) : undefined;
  return h("p", { class: "pot" }, h("span", {}, t("pot")), amount, h("span", {}, note), bonus);
}

/** @param {SanZhangTable} table @param {Replies["Player"]} player */
function seatView(table, { seat, claimed }) {
  const { hand, turn, status } = table.game;
  const [holding, { chips, net }] = [holdingOf(table, seat), recordOf(table, seat)];
  const [finished, won] = [status === "finished", hand?.winners.includes(seat)];
  const out = !finished && (hand ? !isLive(holding) : whyLeftOut(table, seat));
  const classes = ["seat", won && "won", out && "out", seat === table.me.seat && "mine"];
  const faceDown = cards(isLive(holding) && !finished ? null : [], "down");
  return h(
    "li",
    { class: classes, "aria-current": (won || turn?.seat === seat) && "true", "data-seat": seat },
    nameTag(table, seat, !claimed && !finished && unclaimedMark({ role: "img", "aria-label": t("unclaimed") })),
    // Until the hand is over, one's own cards are shown only beside the buttons.
    hand?.over && holding?.cards ? cards(holding.cards) : faceDown,
    h("span", { class: "stack" }, finished ? signed(net) : chips),
    h("span", { class: ["state", currentHand(table) && holding?.state] }, describeSeat(table, seat)),
    hand?.dealer === seat && h("span", { class: "dealer", role: "img", "aria-label": t("dealer") }, t("dealerMark")),
  );
}

/** @param {SanZhangTable} table @param {number} seat */
function describeSeat(table, seat) {
  const [{ hand, status }, holding] = [table.game, holdingOf(table, seat)];
  if (currentHand(table) && holding) return [t(holding.state), isLive(holding) && ` · ${holding.paid}`];
  const leftOut = status === "playing" && whyLeftOut(table, seat);
  if (!hand || !holding) return leftOut ? t(leftOut) : hand && status === "playing" && t("waits");
  const beaten = isLive(holding) ? hand.win && "lost" : holding.state;
  const outcome = hand.winners.includes(seat) ? "winner" : leftOut || beaten;
  const category = resultName(table.rulebook, holding.category);
  const words =
    outcome && h("span", { class: category && outcome === "lost" && "implied" }, t(outcome), category && " · ");
  return [words, category && h("span", {}, category)];
}

/** @param {object} attributes */
const unclaimedMark = (attributes) => h("span", { class: "unclaimed", ...attributes }, "◉");
