// The page at /party/ID/desk, from which the organiser runs the evening.

import { ApiError } from "../../../api.js";
import { showOffline } from "../../../banner.js";
import { closeDialogs } from "../../../dialogs/dialog.js";
import { $, button, guardEnter, h, render } from "../../../dom.js";
import { about, currentRulebooks } from "../../../embedded.js";
import { initLanguage, langQuery, translator } from "../../../language.js";
import { forgetParty, sessionStore } from "../../../storage.js";
import { isRotated, rotateToken } from "../../../token-rotation.js";
import { followAbout } from "../about.js";
import { followParty } from "../follow.js";
import { organiserToken, pageLink, partyId, partyPath, savedToken, saveToken } from "../links.js";
import { shared } from "../words.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { loadPlayoff } from "./finish/playoff.js";
import { finishSection } from "./finish/section.js";
import { matchesWarning, openMatches } from "./guests/merge.js";
import { syncRegister } from "./guests/register.js";
import { guestsSection } from "./guests/section.js";
import { handOutSection } from "./hand-out.js";
import { addressBanner, drawAddressDialog } from "./prepare/address.js";
import { prepareSection } from "./prepare/section.js";
import { desk } from "./state.js";
import { drawTableDialog } from "./tables/dialog.js";
import { tablesSection } from "./tables/section.js";

const POLL_SECONDS = 2;
// A table goes quiet without any change to the party.
const REDRAW_MS = 10_000;
const SECTIONS = {
  prepare: prepareSection,
  tables: tablesSection,
  guests: guestsSection,
  finish: finishSection,
  handOut: handOutSection,
};
// A laptop always shows these two, and one of the others between them.
const SIDES = ["prepare", "finish"];

const t = translator({
  ...shared,
  desk: ["Organiser's desk", "组织者工作台"],
  locked: ["This page needs the organiser's link", "本页需要组织者链接"],
  lockedHint: [
    "This browser has none, or one that was replaced. Open the link that you saved. Or, on the device that set the party up, tap “Show my link” and scan the code.",
    "这个浏览器没有该链接，或链接已被更换。请打开你保存的链接；或在创建活动的设备上点“显示我的链接”，再扫码。",
  ],
  asGuest: ["I am a guest: find my table", "我是来宾，查找我的桌"],
  newParty: ["Set up a party", "创建活动"],
  prepare: ["Prepare", "准备"],
  tables: ["Tables", "各桌"],
  guests: ["Guests", "来宾"],
  finish: ["Finish", "收尾"],
  handOut: ["Hand-out", "领奖"],
  run: ["Run {run}", "第 {run} 场"],
});

const owned = { id: partyId, path: partyPath };
/** @type {ReturnType<typeof followParty>} */
let follower;
/** @type {"locked" | "gone" | undefined} */
let unavailable;
/** A phone shows one section at a time. @type {string | null} */
let selected = sessionStore.get(`section:${partyId}`);

function start() {
  Object.assign(desk, { redraw, replaceToken, onDeleted });
  initLanguage(t, redraw);
  redraw();
  guardEnter();
  ignoreDoubleTaps();
  const token = organiserToken();
  if (!token) return showUnavailable("locked");
  Object.assign(desk, { about, rules: currentRulebooks() });
  follow(token);
  followAbout((about) => {
    desk.about = about;
    redraw();
  });
  setInterval(() => desk.party && !unavailable && onParty(desk.party), REDRAW_MS);
}

/** @param {string} token */
function follow(token) {
  const handlers = { onParty, onOffline: showOffline, onRefused, onGone: onDeleted };
  follower = followParty(partyId, { token, seconds: POLL_SECONDS, ...handlers });
  Object.assign(desk, { token, refresh: follower.refresh });
}

/** @param {Party} party */
function onParty(party) {
  if (!desk.party) saveToken(party, desk.token);
  // Whatever was begun in a rehearsal must not be sent in the next run.
  else if (party.run !== desk.party.run) closeDialogs();
  desk.party = party;
  selected ??= firstSection(party);
  redraw();
  loadPlayoff();
}

/** @param {Party} party */
function firstSection({ tables }) {
  if (tables.every(({ status }) => status === "finished")) return "finish";
  return tables.some(({ last_move_at }) => last_move_at) ? "tables" : "prepare";
}

function redraw() {
  document.title = [t("desk"), desk.party?.title, "Jinhua"].filter(Boolean).join(" · ");
  render($("title"), desk.party?.title ?? t("desk"));
  $("run").hidden = !(desk.party?.run > 1);
  render($("run"), desk.party && t("run", desk.party));
  $("home").setAttribute("href", `../../${langQuery()}`);
  render($("content"), unavailable ? unavailablePanel() : desk.party && [addressBanner(), main()]);
  drawAddressDialog();
  drawTableDialog();
  if (desk.party && !unavailable) syncRegister(selected === "guests" || selected === "handOut");
}

function main() {
  const names = /** @type {(keyof typeof SECTIONS)[]} */ (Object.keys(SECTIONS));
  const middle = SIDES.includes(selected ?? "") ? "tables" : selected;
  const matches = openMatches().length;
  const badge = matches > 0 && h("b", { class: "badge", title: matchesWarning() }, matches);
  const tabs = names.map((value) => {
    const state = { class: value === middle && "middle", "aria-pressed": String(value === selected) };
    return button({ value, ...state, onclick: () => select(value) }, t(value), value === "guests" && badge);
  });
  const sections = names
    .filter((id) => id === middle || SIDES.includes(id))
    .map((id) => {
      const attributes = {
        id,
        class: ["section", id === selected && "selected", id === middle && "middle"],
        "aria-labelledby": `${id}-heading`,
      };
      return h("section", attributes, h("h2", { id: `${id}-heading` }, t(id)), SECTIONS[id]());
    });
  return h("main", { id: "main" }, h("nav", { id: "tabs" }, tabs), sections);
}

/** @param {string} section */
function select(section) {
  selected = section;
  sessionStore.set(`section:${partyId}`, section);
  redraw();
  scrollTo(0, 0);
}

function unavailablePanel() {
  const link = (/** @type {string} */ href, /** @type {string} */ text) => h("a", { class: "button", href }, text);
  const locked = [h("h2", {}, t("locked")), h("p", {}, t("lockedHint")), link(pageLink("find"), t("asGuest"))];
  const gone = [h("h2", {}, t("gone")), link(`../../party${langQuery()}`, t("newParty"))];
  return h("section", { class: "panel unavailable", role: "alert" }, unavailable === "gone" ? gone : locked);
}

async function replaceToken() {
  follower.close();
  try {
    desk.token = await rotateToken(owned, desk.token, (token) => saveToken(desk.party, token));
    return desk.token;
  } finally {
    follow(desk.token);
  }
}

/** This browser may have the new token, or have asked for it just before a reload. */
async function onRefused() {
  const saved = savedToken();
  const reopen = (/** @type {string} */ token) => location.replace(`#organiser=${token}`);
  if (saved && saved !== desk.token) return reopen(saved);
  if (isRotated(partyId, desk.token)) await rotateToken(owned, desk.token, reopen).catch(ApiError.from);
  showUnavailable("locked");
}

function onDeleted() {
  follower.close();
  forgetParty(partyId);
  showUnavailable("gone");
}

/** @param {"locked" | "gone"} reason */
function showUnavailable(reason) {
  unavailable = reason;
  closeDialogs();
  $("messages").hidden = true;
  redraw();
}

start();
