// Keeps the moves of a real table on the host's device, and sends them in order.
//
// A move is sent with the `if_seq` of a view whose log lacks it, and is removed only when a log shows it.
// So it is played once at most, whichever tab sends it and with whichever token.

import { ApiError, randomId, writeOnce } from "../../../api.js";
import { sleep } from "../../../dom.js";
import { movesSince } from "../../../events.js";
import { fetchEvents } from "../history/event-cache.js";
import { outboxStore } from "./store.js";

const RETRY_MS = 500;
// These refusals are about the body, and a newer view would not explain them.
const BAD_MOVE = ["invalid_request", "move_not_allowed", "too_large"];

/**
 * @param {Table} table
 * @param {ReturnType<typeof import("../../../live/follow.js").followGame>} live
 * @param {() => void} drawPage It must call `advance` first.
 */
export function createOutbox(table, live, drawPage) {
  const store = outboxStore(table.id, drawPage);
  /** These are events from before those that the page holds, by the id of the move that was sent for that place. @type {Map<string, GameEvent>} */
  const fetched = new Map();
  /** A move may be recorded while the host is being asked whether to take it back. @type {WaitingMove | undefined} */
  let lastRecorded;
  /** @type {{ id: string, seq: number, detail: string } | undefined} */
  let refusal;
  /** Names the request that is under way. @type {string | undefined} */
  let inFlight;

  const waiting = () => store.list().filter(({ withdrawn }) => !withdrawn);

  /** Outside a party, a seat with a new name may have been handed over. @param {number | undefined} seat */
  function playersOf(seat) {
    const { players, party } = table.game;
    const playing = players.filter((each) => (seat ? each.seat === seat : !each.away));
    return JSON.stringify(playing.map((each) => (party || !seat ? each.seat : each.name)));
  }

  /** A correction that drops nothing leaves the turns as they were. @param {number} seq */
  function hasMovedSince(seq) {
    const { game, events } = table;
    if (game.seq < seq || game.seq - seq > events.length) return true;
    return movesSince(events, seq).some(({ corrects, dropped }) => !corrects || dropped?.length);
  }

  /** @param {WaitingMove} move */
  const eventAfterSending = ({ id, sentAt = Number.NaN }) =>
    table.events.find(({ seq }) => seq === sentAt + 1) ?? fetched.get(`${id} ${sentAt}`);

  /** Finds the event that a move became. A skip has no salt, but any skip of that turn will do. @param {WaitingMove} move */
  function eventOf(move) {
    if (move.run !== table.game.run) return undefined;
    const next = eventAfterSending(move);
    if (move.route === "skip") return next?.type === "skip" && next.seat === move.seat ? next : undefined;
    return [next, ...table.events].find((event) => event?.salt === move.id);
  }

  /** Is true if the event that the move may have become is too old for the view. @param {WaitingMove} move */
  const needsOlderEvent = (move) =>
    move.run === table.game.run && (move.sentAt ?? Infinity) < table.game.seq && !eventAfterSending(move);

  /** Lets the move behind this one follow `seq`. @param {WaitingMove} move @param {number} seq */
  function passOn(move, seq) {
    const next = waiting().find(({ order }) => order > move.order);
    if (next && next.run === move.run && next.since < seq) store.put({ ...next, since: seq });
  }

  /** Removes a move that the event at `seq` has played or undone. @param {WaitingMove} move @param {number} seq */
  function finish(move, seq) {
    passOn(move, seq);
    store.remove(move);
    lastRecorded = move;
  }

  /** @param {WaitingMove} move */
  function settle(move) {
    const event = eventOf(move);
    const undo = event && table.events.find(({ undoes }) => undoes === event.seq);
    if (!move.withdrawn) return event && finish(move, event.seq);
    if (undo) return movesSince(table.events, event.seq)[0] === undo ? finish(move, undo.seq) : store.remove(move);
    // Until another event has taken its place, a request may still be on its way.
    if (move.run < table.game.run || (!event && eventAfterSending(move))) store.remove(move);
  }

  /** Finds the first move that needs a request or a decision. */
  const head = () => store.list().find((move) => !move.withdrawn || eventOf(move) || needsOlderEvent(move));

  /** @returns {Hold | undefined} */
  function hold() {
    const { game, me } = table;
    const move = head();
    if (!move) return undefined;
    if (!me.host) return { move, reason: "noAccess" };
    if (needsOlderEvent(move)) return undefined;
    const event = eventOf(move);
    const detail = refusal?.id === move.id && refusal.seq === game.seq ? refusal.detail : undefined;
    if (event) {
      const isStuck = move.withdrawn && (hasMovedSince(event.seq) || detail);
      return isStuck ? { move, reason: "recorded", detail: String(event.seq) } : undefined;
    }
    if (move.run !== game.run) return { move, reason: "otherRun" };
    if (game.status !== "playing") return { move, reason: "over" };
    if (hasMovedSince(move.since) || game.seq < (move.sentAt ?? 0)) return { move, reason: "movedOn" };
    if (move.seat !== game.turn?.seat || move.players !== playersOf(move.seat)) return { move, reason: "otherPlayer" };
    return detail ? { move, reason: "refused", detail } : undefined;
  }

  /** @param {WaitingMove} move @param {number} if_seq @param {string} key */
  async function send(move, if_seq, key) {
    const { id, route, body, seat, run, sentAt = 0, withdrawn } = move;
    if (needsOlderEvent(move)) {
      const [event] = await fetchEvents(table, "events", sentAt, 1);
      if (!event) throw new ApiError("stale_seq"); // The log has lost events.
      return fetched.set(`${id} ${sentAt}`, event);
    }
    if (!withdrawn) store.put({ ...move, sentAt: if_seq });
    const fields = withdrawn ? {} : { ...body, seat, ...(route === "roll" && { salt: id }) };
    const path = `${table.path}/${withdrawn ? "undo" : route}`;
    const event = await writeOnce(path, { ...fields, run, if_seq }, { key, token: table.me.token, attempts: 1 });
    return live.waitForSeq(event.seq);
  }

  /** Removes what the view shows to be recorded, and sends the next move. */
  async function advance() {
    // A hidden tab gets no views, so it leaves the moves to the tab that is shown.
    if (document.hidden) return;
    for (const { id } of store.list()) {
      const move = store.list().find((each) => each.id === id);
      if (move) settle(move);
    }
    const [move, { seq }] = [head(), table.game];
    const key = `${move?.id}-${seq}`;
    if (!move || table.offline || hold() || inFlight === key) return;
    inFlight = key;
    try {
      await send(move, seq, key);
    } catch (error) {
      const { code, message } = ApiError.from(error);
      if (BAD_MOVE.includes(code)) refusal = { id: move.id, seq, detail: message };
      else await Promise.all([sleep(RETRY_MS), live.reread()]);
    }
    if (inFlight === key) inFlight = undefined;
    drawPage();
  }

  /** @param {EnteredMove} entered @param {number} order @param {{ seq: number, run: number }} position */
  function put(entered, order, { seq, run } = table.game) {
    const { route, body, seat, label } = entered;
    store.put({ route, body, seat, label, id: randomId(), order, run, since: seq, players: playersOf(seat) });
  }

  /** @param {WaitingMove} move */
  function withdraw({ id }) {
    const move = [...store.list(), lastRecorded].find((each) => each?.id === id);
    if (!move || move.withdrawn) return;
    passOn(move, move.since);
    if (move.sentAt === undefined) store.remove(move);
    else store.put({ ...move, withdrawn: true });
  }

  return {
    advance,
    hold,
    waiting,
    isDurable: store.isDurable,

    /** Lists the moves that were taken back, but that the server has or may have. */
    withdrawn: () => store.list().filter((move) => move.withdrawn && (table.offline || eventOf(move))),

    /** @param {EnteredMove} entered @param {{ seq: number, run: number }} [position] The host saw the table like this. */
    add(entered, position) {
      put(entered, (store.list().pop()?.order ?? 0) + 1, position);
      drawPage();
    },

    /** @param {WaitingMove[]} moves */
    takeBack(moves) {
      moves.forEach(withdraw);
      drawPage();
    },

    /** Sends a held move after all. @param {WaitingMove} move @param {number} [seat] It is then recorded for this seat. */
    release(move, seat) {
      const player = seat && { seat, players: playersOf(seat) };
      store.put({ ...move, ...player, since: table.game.seq, sentAt: undefined });
      drawPage();
    },

    /** @param {WaitingMove} move @param {EnteredMove} entered */
    insertBefore(move, entered) {
      put(entered, move.order - 1);
      drawPage();
    },

    /** Gives up on undoing a withdrawn move. @param {WaitingMove} move */
    dismiss(move) {
      store.remove(move);
      drawPage();
    },
  };
}
