// Draws what everybody at the table sees.

import { root } from "./api.js";
import { bobing } from "./bobing.js";
import { $, fill, h } from "./dom.js";
import { lang, t } from "./language.js";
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
  const latest = view.latest(table);
  whenChanged("scene", [latest?.seq, lang], () => view.drawScene(latest, table));
  whenChanged("watch", [lang], () => fill($("watch"), shareBox(tableAddress(table))));
  whenChanged("spoken", [game.seq], () => {
    const last = table.events.slice(-1).map(sentence).flat();
    fill($("spoken"), [...new Set([...last, headline])].join(". "));
  });

  view.drawPanels(table);
  drawStandings(table, view.columns(table));
  drawRecent(table);
  drawFairness(table);
}

/** For what a redraw would disturb: an animation, a selection, a screen reader. */
function whenChanged(part, inputs, draw) {
  if (drawn[part] !== String(inputs)) draw();
  drawn[part] = String(inputs);
}

function drawStandings({ game, results, me, path }, columns) {
  const row = ({ seat, name, away }) => {
    const record = results.players.find((each) => each.seat === seat);
    return h(
      "tr",
      { class: seat === me.seat ? "mine" : null, "aria-current": seat === game.turn?.seat && "true" },
      h("th", { scope: "row" }, h("bdi", {}, name), away && h("span", { class: "tag" }, t("away"))),
      columns.map(({ score }) => h("td", { class: score(record) ? null : "none" }, score(record))),
    );
  };
  const headings = [t("name"), ...columns.map(({ heading }) => heading)];
  fill($("standings-heading"), t(game.status === "playing" ? "players" : "results"));
  fill(
    $("standings"),
    h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, game.players.map(row)),
  );
  $("sheet").href = new URL(`${path}/results.csv?lang=${lang}`, root);
  $("sheet").className = game.status === "playing" ? "" : "button primary";
}

function sentence({ type, name, message }) {
  return type === "roll" ? [name, message] : [message];
}

function drawRecent({ events }) {
  const undone = new Set(events.map((event) => event.undoes));
  const item = (event) => {
    const [message, name] = sentence(event).reverse();
    const said = h(undone.has(event.seq) ? "s" : "span", {}, name && [h("bdi", {}, name), " "], message);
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
