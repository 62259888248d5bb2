// Bo Bing on the table page.

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { playerName } from "../../players.js";
import { rollCorrections } from "./corrections.js";
import { menuActions } from "./hosting.js";
import { lastRoll } from "./last-roll.js";
import { champions, championsPanel, ownValue, prizesPanel, tiersInPlay } from "./panels.js";
import { formatPrice } from "./price.js";
import { tierName } from "./tiers.js";
import { describeCorrection, describeTransfers, handBackReminder } from "./transfers.js";
import { nextSeat, rollControls, skipAction, turnWording } from "./turns.js";

const WINS = ["sweep", "leading", "won"];

const t = translator({
  round: ["Round {round}", "第 {round} 圈"],
  lastRound: ["Last round", "最后一圈"],
  yourTurn: ["Your turn, {name}", "{name}，轮到你了"],
  yourLastTurn: ["Your last turn, {name}", "{name}，轮到你博最后一次"],
  theirTurn: ["{name}, please roll", "{name}请掷骰子"],
  empty: ["Nobody is at this table", "这一桌现在没有人"],
  sweep: ["Six 4s ended the game", "六杯红，游戏结束"],
  prizes_gone: ["Every prize is won", "奖品全部博出"],
  round_limit: ["The last round is played", "已博完最后一圈"],
  total: ["Total", "合计"],
  value: ["Value", "价值"],
  stillUnwon: ["Prizes not yet won: {left}. ", "还有 {left} 个奖品没博出。"],
});

/** @type {GameTable<BoBingFields>} */
export default {
  board(table) {
    const { game, results } = table;
    const finished = game.status === "finished";
    const isWin = (/** @type {GameEvent} */ { outcome = "" }) => WINS.includes(outcome);
    return {
      caption: caption(table),
      headline: headline(table),
      reminder: handBackReminder(table),
      scene: [finished && championsPanel(table), lastRoll(table, isWin, (move) => describeTransfers(move, table))],
      panels: [!finished && [ownValue(table), championsPanel(table)], prizesPanel(table)],
      winners: champions(table),
      columns: columns(table),
      playedSeats: results.players.filter(({ rolls }) => rolls > 0).map(({ seat }) => seat),
    };
  },

  wording(table) {
    const left = Object.values(table.game.prizes).reduce((sum, prize) => sum + prize.left, 0);
    return {
      ...turnWording(table),
      endWarning: left > 0 && table.game.status === "playing" && t("stillUnwon", { left }),
    };
  },

  controls: (table) => rollControls(table, seatAfter),
  hostActions: (table) => [skipAction(table, seatAfter), ...menuActions(table)],
  corrections: rollCorrections(describeCorrection),
};

/** @type {import("./turns.js").SeatAfter<BoBingFields>} */
function seatAfter({ game: { players } }, waiting) {
  const last = players.findIndex(({ seat }) => seat === waiting[waiting.length - 1].seat);
  return [...players.slice(last + 1), ...players].find(({ away }) => !away)?.seat;
}

/** @param {BoBingTable} table */
function caption({ game: { turn, end_reason: end } }) {
  if (end === "sweep" || end === "prizes_gone" || end === "round_limit") return t(end);
  return turn && [t("round", turn), turn.last_round && [" ", h("strong", {}, t("lastRound"))]];
}

/** @param {BoBingTable} table */
function headline(table) {
  const { game, me } = table;
  const { turn } = game;
  const seat = nextSeat(table, seatAfter);
  if (!turn || !seat) return t("empty");
  if (seat !== turn.seat) return t("theirTurn", { name: playerName(game, seat) });
  if (turn.seat !== me.seat) return turn.prompt;
  return t(turn.last_round ? "yourLastTurn" : "yourTurn", { name: playerName(game, turn.seat) });
}

/** A phone has room for one sum: the number of prizes, or at the end their value. @param {BoBingTable} table @returns {Column<BoBingFields>[]} */
function columns(table) {
  const valued = table.game.status === "finished" && table.results.players.some(({ value }) => value !== null);
  const sum = valued ? "value" : "total";
  /** @type {Column<BoBingFields>[]} */
  const tiers = tiersInPlay(table).map((tier) => ({
    heading: tierName(tier),
    score: ({ prizes }) => prizes[tier.tier],
  }));
  return [
    ...tiers,
    { heading: t(sum), score: (each) => each[sum] ?? 0, cell: (each) => (each[sum] ? formatPrice(each[sum]) : 0) },
  ];
}
