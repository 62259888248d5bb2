// The host's buttons: the game's own, then Undo, the seats and End.

/** @import { Controls, GameTable, HostAction, Move, Table } from "../../games/protocol.js" */

import { $, enable, h, onPress, update } from "../../dom.js";
import { playedSince } from "../../live/seating.js";
import { standing } from "../../log.js";
import { ask, closeDialogs } from "./dialog.js";
import { t } from "./host-words.js";
import { showHostLink } from "./links.js";
import { seatsDialog } from "./seats.js";

/**
 * Returns the function that draws them.
 * @param {Table} table
 * @param {GameTable} kind
 * @param {Move} move
 * @param {Controls} controls
 */
export function hostControls(table, kind, move, controls) {
  const seats = seatsDialog(table, kind, move, controls);
  const end = ending(kind);
  const buttons = [...(kind.hostActions ?? []), undoing(kind), end].map((action) => {
    const button = h("button", { id: action.route, type: "button" });
    onPress(button, () => act(action));
    if (action === end) $("open-seats").after(button);
    else $("open-seats").before(button);
    return { action, button };
  });
  const save = h("button", { id: "save-link", type: "button", onclick: () => showHostLink(table) });
  $("host").append(save);
  $("open-seats").onclick = seats.open;

  /** @param {HostAction} action */
  async function act(action) {
    // `if_seq` ties the move to the table as it stood. But others may play on while an early end is weighed.
    const if_seq = action === end && table.game.status === "playing" ? null : table.game.seq;
    if (!(await ask(action.question(table), action.label(table)))) return;
    const made = await move(action.route, { if_seq });
    // What was taken back is on the panel again, for Enter to record.
    if (made && action.route === "undo") controls.panel?.focus({ preventScroll: true });
  }

  return function draw() {
    const { game, events, me, busy } = table;
    $("host").hidden = !me.host || game.final;
    if (!me.host) return closeDialogs();
    seats.draw();
    for (const { action, button } of buttons) {
      button.hidden = !action.offered(table);
      update(button, action.label(table));
      enable(button, !busy);
    }
    $("end").classList.toggle("primary", game.status === "finished");
    // A table that is set up days ahead is the one that a browser forgets.
    save.hidden = playedSince(events, 0).length > 0;
    update(save, t("saveHostLink"));
  };
}

/** @param {GameTable} kind @returns {HostAction} */
function undoing(kind) {
  return {
    route: "undo",
    label: () => t("undo"),
    offered: ({ game }) => game.source === "table",
    question({ events }) {
      const moves = standing(events).filter(({ type }) => kind.undoable.includes(type));
      return t("undoSure", { move: moves.pop()?.message ?? "" });
    },
  };
}

/** @param {GameTable} kind @returns {HostAction} */
function ending(kind) {
  return {
    route: "end",
    label: ({ game }) => t(game.status === "finished" ? "confirmResult" : "end"),
    offered: () => true,
    question: (table) => (kind.endWarning?.(table) ?? "") + t("endSure"),
  };
}
