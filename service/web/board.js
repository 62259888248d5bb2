// Draws what everybody at the table sees.

import { root } from "./api.js";
import { bobing } from "./bobing.js";
import { $, fill, h } from "./dom.js";
import { lang, t } from "./language.js";
import { sentence, standing } from "./log.js";
import { shareBox, tableAddress } from "./share.js";
import { zhajinhua } from "./zhajinhua.js";

export const GAMES = { bobing, zhajinhua };

const RECENT_MOVES = 5;

const drawn = {};

export function drawBoard(table) {
  const { game, me, rulebook } = table;
  const view = GAMES[game.game];
  const playing = game.status === "playing";
  const title = game.title ?? rulebook.name;
  document.body.classList.toggle("final", game.final);
  document.title = `${title} · Jinhua`;
  fill($("title"), title);
  const role = me.host ? t("host") : game.players.find(({ seat }) => seat === me.seat)?.name;
  $("role").hidden = !role;
  fill($("role"), role);

  const headline = playing ? view.headline(table) : t(game.final ? "over" : "unconfirmed");
  fill($("round"), playing ? view.round(table) : view.epilogue(table));
  fill($("headline"), headline);
  // A long name shrinks the headline, rather than wrap it and move the buttons under a thumb.
  $("headline").style.setProperty("--length", headline.replace(/[^\0-\u2e7f]/g, "xx").length);
  const latest = view.latest(table);
  whenChanged("scene", [latest?.seq, lang], () => view.drawScene(latest, table));
  whenChanged("watch", [lang], () => fill($("watch"), shareBox(tableAddress(table))));
  whenChanged("spoken", [game.seq], () => {
    const last = table.events.slice(-1).map(sentence).flat();
    fill($("spoken"), [...new Set([...last, headline])].join(". "));
  });

  view.drawPanels(table);
  drawStandings(table, view.columns(table));
  whenChanged("standings", [game.turn?.seat], followTurn);
  drawRecent(table);
  drawFairness(table);
}

/** For what a redraw would disturb: an animation, a selection, a screen reader. */
function whenChanged(part, inputs, draw) {
  if (drawn[part] !== String(inputs)) draw();
  drawn[part] = String(inputs);
}

/** On a projector, a long table scrolls by itself. */
function followTurn() {
  const [frame, row] = [$("standings-frame"), $("standings").querySelector("[aria-current]")];
  frame.scrollTop = row ? row.offsetTop - frame.clientHeight / 2 : 0;
}

function drawStandings({ game, results, me, path }, columns) {
  const scores = ({ seat }) => columns.map(({ score }) => score(results.players.find((each) => each.seat === seat)));
  // At the end, the best prizes come first.
  const byPrizes = (a, b) => scores(b).map((score, column) => score - scores(a)[column]).find(Boolean) ?? 0;
  const players = game.status === "playing" ? game.players : [...game.players].sort(byPrizes);
  const row = (player) => {
    const { seat, name, away } = player;
    const shared = game.players.some((other) => other !== player && other.name === name);
    const tags = [shared && t("seatNumber", player), away && t("away")].filter(Boolean);
    return h(
      "tr",
      { class: seat === me.seat ? "mine" : null, "aria-current": seat === game.turn?.seat && "true" },
      h("th", { scope: "row" }, h("div", {}, h("bdi", { title: name }, name), tags.map((tag) => h("span", { class: "tag" }, tag)))),
      scores(player).map((score) => h("td", { class: score ? null : "none" }, score)),
    );
  };
  const headings = [t("name"), ...columns.map(({ heading }) => heading)];
  fill($("standings-heading"), t(game.status === "playing" ? "players" : "results"));
  fill(
    $("standings"),
    h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, players.map(row)),
  );
  $("sheet").href = new URL(`${path}/results.csv?lang=${lang}`, root);
  $("sheet").className = game.status === "playing" ? "" : "button primary";
}

function drawRecent({ events }) {
  const stands = standing(events);
  const item = (event) => {
    const [message, name] = sentence(event).reverse();
    const said = h(stands.includes(event) ? "span" : "s", {}, name && [h("bdi", {}, name), " "], message);
    return h("li", {}, h("span", { class: "seq" }, event.seq), said);
  };
  const items = events.slice(-RECENT_MOVES).reverse().map(item);
  fill($("recent"), items.length ? items : h("li", { class: "hint" }, t("noMoves")));
}

function drawFairness(table) {
  const { fairness, source } = table.game;
  $("fairness-panel").hidden = !fairness;
  if (!fairness) return;
  const { commitment, server_seed } = fairness;
  const fact = (word, ...said) => [h("dt", {}, t(word)), h("dd", {}, said)];
  fill(
    $("fairness"),
    fact("commitment", h("code", {}, commitment)),
    fact("seed", server_seed ? h("code", {}, server_seed) : t("seedSecret"), source === "seeded" && h("p", {}, t("seedChosen"))),
    server_seed && fact("verify", h("code", {}, `jinhua verify ${tableAddress(table)}`)),
  );
}
