// Draws what everybody at the table sees.

import { $, h, render } from "../../../dom.js";
import { lang } from "../../../language.js";
import { isEmpty, joinList, playerName } from "../../../players.js";
import { drawShareBox, tableAddress } from "../../../share.js";
import { titleOf } from "../../party/table-page.js";
import { waitingNote } from "../outbox/view.js";
import { t } from "../words.js";
import { drawFairness, drawRules } from "./facts.js";
import { fitFrames } from "./frames.js";
import { drawStandings } from "./standings.js";

/** @param {TablePage} table */
export function drawBoard(table) {
  const { game, me } = table;
  const board = table.ui.board(table);
  const waiting = game.status === "waiting";
  const isRecording = game.status === "playing" && me.host && game.source === "table" && !isEmpty(game);
  $("main").className = game.status;
  $("main").classList.toggle("inviting", waiting && me.host);
  $("main").classList.toggle("recording", isRecording);
  document.documentElement.classList.toggle("while-recording", isRecording);
  drawBar(table);
  render($("reminder"), board.reminder);
  if (waiting) drawWaitingStage(table);
  else {
    drawStage(table, board);
    render($("panels"), board.panels);
    drawStandings(table, board);
  }
  drawFairness(table);
  drawRules(table, board);
  drawShareBox($("watch"), tableAddress(table));
  $("guide").setAttribute("href", `../guide/table?lang=${lang}`);
  // The controls are drawn next, and take their room from the frames.
  queueMicrotask(fitFrames);
}

/** @param {Table} table */
function drawBar(table) {
  const { game, me } = table;
  const role = me.seat ? playerName(game, me.seat) : me.host && t(game.table ? "captain" : "host");
  document.title = `${titleOf(table)} · Jinhua`;
  render($("title"), titleOf(table));
  $("home").setAttribute("href", `../?lang=${lang}`);
  $("role").hidden = !role || Boolean(me.organiser);
  render($("role"), role);
}

/** @param {Table} table */
function drawWaitingStage(table) {
  const { game, me } = table;
  const greeting = me.seat ? t("youAreIn", { name: playerName(game, me.seat) }) : t("notStarted");
  render($("caption"), t(me.host ? "youStart" : "hostStarts"));
  render($("headline"), me.host ? t("scanToJoin") : greeting);
  announce(table);
}

/** @param {Table} table @param {Board} board */
function drawStage(table, board) {
  const { game } = table;
  const playing = game.status === "playing";
  const unconfirmed = game.party ? "organiserConfirms" : "unconfirmed";
  const headline = playing ? board.headline : t(game.final ? "over" : unconfirmed);
  const winners = board.winners.map(({ seat, title }) => t("titled", { title, name: playerName(game, seat) }));
  render($("caption"), board.caption);
  render($("headline"), headline);
  render($("scene"), waitingNote(table) ?? board.scene);
  announce(table, headline, !playing && joinList(winners));
}

/** Has a screen reader say the latest event, and then `more`, once for each event. @param {Table} table @param {Child[]} more */
function announce({ game, events }, ...more) {
  const sentences = [...new Set([events[events.length - 1]?.message, ...more])].filter(Boolean);
  render($("announcement"), h("span", { key: game.seq }, sentences.join(". ")));
}
