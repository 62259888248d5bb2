// The table of players, in turn order while they play and best first at the end.

/** @import { GameTable, Table } from "../../games/protocol.js" */

import { root } from "../../api.js";
import { $, fill, h } from "../../dom.js";
import { lang } from "../../language.js";
import { t } from "./words.js";

/** @param {Table} table @param {GameTable} kind */
export function drawStandings(table, kind) {
  const { game, results, me, path } = table;
  const [playing, columns, current] = [game.status === "playing", kind.columns(table), kind.currentSeat?.(table)];
  const scores = new Map(results.players.map((record) => [record.seat, columns.map(({ score }) => score(record))]));
  const players = game.players.map((player) => ({ ...player, scores: scores.get(player.seat) ?? [] }));
  if (!playing) players.sort((a, b) => b.scores.map((score, column) => score - a.scores[column]).find(Boolean) ?? 0);

  const rows = players.map(({ seat, name, away, scores }) => {
    const doubled = players.some((other) => other.seat !== seat && other.name === name);
    const tags = [doubled && t("seatNumber", { seat }), away && t("away")].map(
      (tag) => tag && h("span", { class: "tag" }, tag),
    );
    return h(
      "tr",
      { class: seat === me.seat ? "mine" : null, "aria-current": seat === current && "true" },
      h("th", { scope: "row" }, h("div", {}, h("bdi", { class: "one-line", title: name }, name), tags)),
      scores.map((score) => h("td", { class: score ? null : "none" }, score)),
    );
  });
  const headings = [{ heading: t("name") }, ...columns].map(({ heading }) => h("th", { scope: "col" }, heading));
  fill($("standings-heading"), t(playing ? "players" : "results"));
  fill($("standings"), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
  const sheet = new URL(`${path}/results.csv?lang=${lang}`, root);
  Object.assign($("sheet"), { href: sheet, className: playing ? "" : "button primary" });
}

/** On a projector, a long table scrolls by itself. */
export function followTurn() {
  const [frame, row] = [$("standings-frame"), $("standings").querySelector("[aria-current]")];
  frame.scrollTop = row instanceof HTMLElement ? row.offsetTop - frame.clientHeight / 2 : 0;
}
