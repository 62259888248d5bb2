// Sends this visitor's moves: each once, and only in the position that it was meant for.

import { ApiError, randomId, writeOnce } from "../../api.js";
import { clearNotices, withNotices } from "../../dialogs/notice.js";
import { DOUBLE_TAP_MS, sleep } from "../../dom.js";
import { movesSince } from "../../events.js";

/** @param {Table} table @param {ReturnType<typeof import("../../live/follow.js").followGame>} live */
export function moveSender(table, live) {
  /** The idempotency keys of requests that were never answered, for a second try. @type {Map<string, string>} */
  const unanswered = new Map();
  let pending = 0;
  /** Names the seat whose turn it is or, where all play at once, those who sit out. */
  const whoPlays = () =>
    String(table.game.turn?.seat ?? table.game.players.filter(({ away }) => away).map(({ seat }) => seat));
  let seen = { seq: table.game.seq, who: whoPlays() };
  /** Since this `seq` only the seating has changed, and the next move is the same one. */
  let sameSince = seen.seq;

  function onView() {
    const { game, events } = table;
    const hasGap = game.seq < seen.seq || game.seq - seen.seq > events.length;
    if (hasGap || movesSince(events, seen.seq).length > 0 || whoPlays() !== seen.who) sameSince = game.seq;
    // A refusal stays on show through the change that caused it.
    if (game.seq !== seen.seq && pending === 0) clearNotices();
    seen = { seq: game.seq, who: whoPlays() };
  }

  /** @type {(route: string, body: { run: number, if_seq?: number | null }, options: MoveOptions) => Promise<GameEvent>} */
  async function send(route, body, options) {
    const { method, token = table.me.token, stillValid } = options;
    const request = JSON.stringify([route, body]);
    const key = unanswered.get(request) ?? randomId();
    // The same PATCH may be wanted again later, and does no harm twice.
    if (method !== "PATCH") unanswered.set(request, key);
    try {
      const event = await writeOnce(`${table.path}/${route}`, body, { method, key, token });
      unanswered.delete(request);
      return event;
    } catch (error) {
      const { code, isTransient } = ApiError.from(error);
      if (!isTransient) unanswered.delete(request);
      if (code !== "stale_seq") throw error;
      await live.reread();
      const meantAt = body.if_seq ?? -1;
      if (!(stillValid?.() ?? meantAt >= sameSince) || meantAt >= table.game.seq) throw error;
      return send(route, { ...body, if_seq: table.game.seq }, options);
    }
  }

  /** @param {number} change */
  function countPending(change) {
    pending += change;
    table.busy = pending > 0;
    table.redraw();
  }

  /** @type {Table["move"]} */
  async function move(route, body, options = {}) {
    countPending(+1);
    const doubleTapOver = sleep(DOUBLE_TAP_MS);
    const wasFinal = table.game.final;
    const event = await withNotices(() => send(route, { run: table.game.run, ...body }, options));
    // A final game has no stream that would bring the change.
    if (event) await (wasFinal ? live.reread() : live.waitForSeq(event.seq));
    // A refusal, or no answer, suggests that the screen is behind.
    Promise.all([doubleTapOver, event || live.reread()]).then(() => countPending(-1));
    return Boolean(event);
  }

  return { move, onView };
}
