// The second tap of a raise or a compare, which says how much, or with whom.

import { hint, openDialog } from "../../dialogs/dialog.js";
import { $, h } from "../../dom.js";
import { field } from "../../form/controls.js";
import { guardedButtons } from "./guarded-button.js";
import { meaningOf, sendAct } from "./moves.js";
import { ownCards } from "./own-cards.js";
import { holdingOf, nameTag, offerOf, priceAt } from "./selectors.js";
import { t } from "./words.js";

const USUAL_MULTIPLES = [1.5, 2, 3, 4, 5];

/** The dialog repeats the cards that it covers, and closes when its action is no longer what it was. @param {SanZhangTable} table @param {string} action @param {string} heading @param {() => Child} view */
function openBetDialog(table, action, heading, view) {
  const meaning = meaningOf(table, { action });
  return openDialog("bet-dialog", heading, (close) =>
    meaningOf(table, { action }) === meaning ? [ownCards(table, "cards-at-stake"), view()] : void close(),
  );
}

/** @param {SanZhangTable} table */
export function openRaise(table) {
  const guarded = guardedButtons(table);
  const { min = 0, max = 0 } = offerOf(table, "raise") ?? {};
  const usual = USUAL_MULTIPLES.map((times) => Math.min(Math.ceil(times * (min - 1)), max));
  const meaning = meaningOf(table, { action: "raise" });
  const cost = (/** @type {number} */ stake) => t("pay", { price: priceAt(table, stake) });
  /** This is NaN if what was typed is no stake that is open. @type {number | undefined} */
  let typed;

  /** @param {number} [stake] */
  function raise(stake) {
    if (!stake) return $("stake").focus();
    box.close();
    sendAct(table, { action: "raise", stake });
  }

  /** @param {ControlEvent} event */
  function oninput({ target }) {
    typed = target.validity.valid ? target.valueAsNumber : target.value ? NaN : undefined;
    box.draw();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault(); // Otherwise it would go on to press the button that gets the focus back.
    raise(typed);
  }

  const box = openBetDialog(table, "raise", t("raiseTo"), () => {
    const stakes = [...new Set([...usual, max])].map((stake) =>
      guarded({ key: stake }, { label: stake, note: cost(stake), meaning, onclick: () => raise(stake) }),
    );
    const limits = { type: "number", inputmode: "numeric", min, max, required: true };
    const input = h("input", {
      id: "stake",
      ...limits,
      "aria-invalid": String(Number.isNaN(typed)),
      oninput,
      onkeydown,
    });
    const state = { note: typed ? cost(typed) : undefined, enabled: Boolean(typed), onclick: () => raise(typed) };
    const send = guarded({ key: "send", class: "primary" }, { label: t("raise"), meaning, ...state });
    const other = field(t("otherStake", { min, max }), input);
    return [h("div", { class: "picks" }, stakes), h("div", { class: "inline" }, other, send)];
  });
}

/** A rival who folds keeps their button, disabled, so that no other moves under a thumb. @param {SanZhangTable} table */
export function openCompare(table) {
  const guarded = guardedButtons(table);
  const { price, with: rivals = [] } = offerOf(table, "compare") ?? {};

  /** @param {number} seat */
  function rivalButton(seat) {
    const act = { action: "compare", with: seat };
    const onclick = () => {
      box.close();
      sendAct(table, act);
    };
    const note = t(holdingOf(table, seat)?.state ?? "folded");
    return guarded({ key: seat }, { label: nameTag(table, seat), note, meaning: meaningOf(table, act), onclick });
  }

  const view = () => [hint(t("compareHint")), h("div", { class: "picks" }, rivals.map(rivalButton))];
  const box = openBetDialog(table, "compare", t("compareWith", { price }), view);
}
