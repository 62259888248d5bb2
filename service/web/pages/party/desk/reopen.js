// Reopens a confirmed table or playoff, so that a wrong roll can be corrected on its page.

import { closeDialogs, dialog, hint } from "../../../dialogs/dialog.js";
import { openForm } from "../../../dialogs/form.js";
import { $, button, h } from "../../../dom.js";
import { field, textInput } from "../../../form/controls.js";
import { translator } from "../../../language.js";
import { tableLink } from "../links.js";
import { gameCommand } from "./commands.js";
import { desk } from "./state.js";

const t = translator({
  button: ["Reopen to correct", "重新打开并更正"],
  heading: ["Reopen {name}", "{name}：重新打开并更正"],
  reason: ["What was wrong?", "哪里出了错？"],
  noReason: ["Give the reason.", "请写明原因。"],
  isPublic: [
    "The reason goes into its record, which every guest can read.",
    "原因会写入这一局的记录，所有来宾都看得到。",
  ],
  reopen: ["Reopen", "重新打开"],
  reopened: ["Reopened: {name}", "{name}已重新打开"],
  next: [
    "Correct the roll on its page, under “All moves”. Then confirm the result again.",
    "请到这一局的页面，在“全部记录”里更正，然后重新确认结果。",
  ],
  toPage: ["Go and correct it", "去更正"],
});

const box = dialog("reopened");

/** Dice that the server drew cannot be wrong, and their seed is out. @param {string} game @param {string} name */
export const reopenButton = (game, name) =>
  desk.party.source === "table" && button({ onclick: () => reopen(game, name) }, t("button"));

/** @param {string} game @param {string} name */
function reopen(game, name) {
  const draft = { reason: "" };
  const fields = [field(t("reason"), textInput(draft, "reason", { id: "reason" }), "/reason"), hint(t("isPublic"))];
  const fault = () => (draft.reason.trim() ? undefined : { pointer: "/reason", detail: t("noReason") });
  openForm(t("heading", { name }), { fields, fault, action: t("reopen") }, async () => {
    if (!(await gameCommand(`${game}/reopen`, draft))) return false;
    closeDialogs();
    const link = h("a", { class: "button primary", href: tableLink(game, desk.token) }, t("toPage"));
    box.open(t("reopened", { name }), h("p", {}, t("next")), link);
    return true;
  });
  $("reason").focus();
}
