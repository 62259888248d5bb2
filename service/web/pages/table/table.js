// The page at /table/<id>: follows the game, and makes this visitor's moves.

/** @import { GameTable, Move, Rulebook, Table } from "../../games/protocol.js" */
/** @import { Replies, View } from "../../types.js" */

import { write } from "../../api.js";
import { insist, showOffline } from "../../banner.js";
import { $, fill, pause } from "../../dom.js";
import { GAMES, loadGame } from "../../games/index.js";
import { speak } from "../../language.js";
import { follow } from "../../live/follow.js";
import { rememberHosted } from "../../storage.js";
import { drawBoard } from "./board.js";
import { hostControls } from "./host.js";
import { attempt, clearNotices } from "./notice.js";
import { offerHosting, readLink, visitor } from "./visitor.js";
import { t } from "./words.js";

// On a quick network the second tap of a double tap comes after the first was answered.
const DOUBLE_TAP_MS = 600;

const id = location.pathname.split("/").pop() ?? "";
const path = `games/${id}`;
const link = readLink(id);

/** @type {Replies["About"]} */
let about;
/** @type {Record<string, Rulebook>} */
let rulebooks;
/** @type {ReturnType<typeof follow>} */
let live;
/** @type {Table} */
let table;
/** Once the game's own part of the page has loaded. @type {ReturnType<typeof mount> | undefined} */
let screen;
let movesUnderWay = 0;

async function start() {
  speak(t, async () => {
    rulebooks = await insist("rules");
    live?.reread();
  });
  addEventListener("hashchange", () => location.reload());
  [about, rulebooks] = await Promise.all([insist("about"), insist("rules")]);
  live = follow(path, {
    token: link.token,
    heartbeatSeconds: about.heartbeat_seconds,
    onView,
    onOffline: () => showOffline(true),
    onRefused: () => Object.assign($("refused"), { hidden: false }),
    onGone: () => showInstead("gone"),
  });
}

/** @param {View} view */
function onView(view) {
  const { game, results, events } = view;
  // A refusal outlasts the change that caused it.
  const movedOn = game.seq !== table?.game.seq && movesUnderWay === 0;
  if (movedOn || !$("offline").hidden) clearNotices();
  showOffline(false);
  const now = { game, results, events, me: visitor(view, link), rulebook: rulebooks[game.game] };
  if (table) Object.assign(table, now);
  else {
    table = { id, path, about, busy: false, ...now };
    open();
  }
  screen?.draw();
}

async function open() {
  const { game, me } = table;
  if (!GAMES.includes(game.game)) return showInstead("not-shown");
  if (me.host) rememberHosted(game, me.token);
  screen = mount(await loadGame(game.game, "table"));
  $("main").hidden = !$("gone").hidden;
  screen.draw();
}

/** @param {GameTable} kind */
function mount(kind) {
  const controls = kind.controls(table, move);
  const drawHost = hostControls(table, kind, move);
  if (controls.panel) $("actions").before(controls.panel);
  fill($("control-buttons"), controls.buttons);

  function drawControls() {
    controls.draw();
    drawHost();
  }

  function draw() {
    drawBoard(table, kind);
    offerHosting(table, link);
    drawControls();
  }

  return { draw, drawControls };
}

/** @param {string} banner */
function showInstead(banner) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const part of ["main", "offline", "refused"]) $(part).hidden = true;
  $(banner).hidden = false;
}

/** @type {Move} */
async function move(route, body, method) {
  countMoves(+1);
  const doubleTapOver = pause(DOUBLE_TAP_MS);
  const event = await attempt(() => write(`${path}/${route}`, body, { method, token: table.me.token }));
  // A refusal, or no answer, suggests that the screen is behind.
  const shown = event ? live.reach(event.seq) : live.reread();
  Promise.all([shown, doubleTapOver]).then(() => countMoves(-1));
  if (event) await shown;
  return Boolean(event);
}

/** @param {number} change */
function countMoves(change) {
  movesUnderWay += change;
  table.busy = movesUnderWay > 0;
  screen?.drawControls();
}

start();
