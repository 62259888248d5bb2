// The page at /campaign/ID, which shows the ranking, the stock and the latest wins. It needs no token.

import { fetchJson } from "../../../api.js";
import { $, sleep } from "../../../dom.js";
import { initLanguage } from "../../../language.js";
import { keepConnected } from "../../../live/connection.js";
import { campaignPath, showGone } from "../campaign.js";
import { drawBoard } from "./board.js";
import { nextWins } from "./wins.js";
import { t } from "./words.js";

const POLL_MS = 3000;

/** @type {Replies["CampaignView"] | undefined} */
let view;
/** @type {Replies["CampaignEvent"][] | undefined} */
let wins;

function draw() {
  if (view && wins) drawBoard(view, wins);
}

/** @param {AbortSignal} signal */
async function poll(signal) {
  while (!signal.aborted) {
    /** @type {Replies["CampaignView"]} */
    const latest = await fetchJson(`${campaignPath}/view`, { signal });
    [view, wins] = [latest, nextWins(wins, latest.wins)];
    [$("offline").hidden, $("main").hidden] = [true, false];
    draw();
    await sleep(POLL_MS);
  }
}

const connection = keepConnected(poll, ({ code }) => {
  $("offline").hidden = false;
  if (code !== "not_found") return;
  connection.close();
  showGone();
});

/** A hidden tab loses its wake lock. Over plain HTTP, browsers give none. */
const keepAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

initLanguage(t, draw);
addEventListener("resize", draw);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
connection.open();
