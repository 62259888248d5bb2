// The host's dialog for reopening a final game that was played at a real table.

import { hint } from "../../../dialogs/dialog.js";
import { openForm } from "../../../dialogs/form.js";
import { field, textInput } from "../../../form/controls.js";
import { t } from "./words.js";

/** @param {Table} table */
export function openReopenForm(table) {
  const body = { reason: "" };
  const reason = field(t("reason"), textInput(body, "reason", { id: "reopen-reason", maxlength: 200 }), "/reason");
  const fault = () => (body.reason.trim() ? undefined : { pointer: "/reason", detail: t("noReason") });
  const fields = [hint(t("reopenHint")), reason];
  openForm(t("reopenHeading"), { fields, fault, action: t("reopen") }, () => table.move("reopen", body));
}
