// The room while the tables play: each table with its 状元 and its progress, and beside them the best rolls.

import { isLocal } from "../../../address.js";
import { $, h, render } from "../../../dom.js";
import { drawShareBox } from "../../../share.js";
import { publicPageUrl } from "../links.js";
import { isTimerStopped } from "../timer.js";
import { fitText, shrinkTexts } from "./fit-text.js";
import { diceRow, featuredRoll, patternLine, rankingRow, tableTag } from "./rolls.js";
import { tileGrid } from "./tile-grid.js";
import { t } from "./words.js";

const TILE = { width: 9.4, height: 5.7, largest: 2.6 };
const WIDE_TILE = { ...TILE, width: 15 };
const RUNNER_UP = { width: 15.4, height: 2.7, largest: 1.2 };
// Three digits or letters, or two Chinese characters, have room beside "Last round".
const SHORT_LABEL = /^([ -~]{1,3}|.{1,2})$/u;

const showTables = tileGrid("tables");
const showRunnersUp = tileGrid("runners-up");

/** @param {Party} party @param {Rulebook} rulebook */
export function drawRoom({ tables, best }, rulebook) {
  const finished = tables.filter(({ status }) => status === "finished").length;
  const isWide = tables.some(({ table }) => !SHORT_LABEL.test(table));
  const hasBegun = finished > 0 || tables.some(({ last_move_at }) => last_move_at);
  const [leader, ...runnersUp] = best;
  $("room").classList.toggle("not-begun", !hasBegun);
  $("tables").classList.toggle("wide", isWide);
  // The QR code stays for latecomers until there is a roll to show in its place.
  [$("welcome").hidden, $("best").hidden] = [Boolean(leader), !leader];
  render($("progress"), hasBegun && t("finishedOf", { finished, tables: tables.length }));
  const lines = leader && [fitText("name", leader.name), tableTag(leader), diceRow(leader)];
  render($("leader"), leader && h("div", { class: "gold-frame" }, lines, patternLine(leader, rulebook)));
  shrinkTexts($("leader"));
  showTables(tables, tile, isWide ? WIDE_TILE : TILE);
  showRunnersUp(runnersUp, (roll) => rankingRow(best.indexOf(roll) + 1, roll, roll), RUNNER_UP);
}

/** @param {About} about */
export function drawInvitation(about) {
  const url = publicPageUrl("find", about);
  $("invitation").classList.toggle("unreachable", isLocal(url));
  drawShareBox($("invitation"), url);
}

/** @param {ChampionRoll | undefined} roll @param {Party} party @param {Rulebook} rulebook */
export function drawAnnouncement(roll, { best: [leader] }, rulebook) {
  const heading = t(roll?.game === leader?.game && roll?.seq === leader?.seq ? "newBest" : "newChampion");
  $("announcement").hidden = !roll;
  render($("announcement"), roll && featuredRoll(heading, roll, roll.dice, patternLine(roll, rulebook)));
  shrinkTexts($("announcement"));
}

/** @param {PartyTable} table */
function tile(table) {
  const { status, last_round, last_move_at, champion, prizes_left, prizes_total } = table;
  const playing = last_round ? "lastRound" : last_move_at ? "left" : "seated";
  const state = status === "finished" ? "finished" : isTimerStopped(table) ? "paused" : playing;
  const nobody = t(state === "finished" ? "neverWon" : "noChampion");
  return h("li", { key: table.game, class: ["tile", champion && "winning"], "data-state": state }, [
    h("bdi", { class: "label one-line" }, table.table),
    h("span", { class: "state" }, t(state, table)),
    champion ? fitText("name", champion.name) : fitText("name nobody", nobody),
    diceRow(champion),
    h("progress", { max: prizes_total, value: prizes_total - prizes_left, "aria-hidden": "true" }),
  ]);
}
