// The server's search for a guest, and the dialog in which the organiser picks one.

import { fetchJson } from "../../../../api.js";
import { dialog } from "../../../../dialogs/dialog.js";
import { withNotices } from "../../../../dialogs/notice.js";
import { button, h, render, sleep } from "../../../../dom.js";
import { field } from "../../../../form/controls.js";
import { TYPING_PAUSE_MS } from "../../../../query.js";
import { partyPath } from "../../links.js";
import { desk } from "../state.js";
import { guestLabel } from "./describe.js";
import { t } from "./words.js";

const MAX_RESULTS = 20;

/** @param {string} q @param {AbortSignal} [signal] @returns {Promise<Guest[]>} */
export const fetchGuests = async (q, signal) =>
  (await fetchJson(`${partyPath}/guests?${new URLSearchParams({ q })}`, { token: desk.token, signal })).guests;

/** Returns nothing if the search fails, and shows why. @param {string} q */
export const searchGuests = (q) => withNotices(() => fetchGuests(q));

/** @param {Guest[]} guests @param {(guest: Guest) => void} onPick */
export function guestChoices(guests, onPick) {
  const rows = guests.map((guest) =>
    h("li", { key: guest.ref }, button({ class: "guest", onclick: () => onPick(guest) }, guestLabel(guest))),
  );
  return h("ul", { class: "guest-list" }, rows);
}

/** @param {string} heading @param {(guest: Guest) => void} onPick @param {string} [except] A ref to leave out. */
export function pickGuest(heading, onPick, except) {
  const box = dialog("guest-search", () => box.element.remove());
  const input = h("input", { id: "guest-query", type: "search", maxlength: 64, autocomplete: "off", oninput });
  const [status, list] = [h("p", { class: "hint", role: "status" }), h("div")];

  async function oninput() {
    const typed = input.value;
    await sleep(TYPING_PAUSE_MS);
    if (typed !== input.value) return;
    const found = typed.trim() ? await searchGuests(typed.trim()) : undefined;
    if (typed !== input.value) return;
    const guests = found?.filter(({ ref }) => ref !== except) ?? [];
    render(status, found && t(found.length === MAX_RESULTS ? "more" : guests.length ? "found" : "none"));
    render(list, guestChoices(guests, pick));
  }

  /** @param {Guest} guest */
  function pick(guest) {
    box.close();
    onPick(guest);
  }

  box.open(heading, field(t("query"), input), status, list);
  input.focus();
}
