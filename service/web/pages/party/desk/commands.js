// Sends the organiser's commands, each once, and says what came of them.

/** @typedef {{ method?: string, subject?: string, messages?: Record<string, string>, locate?: (fault: Fault) => Fault }} Options */

import { ApiError, randomId, writeOnce } from "../../../api.js";
import { askToConfirm, dialog, hint } from "../../../dialogs/dialog.js";
import { clearNotices, setErrorExplainer, withNotices } from "../../../dialogs/notice.js";
import { $, h, render } from "../../../dom.js";
import { showFault } from "../../../form/faults.js";
import { translator } from "../../../language.js";
import { partyPath } from "../links.js";
import { invalidateRegister } from "./guests/register.js";
import { desk } from "./state.js";
import { tableNames } from "./tables/status.js";

// A command may have to reach 300 tables.
const TIMEOUT_SECONDS = 20;
const DONE_MS = 5000;

const t = translator({
  unanswered: [
    "No answer from the server. Try again: nothing will be done twice.",
    "服务器没有回应。请重试，不会重复执行。",
  ],
  unauthorized: [
    "This link has been replaced. Open the organiser's new one.",
    "此链接已被更换，请打开新的组织者链接。",
  ],
  stale_seq: ["That game has just changed. Look again, then confirm it.", "这一局刚有变动，请看清后再确认。"],
  stale_run: ["The party has just been reset, so this was not done.", "活动刚刚清零，这个操作没有执行。"],
  game_over: ["The game there has finished.", "游戏已经结束。"],
  someRefused: ["Not done at every table", "有的桌没有执行"],
  othersDone: ["The other tables have done it.", "其他各桌都已执行。"],
  reason: ["{tables}: {reason}", "{tables}：{reason}"],
  confirm: ["Confirm the result", "确认结果"],
  forGood: ["{question} This cannot be undone.", "{question}此后不能再更改。"],
  end: ["End and confirm", "结束并确认"],
});

/** The requests that were never answered, by subject. @type {Map<string, { json: string, key: string }>} */
const unanswered = new Map();
/** @type {Set<string>} */
const inFlight = new Set();
const refusalsDialog = dialog("refusals");
let doneTimer = 0;

setErrorExplainer(({ isTransient, code }) => {
  if (isTransient) return t("unanswered");
  return code === "unauthorized" || code === "stale_seq" || code === "stale_run" ? t(code) : undefined;
});
$("notice").onclick = clearNotices;

/**
 * Returns the reply, or shows the error and returns nothing. A retry reuses the key of the first try, unless another
 * request on the same `subject` came between them. `messages` replaces, by code, errors that are worded for programmers.
 * `locate` points a validation error at the control that it belongs to.
 * @param {string} path
 * @param {object} body
 * @param {Options} options
 */
export async function request(path, body, { method, subject = path, messages = {}, locate = (fault) => fault } = {}) {
  if (inFlight.has(subject)) return undefined;
  const [json, earlier] = [JSON.stringify([method, body]), unanswered.get(subject)];
  const key = earlier?.json === json ? earlier.key : randomId();

  async function send() {
    try {
      return await writeOnce(path, body, { method, key, token: desk.token, seconds: TIMEOUT_SECONDS });
    } catch (error) {
      const { isTransient, code, errors } = ApiError.from(error);
      if (isTransient) unanswered.set(subject, { json, key });
      // The first try has deleted it already.
      if (method === "DELETE" && code === "not_found") return {};
      const form = document.querySelector("dialog[open] form");
      if (form && errors[0] && showFault(form, locate(errors[0]))) return undefined;
      throw code in messages ? new ApiError(code, messages[code]) : error;
    }
  }

  unanswered.delete(subject);
  inFlight.add(subject);
  showDone();
  return withNotices(send).finally(() => inFlight.delete(subject));
}

/** Sends a request that answers with the party, and shows that party. @param {string} route @param {object} body @param {Options} [options] */
export async function command(route, body, options) {
  /** @type {(Replies["PartyAfterCommand"] & { guest?: Guest, guests?: Guest[] }) | undefined} */
  const reply = await request(`${partyPath}/${route}`, { ...body, run: desk.party.run }, options);
  invalidateRegister(route === "collect" ? reply?.guest : undefined);
  desk.refresh(reply);
  return reply;
}

/** Sends a move to a table or the playoff. @param {string} route It starts with the game's id. @param {object} body @param {Options} [options] */
export async function gameCommand(route, body, options) {
  const reply = await request(`games/${route}`, { ...body, run: desk.party.run }, options);
  invalidateRegister();
  desk.refresh();
  return reply;
}

/** Confirming a game that is still playing ends it. @param {{ status: string }} game */
export const confirmLabel = ({ status }) => t(status === "finished" ? "confirm" : "end");

/** Only a game of real dice can be reopened. @param {string} question @param {string} yes */
export const askToMakeFinal = (question, yes) =>
  askToConfirm(desk.party.source === "table" ? question : t("forGood", { question }), yes);

/** Asks, and then makes a game final. @param {string} id @param {{ status: string, seq: number }} game @param {string} question @param {string} done */
export async function confirmGame(id, game, question, done) {
  if (!(await askToMakeFinal(question, confirmLabel(game)))) return false;
  // The host may take the last roll back while the question is open.
  const reply = await gameCommand(`${id}/end`, { if_seq: game.status === "finished" ? game.seq : null });
  if (reply) showDone(done);
  return Boolean(reply);
}

/** Says that a command is done or, if some tables refused it, which and why. @param {string} done @param {Replies["TableRefusal"][]} refused */
export function report(done, refused = []) {
  const paragraphs = refusalReasons(refused).map((reason) => h("p", {}, reason));
  if (refused.length > 0) refusalsDialog.open(t("someRefused"), paragraphs, hint(t("othersDone")));
  else showDone(done);
}

/** Returns each reason once, with its tables. @param {Replies["TableRefusal"][]} refused */
function refusalReasons(refused) {
  const reasons = refused.map(({ code, detail }) => (code === "game_over" || code === "stale_seq" ? t(code) : detail));
  return [...new Set(reasons)].map((reason) =>
    t("reason", { tables: tableNames(refused.filter((_, index) => reasons[index] === reason)), reason }),
  );
}

/** @param {string} [text] */
function showDone(text) {
  clearTimeout(doneTimer);
  render($("done"), text);
  if (text) doneTimer = setTimeout(showDone, DONE_MS);
}
