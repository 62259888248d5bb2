// The host's dialog for giving a seat to somebody else.

import { hint, openDialog } from "../../../dialogs/dialog.js";
import { h } from "../../../dom.js";
import { field } from "../../../form/controls.js";
import { playerName } from "../../../players.js";
import { t } from "./words.js";

/** @param {Table} table @param {number} seat */
export function openHandover(table, seat) {
  const { game } = table;
  const text = { maxlength: 64, autocomplete: "off" };
  const name = h("input", { id: "successor-name", ...text, required: true });
  const ref = h("input", { id: "successor-ref", ...text, autocapitalize: "off" });
  let sending = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const successor = { name: name.value.trim(), ref: ref.value.trim(), away: false };
    if (sending || !successor.name) return;
    sending = true;
    const changed = await table.move(`players/${seat}`, successor, { method: "PATCH" });
    // Without a new token, the phone of whoever left would go on playing the seat.
    if (changed && (!game.protected || (await table.move(`players/${seat}/token`, {})))) box.close();
    sending = false;
  }

  const fields = [field(t("successor"), name), field(t("successorRef"), ref)];
  const box = openDialog(
    "handover",
    t("handOverOf", { name: playerName(game, seat) }),
    hint(t("handOverHint"), game.protected && t("handOverLink")),
    h("form", { onsubmit }, fields, h("button", { class: "primary" }, t("handOver"))),
  );
  name.focus();
}
