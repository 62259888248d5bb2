// The host's buttons: the game's own, then Undo, the seats and End.

/** @import { GameTable, HostAction, Move, Table } from "../../games/protocol.js" */

import { $, enable, fill, h, onPress } from "../../dom.js";
import { standing } from "../../log.js";
import { seatsDialog } from "./seats.js";
import { t } from "./words.js";

/** Returns the function that draws them. @param {Table} table @param {GameTable} kind @param {Move} move */
export function hostControls(table, kind, move) {
  const drawSeats = seatsDialog(table, kind, move);
  const end = ending(kind);
  const buttons = [...(kind.hostActions ?? []), undoing(kind), end].map((action) => {
    const button = h("button", { id: action.route, type: "button" });
    onPress(button, () => ask(action));
    if (action === end) $("open-seats").after(button);
    else $("open-seats").before(button);
    return { action, button };
  });

  /** @param {HostAction} action */
  function ask(action) {
    // `if_seq` ties the move to the table as it stood. But others may play on while an early end is weighed.
    const if_seq = action === end && table.game.status === "playing" ? null : table.game.seq;
    const dialog = $("question", HTMLDialogElement);
    fill($("question-text"), action.question(table));
    fill($("question-yes"), action.label(table));
    dialog.returnValue = "";
    dialog.onclose = () => dialog.returnValue === "yes" && move(action.route, { if_seq });
    dialog.showModal();
  }

  return function draw() {
    const { game, me, busy } = table;
    $("host").hidden = !me.host || game.final;
    if (!me.host) {
      for (const dialog of document.querySelectorAll("dialog")) if (dialog.open) dialog.close();
      return;
    }
    drawSeats();
    for (const { action, button } of buttons) {
      button.hidden = !action.offered(table);
      fill(button, action.label(table));
      enable(button, !busy);
    }
    $("end").classList.toggle("primary", game.status === "finished");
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
