// The field for a guest list: its text or file, the names that were read from it, and the means to correct them.

/** @import { GuestList } from "./list.js" */

import { $, button, h } from "../dom.js";
import { dispatchInput } from "../form/controls.js";
import { displayRef } from "../players.js";
import { grid, ROW_POINTER, showInvalidRow } from "./grid.js";
import { pickers } from "./pickers.js";
import { setAside } from "./set-aside.js";
import { t } from "./words.js";

const MAX_NAMES_SHOWN = 30;

/** @param {GuestList} list @param {string} label @param {string} unnamed What to say of a bare number. */
export function guestField(list, label, unnamed, hint = t("hint")) {
  const { roster, guests, query, options } = list;
  const named = (roster || list.draft.saved) && (guests.length ? t("named", { count: guests.length }) : t("nobody"));
  const status = query.pending ? t("reading") : list.count === undefined ? named : unnamed;
  const more = guests.length - MAX_NAMES_SHOWN;
  const names = [guests.slice(0, MAX_NAMES_SHOWN).map(nameTag), more > 0 && h("li", {}, t("more", { count: more }))];

  function readAgain() {
    list.setOverrides(query.error?.code === "invalid_request" ? {} : list.draft.overrides);
    $("choose-file").focus();
  }

  function confirm() {
    list.draft.confirmed = true;
    $("review-summary").focus();
  }

  const question = [t("question"), button({ class: "primary", onclick: confirm }, t("confirm"))];
  return h(
    "div",
    { id: "guests", class: ["field guests", query.pending && "stale"] },
    h("label", { for: "names" }, label),
    h("p", { id: "names-hint", class: "hint" }, hint),
    sourceField(list),
    h("p", { id: "names-count", role: "status" }, status),
    h("ul", { id: "names-read" }, names),
    remarks(listError(list), roster?.warnings ?? []),
    roster && setAside(list, roster),
    isWorthRetrying(list) && button({ onclick: readAgain }, t("again")),
    list.needsConfirming &&
      !query.pending &&
      h("div", { class: "question", "data-pointer": `${options.pointer}/sure` }, question),
    roster && (roster.rows.length > 0 || roster.sheets.length > 1) && reviewPanel(list, roster),
  );
}

/** @param {string | undefined} error @param {(string | false)[]} warnings */
export function remarks(error, warnings) {
  const notes = warnings.map((warning) => warning && h("p", { class: "remark" }, warning));
  return h("div", { class: "remarks", "aria-live": "polite" }, h("p", { class: "notice" }, error), notes);
}

/** Says why the list cannot be sent yet. @param {GuestList} list @returns {Fault | undefined} */
export function guestsFault(list) {
  const { pointer, mayBeEmpty } = list.options;
  const detail = listError(list) ?? (list.size || mayBeEmpty?.() ? undefined : t("nobody"));
  if (detail) return { pointer, detail };
  if (list.needsConfirming) return { pointer: `${pointer}/sure`, detail: t("unconfirmed") };
}

/** Moves the fault of one guest to their row, where they can be left out. @param {GuestList} list @param {Fault} fault */
export function locateFault(list, fault) {
  const index = fault.pointer.match(`^${list.options.pointer}/(\\d+)`)?.[1];
  const row = index && list.guests[Number(index)]?.row;
  if (typeof row !== "number") return fault;
  showInvalidRow(list, row);
  // A typed list is best corrected where it was typed.
  const pointer = list.draft.file ? ROW_POINTER : list.options.pointer;
  return { pointer, detail: t("inRow", { row: row + 1, detail: fault.detail }) };
}

/** Takes a file that is dropped anywhere, since a browser leaves the page for one that misses. @param {GuestList} list */
export function acceptDroppedFiles(list) {
  document.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setFile(list, file);
    $("guests").scrollIntoView();
  };
}

/** @param {GuestList} list @param {File} file */
function setFile(list, file) {
  list.setFile(file);
  $("file", HTMLInputElement).value = "";
  dispatchInput($("guests"));
}

/** @param {GuestList} list */
function sourceField(list) {
  const { text, file, saved } = list.draft;
  const oninput = (/** @type {ControlEvent} */ { target }) => list.setText(target.value);
  const onchange = (/** @type {ControlEvent} */ { target }) => target.files?.[0] && setFile(list, target.files[0]);
  const onclick = () => {
    if (saved) list.editSaved();
    else list.setFile();
    dispatchInput($("guests"));
    $("names").focus();
  };
  const attached = saved ?? file;
  const change = button({ onclick }, t(saved ? "editSaved" : "removeFile"));
  return h(
    "div",
    { class: "field", "data-pointer": list.options.pointer },
    attached
      ? h("div", { class: "inline attached" }, h("bdi", {}, attached.name), change)
      : h("textarea", { id: "names", rows: 4, "aria-describedby": "names-hint names-count", value: text, oninput }),
    button({ id: "choose-file", onclick: () => $("file").click() }, t("chooseFile")),
    h("input", { id: "file", type: "file", hidden: true, onchange }),
  );
}

/** Each new value of `open` opens it again, even if the user has closed it. @param {GuestList} list @param {Roster} roster */
function reviewPanel(list, roster) {
  const content = h("div", { class: "field" }, pickers(list, roster), grid(list, roster));
  const summary = h("summary", { id: "review-summary" }, t("review"));
  return h("details", { id: "review", open: list.reviews || false }, summary, content);
}

/** @param {GuestList} list */
function listError({ query: { error }, countError }) {
  if (!error) return countError;
  if (error.code === "tooLarge" || error.code === "unreadable") return t(error.code);
  return error.isTransient ? t("unanswered") : error.message;
}

/** A file that was refused with no overrides would only be refused again. @param {GuestList} list */
function isWorthRetrying({ query: { error }, draft }) {
  if (!error) return false;
  if (error.isTransient || error.code === "rate_limited") return true;
  return draft.file ? Object.keys(draft.overrides).length > 0 : Boolean(draft.text);
}

/** @param {Replies["RosterGuest"]} guest */
function nameTag(guest) {
  const ref = displayRef(guest);
  return h("li", {}, h("bdi", {}, guest.name), ref && h("bdi", { class: "hint" }, ref));
}
