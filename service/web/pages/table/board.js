// Draws what everybody at the table sees.

/** @import { GameTable, Table } from "../../games/protocol.js" */

import { $, fill, h, patch } from "../../dom.js";
import { lang } from "../../language.js";
import { standing } from "../../log.js";
import { shareBox, tableAddress } from "../../share.js";
import { drawStandings, followTurn } from "./standings.js";
import { t } from "./words.js";

const RECENT_MOVES = 5;

/** @type {Map<string, unknown>} */
const drawn = new Map();

/** @param {Table} table @param {GameTable} kind */
export function drawBoard(table, kind) {
  const { game, events } = table;
  const headline = game.status === "playing" ? kind.headline(table) : t(game.final ? "over" : "unconfirmed");
  drawBar(table);
  fill($("caption"), kind.caption(table));
  fill($("headline"), headline);
  // A long name shrinks the headline, rather than wrap it and move the buttons under a thumb.
  $("headline").style.setProperty("--length", String(headline.replace(/[\u2e80-\uffff]/g, "xx").length));
  patch($("scene"), kind.scene(table));
  patch($("panels"), kind.panels?.(table) ?? []);
  drawStandings(table, kind);
  drawRecent(table, kind);
  drawFairness(table);

  whenChanged("turn", kind.currentSeat?.(table), followTurn);
  whenChanged("watch", lang, () => fill($("watch"), shareBox(tableAddress(table))));
  whenChanged("spoken", game.seq, () => {
    const last = events.slice(-1).flatMap((event) => [kind.actor?.(event), event.message]);
    fill($("spoken"), [...new Set([...last, headline])].filter(Boolean).join(". "));
  });
}

/**
 * For what a redraw would disturb: a scroll, a selection, a screen reader.
 * @param {string} part
 * @param {unknown} input
 * @param {() => void} draw
 */
function whenChanged(part, input, draw) {
  if (drawn.get(part) !== input) draw();
  drawn.set(part, input);
}

/** @param {Table} table */
function drawBar({ game, me, rulebook }) {
  const title = game.title ?? rulebook.name;
  document.body.classList.toggle("final", game.final);
  document.title = `${title} · Jinhua`;
  fill($("title"), title);
  const role = me.host ? t("host") : game.players.find(({ seat }) => seat === me.seat)?.name;
  $("role").hidden = !role;
  fill($("role"), role);
}

/** @param {Table} table @param {GameTable} kind */
function drawRecent({ events }, kind) {
  const stands = standing(events);
  const items = events.slice(-RECENT_MOVES).map((event) => {
    const actor = kind.actor?.(event);
    const said = h(stands.includes(event) ? "span" : "s", {}, actor && [h("bdi", {}, actor), " "], event.message);
    return h("li", {}, h("span", { class: "seq" }, event.seq), said);
  });
  fill($("recent"), items.length ? items.reverse() : h("li", { class: "hint" }, t("noMoves")));
}

/** @param {Table} table */
function drawFairness(table) {
  const { fairness, source } = table.game;
  $("fairness-panel").hidden = !fairness;
  if (!fairness) return;
  const { commitment, server_seed } = fairness;
  const seed = server_seed ? h("code", {}, server_seed) : t("seedSecret");
  fill(
    $("fairness"),
    fact(t("commitment"), h("code", {}, commitment)),
    fact(t("seed"), [seed, source === "seeded" && h("p", {}, t("seedChosen"))]),
    server_seed && fact(t("verify"), h("code", {}, `jinhua verify ${tableAddress(table)}`)),
  );
}

/** @param {string} term @param {import("../../types.js").Child} said */
const fact = (term, said) => [h("dt", {}, term), h("dd", {}, said)];
