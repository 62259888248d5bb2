// How a table stands, in the organiser's terms.

import { h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { millisecondsUntil } from "../../../../live/clock.js";
import { joinList } from "../../../../players.js";
import { isTimerStopped } from "../../timer.js";
import { tableName } from "../../words.js";
import { desk } from "../state.js";

const QUIET_MINUTES = 3;
const MAX_NAMED = 12;

export const t = translator({
  all: ["All", "全部"],
  playing: ["Playing", "进行中"],
  quiet: ["Quiet", "没动静"],
  notBegun: ["Not begun", "未开始"],
  finished: ["To confirm", "待确认"],
  final: ["Confirmed", "已确认"],
  empty: ["Empty", "空桌"],
  seated: ["{players} seated", "{players} 人在座"],
  overfull: ["Overfull: {players}/{size}", "超员：{players}/{size}"],
  quietFor: ["Quiet {minutes} min", "{minutes} 分钟没动静"],
  timerStopped: ["Timer paused", "计时暂停"],
  round: ["Round {round}", "第 {round} 圈"],
  lastRound: ["Last round", "最后一圈"],
  noChampion: ["No 状元", "暂无状元"],
  left: ["{prizes_left} left", "剩 {prizes_left} 个"],
  andMore: ["{some} and {more} more", "{some}等 {all} 桌"],
});

/** @param {PartyTable} table */
const idleMinutes = ({ last_move_at }) => Math.floor(-millisecondsUntil(last_move_at ?? "") / 60_000);

/** @param {PartyTable} table */
export function statusOf(table) {
  if (table.status === "finished") return table.final ? "final" : "finished";
  if (table.players === 0) return "empty";
  if (isTimerStopped(table)) return "quiet";
  if (!table.last_move_at) return "notBegun";
  return idleMinutes(table) >= QUIET_MINUTES ? "quiet" : "playing";
}

/** @param {PartyTable} table */
export function statusText(table) {
  const status = statusOf(table);
  if (status === "quiet")
    return t(isTimerStopped(table) ? "timerStopped" : "quietFor", { minutes: idleMinutes(table) });
  if (status === "playing") return table.last_round ? t("lastRound") : t("round", table);
  return t(status);
}

/** @param {PartyTable} table */
export const isOverfull = ({ players }) => players > desk.party.table_size;

/** @param {PartyTable} table */
export const headcount = (table) =>
  t(isOverfull(table) ? "overfull" : "seated", { players: table.players, size: desk.party.table_size });

/** Shows a table's status, its 状元 and how many of its prizes are won. @param {PartyTable} table */
export function summary(table) {
  const { champion, prizes_left, prizes_total } = table;
  const holder = champion ? [h("b", { lang: "zh" }, "状元 "), h("bdi", {}, champion.name)] : t("noChampion");
  return [
    h("span", { class: ["tag", statusOf(table)] }, statusText(table)),
    h("span", { class: champion ? "one-line" : "hint" }, holder),
    h("small", {}, t("left", table)),
    h("progress", { max: prizes_total, value: prizes_total - prizes_left, "aria-hidden": "true" }),
  ];
}

/** An empty table waits for nobody. @param {Party} party */
export const stillPlaying = ({ tables }) =>
  tables.filter(({ status, players }) => status !== "finished" && players > 0);

/** @param {{ table: string }[]} tables */
export function tableNames(tables) {
  const some = joinList(tables.slice(0, MAX_NAMED).map(({ table }) => tableName(table)));
  const more = tables.length - MAX_NAMED;
  return more > 0 ? t("andMore", { some, more, all: tables.length }) : some;
}
