// The desk's copy of the whole guest list. It is read again whenever the party says that it may have changed.

import { fetchJson } from "../../../../api.js";
import { Query } from "../../../../query.js";
import { partyPath } from "../../links.js";
import { desk } from "../state.js";

const TIMEOUT_SECONDS = 30;
// A list of 5,000 is over a megabyte, so a longer list is read less often.
const PAUSE_MS_PER_GUEST = 1;

/** The guests by ref, once they have been read. @type {{ guests?: Map<string, Guest>, error?: string }} */
export const register = {};

/** @type {Query<{ guests: Guest[] }>} */
const query = new Query(onAnswer);
let requestedVersion = "";
let notBefore = 0;

/** Rolls change only the prizes, so they count only while those are on show. @param {boolean} showsPrizes */
export function syncRegister(showsPrizes) {
  const { revision, tables } = desk.party;
  const version = JSON.stringify([revision, showsPrizes && [tables.map(({ seq }) => seq), desk.playoff?.seq]]);
  if (query.pending || version === requestedVersion) return;
  requestedVersion = version;
  query.run(
    (signal) => fetchJson(`${partyPath}/guests`, { token: desk.token, signal, seconds: TIMEOUT_SECONDS }),
    Math.max(0, notBefore - performance.now()),
  );
}

/**
 * Drops a read that began before a command of this desk's.
 * @param {Guest} [onlyChange] If it is given, the next read is in no hurry.
 */
export function invalidateRegister(onlyChange) {
  query.clear();
  requestedVersion = "";
  if (onlyChange) register.guests?.set(onlyChange.ref, onlyChange);
  else notBefore = 0;
}

function onAnswer() {
  const { reply, error } = query;
  register.error = error?.isTransient ? undefined : error?.userMessage;
  if (reply) {
    register.guests = new Map(reply.guests.map((guest) => [guest.ref, guest]));
    notBefore = performance.now() + reply.guests.length * PAUSE_MS_PER_GUEST;
  }
  desk.redraw();
}
