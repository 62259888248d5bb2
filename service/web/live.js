// Follows a game. It waits on /events, not on the stream: a wait that gets no answer in time shows
// that a phone has lost its network, where an EventSource can hang for minutes without a word.

import { call } from "./api.js";
import { pause } from "./dom.js";

const RECENT_EVENTS = 50;
const WAIT_SECONDS = 15;

/** Returns a function that catches up at once, and resolves when it has tried. */
export function follow(path, { onChange, onOffline, onGone }) {
  let now = null;
  let reading = Promise.resolve();
  let waiting = new AbortController();

  async function read() {
    const game = await call(path);
    const after = Math.max(0, game.seq - RECENT_EVENTS);
    const [results, log] = await Promise.all([call(`${path}/results`), call(`${path}/events?after=${after}`)]);
    now = { game, results, events: log.events.filter(({ seq }) => seq <= game.seq) };
    onOffline(false);
    onChange(now);
  }

  /** One at a time, so that a slow read never draws over a later one. */
  function readInTurn() {
    return (reading = reading.then(read, read));
  }

  async function waitForNews() {
    waiting = new AbortController();
    const wait = `${path}/events?after=${now.game.seq}&limit=1&wait=${WAIT_SECONDS}`;
    // A wait that fails or is cut short leads to a read, which tells whether the page is offline.
    await call(wait, { controller: waiting, seconds: WAIT_SECONDS + 3 }).catch(() => pause(300));
  }

  function report(problem) {
    if (!problem.code) throw problem;
    if (problem.code === "not_found") onGone();
    else onOffline(true);
  }

  async function keepUp() {
    while (!now?.game.final) {
      try {
        await readInTurn();
        if (!now.game.final) await waitForNews();
      } catch (problem) {
        report(problem);
        if (problem.code === "not_found") return;
        await pause(1500);
      }
    }
  }

  const wake = () => waiting.abort();
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  keepUp();
  return () => readInTurn().catch(report);
}
