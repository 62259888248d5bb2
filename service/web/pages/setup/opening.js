// Opens the table, and says at each step what is going on.

/** @import { Replies } from "../../types.js" */

import { call, Problem, randomText } from "../../api.js";
import { $, fill, h, pause } from "../../dom.js";
import { clearFault, showFault } from "../../form/faults.js";
import { rememberHosted, tab } from "../../storage.js";
import { hostLink } from "./hosted.js";
import { t } from "./words.js";

/**
 * @typedef {object} Form
 * @property {() => Promise<unknown>} settled
 * @property {() => Replies["Fault"] | undefined} fault
 * @property {() => object} body
 */

/** @typedef {{ sent: string, key: string }} Keyed */

const TRIES = 3;
const SECONDS_A_TRY = 5;

const form = $("setup", HTMLFormElement);
const apiKey = $("api-key", HTMLInputElement);
let attempt = new AbortController();
/** It outlives a reload, so that a second try finds the game of the first. @type {Keyed | null} */
let unanswered = tab.get("opening");

/** What was asked for is no longer what is wanted. */
export function stopOpening() {
  attempt.abort();
  clearFault();
  say();
}

/** @param {Form} filled */
export async function openTable({ settled, fault, body }) {
  stopOpening();
  attempt = new AbortController();
  const { signal } = attempt;
  say(t("opening"));
  await settled();
  if (signal.aborted) return;
  const found = fault() ?? (apiKey.validity.valid ? undefined : keyFault());
  if (found) return refuse(found);

  try {
    const created = await create(body(), signal);
    rememberHosted(created, created.tokens.host);
    addEventListener("pagehide", () => remember(null), { once: true });
    const href = hostLink(created.id, created.tokens.host);
    say(h("a", { href }, t("opened")));
    location.assign(href);
  } catch (error) {
    if (!signal.aborted) refuse(faultOf(Problem.from(error)));
  }
}

/** @param {object} body @param {AbortSignal} signal */
async function create(body, signal) {
  const sent = JSON.stringify(body);
  const key = unanswered?.sent === sent ? unanswered.key : randomText();
  remember({ sent, key });
  const headers = { "Idempotency-Key": key, "X-API-Key": apiKey.value.trim() };
  for (let tried = 1; ; tried++) {
    try {
      return await call("games", { body, headers, signal, seconds: SECONDS_A_TRY });
    } catch (error) {
      if (signal.aborted || tried === TRIES || !Problem.from(error).passing) throw error;
      say(t("stillTrying"));
      await pause(400 * tried);
    }
  }
}

/** @param {Keyed | null} request */
function remember(request) {
  unanswered = request;
  tab.set("opening", request);
}

const keyFault = () => ({ pointer: "key", detail: apiKey.value ? t("wrongKey") : t("noKey") });

/** @param {Problem} problem @returns {Replies["Fault"]} */
function faultOf({ code, passing, message, errors }) {
  if (code === "unauthorized") return keyFault();
  return errors[0] ?? { pointer: "", detail: passing ? t("unanswered") : message };
}

/** @param {Replies["Fault"]} fault */
function refuse(fault) {
  say();
  if (!showFault(form, fault)) fill($("notice"), fault.detail);
}

/** @param {import("../../types.js").Child} [progress] */
function say(progress) {
  fill($("notice"));
  fill($("progress"), progress);
}
