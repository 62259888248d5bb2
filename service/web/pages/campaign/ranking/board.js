// Draws a campaign's view.

import { serviceRoot } from "../../../api.js";
import { $, h, render } from "../../../dom.js";
import { bowl } from "../../../pieces/dice/dice.js";
import { fitText, shrinkTexts } from "../../party/screen/fit-text.js";
import { campaignPath, formatTime, nickname, playerTag, TIER_NAMES } from "../campaign.js";
import { t } from "./words.js";

/** @typedef {Replies["Campaign"]} Campaign */

const LEADERS = 10;
const RANK_PRIZES_A_PAGE = 3;
const PAGE_MS = 9000;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/** @param {Replies["CampaignView"]} view @param {Replies["CampaignEvent"][]} wins */
export function drawBoard({ campaign, results }, wins) {
  document.title = campaign.title ?? t("untitled");
  render($("title"), document.title);
  $("seeded").hidden = campaign.source !== "seeded";
  render($("status"), status(campaign));
  drawRanking(campaign, results);
  render($("wins"), wins.length > 0 ? wins.map(winRow) : h("li", { class: "from" }, t("noWins")));
  const tiers = Object.keys(TIER_NAMES).filter((tier) => campaign.prizes[tier]?.count > 0);
  render(
    $("tiers"),
    tiers.map((tier) => stockRow(tier, campaign)),
  );
  $("stock").hidden = $("latest").hidden = tiers.length === 0;
  render($("ranks"), rankPrizeRows(campaign));
  $("rank-prizes").hidden = campaign.ranks.length === 0;
  $("board").classList.toggle("ranking-only", tiers.length + campaign.ranks.length === 0);
  render($("proof"), proof(campaign));
  shrinkTexts($("main"));
}

/** @param {Campaign} campaign */
function status({ status, final, starts_at, ends_at, timezone }) {
  if (final) return h("b", {}, t("final"));
  if (status === "waiting") return [h("b", {}, t("waiting")), t("starts", { time: formatTime(starts_at, timezone) })];
  if (status === "finished") return [h("b", {}, t("finished")), t("unconfirmed")];
  return [h("b", {}, t("playing")), ends_at && t("ends", { time: formatTime(ends_at, timezone) })];
}

/** The screen's own clock may be wrong, so this goes by the reply's. @param {Campaign} campaign */
function countdown({ starts_at, now }) {
  const total = Math.ceil((Date.parse(starts_at) - Date.parse(now)) / 60_000);
  const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
  return t(days ? "inDays" : hours ? "inHours" : "inMinutes", { days, hours, minutes });
}

/** @param {Campaign} campaign @param {Replies["CampaignResults"]} results */
function drawRanking(campaign, { players, total_players }) {
  const rows = players.map((player) => playerRow(player, campaign));
  render($("ranking-heading"), t(campaign.final ? "finalRanking" : "ranking"));
  render($("total"), total_players > 0 && t("total", { count: grouped(total_players) }));
  render($("leaders"), rows.slice(0, LEADERS));
  render($("followers"), rows.slice(LEADERS));
  const nobody = t(campaign.status === "finished" ? "nobody" : "nobodyYet");
  const reason = campaign.status === "waiting" ? countdown(campaign) : nobody;
  render($("empty"), bowl({ dice: [4, 4, 4, 4, 1, 1], seq: 0 }), h("p", {}, reason));
  $("leaders").hidden = rows.length === 0;
  $("empty").hidden = rows.length > 0;
  $("more").hidden = rows.length <= LEADERS;
}

/** @param {Replies["RankedPlayer"]} player @param {Campaign} campaign */
function playerRow(player, { ranks }) {
  const prize = ranks.find(({ to }) => player.rank <= to);
  return h(
    "li",
    {},
    h("span", { class: "rank" }, player.rank),
    fitText("name", nickname(player)),
    h("span", { class: "player-tag" }, playerTag(player)),
    ranks.length > 0 && fitText("prize", prize && (prize.name ?? t("prize"))),
    h("span", { class: "points" }, grouped(player.points)),
  );
}

/** @param {Replies["CampaignEvent"]} win */
function winRow(win) {
  return h(
    "li",
    { key: win.seq, class: win.tier },
    h("b", { lang: "zh" }, TIER_NAMES[win.tier ?? ""]),
    fitText("name", nickname(win)),
    fitText("prize", win.prize?.name ?? t("prize")),
  );
}

/** @param {string} tier @param {Campaign} campaign */
function stockRow(tier, { prizes, status }) {
  const { name, left, left_today } = prizes[tier];
  const none = left === 0 ? t("noneLeft") : left_today === 0 && status === "playing" && t("noneToday");
  return h(
    "li",
    { class: none && "none" },
    h("b", { lang: "zh" }, TIER_NAMES[tier]),
    fitText("prize", name ?? t("prize")),
    fitText("left", none || t("left", { count: grouped(left) })),
  );
}

/** A big screen shows a few at a time. The last page overlaps the one before, so that it is as tall. @param {Campaign} campaign */
function rankPrizeRows({ ranks }) {
  const page = Math.floor(performance.now() / PAGE_MS) % Math.ceil(ranks.length / RANK_PRIZES_A_PAGE);
  const first = Math.min(page * RANK_PRIZES_A_PAGE, ranks.length - RANK_PRIZES_A_PAGE);
  return ranks.map(({ to, name }, index) => {
    const from = (ranks[index - 1]?.to ?? 0) + 1;
    return h(
      "li",
      { class: (index < first || index >= first + RANK_PRIZES_A_PAGE) && "other-page" },
      h("b", {}, from === to ? t("rank", { rank: to }) : t("ranks", { from, to })),
      fitText("prize", name ?? t("prize")),
    );
  });
}

/** @param {Campaign} campaign */
function proof({ fairness, final }) {
  const line = (/** @type {string} */ term, /** @type {Child} */ text) => [h("dt", {}, term), h("dd", {}, text)];
  const command = `jinhua verify ${new URL(campaignPath, serviceRoot)}`;
  return [
    line(t("commitment"), fairness.commitment),
    final && [line(t("seed"), fairness.server_seed), line(t("verify"), command)],
  ];
}
