// Bo Bing on the table page.

import { $, fill, h } from "./dom.js";
import { t } from "./language.js";
import { standing } from "./log.js";
import { dice, tierName } from "./pieces.js";

export const bobing = {
  round: ({ game }) => game.turn && t("round", game.turn),

  headline: ({ game, me }) => (game.turn.seat === me.seat ? t("yourTurn", game.turn) : game.turn.prompt),

  epilogue: ({ game }) => game.end_reason !== "host" && t(game.end_reason),

  latest: ({ events }) => standing(events).filter(({ type }) => type === "roll").pop(),

  drawScene(roll) {
    const bowl = dice(roll?.dice ?? [], "bowl");
    bowl.style.setProperty("--turned", `${((roll?.seq ?? 0) * 47) % 360}deg`);
    fill($("scene"), bowl);
    if (!roll) return fill($("verdict"), h("p", {}, t("noRollYet")));
    const won = ["sweep", "leading", "won"].includes(roll.outcome);
    fill(
      $("verdict"),
      h("p", { class: won ? "pattern won" : "pattern" }, h("bdi", {}, roll.name), h("b", { lang: "zh" }, roll.pattern_name)),
      h("p", {}, roll.message),
    );
  },

  drawPanels({ game, results, rulebook }) {
    $("champion-panel").hidden = results.prizes.zhuangyuan.total === 0;
    $("pool-panel").hidden = false;
    fill($("champion-heading"), t(results.champions.length && game.status === "playing" ? "championSoFar" : "champion"));
    const champions = results.champions.map((roll) =>
      h("li", {}, h("bdi", {}, roll.name), h("span", { lang: "zh" }, roll.pattern_name), dice(alikeFirst(roll.dice))),
    );
    fill($("champions"), champions.length ? champions : h("li", { class: "hint" }, t("noChampion")));
    fill($("pool"), rulebook.tiers.map((tier) => stock(tier, results.prizes[tier.tier])));
  },

  columns: ({ rulebook }) => [
    ...rulebook.tiers.map((tier) => ({ heading: tierName(tier), score: (player) => player.prizes[tier.tier] })),
    { heading: t("total"), score: (player) => player.total },
  ],

  playLabel({ game, me }) {
    if (me.seat === game.turn.seat) return t("roll");
    if (game.players.some(({ seat, away }) => away && seat === me.seat)) return t("youAreAway");
    return t(me.host ? "rollFor" : "waitFor", game.turn);
  },
};

function alikeFirst(faces) {
  const count = (face) => faces.filter((each) => each === face).length;
  return [...faces].sort((a, b) => count(b) - count(a) || b - a);
}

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
