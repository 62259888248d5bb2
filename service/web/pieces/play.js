// The controls of a game with one big button: it has the server draw, or records the keypad's entry.

/** @import { Controls, Table } from "../games/protocol.js" */
/** @import { Entry } from "./keypad.js" */

import { randomText } from "../api.js";
import { enable, fill, h, onPress } from "../dom.js";
import { translator } from "../language.js";
import { keypad } from "./keypad.js";

const t = translator({ record: ["Record", "记录"] });

/**
 * @param {Table} table
 * @param {object} game
 * @param {Entry} game.entry
 * @param {() => { label: string, ready: boolean } | undefined} game.offer This visitor's button, if the server draws.
 * @param {(body: object) => unknown} game.play
 * @returns {Controls}
 */
export function playControls(table, { entry, offer, play }) {
  const button = h("button", { id: "play", type: "button", class: "big one-line", hidden: true });
  const pad = keypad(entry, { onChange: draw, onEnter: () => button.click() });
  const real = table.game.source === "table";
  const recording = () => (table.me.host ? { label: t("record"), ready: Boolean(entry.body()) } : undefined);

  function draw() {
    const playing = table.game.status === "playing";
    pad.draw(playing && real && table.me.host);
    const offered = playing && (real ? recording() : offer());
    button.hidden = !offered;
    if (!offered) return;
    fill(button, offered.label);
    enable(button, offered.ready && !table.busy);
  }

  // The salt is this visitor's share of the chance: the server cannot have known the outcome.
  onPress(button, () => play({ if_seq: table.game.seq, ...(real ? entry.body() : { salt: randomText() }) }));
  return { panel: pad.panel, buttons: button, draw };
}
