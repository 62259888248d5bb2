// What Bo Bing and its playoff share: players roll six dice in turn, against a timer, and the host may skip a turn.

import { askToConfirm } from "../../dialogs/dialog.js";
import { translator } from "../../language.js";
import { playControls } from "../../pieces/play.js";
import { playerName } from "../../players.js";
import { confirmedMove } from "../confirm-move.js";
import { rollEntry } from "./roll-entry.js";

/**
 * Gives the seat that rolls after the waiting moves, if that can be told without their results.
 * @template {string} Own
 * @typedef {(table: Table<Own>, waiting: WaitingMove[]) => number | undefined} SeatAfter
 */

const t = translator({
  roll: ["Roll", "掷骰子"],
  rollFor: ["Roll for {name}", "替{name}掷"],
  whatFell: ["{name}: what fell?", "{name}掷出了什么？"],
  waitFor: ["Waiting for {name}", "等待{name}"],
  youAreAway: ["You are marked away", "你已被标为离席"],
  skip: ["Skip turn", "跳过"],
  skipped: ["Skipped", "跳过"],
  skipSure: ["Skip the turn of {name}?", "跳过{name}这一次？"],
  awaySure: [
    "It is the turn of {name}. If they are away, the turn is lost, and Undo cannot bring it back.",
    "现在轮到{name}。标为离席会失去这次机会，且无法撤销。",
  ],
  lastRound: [" This is the last round, so the game may end.", "这是最后一圈，游戏可能就此结束。"],
  seatLink: ["For this player alone: it rolls their dice.", "只给这位玩家：打开就能掷自己的骰子。"],
  rollsIn: ["Rolls by itself in {time}", "{time} 后自动掷"],
  skipsIn: ["Turn is skipped in {time}", "{time} 后自动跳过"],
  timerWaits: ["The timer starts with the first roll", "第一掷之后开始计时"],
});

/** @param {Table} table */
const roller = ({ game }) => ({ name: game.turn && playerName(game, game.turn.seat) });

/** @param {Table} table */
const lastRoundWarning = ({ game }) => (game.turn?.last_round ? t("lastRound") : "");

/** Gives the seat that is next at the real table, which may be ahead of the server. @template {string} Own @param {Table<Own>} table @param {SeatAfter<Own>} seatAfter */
export function nextSeat(table, seatAfter) {
  const { game, me, outbox } = table;
  if (!me.host || outbox.hold()) return game.turn?.seat;
  const waiting = outbox.waiting();
  return waiting.length > 0 ? seatAfter(table, waiting) : (outbox.withdrawn()[0] ?? game.turn)?.seat;
}

/** @template {string} Own @param {Table<Own>} table @param {SeatAfter<Own>} seatAfter */
export function rollControls(table, seatAfter) {
  function offer() {
    const { game, me } = table;
    if (!game.turn || !(me.host || me.seat)) return undefined;
    if (me.host) return { label: t("rollFor", roller(table)), ready: true };
    if (me.seat === game.turn.seat) return { label: t("roll"), ready: true };
    const away = game.players.some(({ seat, away }) => away && seat === me.seat);
    return { label: away ? t("youAreAway") : t("waitFor", roller(table)), ready: false };
  }

  const moveId = () => `${table.game.turn?.round}-${table.game.turn?.seat}`;
  const caption = () => t("whatFell", { name: playerName(table.game, nextSeat(table, seatAfter) ?? 0) });
  return playControls(table, {
    entry: rollEntry(table, { moveId, caption }),
    nextSeat: () => nextSeat(table, seatAfter),
    offer,
    play: (body) => table.move("roll", { ...body, seat: table.game.turn?.seat }),
  });
}

/** @template {string} Own @param {Table<Own>} table @param {SeatAfter<Own>} seatAfter */
export function skipAction(table, seatAfter) {
  const { game, outbox } = table;
  const [seat, label] = [nextSeat(table, seatAfter), t("skip")];
  if (!seat || outbox.hold()) return undefined;
  const question = () => t("skipSure", { name: playerName(game, seat) }) + lastRoundWarning(table);
  if (game.source !== "table") return confirmedMove(table, { route: "skip", label }, question);

  async function run() {
    // Moves that were waiting may be recorded while the question is open.
    const position = outbox.waiting().length > 0 ? undefined : { seq: game.seq, run: game.run };
    if (await askToConfirm(question(), label))
      outbox.add({ route: "skip", body: {}, seat, label: t("skipped") }, position);
  }
  return { label, run };
}

/** @param {Table} table @returns {Wording} */
export function turnWording(table) {
  const { game } = table;
  return {
    seatLink: game.source !== "table" && t("seatLink"),
    awayQuestion: (seat) => seat === game.turn?.seat && t("awaySure", roller(table)) + lastRoundWarning(table),
    timer(time) {
      if (time) return t(game.timer?.then === "skip" ? "skipsIn" : "rollsIn", { time });
      return t("timerWaits");
    },
  };
}
