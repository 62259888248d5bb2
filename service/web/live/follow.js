// Follows a game until it is gone.

import { sleep } from "../dom.js";
import { setClock } from "./clock.js";
import { keepConnected } from "./connection.js";
import { mergeViews } from "./merge.js";
import { watchViews } from "./views.js";

const OWN_MOVE_MS = 3000;
// A final game has no stream, but it may yet be reopened, edited, reset or deleted, or have its seed revealed.
const FINAL_RECHECK_MS = 4000;

/**
 * @param {string} path This is the game's path.
 * @param {object} follower
 * @param {() => string | undefined} [follower.token] Is called for each connection.
 * @param {number} follower.heartbeatSeconds
 * @param {(view: View, token?: string) => void} follower.onView Gets all the recent events, and not only the new ones.
 * @param {() => void} [follower.onOffline]
 * @param {(token: string) => void} [follower.onRefused]
 * @param {() => void} [follower.onGone]
 */
export function followGame(path, { token, heartbeatSeconds, onView, onOffline, onRefused, onGone }) {
  let shownSeq = -1;
  /** @type {string | undefined} */
  let sentToken;
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  const nextView = () => new Promise((resolve) => waiting.push(resolve));

  /** Each connection starts from nothing, since the log may have lost events. @param {AbortSignal} signal */
  async function listen(signal) {
    /** @type {View | undefined} */
    let merged;
    sentToken = token?.();
    for await (const view of watchViews(`${path}/view`, { token: sentToken, heartbeatSeconds, signal })) {
      // A reset starts a new log, which has to be read from its beginning.
      if (signal.aborted || (merged && merged.game.run !== view.game.run)) return;
      merged = mergeViews(merged, view);
      shownSeq = view.game.seq;
      setClock(view.now);
      onView(merged, sentToken);
      for (const resolve of waiting.splice(0)) resolve();
      if (view.game.final) break;
    }
    if (!merged?.game.final) return;
    await sleep(FINAL_RECHECK_MS);
    if (!signal.aborted) connection.open();
  }

  const connection = keepConnected(listen, ({ code }) => {
    if (code === "not_found") {
      connection.close();
      onGone?.();
    } else if (code === "unauthorized" && sentToken) onRefused?.(sentToken);
    else onOffline?.();
  });

  /** Resolves when the game has been read afresh. */
  function reread() {
    connection.open();
    return nextView();
  }

  /** Resolves when this visitor's own move is shown. If it is late, the connection has died. @param {number} seq */
  async function waitForSeq(seq) {
    const late = sleep(OWN_MOVE_MS).then(() => true);
    while (shownSeq < seq) {
      if (await Promise.race([nextView(), late])) return reread();
    }
  }

  connection.open();
  return { reread, waitForSeq, close: connection.close };
}
