// One seat in the host's dialog of seats.

import { askToConfirm } from "../../../dialogs/dialog.js";
import { button, h, isComposing } from "../../../dom.js";
import { displayRef, playerName } from "../../../players.js";
import { isCaptain } from "../../party/table-page.js";
import { openHandover } from "./handover.js";
import { showSeatLink } from "./links.js";
import { t } from "./words.js";

/** Returns the function that builds a seat's row. @param {TablePage} table */
export function seatRows(table) {
  /** The names that are being typed, by seat. @type {Map<number, string>} */
  const drafts = new Map();
  /** A row shows what was asked for until the answer comes. @type {Map<number, Partial<Replies["Player"]>>} */
  const requested = new Map();

  /** @param {number} seat @param {{ name?: string, away?: boolean }} change */
  async function request(seat, change) {
    const own = { ...requested.get(seat), ...change };
    requested.set(seat, own);
    if (change.away) await markAway(table, seat);
    else await table.move(`players/${seat}`, change, { method: "PATCH" });
    if (requested.get(seat) === own) requested.delete(seat);
    table.redraw();
  }

  /** @param {Replies["Player"]} player @param {string} shownName */
  function nameField({ seat, name }, shownName) {
    function save() {
      const typed = drafts.get(seat)?.trim();
      if (!drafts.delete(seat)) return;
      if (typed && typed !== shownName) request(seat, { name: typed });
      else table.redraw();
    }
    const { status, walk_ins } = table.game;
    if (isCaptain(table) && !walk_ins?.includes(seat))
      return h("span", { class: "fixed-name", dir: "auto" }, shownName);
    return h("input", {
      maxlength: 64,
      autocomplete: "off",
      "aria-label": t("seatName", { seat, name }),
      value: drafts.get(seat) ?? shownName,
      disabled: status === "finished" && !table.me.organiser,
      oninput: (/** @type {ControlEvent} */ { target }) => drafts.set(seat, target.value),
      // A redraw that moves the row blurs the field, and must not start another redraw.
      onblur: () => queueMicrotask(save),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        if (event.key === "Enter" && !isComposing(event)) save();
        if (event.key === "Escape" && !isComposing(event)) drafts.delete(seat);
      },
    });
  }

  return (/** @type {Replies["Player"]} */ player, /** @type {SeatLimits} */ { noAbsence, locked }) => {
    const { game } = table;
    const { seat, claimed, name, away } = { ...player, ...requested.get(player.seat) };
    const [whose, ref] = [{ name: playerName(game, seat) }, displayRef(player)];
    const [finished, isLocked] = [game.status === "finished", locked?.claiming.includes(seat)];
    const isVacated = game.vacated?.includes(seat);
    const awayBox = h("input", {
      type: "checkbox",
      "aria-label": t("awayOf", whose),
      checked: away,
      disabled: finished,
      onchange: (/** @type {ControlEvent} */ { target }) => request(seat, { away: target.checked }),
    });
    /** @param {"handOver" | "release" | "link"} word @param {(table: TablePage, seat: number) => unknown} action */
    const seatButton = (word, action, enabled = true) =>
      button({ "aria-label": t(`${word}Of`, whose), enabled, onclick: () => action(table, seat) }, t(word));
    const who = [
      h("span", { class: "seq" }, seat),
      nameField(player, name),
      ref && h("bdi", { class: "hint one-line" }, ref),
      claimed && h("span", { class: "tag" }, t("isIn")),
    ];
    const actions = [
      isVacated && h("span", { class: "hint" }, t("vacated")),
      // Only the organiser may move a guest back.
      !noAbsence &&
        !(isVacated && isCaptain(table)) &&
        h("label", { class: ["check", awayBox.disabled && "disabled"] }, awayBox, h("span", {}, t("away"))),
      // A party's seat belongs to one guest, who keeps what it has won.
      !finished && !game.party && seatButton("handOver", openHandover, !isLocked),
      claimed ? !game.final && seatButton("release", release, !isLocked) : seatButton("link", showSeatLink),
    ];
    return h("li", { key: seat }, h("div", { class: "inline" }, who), h("div", { class: "inline" }, actions));
  };
}

/** @param {TablePage} table @param {number} seat */
async function markAway(table, seat) {
  const { turn, seq } = table.game;
  const questionNow = () => table.ui.wording?.(table).awayQuestion?.(seat);
  const question = questionNow();
  if (question && !(await askToConfirm(question, t("markAway")))) return;
  // A turn or a hand could reach the seat meanwhile, and must not be lost unasked.
  const isSameTurn = () => seat !== turn?.seat || table.game.turn?.round === turn.round;
  const stillValid = () => !questionNow() || (questionNow() === question && isSameTurn());
  await table.move(`players/${seat}`, { away: true, if_seq: seq }, { method: "PATCH", stillValid });
}

/** @param {Table} table @param {number} seat */
async function release(table, seat) {
  const question = t("releaseSure", { name: playerName(table.game, seat) });
  if (await askToConfirm(question, t("release"))) await table.move(`players/${seat}/token`, {});
}
