// What the host sets while the game goes on: the last round, and the prizes.

/** @import { Prizes } from "./prizes.js" */
/** @typedef {Record<string, Replies["PrizeTerms"]>} Terms */

import { openForm } from "../../dialogs/form.js";
import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { confirmedMove } from "../confirm-move.js";
import { prizeFields, prizesFault } from "./prizes.js";

const t = translator({
  call: ["Call the last round", "宣布最后一圈"],
  callSure: [
    "Make round {round} the last? The game ends when it has been played out.",
    "把第 {round} 圈定为最后一圈？这一圈博完，游戏就结束。",
  ],
  lift: ["Lift the last round", "取消最后一圈"],
  liftSure: ["Lift the call of the last round, and play on?", "取消最后一圈，继续游戏？"],
  prizes: ["Change the prizes", "修改奖品"],
  counts: ["The counts can change only while no roll stands.", "数量只能在还没有有效的掷骰记录时修改。"],
});

/** @param {BoBingTable} table */
export function menuActions(table) {
  const { turn, last_round, party } = table.game;
  const lastRound = { route: "last-round", inMenu: true };
  const callSure = () => t("callSure", { round: table.game.turn?.round });
  const call = confirmedMove(table, { ...lastRound, label: t("call") }, callSure);
  const lift = confirmedMove(table, { ...lastRound, label: t("lift"), body: { cancel: true } }, () => t("liftSure"));
  // A party sets the prizes for all of its tables.
  const prizes = !party && { label: t("prizes"), inMenu: true, run: () => openPrizeForm(table) };
  return [turn && !turn.last_round && call, turn && Boolean(last_round) && lift, prizes];
}

/** @param {BoBingTable} table */
function openPrizeForm({ game, results, rulebook, move }) {
  const rolled = results.players.some(({ rolls }) => rolls > 0);
  const terms = Object.entries(game.prizes).map(([tier, prize]) => [tier, { ...prize, count: prize.total }]);
  const { changes, ...form } = prizeForm(rulebook.tiers, Object.fromEntries(terms), rolled);
  const save = async () => Object.keys(changes()).length === 0 || move("prizes", changes(), { method: "PATCH" });
  openForm(t("prizes"), form, save);
}

/** @param {Replies["Tier"][]} tiers @param {Terms} terms @param {boolean} [rolled] */
export function prizeForm(tiers, terms, rolled) {
  const [before, prizes] = [asTyped(terms), asTyped(terms)];
  return {
    fields: [rolled && h("p", { class: "hint" }, t("counts")), prizeFields(tiers, prizes)],
    fault: () => prizesFault(prizes),
    changes: () => changes(before, prizes),
  };
}

/** @param {Terms} terms @returns {Prizes} */
function asTyped(terms) {
  const tiers = Object.entries(terms).map(([tier, { count, name, value }]) => [
    tier,
    { count: String(count), name: name ?? "", value: String(value ?? "") },
  ]);
  return Object.fromEntries(tiers);
}

/** Gives only what was edited, so that a change from another device stays. @param {Prizes} before @param {Prizes} after */
function changes(before, after) {
  const tiers = Object.keys(after).flatMap((tier) => {
    const edited = Object.entries(after[tier]).filter(([field, typed]) => typed !== Object(before[tier])[field]);
    return edited.length > 0 ? [[tier, Object.fromEntries(edited)]] : [];
  });
  return Object.fromEntries(tiers);
}
