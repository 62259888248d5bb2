// A guest list: the text or file that the user gave, and what POST /rosters read from it.

import { ApiError, Deadline, serviceRoot } from "../api.js";
import { lang } from "../language.js";
import { Query, TYPING_PAUSE_MS } from "../query.js";

const BARE_COUNT = /^(\d+) ?(人|位|[个個]人?|players?|people|guests?)?$/i;
const MAX_FILE_BYTES = 2 * 1024 * 1024;
// The server gives a long list 25 seconds.
const TIMEOUT_SECONDS = 30;

/** @returns {GuestDraft} */
export const emptyGuestDraft = () => ({ text: "", overrides: {}, excluded: [], confirmed: false });

export class GuestList {
  /** @type {Query<Roster>} */
  query = new Query(() => this.onRead(), false);
  /** A row's key is made of its cells, so that it stays excluded while other rows are edited. @type {string[]} */
  rowKeys = [];
  /** The row that the server last complained of. @type {number | undefined} */
  invalidRow = undefined;
  /** How many readings the user should have looked over. */
  reviews = 0;

  /** @param {GuestDraft} draft It is edited in place. @param {() => void} redraw @param {GuestListOptions} options */
  constructor(draft, redraw, options) {
    this.draft = Object.assign(draft, { ...emptyGuestDraft(), ...draft });
    this.redraw = redraw;
    this.options = options;
  }

  get roster() {
    return this.query.reply;
  }

  /** The number of unnamed seats, if a number is all that was typed. */
  get count() {
    const { file, text } = this.draft;
    const digits = !file && text.length < 100 && text.normalize("NFKC").trim().match(BARE_COUNT)?.[1];
    return digits ? Number(digits) : undefined;
  }

  get guests() {
    if (this.draft.saved) return this.draft.saved.guests;
    const excluded = new Set(this.draft.excluded);
    return this.roster?.guests.filter(({ row }) => !excluded.has(this.rowKeys[row])) ?? [];
  }

  get size() {
    return this.count ?? this.guests.length;
  }

  get countError() {
    return this.size > 0 ? this.options.countError(this.size) : undefined;
  }

  get needsConfirming() {
    return this.guests.length > 0 && this.roster?.sure === false && !this.draft.confirmed;
  }

  /** @param {string} text */
  setText(text) {
    // A text with the same first line is the same list being corrected, so its overrides still apply.
    const isSame = text.split("\n", 1)[0] === this.draft.text.split("\n", 1)[0];
    Object.assign(this.draft, { text, overrides: isSame ? this.draft.overrides : {}, confirmed: false });
    this.read(TYPING_PAUSE_MS);
  }

  /** Without a file, the text is read again. @param {File} [file] */
  setFile(file) {
    Object.assign(this.draft, emptyGuestDraft(), { text: this.draft.text, file: undefined, saved: undefined });
    this.query.clear();
    if (!file) return this.read();
    this.query.run(async (signal) => {
      const copy = await copyFile(file);
      if (!signal.aborted) this.draft.file = copy;
      return fetchRoster(this.draft, signal);
    });
  }

  /** @param {GuestDraft["saved"]} saved */
  setSaved(saved) {
    Object.assign(this.draft, emptyGuestDraft(), { file: undefined, saved });
    this.query.clear();
  }

  /** Turns the saved guests into text, as if they had been pasted from a spreadsheet. */
  editSaved() {
    const rows = this.guests.map(({ name, ref, group, table }) => [name, ref, group, table].map(asCell).join("\t"));
    this.setSaved(undefined);
    this.setText([lang === "zh" ? "姓名\t工号\t部门\t桌号" : "Name\tID\tDepartment\tTable", ...rows].join("\n"));
  }

  /** @param {RosterOverrides} overrides */
  setOverrides(overrides) {
    Object.assign(this.draft, { overrides, confirmed: false });
    this.read();
  }

  /** @param {number[]} rows @param {boolean} included */
  setIncluded(rows, included) {
    const excluded = new Set(this.draft.excluded);
    for (const row of rows) excluded[included ? "delete" : "add"](this.rowKeys[row]);
    this.draft.excluded = [...excluded];
    this.invalidRow = undefined;
  }

  read(delayMs = 0) {
    const hasNames = this.draft.file || (this.draft.text.trim() && this.count === undefined);
    if (hasNames) return this.query.run((signal) => fetchRoster(this.draft, signal), delayMs);
    this.query.clear();
    this.draft.excluded = [];
  }

  onRead() {
    const { roster, draft } = this;
    this.invalidRow = undefined;
    if (roster) {
      this.rowKeys = rowKeys(roster.rows);
      const keys = new Set(this.rowKeys);
      draft.excluded = draft.excluded.filter((key) => keys.has(key));
      if (draft.file || !roster.sure || roster.rows.some((row) => row.length > 1)) this.reviews++;
    }
    this.redraw();
  }
}

/** @param {string | null | undefined} text */
const asCell = (text) => (String(text).includes('"') ? `"${String(text).replace(/"/g, '""')}"` : (text ?? ""));

/** @param {string[][]} rows */
function rowKeys(rows) {
  const seen = new Map();
  return rows.map((row) => {
    const cells = row.filter(Boolean).join("\t");
    seen.set(cells, (seen.get(cells) ?? 0) + 1);
    return `${seen.get(cells)}\t${cells}`;
  });
}

/** The copy outlives a reload, and any change to the file. @param {File} file @returns {Promise<GuestDraft["file"]>} */
function copyFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) return reject(new ApiError("tooLarge"));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new ApiError("unreadable"));
    reader.readAsDataURL(file);
  });
}

/** @param {GuestDraft} draft @param {AbortSignal} signal @returns {Promise<Roster>} */
async function fetchRoster({ text, file, overrides }, signal) {
  const deadline = new Deadline(TIMEOUT_SECONDS, signal);
  const url = new URL(`rosters?${new URLSearchParams(overrides)}`, serviceRoot);
  const body = file ? Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)) : text;
  const headers = { "Accept-Language": lang };
  const reply = await fetch(url, { method: "POST", body, headers, signal: deadline.signal })
    .then((response) => response.json())
    .catch(() => ({}))
    .finally(deadline.end);
  if (reply.guests) return reply;
  throw new ApiError(reply.code ?? "unreachable", reply.errors?.[0]?.detail ?? reply.detail);
}
