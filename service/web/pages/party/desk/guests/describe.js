// A guest, and what they have won, in words.

import { h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { displayRef, joinList } from "../../../../players.js";
import { tableName } from "../../words.js";
import { desk } from "../state.js";

const t = translator({
  seat: ["seat {seat}", "{seat} 号位"],
  away: ["away", "离席"],
  walkIn: ["walk-in", "临时入座"],
  place: ["Playoff #{place}", "决赛第{place}名"],
  none: ["No prizes", "没有奖品"],
});

/** Lists all that tells a guest from a namesake. @param {Partial<Guest>} guest */
export function describeGuest(guest) {
  const { table, seat, group, walk_in, away } = guest;
  const place = [table && tableName(table), seat && t("seat", { seat })];
  return [...place, group, displayRef(guest), walk_in && t("walkIn"), away && t("away")].filter(Boolean).join(" · ");
}

/** @param {Guest} guest */
export const guestLabel = (guest) => [h("bdi", {}, guest.name), " ", h("small", {}, describeGuest(guest))];

/** A prize that has no name goes by its tier. @param {Record<string, number>} counts */
function tablePrizes(counts) {
  return desk.rules.bobing.tiers
    .filter(({ tier }) => counts[tier] > 0)
    .map(({ tier, chinese_name }) => `${desk.party.prizes[tier].name ?? chinese_name} × ${counts[tier]}`);
}

/** @param {Record<string, number>} counts */
export const describeTablePrizes = (counts) => joinList(tablePrizes(counts)) || t("none");

/** @param {Guest} guest */
export const hasPrizes = ({ prizes, playoff }) => playoff !== null || Object.values(prizes).some(Boolean);

/** @param {Guest} guest */
export function prizeNames({ prizes, playoff, more_playoff }) {
  const wins = playoff ? [playoff, ...more_playoff] : [];
  return [...wins.map((win) => win.name ?? t("place", win)), ...tablePrizes(prizes)];
}

/** @param {Guest} guest */
export function prizeList(guest) {
  const items = prizeNames(guest).map((name) => h("li", {}, h("bdi", {}, name)));
  return h("ul", { class: "won" }, items.length > 0 ? items : h("li", { class: "hint" }, t("none")));
}
