// What every set-up page does around its own fields.

/** @import { Rulebook } from "../games/protocol.js" */
/** @import { GameSetup } from "../games/setup.js" */
/** @import { GuestList } from "../guests/list.js" */
/** @import { Replies } from "../types.js" */

import { root } from "../api.js";
import { insist } from "../banner.js";
import { $, fill, h, patch } from "../dom.js";
import { loadGame } from "../games/index.js";
import { langQuery, speak } from "../language.js";
import { tab } from "../storage.js";
import { enterMovesOn } from "./controls.js";
import { drawHosted } from "./hosted.js";
import { drawNetwork } from "./network.js";
import { open, stopOpening } from "./opening.js";
import { t } from "./words.js";

/**
 * @typedef {object} SetupPage
 * @property {(word: any) => string} t Its `data-word`s, and "opening", "opened" and "unanswered".
 * @property {() => string} [tagline] In place of the game's.
 * @property {string} draftKey The tab keeps the draft, so that Back finds the form as it was.
 * @property {{ title: string }} draft
 * @property {GuestList} list
 * @property {string[]} games
 * @property {(setups: Record<string, GameSetup>, rulebooks: Record<string, Rulebook>) => void} draw
 * @property {() => void} changed
 * @property {() => Replies["Fault"] | undefined} fault
 * @property {(fault: Replies["Fault"]) => Replies["Fault"]} locate Brings what is at fault into view.
 * @property {string} path
 * @property {() => object} body
 * @property {(created: any) => string} keep Returns the link by which its host goes on.
 */

const OCCASIONS = /** @type {const} */ ([
  { path: "./", word: "oneTable" },
  { path: "party", word: "party" },
]);

/** @param {SetupPage} page */
export async function runSetup(page) {
  const { draft, list, games } = page;
  const [form, title] = [$("setup", HTMLFormElement), $("title", HTMLInputElement)];
  /** @type {Record<string, Rulebook>} */
  let rulebooks;

  speak(page.t, async () => {
    stopOpening();
    rulebooks = await insist("rules");
    if ($("main").hidden) return;
    draw();
    if (list.roster?.warnings.length || list.problem) list.read();
  });
  title.value = draft.title;
  addEventListener("pagehide", () => tab.set(page.draftKey, { ...draft, title: title.value }));

  const loading = Promise.all(games.map((game) => loadGame(game, "setup")));
  const [about, rules, loaded] = await Promise.all([insist("about"), insist("rules"), loading]);
  rulebooks ??= rules;

  function draw() {
    const welcome = loaded.find((each) => each.welcome)?.welcome?.();
    if (welcome)
      patch($("welcome"), [welcome.emblem, h("p", { class: "tagline" }, page.tagline?.() ?? welcome.tagline)]);
    drawHosted(rulebooks);
    drawNetwork(about);
    fill($("occasions"), OCCASIONS.map(occasion));
    fill($("key-label"), t("apiKey"));
    page.draw(Object.fromEntries(games.map((game, place) => [game, loaded[place]])), rulebooks);
    page.changed();
  }

  // On the way down, while the control that was changed has not been redrawn.
  form.addEventListener("input", stopOpening, { capture: true });
  for (const event of ["input", "change", "click"]) form.addEventListener(event, page.changed);
  form.onsubmit = (event) => {
    event.preventDefault();
    open(page);
  };
  enterMovesOn(form);
  addEventListener("pagehide", stopOpening);
  for (const event of ["pageshow", "storage"]) addEventListener(event, () => drawHosted(rulebooks));
  $("key-field").hidden = !about.needs_api_key;
  $("api-key", HTMLInputElement).required = about.needs_api_key;
  draw();
  list.read();
  $("main").hidden = false;
}

/** @param {(typeof OCCASIONS)[number]} occasion */
function occasion({ path, word }) {
  const href = new URL(path + langQuery(), root);
  const current = href.pathname === location.pathname && "page";
  return h("a", { href, "aria-current": current }, h("b", {}, t(word)), h("small", {}, t(`${word}Hint`)));
}
