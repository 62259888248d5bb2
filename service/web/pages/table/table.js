// The page at /table/<id>. It follows the game, loads that game's part of the page, and draws it all.

import tables from "#games/table";
import { ApiError } from "../../api.js";
import { showOffline } from "../../banner.js";
import { closeDialogs, redrawDialogs } from "../../dialogs/dialog.js";
import { clearNotices, showError } from "../../dialogs/notice.js";
import { $, guardEnter, render } from "../../dom.js";
import { about, currentRulebooks } from "../../embedded.js";
import { GAMES } from "../../games/index.js";
import { loadGame, prefetchGame } from "../../games/load.js";
import { initLanguage } from "../../language.js";
import { followGame } from "../../live/follow.js";
import { rememberHosted } from "../../storage.js";
import { partyDeletionNotice, partyLinks, titleOf } from "../party/table-page.js";
import { visitorOf } from "./access/visitor.js";
import { drawBoard } from "./board/board.js";
import { countdown } from "./board/countdown.js";
import { awaitsReveal } from "./board/facts.js";
import { recoverFocus } from "./focus.js";
import { drawRecentMoves } from "./history/history.js";
import { drawHostButtons } from "./host/buttons.js";
import { joining } from "./lobby/joining.js";
import { drawLatecomers } from "./lobby/latecomers.js";
import { drawLobby } from "./lobby/lobby.js";
import { moveSender } from "./moves.js";
import { createOutbox } from "./outbox/outbox.js";
import { heldControls, warnOnLeaving } from "./outbox/view.js";
import { t } from "./words.js";

const id = location.pathname.split("/").pop() ?? "";
const path = `games/${id}`;
const visitor = visitorOf(id);
// The first view fills in the game's state, and `open` the rest. Nothing is drawn before that.
const table = /** @type {TablePage} */ ({ id, path, about, busy: false, offline: false });

/** @type {ReturnType<typeof followGame>} */
let live;
/** @type {ReturnType<typeof followGame> | undefined} */
let liveAsHost;
/** @type {(() => void) | undefined} */
let drawPage;
/** @type {(() => void) | undefined} */
let drawPartyLinks;
/** The refs by seat, as the host's token last read them. @type {Map<number, string | null>} */
let hostsRefs = new Map();

function start() {
  initLanguage(t, () => live.reread());
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && onRestored());
  guardEnter();
  // Most tables play the default game, and this saves them a round trip.
  prefetchGame(tables[GAMES[0]]);
  live = followGame(path, {
    token: visitor.token,
    heartbeatSeconds: table.about.heartbeat_seconds,
    onView,
    onOffline,
    onRefused,
    onGone,
  });
}

/** @param {View} view @param {string} [token] */
function onView(view, token) {
  const { game, results, events } = view;
  const isFirst = !table.game;
  if (!$("offline").hidden) clearNotices();
  showOffline(false);
  table.offline = false;
  if (!isFirst && game.run !== table.game.run) onReset();
  Object.assign(table, {
    game,
    results,
    events,
    me: visitor.identify(view, token),
    rulebook: currentRulebooks()[game.game],
  });
  if (isFirst) open();
  if (table.me.seatToken) liveAsHost ??= followAsHost();
  drawPage?.();
}

function onOffline() {
  // A final result is still right on a phone that has left the venue.
  showOffline(!table.game?.final || awaitsReveal(table));
  if (table.offline) return;
  table.offline = true;
  drawPage?.();
}

/** Whatever was open, said or on its way belongs to the former run. */
function onReset() {
  closeDialogs();
  if (table.busy) showError(new ApiError("stale_run").userMessage);
  else clearNotices();
}

function onGone() {
  live.close();
  liveAsHost?.close();
  if (!table.game) return showOnlyBanner("gone");
  render($("deleted"), partyDeletionNotice(table) ?? t("deleted"));
  showOnlyBanner("deleted");
  drawPartyLinks?.();
  $("way-back").hidden = !table.game.party;
}

/** A host who plays follows the table as their seat, which gets no refs, and is not told when the host's link is replaced. */
function followAsHost() {
  return followGame(path, {
    token: visitor.hostToken,
    heartbeatSeconds: table.about.heartbeat_seconds,
    onView({ game }) {
      hostsRefs = new Map(game.players.map(({ seat, ref }) => [seat, ref]));
      if (!game.final) drawPage?.();
    },
    async onRefused(token) {
      if (!(await visitor.dropToken(token))) return;
      liveAsHost?.close();
      live.reread();
    },
  });
}

/** The visitor loses their controls at once, since the next view may be long in coming. @param {string} token */
async function onRefused(token) {
  if (!(await visitor.dropToken(token))) return;
  table.me = { host: false };
  drawPage?.();
}

/** While the page was in the back/forward cache, the front page may have forgotten this table. */
function onRestored() {
  if (visitor.isCurrent()) return drawPage?.();
  $("main").hidden = true;
  location.reload();
}

async function open() {
  const { game, me } = table;
  if (!GAMES.includes(game.game)) return showOnlyBanner("not-shown");
  // The organiser's token is stored with the party, and never as a table's.
  if (me.host && !me.organiser) rememberHosted({ ...game, title: game.party ? titleOf(table) : game.title }, me.token);
  table.ui = await loadGame(tables[game.game]);
  if (table.ui.hasSecrets && visitor.letHostPlay()) await live.reread();
  drawPage = mount();
  $("main").hidden = !$("deleted").hidden;
  drawPage();
}

/** Sets up the parts that have state of their own, and returns the function that draws the whole page. */
function mount() {
  const sender = moveSender(table, live);
  table.outbox = createOutbox(table, live, () => drawPage?.());
  warnOnLeaving(table);
  const controls = table.ui.controls(table);
  table.move = sender.move;
  table.redrawBoard = () => drawBoard(table);
  table.redraw = () => {
    const own = controls();
    const { panel, buttons, layout = "" } = (!visitor.isProjector && heldControls(table)) || own;
    $("stage").className = `stage ${layout}`;
    render($("game-panel"), panel);
    render($("control-buttons"), buttons);
    drawHostButtons(table, onGone);
    drawLobby(table);
    drawLatecomers(table);
    drawRecentMoves(table);
    redrawDialogs();
    recoverFocus();
  };
  const drawJoining = joining(table, visitor.guest, live.reread);
  const drawCountdown = countdown(table);
  drawPartyLinks = partyLinks(table);

  return () => {
    const { game, me } = table;
    if (me.seatToken) for (const player of game.players) player.ref = hostsRefs.get(player.seat) ?? null;
    sender.onView();
    if (!visitor.isProjector) table.outbox.advance();
    drawBoard(table);
    visitor.draw(table);
    drawPartyLinks?.();
    drawJoining();
    drawCountdown();
    table.redraw();
  };
}

/** @param {string} banner */
function showOnlyBanner(banner) {
  closeDialogs();
  for (const part of ["main", "joining", "join-in", "offline", "refused"]) $(part).hidden = true;
  $(banner).hidden = false;
}

start();
