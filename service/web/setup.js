// The page at /: sets up a protected game, and lists those that this browser hosts.

import { insist, randomText, write } from "./api.js";
import { $, fill, h } from "./dom.js";
import { lang, speak, t } from "./language.js";
import { readPlayers } from "./names.js";
import { optionFields } from "./options.js";
import { die, tierName } from "./pieces.js";
import { forgetHosted, hostedGames, rememberHosted, tab } from "./storage.js";

const LONGEST_NAME = 64;
const TEXTS = ["title", "names", "deals"];

// The tab keeps it, so that Back from a table set up wrongly finds the form as it was.
const draft = tab.get("draft") ?? { game: "bobing", source: "server", rules: null, prizes: {}, texts: {} };
const keys = new Map(); // one for each body, so that a second try finds the game of the first
let rulebooks;

const load = (path) => insist(path, (offline) => ($("offline").hidden = !offline));

async function start() {
  speak(loadRules);
  fill($("emblem"), [4, 4, 1, 4, 4, 1].map(die));
  $("names").oninput = drawNames;
  $("setup").onsubmit = create;
  $("setup").onkeydown = enterMovesOn;
  for (const id of TEXTS) $(id).value = draft.texts[id] ?? "";
  addEventListener("pagehide", () => tab.set("draft", { ...draft, texts: Object.fromEntries(TEXTS.map((id) => [id, $(id).value])) }));
  addEventListener("pageshow", () => rulebooks && drawHosted());
  const [about] = await Promise.all([load("about"), loadRules()]);
  $("key-field").hidden = !about.needs_api_key;
  $("api-key").required = about.needs_api_key;
  document.querySelector("main").hidden = false;
}

/** Prizes cannot be changed later, so Enter in a field must not open the table half set up. */
function enterMovesOn(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const fields = [...$("setup").querySelectorAll("input, textarea, select, button")].filter((each) => each.offsetHeight);
  fields[fields.indexOf(event.target) + 1]?.focus();
}

async function loadRules() {
  rulebooks = await load("rules");
  draw();
}

function draw() {
  const rulebook = rulebooks[draft.game];
  draft.rules ??= { ...rulebook.presets[0].rules };
  const games = Object.entries(rulebooks).map(([value, { name, description }]) => ({ value, name, description }));
  choices("games", games, draft.game, (game) => Object.assign(draft, { game, rules: null }));

  $("prize-fields").hidden = !rulebook.tiers;
  $("deals-field").hidden = $("deals").disabled = Boolean(rulebook.tiers);
  fill($("prizes"), rulebook.tiers?.map(prizeRow));

  const preset = (name) => rulebook.presets.find((each) => each.preset === name);
  const presets = rulebook.presets.map(({ preset, name }) => ({ value: preset, name }));
  choices("presets", presets, draft.rules.preset, (name) => (draft.rules = { ...preset(name).rules }));
  fill($("preset-description"), preset(draft.rules.preset).description);
  fill($("options"), optionFields(rulebook, draft.rules));

  fill($("source-legend"), t(rulebook.tiers ? "dice" : "cards"));
  const sources = [
    { value: "server", name: t("drawn"), description: t("drawnHint") },
    { value: "table", name: t("real"), description: t("realHint") },
  ];
  choices("sources", sources, draft.source, (source) => (draft.source = source));
  drawNames();
  drawHosted();
}

function choices(group, offered, chosen, choose) {
  const radio = ({ value, name, description }) => {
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
  };
  fill($(group), offered.map(radio));
}

function prizeRow(tier) {
  const prize = (draft.prizes[tier.tier] ??= { count: tier.standard, name: "" });
  const input = (field, word, attributes) =>
    h("input", {
      "aria-label": t(word, { tier: tier.name }),
      value: prize[field],
      oninput: ({ target }) => (prize[field] = target.value),
      ...attributes,
    });
  return h(
    "div",
    { class: "prize" },
    h("span", {}, tierName(tier)),
    input("count", "prizeCount", { type: "number", min: 0, max: tier.most, required: true, inputmode: "numeric" }),
    input("name", "prizeName", { maxlength: LONGEST_NAME, placeholder: t("prizeExample") }),
  );
}

function drawNames() {
  const [players, rulebook] = [readPlayers($("names").value), rulebooks[draft.game]];
  const names = Array.isArray(players) ? players : [];
  const count = players.length ?? players;
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  const fits = count >= rulebook.min_players && count <= rulebook.max_players;
  const fault = !fits ? t("playerCount", rulebook) : long ? t("nameTooLong", { name: long }) : "";
  $("names").setCustomValidity(fault);
  const read = t(names.length ? "namesRead" : "unnamedRead", { count });
  const twice = names.find((name, place) => names.indexOf(name) < place);
  const tags = names.map((name) => [" ", h("bdi", { class: "tag" }, name)]);
  fill($("names-read"), count > 0 && (fault || [read, ...tags.flat(), twice && ` ${t("sameName", { name: twice })}`]));
}

function drawHosted() {
  const row = ({ id, game, title, created_at, token }) => {
    title ??= rulebooks[game]?.name;
    const when = new Date(created_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const forget = () => {
      if (confirm(t("forgetSure", { title }))) forgetHosted(id);
      drawHosted();
    };
    return h(
      "li",
      {},
      h("a", { href: `table/${id}#host=${token}` }, title, h("small", {}, when)),
      h("button", { type: "button", onclick: forget }, t("forget")),
    );
  };
  $("hosted").hidden = hostedGames().length === 0;
  fill($("hosted-list"), hostedGames().map(row));
}

async function create(event) {
  event.preventDefault();
  const { game, source, rules, prizes } = draft;
  const body = { game, source, rules, title: $("title").value, players: readPlayers($("names").value), protected: true };
  if (!rulebooks[game].tiers) body.deals = $("deals").value || null;
  else if (Object.values(prizes).some(({ count }) => count > 0)) body.prizes = prizes;
  else return fill($("notice"), t("noPrizes"));

  const written = JSON.stringify(body);
  if (!keys.has(written)) keys.set(written, randomText());
  fill($("notice"));
  try {
    const created = await write("games", body, { key: keys.get(written), headers: { "X-API-Key": $("api-key").value } });
    addEventListener("pagehide", () => keys.clear(), { once: true });
    rememberHosted(created, created.tokens.host);
    location.assign(`table/${created.id}#host=${created.tokens.host}`);
  } catch (problem) {
    fill($("notice"), problem.code === "unauthorized" ? t("wrongKey") : problem.explanation);
  }
}

start();
