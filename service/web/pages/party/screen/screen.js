// The page at /party/ID/screen, which shows the room's tables and then the playoff. It needs no token.

import { fetchUntilAnswered } from "../../../banner.js";
import { $, render } from "../../../dom.js";
import { latestOfType } from "../../../events.js";
import { initLanguage } from "../../../language.js";
import { followGame } from "../../../live/follow.js";
import { play, ringBowl, soundButton } from "../../../pieces/sound/sound.js";
import { fanfare } from "../../../pieces/sound/synth.js";
import { followAbout } from "../about.js";
import { followParty } from "../follow.js";
import { partyId } from "../links.js";
import { logoImage, logoLoader } from "../logo.js";
import { drawAddress } from "./address.js";
import { Announcer } from "./announcer.js";
import { shrinkTexts } from "./fit-text.js";
import { drawPlayoff, drawWinners } from "./playoff.js";
import { drawAnnouncement, drawInvitation, drawRoom } from "./room.js";
import { t } from "./words.js";

// The room sees the deciding roll before it sees the winners.
const LAST_ROLL_MS = 4000;

/** @type {About} */
let about;
/** @type {Rulebook} */
let rulebook;
/** @type {Party} */
let party;
/** @type {{ view?: View, offline?: boolean, showsLastRoll?: boolean, close?: () => void }} */
let playoff = {};
let offline = false;
const announcer = new Announcer(onAnnouncement);
const logoOf = logoLoader(draw);

async function start() {
  initLanguage(t, () => {
    if (about) drawInvitation(about);
    draw();
  });
  drawHeader();
  keepAwake();
  $("full-screen").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  document.addEventListener("fullscreenchange", drawHeader);
  // A hidden tab loses its wake lock, and Safari grants one only after a press.
  for (const type of ["visibilitychange", "fullscreenchange"]) document.addEventListener(type, keepAwake);
  addEventListener("resize", () => shrinkTexts($("main")));
  // Patterns go by their Chinese names, so only the English page takes words from the rules.
  [about, { bobing: rulebook }] = await Promise.all(["about", "rules?lang=en"].map(fetchUntilAnswered));
  drawInvitation(about);
  followAbout((latest) => {
    about = latest;
    drawInvitation(about);
  });
  followParty(partyId, { seconds: 1, onParty, onOffline, onGone });
}

/** Over plain HTTP, browsers withhold wakeLock. They may also refuse it, to save the battery. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {Party} latest */
function onParty(latest) {
  if (latest.playoff !== party?.playoff) followPlayoff(latest.playoff);
  party = latest;
  draw();
  announcer.update(party);
}

function onAnnouncement() {
  draw();
  if (!$("announcement").hidden) play(fanfare);
}

/** @param {boolean} isOffline */
function onOffline(isOffline) {
  offline = isOffline;
  drawHeader();
}

function onGone() {
  followPlayoff(null);
  onOffline(false);
  [$("gone").hidden, $("main").hidden] = [false, true];
}

/** @param {string | null} id */
function followPlayoff(id) {
  playoff.close?.();
  playoff = {};
  if (!id) return;
  const state = playoff;
  /** @param {typeof playoff} change */
  function update(change) {
    Object.assign(state, change);
    draw();
  }

  function showWinners() {
    update({ showsLastRoll: false });
    if (!$("winners").hidden) play(fanfare);
  }

  state.close = followGame(`games/${id}`, {
    heartbeatSeconds: about.heartbeat_seconds,
    onView(view) {
      const hasJustEnded = view.game.status === "finished" && state.view?.game.status === "playing";
      if (hasJustEnded) setTimeout(showWinners, LAST_ROLL_MS);
      if (view.game.source !== "table") ringBowl(latestOfType(view.events, "roll"));
      update({ view, offline: false, showsLastRoll: hasJustEnded || state.showsLastRoll });
    },
    onOffline: () => update({ offline: true }),
    onGone: () => update({ view: undefined, offline: false }),
  }).close;
}

function drawHeader() {
  document.title = party?.title ?? "Jinhua 金花";
  render($("title"), party?.title ?? "Jinhua");
  render($("brand"), logoImage(party && logoOf(party)) ?? "金花");
  render($("sound"), soundButton());
  render($("offline"), t("offline"));
  $("offline").hidden = !offline && !playoff.offline;
  render($("full-screen"), t(document.fullscreenElement ? "leaveFullScreen" : "fullScreen"));
  $("full-screen").hidden = !document.fullscreenEnabled;
}

function draw() {
  drawHeader();
  if (!party) return;
  const { view, showsLastRoll } = playoff;
  const hasWinners = !showsLastRoll && view?.results.players.some(({ prize }) => prize);
  const scene = view ? (hasWinners ? "winners" : "playoff") : "room";
  const address = party.shown_address;
  for (const each of ["room", "playoff", "winners", "address"]) $(each).hidden = each !== (address ? "address" : scene);
  drawAnnouncement(party.playoff || address ? undefined : announcer.current, party, rulebook);
  if (address) return drawAddress(address);
  render($("welcome-logo"), logoImage(logoOf(party)));
  if (!view) return drawRoom(party, rulebook);
  (hasWinners ? drawWinners : drawPlayoff)(
    /** @type {import("./playoff.js").Playoff} */ ({ ...view, party, rulebook }),
  );
}

start();
