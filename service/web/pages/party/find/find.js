// The page at /party/ID, where a guest finds their table.

import { fetchJson, serviceRoot } from "../../../api.js";
import { $, h, render } from "../../../dom.js";
import { codePanel } from "../../../form/code.js";
import { initLanguage, translator } from "../../../language.js";
import { Query, TYPING_PAUSE_MS } from "../../../query.js";
import { sessionStore } from "../../../storage.js";
import { followParty } from "../follow.js";
import { pageLink, partyId, partyPath, tableLink } from "../links.js";
import { shared, tableName } from "../words.js";

const MAX_RESULTS = 20;
// Every guest may have this page open, and it polls only to learn of the playoff and of changes to the register.
const POLL_SECONDS = 15;

const t = translator({
  ...shared,
  heading: ["Find your table", "查找我的桌号"],
  name: ["Your name, or a part of it", "输入姓名（一部分即可）"],
  searching: ["Looking…", "正在查找…"],
  found: ["Found: {count}. Tap to watch the table.", "找到 {count} 位，点一下可观看该桌。"],
  many: ["These are the first {count}. Type more of the name.", "只显示前 {count} 位，请多输入几个字。"],
  nobody: [
    "Nobody is listed under “{q}”. Try less of the name, or ask the organiser for a seat.",
    "名单里没有“{q}”。请少输几个字试试，或请组织者安排座位。",
  ],
  unanswered: ["No answer from the server yet. Still trying…", "服务器还没有回应，正在重试…"],
  toPlay: ["To play, scan the card on your table.", "入座后，扫桌卡上的二维码即可参加。"],
  moved: [
    "If the card on your table will not open, find your table here. To roll on your own phone, ask the captain for your link.",
    "桌卡扫不开的话，在这里找到你的桌即可观看。要用自己的手机掷骰子，请向桌长要链接。",
  ],
  captain: ["Captain? Type the code from your strip", "桌长请输入纸条上的口令"],
  playoff: ["Watch the playoff", "观看王中王决赛"],
  screen: ["See the whole room", "查看全场战况"],
});

const input = $("name", HTMLInputElement);
/** @type {Query<Replies["Guests"]>} */
const query = new Query(() => showAnswer());
/** While an input method is at work, the field may hold pinyin that is nobody's name. */
let isComposing = false;
/** @type {Party | undefined} */
let party;

function search(delayMs = 0, composing = false) {
  const q = input.value.trim();
  isComposing = composing;
  sessionStore.set(`search:${partyId}`, q);
  ask(delayMs);
  if (!q || !isComposing) show([], q && t("searching"));
}

function ask(delayMs = 0) {
  const q = input.value.trim();
  if (q) query.run((signal) => fetchJson(`${partyPath}/guests?${new URLSearchParams({ q })}`, { signal }), delayMs);
  else query.clear();
}

function showAnswer() {
  const { reply: { guests = [] } = {}, error } = query;
  const count = guests.length;
  if (error) show([], error.isTransient ? t("unanswered") : error.message);
  else if (count > 0) show(guests, t(count < MAX_RESULTS ? "found" : "many", { count }));
  else if (!isComposing) show([], t("nobody", { q: input.value.trim() }));
}

/** @param {Replies["Guest"][]} guests @param {string} outcome */
function show(guests, outcome) {
  const rows = guests.map(({ name, group, table, game }) => {
    const who = h("span", {}, h("bdi", {}, name), group && h("small", {}, h("bdi", {}, group)));
    return h("li", {}, h("a", { href: tableLink(game) }, who, h("b", {}, h("bdi", {}, tableName(table)))));
  });
  render($("outcome"), outcome);
  render($("found"), rows);
}

/** The guest may have been moved or renamed since they were found. @param {Party} latest */
function onParty(latest) {
  if (party && party.revision !== latest.revision) ask();
  party = latest;
  drawParty();
}

function drawParty() {
  document.title = party?.title ?? t("heading");
  render($("title"), party?.title ?? t("untitled"));
  Object.assign($("playoff"), { hidden: !party?.playoff, href: tableLink(party?.playoff ?? "") });
  $("screen", HTMLAnchorElement).href = pageLink("screen");
  const hasMoved = party?.printed_address && party.printed_address !== serviceRoot.href;
  render($("to-play"), t(hasMoved ? "moved" : "toPlay"));
  render($("captain"), codePanel(drawParty, t("captain")));
}

function draw() {
  drawParty();
  search();
}

function onGone() {
  [$("gone").hidden, $("main").hidden] = [false, true];
}

input.value = sessionStore.get(`search:${partyId}`) ?? "";
input.addEventListener("input", () => search(TYPING_PAUSE_MS, isComposing));
input.addEventListener("compositionstart", () => search(TYPING_PAUSE_MS, true));
input.addEventListener("compositionend", () => search(TYPING_PAUSE_MS));
$("search").onsubmit = (event) => {
  event.preventDefault();
  search();
  // A phone's keyboard would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) input.blur();
};
initLanguage(t, draw);
draw();
$("main").hidden = false;
followParty(partyId, { seconds: POLL_SECONDS, onParty, onGone });
