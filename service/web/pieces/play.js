// The controls of a game with one big button, which has the server draw, or records the keypad's entry.

import { randomId } from "../api.js";
import { button, REACTION_MS, sleep } from "../dom.js";
import { recordControls } from "./record.js";

/**
 * @typedef {object} PlayOptions
 * @property {import("./keypad.js").Entry} entry
 * @property {() => { label: string, ready: boolean } | undefined} offer Describes this visitor's button, if the server draws.
 * @property {(body: object) => unknown} play Has the server draw.
 * @property {() => number | undefined} [nextSeat] Where players take turns, gives the seat that the entry is for, if that is known.
 */

/** @param {Table} table @param {PlayOptions} options @returns {() => Controls} */
export function playControls(table, options) {
  if (table.game.source === "table") return recordControls(table, options);
  const { entry, offer, play } = options;
  let shown = { moveId: entry.moveId(), ready: false };
  let pauses = 0;
  /** The game's `seq` when the press began. @type {number | undefined} */
  let pressedAt;

  /** A thumb that was on its way for one move must not make the next. */
  async function pause() {
    pauses++;
    await sleep(REACTION_MS);
    pauses--;
    table.redraw();
  }

  /** @param {Event} event */
  function beginPress(event) {
    if (!(event instanceof KeyboardEvent && event.repeat)) pressedAt = table.game.seq;
  }

  function onclick() {
    // The salt is this visitor's share of the chance: the server cannot have known the outcome.
    play({ if_seq: pressedAt ?? table.game.seq, salt: randomId() });
    pressedAt = undefined;
  }

  return () => {
    const offered = table.game.status === "playing" ? offer() : undefined;
    if (shown.ready && shown.moveId !== entry.moveId()) pause();
    shown = { moveId: entry.moveId(), ready: Boolean(offered?.ready) && !table.busy };
    const state = { enabled: shown.ready && pauses === 0, onpointerdown: beginPress, onkeydown: beginPress, onclick };
    return { buttons: offered && button({ id: "play", class: "big one-line", ...state }, offered.label) };
  };
}
