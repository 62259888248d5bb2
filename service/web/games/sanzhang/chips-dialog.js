// The host's dialog for giving chips, and for taking them back.

import { hint, openDialog } from "../../dialogs/dialog.js";
import { button, h } from "../../dom.js";
import { field } from "../../form/controls.js";
import { clearFault, numberFault, showFault } from "../../form/faults.js";
import { currentHand, holdingOf, nameTag, recordOf } from "./selectors.js";
import { t } from "./words.js";

// The field is made once, so that it keeps the last amount.
const amount = h("input", { id: "amount", type: "number", inputmode: "numeric", min: 1, max: 1e9, required: true });

/** A phone's number pad has no minus, so taking back is a dialog of its own. @param {SanZhangTable} table @param {"give" | "take"} way */
export function openChipsDialog(table, way) {
  const amountField = field(t("howMany"), amount, "/amount");
  const form = h("form", { class: "field", oninput: clearFault, onsubmit: () => false }, amountField);

  /** @param {number} seat */
  function seatButton(seat) {
    const enabled = !table.busy && !(currentHand(table) && holdingOf(table, seat));
    const onclick = () => {
      const fault = numberFault(form);
      if (fault) showFault(form, fault);
      else table.move(`players/${seat}/chips`, { amount: (way === "give" ? 1 : -1) * amount.valueAsNumber });
    };
    return button({ enabled, onclick }, nameTag(table, seat), " ", h("small", {}, t("has", recordOf(table, seat))));
  }

  amount.value ||= String(table.game.betting.chips);
  openDialog("chips-dialog", t(`${way}Chips`), form, hint(t(`${way}Hint`)), (close) => {
    if (table.game.status === "finished") close();
    // The names are in the order of their seats, so that none moves under a finger when somebody joins.
    const seats = table.game.players.map(({ seat }) => seat).sort((a, b) => a - b);
    return h("div", { class: "picks" }, seats.map(seatButton));
  });
}
