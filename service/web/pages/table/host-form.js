// A dialog in which the host changes some of a game's settings.

/** @import { HostForm, Move, Table } from "../../games/protocol.js" */

import { h } from "../../dom.js";
import { enterMovesOn } from "../../form/controls.js";
import { clearFault, numberFault, showFault } from "../../form/faults.js";
import { dialog } from "./dialog.js";
import { t } from "./host-words.js";

/** @param {Table} table @param {HostForm} settings @param {Move} move */
export function openForm(table, settings, move) {
  const box = dialog("settings", () => box.element.remove());
  const { fields, fault, changes } = settings.form(table);
  const save = h("button", { class: "primary" }, t("save"));
  const form = h("form", { class: "field", novalidate: true, oninput: clearFault, onsubmit }, fields, save);
  let saving = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const found = numberFault(form) ?? fault();
    if (found) return showFault(form, found);
    if (saving) return;
    saving = true;
    const body = changes();
    if (Object.keys(body).length === 0 || (await move(settings.route, body, "PATCH"))) box.close();
    saving = false;
  }

  enterMovesOn(form);
  box.open(settings.label(table), form);
}
