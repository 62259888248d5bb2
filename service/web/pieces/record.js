// Records what the host enters, in order, however far the typing runs ahead of the server.

import { frontDialog } from "../dialogs/dialog.js";
import { button, h } from "../dom.js";
import { latestVersionOf, movesSince } from "../events.js";
import { translator } from "../language.js";
import { isEmpty } from "../players.js";
import { keypad } from "./keypad.js";

const t = translator({
  record: ["Record", "记录"],
  ahead: ["Recording {count}… Enter the next", "正在记录 {count} 条…可继续录入"],
  overtaken: ["The table moved on, so {entry} was not recorded.", "局面已变，{entry} 未记录。"],
  again: ["Not confirmed. Check it, and record it again.", "未能确认。请核对后再记录一次。"],
  halted: ["Stopped at {first}.", "录到 {first} 时中断。"],
  unsent: [" Not recorded after it: {rest}.", "其后的 {rest} 未记录。"],
  goOn: ["Go on (Esc)", "继续录入（Esc）"],
  close: ["OK", "知道了"],
});

/** @param {Table} table @param {import("./play.js").PlayOptions} options @returns {() => Controls} */
export function recordControls(table, { entry, play }) {
  /** The first has been sent. @type {{ body: object, summary: string, restore: () => void }[]} */
  const queue = [];
  /** What a refusal left unrecorded. Until the host has seen it, whatever is typed would be for the wrong move. */
  let unrecorded = /** @type {string[]} */ ([]);
  const position = () => ({ moveId: entry.moveId(), seq: table.game.seq, run: table.game.run });
  let shown = position();

  const isHalted = () => unrecorded.length > 0;
  const isComplete = () => !(entry.error() ?? entry.missing());
  /** @param {GameEvent | undefined} event @param {object} body */
  const matches = (event, body) => event && JSON.stringify(entry.bodyOf(event)) === JSON.stringify(body);
  const pad = keypad(table, entry, { id: "keypad", isLocked: isHalted, onEnter: record });

  function record() {
    if (!entry.summary()) return;
    entry.type(" "); // A piece that is half typed becomes a typo.
    pad.setMessage(entry.error() ?? entry.missing());
    if (isComplete()) {
      queue.push({ body: entry.body(), summary: entry.summary(), restore: entry.snapshot() });
      entry.clear();
      if (queue.length === 1) sendNext(table.game.seq);
    }
    table.redraw();
  }

  /** Each move is tied to the one before, so that no other can come between them. @param {number} if_seq */
  async function sendNext(if_seq) {
    const { moveId, run } = position();
    await play({ ...queue[0].body, if_seq });
    if (run !== table.game.run) return;
    const [own, ...others] = movesSince(table.events, if_seq);
    // The log decides, since a move may have been made although its answer was lost.
    if (!matches(own, queue[0].body)) halt(!own && moveId === entry.moveId());
    else {
      queue.shift();
      if (queue.length > 0) sendNext(own.seq);
      else if (others.length > 0) discard();
    }
    table.redraw();
  }

  /** @param {boolean} stillDue The refused move is still the one to make. */
  function halt(stillDue) {
    const dropped = queue.splice(0);
    const all = [...dropped.map(({ summary }) => summary), entry.summary()].filter(Boolean);
    if (all.length > 1 || !stillDue) unrecorded = all;
    entry.clear();
    pad.setMessage(stillDue && !isHalted() ? t("again") : undefined);
    if (stillDue) dropped[0].restore();
  }

  function resume() {
    unrecorded = [];
    table.redraw();
    document.getElementById("keypad")?.focus();
  }

  /** What was entered for one move must never be recorded for another. */
  function discard() {
    pad.setMessage(entry.summary() ? t("overtaken", { entry: entry.summary() }) : undefined);
    entry.clear();
  }

  /** Nothing that was entered in a rehearsal may be recorded after it. */
  function reset() {
    [queue.length, unrecorded, shown] = [0, [], position()];
    entry.clear();
    pad.setMessage();
  }

  function followTable() {
    if (shown.run !== table.game.run) return reset();
    const latest = movesSince(table.events, shown.seq).pop();
    const undone = latest?.undoes && latestVersionOf(table.events, latest.undoes);
    const movedOn = shown.moveId !== entry.moveId();
    shown = position();
    if (queue.length > 0) return;
    // An undone move never replaces a complete entry, whose Enter would then record it again.
    if (undone && !isComplete()) {
      pad.setMessage();
      entry.load(undone);
    } else if (movedOn || undone) {
      if (matches(latest, entry.body())) entry.clear();
      discard();
    }
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && isHalted() && !frontDialog() && resume());
  addEventListener("beforeunload", (event) => queue.length > 1 && event.preventDefault());

  return () => {
    followTable();
    const open = table.me.host && table.game.status === "playing" && !isEmpty(table.game);
    const [first, ...rest] = unrecorded;
    const warning = [first && t("halted", { first }), rest.length > 0 && t("unsent", { rest: rest.join(" / ") })];
    // A press on an incomplete entry is taken too, and says what is missing.
    const state = { "aria-disabled": String(!first && !isComplete()), onclick: first ? resume : record };
    const parts = [
      h("p", { class: "warning", role: "alert" }, warning),
      button({ id: "play", class: "big one-line", ...state }, t(first ? (open ? "goOn" : "close") : "record")),
    ];
    return {
      panel: open && pad.view(queue.length > 0 ? t("ahead", { count: queue.length }) : undefined),
      buttons: (open || (first && table.me.host)) && h("div", { class: "recorder" }, parts),
    };
  };
}
