// What the two set-up pages share. A form is drawn from its draft, and drawn again whenever that changes.

import parts from "#games/setup";
import { serviceRoot } from "../api.js";
import { $, h, render } from "../dom.js";
import { about, currentRulebooks } from "../embedded.js";
import { enterMovesOn, field, textInput } from "../form/controls.js";
import { restoreFault } from "../form/faults.js";
import { networkPanel } from "../form/network.js";
import { GAMES } from "../games/index.js";
import { loadGame } from "../games/load.js";
import { acceptDroppedFiles } from "../guests/field.js";
import { emptyGuestDraft } from "../guests/list.js";
import { guideLink } from "../guide.js";
import { initLanguage, langQuery, translator } from "../language.js";
import { sessionStore } from "../storage.js";
import { hostedPanel } from "./hosted.js";
import { apiKeyField, cancelSubmit, submit } from "./submit.js";

const t = translator({
  oneTable: ["One table", "开一桌"],
  oneTableHint: ["Luck alone, and no bets", "全凭手气，不用下注"],
  party: ["A party", "办晚宴"],
  partyHint: ["Many tables, and a final", "多桌同博，决出王中王"],
  api: ["API reference", "API 文档"],
});

/** The game whose own tab is open, if any. */
export const tabGame = GAMES.find((game) => game === new URLSearchParams(location.search).get("game"));
/** @type {Record<string, GameSetup>} */
export const setups = {};
export let rulebooks = currentRulebooks();
let isReady = false;
/** @type {SetupPage} */
let page;

/** @template Own @param {string} key @param {Own} defaults @returns {SetupDraft & Own} */
export function loadDraft(key, defaults) {
  const common = { title: "", timer: { seconds: "" }, guests: emptyGuestDraft(), games: {} };
  return { ...common, ...defaults, ...sessionStore.get(key) };
}

/** @param {SetupPage} setupPage */
export async function runSetup(setupPage) {
  page = setupPage;
  const { list, draft } = page;
  initLanguage(page.t, () => {
    cancelSubmit();
    rulebooks = currentRulebooks();
    if (list.roster?.warnings.length || list.query.error) list.read();
    redraw();
  });
  addEventListener("pagehide", () => sessionStore.set(page.draftKey, draft));

  await Promise.all(GAMES.map(async (game) => Object.assign(setups, { [game]: await loadGame(parts[game]) })));
  isReady = true;

  const form = $("setup", HTMLFormElement);
  form.oninput = onEdit;
  form.onclick = ({ target }) => {
    if (target instanceof Element && target.closest("[type=button]")) onEdit();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(page, setups[draft.game]);
  };
  enterMovesOn(form);
  acceptDroppedFiles(list);
  addEventListener("pagehide", cancelSubmit);
  for (const type of ["pageshow", "storage"]) addEventListener(type, redraw);
  list.read();
  redraw();
  $("main").hidden = false;
}

function onEdit() {
  cancelSubmit();
  redraw();
}

export function redraw() {
  if (!isReady) return;
  render($("sidebar"), page.shortcut(), hostedPanel(rulebooks, redraw), networkPanel(about), page.intro());
  render($("tabs"), tab("./", t("oneTable"), t("oneTableHint")), tab("party", t("party"), t("partyHint")), gameTabs());
  render($("fields"), page.fields(), about.needs_api_key && apiKeyField());
  render($("footer"), guideLink(page.guide), h("a", { href: "docs" }, t("api")));
  restoreFault();
}

export const titleField = () =>
  field(page.t("title"), textInput(page.draft, "title", { id: "title", maxlength: 200 }), "/title");

/** @param {{ emblem: Element, tagline: string }} welcome */
export const welcomePanel = ({ emblem, tagline }) =>
  h("div", { class: "welcome" }, emblem, h("p", { class: "tagline" }, tagline));

function gameTabs() {
  return GAMES.map((game) => {
    const own = setups[game].tab?.();
    return own && tab("./", own.name, own.hint, game);
  });
}

/** @param {string} path @param {string} name @param {string} hint @param {string} [game] */
function tab(path, name, hint, game) {
  const href = new URL(path + langQuery(), serviceRoot);
  if (game) href.searchParams.set("game", game);
  const current = href.pathname === location.pathname && game === tabGame && "page";
  return h("a", { href, "aria-current": current }, h("b", {}, name), h("small", {}, hint));
}
