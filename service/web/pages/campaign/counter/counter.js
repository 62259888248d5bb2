// The page at /campaign/ID/counter, where a clerk looks vouchers up and redeems them.

import { ApiError, fetchJson } from "../../../api.js";
import { $, render, sleep } from "../../../dom.js";
import { initLanguage } from "../../../language.js";
import { campaignPath, showGone } from "../campaign.js";
import { begin, finish, firstPending, wasRedeemedHere } from "./redemptions.js";
import { resultCard } from "./result.js";
import { readVoucher, Scanner } from "./scanner.js";
import { role, setToken, takeTokenFromUrl, token } from "./token.js";
import { t } from "./words.js";

/** @typedef {import("./result.js").Result} Result */
/** @typedef {import("./redemptions.js").Pending} Pending */

const RETRY_MS = 1500;
const FINAL_REFUSALS = ["already_redeemed", "player_banned", "not_found"];
// No route only checks a counter's token, so the page looks this up.
const ANY_VOUCHER = "0000-0000-0000";

const field = $("voucher", HTMLInputElement);
const scanner = new Scanner(field, reset, onScan);
/** @type {Replies["Campaign"] | undefined} */
let campaign;
/** @type {Result} */
let result = { kind: "ready" };
/** Until a redemption's outcome is known, nothing else takes its place on the page. */
let isRedeeming = false;

/** Returns the reply, or the ApiError. @param {string} route @param {import("../../../api.js").Options} [options] */
const ask = (route, options) =>
  fetchJson(campaignPath + route, { token: token ?? undefined, ...options }).catch(ApiError.from);

/** @param {Result} latest */
function show(latest) {
  result = latest;
  draw();
}

function draw() {
  document.title = [t("counter"), campaign?.title].filter(Boolean).join(" · ");
  if (!campaign) return;
  render($("title"), campaign.title);
  $("seeded").hidden = campaign.source !== "seeded";
  [$("sign-in").hidden, $("scan").hidden] = [Boolean(token), !token];
  const { timezone } = campaign;
  render($("result"), (token || result.kind === "unsure") && resultCard(result, timezone, redeem));
  focus();
}

function focus() {
  (token ? field : $("token")).focus();
}

function reset() {
  if (!isRedeeming) show({ kind: "ready" });
}

/** @param {string} text */
function onScan(text) {
  const code = readVoucher(text);
  // Another tab may have been closed before it had its answer.
  resume();
  if (isRedeeming) show({ ...result, skipped: result.skipped || code !== result.code });
  else if (code) lookUp(code);
  else show({ kind: "mistyped", code: text });
}

/** @param {string} code @param {Partial<Result>} [known] */
async function lookUp(code, { skipped, redeemedBy } = {}) {
  /** @type {Result} */
  const checking = { kind: "checking", code, skipped };
  show(checking);
  const sentWith = token;
  const reply = await ask(`/vouchers/${code}`);
  if (result !== checking) return;
  if (!(reply instanceof ApiError)) {
    const kind = reply.redeemed_at ? "used" : reply.suspended ? "suspended" : "good";
    const by = wasRedeemedHere(code) ? "here" : redeemedBy;
    return show({ ...checking, kind, voucher: reply, redeemedBy: kind === "used" ? by : undefined });
  }
  show({ ...checking, kind: reply.code === "not_found" ? "unknown" : "unanswered" });
  if (reply.code === "unauthorized") signOut(sentWith);
  if (reply.code === "not_found" && (await ask("")).code === "not_found") showGone();
}

function redeem() {
  const { kind, code, voucher } = result;
  if (kind !== "good" || !code || !voucher) return;
  const pending = begin({ code, voucher, role: role() });
  if (pending) settle(pending, "redeeming");
  else show({ kind: "unsaved", code });
}

function resume() {
  const pending = !isRedeeming && firstPending();
  if (pending) settle(pending, "unsure");
}

/** Repeats a redemption until the server says what became of it. @param {Pending} pending @param {Result["kind"]} kind */
async function settle(pending, kind) {
  const { code, voucher, key } = pending;
  isRedeeming = true;
  show({ kind, code, voucher });
  const reply = await sendUntilAnswered(code, key);
  // The rest of a scan that is under way would wipe the answer before anybody had read it.
  await scanner.idle();
  const skipped = result.skipped || field.value !== "";
  scanner.clear();
  const isRedeemed = !(reply instanceof ApiError);
  isRedeeming = false;
  if (finish(pending, isRedeemed) && isRedeemed) {
    return show({ kind: "handOver", code, voucher: { ...voucher, redeemed_at: reply.at }, skipped });
  }
  // A retry key belongs to a role, so with the other role's token the server cannot recognise it.
  lookUp(code, { skipped, redeemedBy: pending.role === role() ? undefined : "perhapsHere" });
}

/** @param {string} code @param {string} key */
async function sendUntilAnswered(code, key) {
  for (; ; await sleep(RETRY_MS)) {
    const sentWith = token;
    if (!sentWith) continue;
    const reply = await ask("/redeem", { body: { voucher: code }, headers: { "Idempotency-Key": key } });
    if (!(reply instanceof ApiError) || FINAL_REFUSALS.includes(reply.code)) return reply;
    if (reply.code === "unauthorized") signOut(sentWith);
    show({ ...result, kind: "unsure" });
  }
}

/** @param {string | null} refused */
function signOut(refused) {
  if (token !== refused) return;
  setToken(null);
  $("refused").hidden = false;
  reset();
  draw();
}

async function checkToken() {
  const sentWith = token;
  $("refused").hidden = true;
  draw();
  if (sentWith && (await ask(`/vouchers/${ANY_VOUCHER}`)).code === "unauthorized") signOut(sentWith);
}

function listen() {
  $("scan").onsubmit = (event) => {
    event.preventDefault();
    scanner.submit();
  };
  $("sign-in").onsubmit = (event) => {
    event.preventDefault();
    const input = $("token", HTMLInputElement);
    setToken(input.value);
    input.value = "";
    checkToken();
  };
  // A scanner types letters, digits, Enter and Tab, so none of those redeems anything.
  addEventListener("keydown", (event) => {
    if (event.key === "F2") redeem();
    if (event.key !== "Escape") return;
    scanner.clear();
    reset();
  });
  addEventListener("click", focus);
  for (const type of ["focus", "blur"]) {
    addEventListener(type, () => {
      $("unfocused").hidden = type === "focus";
    });
  }
  // A link that differs only in its fragment does not load the page again.
  addEventListener("hashchange", () => takeTokenFromUrl() && checkToken());
}

async function start() {
  takeTokenFromUrl();
  initLanguage(t, draw);
  listen();
  while (!campaign) {
    const reply = await ask("");
    if (reply.code === "not_found") return showGone();
    $("offline").hidden = !(reply instanceof ApiError);
    if (reply instanceof ApiError) await sleep(RETRY_MS);
    else campaign = reply;
  }
  $("main").hidden = false;
  checkToken();
  resume();
}

start();
