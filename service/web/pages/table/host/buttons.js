// The host's buttons: the game's own, then Undo, the seats, the menu and End.

import { ApiError, writeOnce } from "../../../api.js";
import { askToConfirmGuarded, closeDialogs, hint, openDialog } from "../../../dialogs/dialog.js";
import { withNotices } from "../../../dialogs/notice.js";
import { $, button, render } from "../../../dom.js";
import { isUndoable } from "../../../events.js";
import { confirmedMove } from "../../../games/confirm-move.js";
import { projectorAddress } from "../../../share.js";
import { forgetHosted, localStore } from "../../../storage.js";
import { isCaptain, partyDeletion, titleOf } from "../../party/table-page.js";
import { awaitsReveal } from "../board/facts.js";
import { latestMove } from "../history/event-cache.js";
import { askToTakeBack, warningBeforeEnd } from "../outbox/view.js";
import { showHostLink } from "./links.js";
import { openReopenForm } from "./reopen.js";
import { openSeats } from "./seats.js";
import { t } from "./words.js";

let wasHost = false;

/** @param {TablePage} table @param {() => void} onDeleted */
export function drawHostButtons(table, onDeleted) {
  const { game, me, busy, events } = table;
  const mayReopen = game.final && game.source === "table" && !isCaptain(table);
  $("host").hidden = !me.host || (game.final && Boolean(game.party) && !mayReopen);
  if (wasHost && !me.host) closeDialogs();
  wasHost = me.host;
  if (!me.host) return;
  // The first move may be older than the events that the page holds.
  const hasOlderEvents = events.length < game.seq && game.status !== "waiting";
  const hasBegun = hasOlderEvents || events.some(isUndoable) || table.outbox.waiting().length > 0;
  const actions = [
    ...gameActions(table).filter(({ inMenu }) => !inMenu && game.status !== "waiting"),
    !game.final && game.source === "table" && hasBegun && { label: t("undo"), run: () => undo(table) },
    mayReopen && { label: t("reopen"), run: () => openReopenForm(table) },
  ];
  render(
    $("host"),
    actions.map((action) => action && button({ key: action.label, enabled: !busy, onclick: action.run }, action.label)),
    // A seat that never had a phone needs its link to agree to the reveal.
    (!game.final || awaitsReveal(table)) && button({ onclick: () => openSeats(table) }, t("seats")),
    button({ onclick: () => openMenu(table, onDeleted) }, t("more")),
    !game.final && !isCaptain(table) && endButton(table),
    // A table that is set up days ahead is the one that a browser forgets.
    !game.party && !game.final && !hasBegun && button({ onclick: () => showHostLink(table) }, t("saveHostLink")),
  );
}

/** @param {TablePage} table */
const gameActions = (table) =>
  table.game.final ? [] : (table.ui.hostActions?.(table) ?? []).flatMap((each) => each || []);

/** @param {TablePage} table @param {() => void} onDeleted */
function openMenu(table, onDeleted) {
  const { party, status, timer, timer_state } = table.game;
  const mayPause = timer && status === "playing" && timer_state !== "paused";
  const item = (/** @type {HostAction} */ { label, run }) => {
    const onclick = () => {
      menu.close();
      run();
    };
    return button({ onclick }, label);
  };
  const question = t("deleteSure", { title: titleOf(table) });
  const deletion = party ? partyDeletion(table) : { label: t("delete"), question };
  const own = gameActions(table).filter(({ inMenu }) => inMenu);
  const menu = openDialog(
    "menu",
    t("more"),
    own.map(item),
    mayPause && item({ label: t("pauseTimer"), run: () => table.move("timer", { paused: true }) }),
    item({ label: t("projector"), run: () => open(projectorAddress(), "_blank", "noopener") }),
    !party && item({ label: t("hostHeading"), run: () => showHostLink(table) }),
    deletion && item({ label: deletion.label, run: () => deleteGame(table, deletion.question, onDeleted) }),
    party && hint(t(isCaptain(table) ? "organiserEnds" : "pricesAtDesk")),
  );
}

/** @param {Table} table */
async function undo(table) {
  const waiting = table.outbox.waiting().pop();
  if (waiting) return askToTakeBack(table, waiting, t("undo"));
  const question = () => withNotices(async () => t("undoSure", { move: (await latestMove(table))?.message ?? "" }));
  const undone = await confirmedMove(table, { route: "undo", label: t("undo") }, question).run();
  // What was taken back is on the game's panel again, where Enter records it.
  if (undone) $("game-panel").querySelector("div")?.focus({ preventScroll: true });
}

/** @param {TablePage} table */
function endButton(table) {
  const { status, source } = table.game;
  const label = t(status === "finished" ? "confirmResult" : "end");
  // Others may play on while the host weighs an early end.
  const body = status === "playing" ? { if_seq: null } : {};
  const question = () =>
    warningBeforeEnd(table) +
    (table.ui.wording?.(table).endWarning || "") +
    t(source === "table" ? "confirmSure" : "endSure");
  const { run } = confirmedMove(table, { route: "end", body, label }, question);
  return button({ id: "end", class: status === "finished" && "primary", enabled: !table.busy, onclick: run }, label);
}

/** @param {Table} table @param {string} question @param {() => void} onDeleted */
async function deleteGame(table, question, onDeleted) {
  if (!(await askToConfirmGuarded(question, t("deleteForGood")))) return;
  const request = () => writeOnce(table.path, {}, { method: "DELETE", token: table.me.token });
  // If the first answer was lost, the repeat finds no table.
  const acceptGone = (/** @type {unknown} */ error) =>
    ApiError.from(error).code === "not_found" || Promise.reject(error);
  if (!(await withNotices(() => request().catch(acceptGone)))) return;
  forgetHosted(table.id);
  localStore.set(`guest:${table.id}`, null);
  onDeleted();
}
