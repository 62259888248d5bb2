// Describes the prizes that players have lost, and may still have in front of them.

import { button, h } from "../../dom.js";
import { lang, translator } from "../../language.js";
import { joinList, playerName } from "../../players.js";
import { debtsOf, settleDebts } from "./debts.js";

const MOST_IN_A_SENTENCE = 2;

const t = translator({
  handBack: ["Please hand back {debts}", "请交回：{debts}"],
  done: ["Done", "已交回"],
  swept: ["Hand these to {name}:", "请把奖品交给{name}："],
  undone: ["Move {undoes} is taken back. {name} hands back:", "第{undoes}步已撤销，{name}请交回："],
  corrected: ["Move {corrects} is corrected:", "第{corrects}步已更正："],
  changeHands: ["Prizes that change hands", "奖品变动"],
  noChange: ["No prize changes hands.", "奖品没有变动。"],
  pool: ["The pool", "奖池"],
  named: ["{tier} ({name})", "{tier}（{name}）"],
  to: ["{prizes} to {name}", "{prizes} 给{name}"],
  toPool: ["{prizes} to the pool", "{prizes} 放回奖池"],
  colon: [": ", "："],
  semicolon: ["; ", "；"],
});

/** Says what this visitor owes. @param {BoBingTable} table */
export function handBackReminder(table) {
  const { seat } = table.me;
  const owed = seat ? debtsOf(table, seat) : [];
  if (!seat || owed.length === 0) return undefined;
  const debts = phrasesByTaker(owed, table).join(t("semicolon"));
  const done = button({ onclick: () => settleDebts(table, seat) }, t("done"));
  return h("span", { class: "inline" }, h("span", {}, t("handBack", { debts })), done);
}

/**
 * Gives a line for each player, where a sweep, its undoing or a correction involves too many for a sentence.
 * @param {GameEvent} move
 * @param {BoBingTable} table
 */
export function describeTransfers({ seat, undoes, corrects, transfers = [] }, table) {
  const lost = transfers.filter(({ from }) => from || corrects);
  if (new Set(lost.map(({ from, to }) => `${from} ${to}`)).size <= MOST_IN_A_SENTENCE) return undefined;
  if (corrects) return [h("p", {}, t("corrected", { corrects })), listByGiver(transfers, table)];
  const name = playerName(table.game, Number(seat ?? lost[0].from));
  if (undoes) return [h("p", {}, t("undone", { undoes, name })), list(phrasesByTaker(lost, table))];
  const lines = groupBy(lost, "from").map(([from, own]) => [giver(from, table), " ", describePrizes(own, table)]);
  return [h("p", {}, t("swept", { name })), list(lines)];
}

/** @param {GameEvent} correction @param {BoBingTable} table */
export function describeCorrection({ transfers = [] }, table) {
  return transfers.length > 0
    ? [h("h3", {}, t("changeHands")), listByGiver(transfers, table)]
    : h("p", {}, t("noChange"));
}

/** @param {Replies["Transfer"][]} transfers @param {BoBingTable} table */
function listByGiver(transfers, table) {
  const phrases = (/** @type {Replies["Transfer"][]} */ own) => phrasesByTaker(own, table).join(t("semicolon"));
  return list(groupBy(transfers, "from").map(([from, own]) => [giver(from, table), t("colon"), phrases(own)]));
}

/** @param {number | null} seat @param {Table} table */
const giver = (seat, { game }) => h("b", {}, seat ? playerName(game, seat) : t("pool"));

/** @param {Child[]} lines */
function list(lines) {
  const items = lines.map((line) => h("li", {}, line));
  return h("ul", { class: "transfers" }, items);
}

/** @param {Replies["Transfer"][]} transfers @param {BoBingTable} table */
function phrasesByTaker(transfers, table) {
  return groupBy(transfers, "to").map(([to, own]) =>
    t(to ? "to" : "toPool", { prizes: describePrizes(own, table), name: to && playerName(table.game, to) }),
  );
}

/** @param {Replies["Transfer"][]} transfers @param {"from" | "to"} side */
function groupBy(transfers, side) {
  const holders = [...new Set(transfers.map((transfer) => transfer[side]))];
  return holders.map((holder) => /** @type {const} */ ([holder, transfers.filter((each) => each[side] === holder)]));
}

/** @param {Replies["Transfer"][]} transfers @param {BoBingTable} table */
function describePrizes(transfers, { game, rulebook }) {
  const counted = transfers.map(({ tier, count }) => {
    const [words, { name }] = [rulebook.tiers.find((each) => each.tier === tier), game.prizes[tier]];
    const gloss = name ?? (lang !== "zh" && words?.name);
    return `${gloss ? t("named", { tier: words?.chinese_name, name: gloss }) : words?.chinese_name} ×${count}`;
  });
  return joinList(counted);
}
