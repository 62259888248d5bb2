// The forms that seat one latecomer, or a whole list of them.

import { openForm } from "../../../../dialogs/form.js";
import { button, h, render, retain } from "../../../../dom.js";
import { restoreFault } from "../../../../form/faults.js";
import { guestField, guestsFault, locateFault } from "../../../../guests/field.js";
import { emptyGuestDraft, GuestList } from "../../../../guests/list.js";
import { joinList } from "../../../../players.js";
import { Query } from "../../../../query.js";
import { partyPath } from "../../links.js";
import { desk } from "../state.js";
import { buttonRow } from "../steps.js";
import { openGuestDialog } from "./dialog.js";
import { guestForm } from "./form.js";
import { tableChoice } from "./table-choice.js";
import { t } from "./words.js";

export const latecomerButtons = () =>
  buttonRow(button({ onclick: seatOne }, t("latecomer")), button({ onclick: seatSeveral }, t("several")));

function seatOne() {
  const [guest, choice] = [guestForm(), tableChoice()];
  const body = (/** @type {string | undefined} */ table) => ({ ...guest.typed(), table });
  const submit = async () => (await guest.isNew(openGuestDialog)) && choice.submit("guests", body, guest.typed().name);
  const fault = () => guest.fault() ?? choice.fault();
  openForm(t("latecomer"), { fields: [guest.fields, choice.fields], fault, action: t("seat") }, submit);
  guest.focus();
}

function seatSeveral() {
  const choice = tableChoice();
  const container = h("div", { class: "contents", oninput: draw, onclick: draw });
  /** @type {GuestList} */
  const list = new GuestList(emptyGuestDraft(), draw, {
    pointer: "/guests",
    extraColumns: ["ref", "group", "table"],
    // The sheet needs their names, so a bare number will not do.
    countError: () => (list.count === undefined ? undefined : t("needNames")),
  });

  /** Only the server knows which spellings and scripts are one name. @type {Query<Replies["ListedNames"]>} */
  const listed = new Query(draw);

  function draw() {
    const names = list.guests.map(({ name }) => name);
    listed.post(`${partyPath}/match-names`, names.length > 0 ? { names } : undefined, desk.token);
    render(container, guestField(list, t("severalLabel"), "", t("severalHint")), listedWarning(listed.reply?.names));
    restoreFault();
  }

  async function submit() {
    // A press that comes before the warning must not get past it.
    const wasPending = Boolean(listed.pending);
    await listed.pending;
    if (wasPending && (listed.pending || listed.reply?.names.length || !container.closest("dialog[open]")))
      return false;
    const body = (/** @type {string | undefined} */ chosen) => ({
      guests: list.guests.map(({ name, ref, group, table }) => ({ name, ref, group, table: table ?? chosen })),
    });
    return choice.submit("guests", body, "", (fault) => locateFault(list, fault));
  }

  const fault = () => (list.query.pending ? { pointer: "/guests", detail: t("stillReading") } : guestsFault(list));
  const fields = [retain(container), choice.fields];
  openForm(t("several"), { fields, fault: () => fault() ?? choice.fault(), action: t("seatAll") }, submit);
  draw();
  container.querySelector("textarea")?.focus();
}

/** @param {string[]} names */
const listedWarning = (names = []) =>
  names.length > 0 && h("p", { id: "listed", class: "warning" }, t("listed", { names: joinList(names) }));
