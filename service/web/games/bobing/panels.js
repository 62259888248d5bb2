// Who holds the 状元, and what is left to win.

/** @import { Replies } from "../../types.js" */
/** @import { Table } from "../protocol.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { dice } from "../../pieces/dice/dice.js";
import { tierName } from "./tiers.js";

const t = translator({
  champion: ["状元 Champion", "状元"],
  championSoFar: ["状元 Champion, until beaten", "暂列状元"],
  noChampion: ["Nobody yet", "虚位以待"],
  prizesLeft: ["Prizes left", "剩余奖品"],
});

/** @param {Table<"champions" | "prizes" | "tiers">} table */
export function panels({ game, results: { champions, prizes }, rulebook }) {
  const held = champions.length > 0;
  const rows = held ? champions.map(champion) : h("li", { class: "hint" }, t("noChampion"));
  const pool = rulebook.tiers.map((tier) => stock(tier, prizes[tier.tier]));
  return [
    h(
      "section",
      { class: "panel champion", "aria-labelledby": "champion-heading", hidden: prizes.zhuangyuan.total === 0 },
      h("h2", { id: "champion-heading" }, t(held && game.status === "playing" ? "championSoFar" : "champion")),
      h("ol", { id: "champions", class: "rows", tabindex: 0 }, rows),
    ),
    h(
      "section",
      { class: "panel", "aria-labelledby": "pool-heading" },
      h("h2", { id: "pool-heading" }, t("prizesLeft")),
      h("ul", { class: "pool" }, pool),
    ),
  ];
}

/** @param {Replies["Champion"]} roll */
function champion(roll) {
  const count = (/** @type {number} */ face) => roll.dice.filter((each) => each === face).length;
  const alikeFirst = [...roll.dice].sort((a, b) => count(b) - count(a) || b - a);
  return h("li", {}, h("bdi", {}, roll.name), h("span", { lang: "zh" }, roll.pattern_name), dice(alikeFirst));
}

/** @param {Replies["Tier"]} tier @param {Replies["Prize"]} prize */
function stock(tier, { name, total, left }) {
  if (total === 0) return null;
  return h(
    "li",
    { class: left ? null : "out" },
    h("span", {}, tierName(tier)),
    h("span", { class: "count" }, h("strong", {}, left), ` / ${total}`),
    name && h("bdi", {}, name),
  );
}
