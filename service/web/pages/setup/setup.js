// The page at /: sets up a protected game, and lists those that this browser hosts.

/** @import { Rulebook } from "../../games/protocol.js" */
/** @import { Draft, GameSetup } from "../../games/setup.js" */
/** @import { GuestDraft } from "../../guests/guests.js" */
/** @import { Replies } from "../../types.js" */
/** @import { Timer } from "./timer.js" */

import { insist } from "../../banner.js";
import { $, fill, h, patch } from "../../dom.js";
import { checkbox, enterMovesOn, radios } from "../../form/controls.js";
import { numberFault } from "../../form/faults.js";
import { draftOf, rulesField, rulesInForce } from "../../form/rules.js";
import { GAMES, loadGame } from "../../games/index.js";
import { guestField } from "../../guests/field.js";
import { emptyList, GuestList } from "../../guests/list.js";
import { speak } from "../../language.js";
import { tab } from "../../storage.js";
import { drawHosted } from "./hosted.js";
import { drawNetwork } from "./network.js";
import { openTable, stopOpening } from "./opening.js";
import { timerBody, timerField } from "./timer.js";
import { t } from "./words.js";

const form = $("setup", HTMLFormElement);
const title = $("title", HTMLInputElement);

/**
 * The tab keeps it, so that Back from a table set up wrongly finds the form as it was.
 * @type {{ game: string, title: string, source: string, lobby: boolean, timer: Timer, guests: GuestDraft,
 *   games: Record<string, Draft> }}
 */
const draft = {
  game: GAMES[0],
  title: "",
  source: "server",
  lobby: false,
  timer: { seconds: "" },
  guests: emptyList(),
  games: {},
  ...tab.get("setup"),
};
const list = new GuestList(draft.guests);
/** @type {Replies["About"]} */
let about;
/** @type {Record<string, GameSetup>} */
let setups;
/** @type {Record<string, Rulebook>} */
let rulebooks;
/** @type {ReturnType<typeof guestField>} */
let players;

async function start() {
  speak(t, async () => {
    stopOpening();
    rulebooks = await insist("rules");
    if (!setups) return;
    draw();
    if (list.roster?.warnings.length || list.problem) list.read();
  });
  title.value = draft.title;
  addEventListener("pagehide", () => tab.set("setup", { ...draft, title: title.value }));

  const loading = Promise.all(GAMES.map((game) => loadGame(game, "setup")));
  const [service, rules, loaded] = await Promise.all([insist("about"), insist("rules"), loading]);
  about = service;
  rulebooks ??= rules;
  setups = Object.fromEntries(GAMES.map((game, place) => [game, loaded[place]]));
  if (!setups[draft.game]) draft.game = GAMES[0];

  // On the way down, while the control that was changed has not been redrawn.
  form.addEventListener("input", stopOpening, { capture: true });
  form.onsubmit = (event) => {
    event.preventDefault();
    openTable({ settled: () => list.settled(), fault, body });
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

function chosen() {
  const { game, games } = draft;
  games[game] ??= draftOf(rulebooks[game].presets[0]);
  return { setup: setups[game], rulebook: rulebooks[game], own: games[game] };
}

function draw() {
  const welcome = Object.values(setups)
    .find((each) => each.welcome)
    ?.welcome?.();
  if (welcome) patch($("welcome"), [welcome.emblem, h("p", { class: "tagline" }, welcome.tagline)]);
  drawHosted(rulebooks);
  drawNetwork(about);
  const mayBeEmpty = () => draft.lobby;
  players = guestField(list, { label: t("players"), pointer: "/players", details: ["ref"], countFault, mayBeEmpty });
  const lobby = h("span", {}, t("lobby"), h("small", {}, t("lobbyHint")));
  fill($("players"), players.element, checkbox({ id: "lobby", checked: draft.lobby }, setLobby, lobby));
  const games = GAMES.map((game) => ({ ...rulebooks[game], value: game }));
  fill($("games"), radios("games", games, draft.game, pickGame));
  drawGame();
}

/** @param {string} game */
function pickGame(game) {
  draft.game = game;
  players.draw();
  drawGame();
}

/** @param {boolean} lobby */
function setLobby(lobby) {
  draft.lobby = lobby;
  players.draw();
}

/** A real table keeps its own time. */
function timeouts() {
  const { setup } = chosen();
  return setup.pieces && draft.source === "table" ? undefined : setup.timeouts?.();
}

function drawGame() {
  const { setup, rulebook, own } = chosen();
  const sources = [
    { value: "server", name: t("drawn"), description: t("drawnHint") },
    { value: "table", name: t("real"), description: t("realHint") },
  ];
  const timer = h("div", { class: "from-game" });
  const pickSource = (/** @type {string} */ source) => {
    draft.source = source;
    const actions = timeouts();
    fill(timer, actions && timerField(draft.timer, actions));
  };
  const source = radios("sources", sources, draft.source, pickSource);
  pickSource(draft.source);
  fill(
    $("game-fields"),
    setup.fields(own, rulebook),
    rulesField(setup, own, rulebook),
    setup.pieces && h("fieldset", {}, h("legend", {}, setup.pieces()), source),
    timer,
  );
}

/** @param {number} count */
function countFault(count) {
  const { rulebook } = chosen();
  const tooFew = count < rulebook.min_players && !draft.lobby;
  if (tooFew || count > rulebook.max_players) return t("playerCount", { ...rulebook, count });
}

function fault() {
  const { setup, own } = chosen();
  return players.fault() ?? numberFault(form) ?? setup.fault?.(own, list.count ?? list.guests.length, draft.lobby);
}

function body() {
  const { setup, own } = chosen();
  return {
    game: draft.game,
    title: title.value.replace(/\s+/g, " "),
    players: list.count ?? list.guests.map(({ name, ref }) => ({ name, ref })),
    rules: rulesInForce(setup, own),
    protected: true,
    lobby: draft.lobby,
    timer: timeouts() && timerBody(draft.timer),
    ...(setup.pieces && { source: draft.source }),
    ...setup.body(own),
  };
}

start();
