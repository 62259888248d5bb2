// The page at /table/<id>: who this visitor is, and what they can do.

import { call, insist, randomText, write } from "./api.js";
import { GAMES, drawBoard } from "./board.js";
import { $, enable, fill, onPress, pause } from "./dom.js";
import { hostControls } from "./host.js";
import { Keypad } from "./keypad.js";
import { speak, t } from "./language.js";
import { follow } from "./live.js";
import { hostedGames, rememberHosted, tab } from "./storage.js";

// On a quick network the second tap of a double tap comes after the first was answered.
const DOUBLE_TAP_MS = 600;

const id = location.pathname.split("/").pop();
const table = { id, path: `games/${id}`, me: identify() };
const keypad = new Keypad(table, drawControls);
const drawHost = table.me.host && hostControls(table, { move, attempt });
let rulebooks, catchUp;
let movesUnderWay = 0;

/** From the fragment, which a browser never sends. */
function identify() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("seat")) return { seat: Number(given.get("seat")), token: given.get("token") };
  // The host's address bar is often on the wall, so its token moves to this tab's storage.
  if (given.has("host") && tab.set(id, given.get("host"))) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  const token = given.get("host") ?? tab.get(id);
  return token ? { host: true, token } : {};
}

function showOffline(offline) {
  if (!offline && !$("offline").hidden) clearNotices();
  $("offline").hidden = !offline;
}

async function start() {
  speak(async () => {
    rulebooks = await insist("rules", showOffline);
    catchUp?.();
  });
  addEventListener("hashchange", () => location.reload());
  onPress($("play"), play);
  const hosted = !table.me.host && !table.me.seat && hostedGames().find((each) => each.id === id);
  if (hosted) Object.assign($("take-over"), { hidden: false, href: `#host=${hosted.token}` });
  [table.about, rulebooks] = await Promise.all(["about", "rules"].map((path) => insist(path, showOffline)));
  catchUp = follow(table.path, { onChange, onOffline: showOffline, onGone });
}

function onChange(now) {
  if (table.me.host && !table.game) checkHostToken(now.game);
  if (now.game.seq !== table.game?.seq) clearNotices();
  Object.assign(table, now, { rulebook: rulebooks[now.game.game] });
  document.querySelector("main").hidden = false;
  drawBoard(table);
  drawControls();
}

async function checkHostToken(game) {
  const { token } = table.me;
  await call(`${table.path}/tokens`, { token }).then(
    () => rememberHosted(game, token),
    (problem) => problem.passing || showNotice(problem),
  );
}

function onGone() {
  $("gone").hidden = false;
  $("offline").hidden = document.querySelector("main").hidden = true;
}

function drawControls() {
  const { game, me } = table;
  const [playing, real] = [game.status === "playing", game.source === "table"];
  $("keypad").hidden = !(playing && real && me.host);
  $("play").hidden = !(playing && (me.host || (me.seat && game.turn && !real)));
  if ($("keypad").hidden) keypad.clear();
  else keypad.draw();
  if (!$("play").hidden) {
    const ready = real ? !keypad.nextSlot : me.host || game.turn.seat === me.seat;
    fill($("play"), real ? t("record") : GAMES[game.game].playLabel(table));
    enable($("play"), ready && movesUnderWay === 0);
  }
  if (drawHost) drawHost(movesUnderWay > 0);
}

async function play() {
  const { seq, turn, source } = table.game;
  // The salt is this visitor's share of the chance: the server cannot have known the roll.
  const chance = source === "table" ? keypad.entry : { salt: randomText() };
  const made = await move("roll", { if_seq: seq, seat: turn?.seat, ...chance });
  if (made && !turn) $("headline").scrollIntoView({ block: "nearest" }); // it names the winner
}

async function move(route, body, method) {
  movesUnderWay++;
  drawControls();
  const doubleTapOver = pause(DOUBLE_TAP_MS);
  const made = await attempt(() => write(`${table.path}/${route}`, body, { method, token: table.me.token }).finally(catchUp));
  doubleTapOver.then(() => {
    movesUnderWay--;
    drawControls();
  });
  return made;
}

async function attempt(action) {
  clearNotices();
  try {
    await action();
    return true;
  } catch (problem) {
    if (!problem.code) throw problem;
    showNotice(problem);
    return false;
  }
}

function showNotice(problem) {
  const notice = [...document.querySelectorAll("dialog[open] .notice")].pop() ?? $("notice");
  fill(notice, problem.explanation);
  notice.scrollIntoView({ block: "nearest" });
}

function clearNotices() {
  for (const notice of document.querySelectorAll(".notice")) fill(notice);
}

start();
