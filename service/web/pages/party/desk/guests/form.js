// The fields of one guest, and the look at the list that comes before a new guest is seated.

import { closeDialogs, dialog, hint } from "../../../../dialogs/dialog.js";
import { $, button } from "../../../../dom.js";
import { field, textInput } from "../../../../form/controls.js";
import { guestChoices, searchGuests } from "./search.js";
import { t } from "./words.js";

export function guestForm(initial = { name: "", ref: "", group: "" }, refPointer = "/ref") {
  const draft = { ...initial };
  const pointers = { name: "/name", ref: refPointer, group: "/group" };
  const fields = /** @type {const} */ (["name", "ref", "group"]).map((key) =>
    field(t(key), textInput(draft, key, { id: `guest-${key}`, maxlength: 64 }), pointers[key]),
  );
  const typed = () => ({ name: draft.name.trim(), ref: draft.ref.trim(), group: draft.group.trim() });
  // After a try that got no answer, the namesake may be this very guest, so each name is checked only once.
  let checkedName = "";

  /** Many who come late are on the list after all. @param {(guest: Guest) => void} onListed */
  async function isNew(onListed) {
    const { name } = typed();
    if (name === checkedName) return true;
    const similar = await searchGuests(name);
    if (!similar || (similar.length > 0 && !(await askIfNew(name, similar, onListed)))) return false;
    checkedName = name;
    return true;
  }

  const fault = () => (typed().name ? undefined : { pointer: "/name", detail: t("noName") });
  return { fields, fault, typed, isNew, focus: () => $("guest-name").focus() };
}

/** @param {string} name @param {Guest[]} similar @param {(guest: Guest) => void} onListed @returns {Promise<boolean>} */
function askIfNew(name, similar, onListed) {
  return new Promise((resolve) => {
    const box = dialog("similar", () => {
      box.element.remove();
      resolve(false);
    });
    const onclick = () => {
      resolve(true);
      box.close();
    };
    const choices = guestChoices(similar, (guest) => {
      closeDialogs();
      onListed(guest);
    });
    box.open(t("similar", { name }), hint(t("similarHint")), choices, button({ onclick }, t("someoneElse")));
  });
}
