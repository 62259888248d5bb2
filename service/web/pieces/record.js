// Hands what the host enters to the outbox, however far that runs ahead of the server.

import { button, h } from "../dom.js";
import { latestVersionOf, movesSince } from "../events.js";
import { translator } from "../language.js";
import { isEmpty } from "../players.js";
import { pauseTaps } from "../taps.js";
import { keypad } from "./keypad.js";

const t = translator({
  record: ["Record", "记录"],
  waiting: ["{count} waiting", "{count} 条待发"],
  unknownTurn: ["Who is next depends on what is waiting.", "下一位是谁，要等待发的记录送达。"],
  overtaken: ["The table moved on, so {entry} was not recorded.", "局面已变，{entry} 未记录。"],
});

/** @param {Table} table @param {import("./play.js").PlayOptions} options @returns {() => Controls} */
export function recordControls(table, { entry, nextSeat }) {
  const position = () => {
    const { game, outbox } = table;
    const [isAhead, isHeld] = [outbox.waiting().length > 0, Boolean(outbox.hold())];
    return { moveId: entry.moveId(), seat: nextSeat?.(), seq: game.seq, run: game.run, isAhead, isHeld };
  };
  let shown = position();
  let isRecording = false;

  const isLocked = () => Boolean(nextSeat) && !shown.seat;
  const isComplete = () => !(entry.error() ?? entry.missing());
  const pad = keypad(table, entry, { id: "keypad", isLocked, onEnter: record });

  function record() {
    if (!entry.summary()) return;
    entry.type(" "); // A piece that is half typed becomes a typo.
    pad.setMessage(entry.error() ?? entry.missing());
    if (!isComplete()) return table.redraw();
    const entered = { body: entry.body(), label: entry.summary(), seat: shown.seat };
    entry.clear();
    isRecording = true;
    table.outbox.add({ route: "roll", ...entered });
    isRecording = false;
  }

  /** What was entered for one move must never be recorded for another. */
  function discard() {
    pad.setMessage(entry.summary() ? t("overtaken", { entry: entry.summary() }) : undefined);
    entry.clear();
  }

  function followTable() {
    const [was, now] = [shown, position()];
    shown = now;
    const latest = movesSince(table.events, was.seq).pop();
    const undone = !now.isAhead && latest?.undoes && latestVersionOf(table.events, latest.undoes);
    // While the outbox is ahead, the table's own progress says nothing about the move that is being entered.
    const movedOn = was.seat !== now.seat || (!was.isAhead && was.moveId !== now.moveId) || (now.isHeld && !was.isHeld);
    if (movedOn && !isRecording) pauseTaps();
    if (was.run !== now.run) {
      entry.clear();
      pad.setMessage();
    } else if (undone && undone.type !== "skip" && undone.seat === now.seat && !isComplete()) {
      // An undone move never replaces a complete entry, whose Enter would then record it again.
      pad.setMessage();
      entry.load(undone);
    } else if (movedOn || undone) {
      if (latest && JSON.stringify(entry.bodyOf(latest)) === JSON.stringify(entry.body())) entry.clear();
      discard();
    }
  }

  return () => {
    followTable();
    if (!table.me.host || table.game.status !== "playing" || isEmpty(table.game)) return { buttons: undefined };
    const count = table.outbox.waiting().length;
    // A press on an incomplete entry is taken too, and says what is missing.
    const state = { "aria-disabled": String(!isComplete()), onclick: record };
    const recordButton = button({ id: "play", class: "big one-line", ...state }, t("record"));
    return {
      panel: pad.view(isLocked() ? t("unknownTurn") : undefined, count > 0 && t("waiting", { count })),
      buttons: !entry.isOneTap?.() && h("div", { class: "recorder" }, recordButton),
      layout: entry.layout?.(),
    };
  };
}
