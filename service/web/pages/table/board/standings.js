// The table of players, in turn order while they play and best first at the end.

import { serviceRoot } from "../../../api.js";
import { hint } from "../../../dialogs/dialog.js";
import { BLOCKS_DOWNLOADS } from "../../../dialogs/link.js";
import { $, h, render } from "../../../dom.js";
import { download } from "../../../download.js";
import { lang } from "../../../language.js";
import { playerName } from "../../../players.js";
import { titleOf } from "../../party/table-page.js";
import { t } from "../words.js";

const LONG_LIST = 40;

const ROWS_IN_SIGHT = 6;

/** @param {TablePage} table @param {Board} board */
export function drawStandings(table, { columns, winners, playedSeats }) {
  const { game, results, me } = table;
  const playing = game.status === "playing";
  const records = new Map(results.players.map((record) => [record.seat, record]));
  const players = game.players.filter(({ seat, away }) => !away || !playedSeats || playedSeats.includes(seat));

  /** @param {Replies["Player"]} player */
  function sortKey({ seat }) {
    const [place, record] = [winners.findIndex((winner) => winner.seat === seat), records.get(seat)];
    return [place < 0 ? winners.length : place, ...columns.map(({ score }) => (record ? -score(record) : 0))];
  }

  /** @param {Replies["Player"]} player */
  function row({ seat, away }) {
    const [title, record] = [!playing && winners.find((winner) => winner.seat === seat)?.title, records.get(seat)];
    const cells = record ? columns.map(({ score, cell = score }) => cell(record)) : [];
    const tags = [
      title && h("span", { class: "tag title" }, title),
      seat === me.seat && h("span", { class: "tag" }, t("you")),
      away && h("span", { class: "tag" }, t("away")),
    ];
    return h(
      "tr",
      { class: seat === me.seat && "mine", "aria-current": seat === game.turn?.seat && "true" },
      h("th", { scope: "row" }, h("bdi", {}, playerName(game, seat)), tags),
      cells.map((cell) => h("td", { class: !cell && "none" }, cell)),
    );
  }

  if (!playing) players.sort((a, b) => compareKeys(sortKey(a), sortKey(b)));
  const headings = [{ heading: t("name") }, ...columns].map(({ heading }) => h("th", { scope: "col" }, heading));
  const head = h("thead", {}, h("tr", {}, headings));
  const summaryHead = head.cloneNode(true);
  const heading = h("h2", { id: "standings-heading" }, t(playing ? "players" : "results"));
  const standings = h(
    "table",
    { id: "standings", "aria-labelledby": heading.id },
    head,
    h("tbody", {}, players.map(row)),
  );
  render(
    $("standings-panel"),
    h("div", { class: "heading" }, heading, !BLOCKS_DOWNLOADS && sheetLink(table)),
    BLOCKS_DOWNLOADS && hint(t(me.host && !game.party ? "noDownloadsForHost" : "noDownloads")),
    h(
      "div",
      { id: "standings-frame", key: game.status, class: ["frame", players.length >= LONG_LIST && "long"] },
      standings,
    ),
  );

  // The summary repeats the rows that a phone would have to scroll for.
  const mine = players.find(({ seat }) => seat === me.seat);
  const current =
    players.length > ROWS_IN_SIGHT && players.find((each) => each.seat === game.turn?.seat && each !== mine);
  const repeated = [mine, current].flatMap((player) => player || []);
  $("summary-panel").hidden = repeated.length === 0;
  render($("summary-heading"), [mine && t("yourScore"), current && t("upNow")].filter(Boolean).join(" · "));
  render($("summary"), summaryHead, h("tbody", {}, repeated.map(row)));
}

/** @param {number[]} a @param {number[]} b */
const compareKeys = (a, b) => a.map((value, index) => value - b[index]).find(Boolean) ?? 0;

/** The host's copy has the refs and the prices, so it is fetched with their token. @param {TablePage} table */
function sheetLink(table) {
  const { game, me } = table;
  const path = `${table.path}/results.csv?lang=${lang}`;
  /** @param {Event} event */
  const onclick = (event) => {
    if (!me.host) return;
    event.preventDefault();
    download($("sheet"), { path, token: table.me.token, name: `${titleOf(table)}.csv` });
  };
  const link = { href: new URL(path, serviceRoot), download: true, onclick };
  const label = table.ui.wording?.(table).sheet ?? t("sheet");
  return h("a", { id: "sheet", class: game.status !== "playing" && "button primary", ...link }, label);
}
