// The page at /: sets up a protected game, and lists those that this browser hosts.

/** @import { Draft, GameSetup, Rulebook } from "../../games/protocol.js" */

import { Problem, randomText, write } from "../../api.js";
import { insist } from "../../banner.js";
import { $, fill, h, patch } from "../../dom.js";
import { GAMES, loadGame } from "../../games/index.js";
import { speak } from "../../language.js";
import { rememberHosted, tab } from "../../storage.js";
import { drawHosted } from "./hosted.js";
import { optionFields } from "./options.js";
import { drawPlayers, players } from "./players.js";
import { t } from "./words.js";

const texts = [$("title", HTMLInputElement), $("names", HTMLTextAreaElement)];
const apiKey = $("api-key", HTMLInputElement);

/** The tab keeps it, so that Back from a table set up wrongly finds the form as it was. @type {Draft} */
const draft = tab.get("draft") ?? { game: GAMES[0], source: "server", rules: null, texts: {} };
/** One for each body, so that a second try finds the game of the first. @type {Map<string, string>} */
const keys = new Map();
/** @type {Record<string, GameSetup>} */
let setups;
/** @type {Record<string, Rulebook>} */
let rulebooks;

async function start() {
  speak(t, async () => {
    rulebooks = await insist("rules");
    if (setups) draw();
  });
  for (const field of texts) field.value = draft.texts[field.id] ?? "";
  addEventListener("pagehide", () => {
    for (const field of texts) draft.texts[field.id] = field.value;
    tab.set("draft", draft);
  });

  const loading = Promise.all(GAMES.map((game) => loadGame(game, "setup")));
  const [about, rules, loaded] = await Promise.all([insist("about"), insist("rules"), loading]);
  rulebooks ??= rules;
  setups = Object.fromEntries(GAMES.map((game, place) => [game, loaded[place]]));
  if (!setups[draft.game]) Object.assign(draft, { game: GAMES[0], rules: null });

  $("names").oninput = () => drawPlayers(rulebooks[draft.game]);
  $("setup").onsubmit = create;
  $("setup").onkeydown = enterMovesOn;
  addEventListener("pageshow", () => drawHosted(rulebooks));
  $("key-field").hidden = !about.needs_api_key;
  apiKey.required = about.needs_api_key;
  draw();
  $("main").hidden = false;
}

/** Little can be changed later, so Enter in a field must not open the table half set up. @param {KeyboardEvent} event */
function enterMovesOn(event) {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  /** @type {NodeListOf<HTMLElement>} */
  const controls = $("setup").querySelectorAll("input, textarea, select, button");
  const shown = [...controls].filter((each) => each.offsetHeight);
  shown[shown.indexOf(event.target) + 1]?.focus();
}

function draw() {
  const [setup, rulebook] = [setups[draft.game], rulebooks[draft.game]];
  const games = GAMES.map((game) => ({ ...rulebooks[game], value: game }));
  choices("games", games, draft.game, (game) => Object.assign(draft, { game, rules: null }));
  fill($("game-fields"), setup.fields(draft, rulebook));
  drawWelcome();
  drawRules(rulebook);
  drawSources(setup);
  drawPlayers(rulebook);
  drawHosted(rulebooks);
}

function drawWelcome() {
  const welcoming = Object.values(setups).find((each) => each.welcome);
  const welcome = welcoming?.welcome?.();
  if (welcome) patch($("welcome"), [welcome.emblem, h("p", { class: "tagline" }, welcome.tagline)]);
}

/** @param {Rulebook} rulebook */
function drawRules(rulebook) {
  const preset = (/** @type {unknown} */ name) =>
    rulebook.presets.find((each) => each.preset === name) ?? rulebook.presets[0];
  const chosen = preset(draft.rules?.preset);
  draft.rules ??= { ...chosen.rules };
  const presets = rulebook.presets.map(({ preset, name }) => ({ value: preset, name }));
  choices("presets", presets, chosen.preset, (name) => Object.assign(draft, { rules: { ...preset(name).rules } }));
  fill($("preset-description"), chosen.description);
  fill($("options"), optionFields(rulebook, draft.rules));
}

/** @param {GameSetup} setup */
function drawSources({ pieces }) {
  $("source-field").hidden = !pieces;
  fill($("source-legend"), pieces?.());
  const sources = [
    { value: "server", name: t("drawn"), description: t("drawnHint") },
    { value: "table", name: t("real"), description: t("realHint") },
  ];
  choices("sources", sources, draft.source, (source) => Object.assign(draft, { source }));
}

/**
 * @param {string} group
 * @param {{ value: string, name: string, description?: string }[]} offered
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function choices(group, offered, chosen, choose) {
  const radios = offered.map(({ value, name, description }) => {
    const onchange = () => {
      choose(value);
      draw();
    };
    return h(
      "label",
      {},
      h("input", { type: "radio", name: group, id: `${group}-${value}`, checked: value === chosen, onchange }),
      h("span", {}, h("b", {}, name), description && h("small", {}, description)),
    );
  });
  fill($(group), radios);
}

/** @param {Event} event */
async function create(event) {
  event.preventDefault();
  const { game, source, rules } = draft;
  const setup = setups[game];
  const fault = setup.fault?.(draft);
  fill($("notice"), fault);
  if (fault) return;

  const common = { game, rules, title: $("title", HTMLInputElement).value, players: players(), protected: true };
  const body = { ...common, ...(setup.pieces && { source }), ...setup.body(draft) };
  const written = JSON.stringify(body);
  if (!keys.has(written)) keys.set(written, randomText());
  try {
    const created = await write("games", body, { key: keys.get(written), headers: { "X-API-Key": apiKey.value } });
    addEventListener("pagehide", () => keys.clear(), { once: true });
    rememberHosted(created, created.tokens.host);
    location.assign(`table/${created.id}#host=${created.tokens.host}`);
  } catch (error) {
    const problem = Problem.from(error);
    fill($("notice"), problem.code === "unauthorized" ? t("wrongKey") : problem.explanation);
  }
}

start();
