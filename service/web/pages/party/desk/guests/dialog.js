// The dialog of one guest, and the forms that it leads to.

import { dialog, hint } from "../../../../dialogs/dialog.js";
import { openForm } from "../../../../dialogs/form.js";
import { button, h } from "../../../../dom.js";
import { displayRef } from "../../../../players.js";
import { tableName } from "../../words.js";
import { command, gameCommand, report } from "../commands.js";
import { describeGuest, prizeList } from "./describe.js";
import { guestForm } from "./form.js";
import { mergeGuests } from "./merge.js";
import { pickGuest } from "./search.js";
import { tableChoice } from "./table-choice.js";
import { t } from "./words.js";

const box = dialog("guest");

/** @param {Guest} guest */
export function openGuestDialog(guest) {
  /** @param {string} label @param {(guest: Guest) => unknown} action */
  function choice(label, action, enabled = true) {
    const onclick = () => {
      box.close();
      action(guest);
    };
    return button({ enabled, onclick }, label);
  }

  const isSeated = guest.game !== "";
  box.open(guest.name, hint(describeGuest(guest)), prizeList(guest), [
    choice(t("edit"), edit),
    choice(t("moveTo"), move),
    choice(t(guest.away ? "markBack" : "markAway"), toggleAway, isSeated),
    choice(t("standIn"), seatStandIn, isSeated),
    choice(t("mergeInto"), () => pickGuest(t("mergeWith", guest), (into) => mergeGuests(guest, into), guest.ref)),
  ]);
}

/** Sends only what was edited, so that a change from another device stays. @param {Guest} guest */
function edit(guest) {
  const before = { name: guest.name, ref: displayRef(guest) ?? "", group: guest.group ?? "" };
  const { fields, fault, typed } = guestForm(before, "/new_ref");
  openForm(t("editHeading", guest), { fields: [hint(t("editHint")), fields], fault }, async () => {
    const edited = (/** @type {keyof typeof before} */ key) =>
      typed()[key] === before[key] ? undefined : typed()[key];
    const changes = { name: edited("name"), group: edited("group"), new_ref: edited("ref") || undefined };
    if (Object.values(changes).every((value) => value === undefined)) return true;
    const reply = await command("edit-guest", { ref: guest.ref, ...changes });
    if (reply) report(t("edited", typed()));
    return reply;
  });
}

/** @param {Guest} guest */
function move(guest) {
  const { fields, fault, submit } = tableChoice(guest);
  const content = [h("p", {}, t("now", { where: describeGuest(guest) })), fields, hint(t("keeps"))];
  const send = () => submit("move", (table) => ({ ref: guest.ref, table }), guest.ref);
  openForm(t("moveHeading", guest), { fields: content, fault, action: t("move") }, send);
}

/** @param {Guest} guest @param {boolean} away */
const setAway = ({ game, seat }, away) => gameCommand(`${game}/players/${seat}`, { away }, { method: "PATCH" });

/** @param {Guest} guest */
async function toggleAway(guest) {
  if (await setAway(guest, !guest.away)) report(t(guest.away ? "isBack" : "isAway", guest));
}

/** @param {Guest} absent */
function seatStandIn(absent) {
  const { fields, fault, typed, isNew, focus } = guestForm();
  const facts = { name: absent.name, table: tableName(absent.table) };
  /** It takes two requests, and a retry must not repeat the first. @type {Guest | undefined} */
  let seated;

  async function submit() {
    if (!seated && (await isNew(openGuestDialog))) {
      seated = (await command("guests", { ...typed(), table: absent.table }))?.guest;
    }
    if (!seated || !(absent.away || (await setAway(absent, true)))) return false;
    report(t("stoodIn", { ...facts, standIn: seated.name }));
    return true;
  }

  const content = [hint(t("standInHint", facts)), fields];
  openForm(t("standInHeading", facts), { fields: content, fault, action: t("seat") }, submit);
  focus();
}
