// Bo Bing on the table page.

/** @import { Part, Replies } from "../../types.js" */
/** @import { GameTable, Table } from "../protocol.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { standing } from "../../log.js";
import { dice } from "../../pieces/dice/dice.js";
import { controls, skip } from "./controls.js";
import { panels } from "./panels.js";
import { tierName } from "./tiers.js";

/** @typedef {"turn" | "prizes" | "champions" | "total" | "tiers"} Own */
/** @typedef {Part<Replies["Event"], "name" | "dice" | "pattern_name" | "outcome">} Roll */

const t = translator({
  round: ["Round {round}", "第 {round} 圈"],
  yourTurn: ["Your turn, {name}", "{name}，轮到你了"],
  sweep: ["Six 4s swept the table", "六杯红通吃"],
  prizes_gone: ["Every prize is won", "奖品全部博出"],
  round_limit: ["The last round is played", "已博完最后一圈"],
  noRollYet: ["The bowl is waiting.", "好运就在碗里。"],
  total: ["Total", "合计"],
  stillUnwon: ["Prizes not yet won: {left}. ", "还有 {left} 个奖品没博出。"],
  seatHint: ["For this player alone: it rolls their dice.", "只给这位玩家：打开就能掷自己的骰子。"],
});

/** @type {GameTable<Own>} */
export default {
  caption({ game: { turn, end_reason: end } }) {
    if (end === "sweep" || end === "prizes_gone" || end === "round_limit") return t(end);
    return turn && t("round", turn);
  },

  headline: ({ game: { turn }, me }) => (turn && turn.seat === me.seat ? t("yourTurn", turn) : (turn?.prompt ?? "")),

  scene(table) {
    const roll = latestRoll(table);
    const bowl = dice(roll?.dice ?? [], "bowl");
    bowl.style.setProperty("--turned", `${((roll?.seq ?? 0) * 47) % 360}deg`);
    return [bowl, h("div", { id: "verdict" }, roll ? verdict(roll) : h("p", {}, t("noRollYet")))];
  },

  panels,

  columns: ({ rulebook }) => [
    ...rulebook.tiers.map(tierColumn),
    { heading: t("total"), score: (player) => player.total },
  ],

  currentSeat: ({ game }) => game.turn?.seat,

  controls,

  hostActions: [skip],

  endWarning({ game }) {
    const left = Object.values(game.prizes).reduce((sum, prize) => sum + prize.left, 0);
    return left && game.status === "playing" ? t("stillUnwon", { left }) : undefined;
  },

  seatHint: ({ game }) => (game.source === "table" ? undefined : t("seatHint")),

  undoable: ["roll", "skip"],

  actor: ({ type, name }) => (type === "roll" ? name : undefined),
};

/** @param {Table} table */
function latestRoll({ events }) {
  const rolls = standing(events).filter(({ type }) => type === "roll");
  return /** @type {Roll | undefined} */ (rolls.pop());
}

/** @param {Roll} roll */
function verdict({ name, pattern_name, outcome, message }) {
  const won = ["sweep", "leading", "won"].includes(outcome);
  const pattern = [h("bdi", { class: "one-line" }, name), h("b", { lang: "zh" }, pattern_name)];
  return [h("p", { class: won ? "pattern won" : "pattern" }, pattern), h("p", {}, message)];
}

/** @param {Replies["Tier"]} tier @returns {import("../protocol.js").Column<Own>} */
function tierColumn(tier) {
  return { heading: tierName(tier), score: (player) => player.prizes[tier.tier] };
}
