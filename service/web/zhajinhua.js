// Zha Jin Hua on the table page.

import { $, fill, h } from "./dom.js";
import { t } from "./language.js";
import { card } from "./pieces.js";

export const zhajinhua = {
  round: ({ game }) => game.dealt > 0 && t(game.deals ? "dealOf" : "dealNumber", game),

  headline: ({ results }) => results.last_deal?.message ?? t("noDealYet"),

  epilogue({ results }) {
    const names = results.players.filter(({ seat }) => results.leaders.includes(seat)).map(({ name }) => name);
    return names.length > 0 && t("leaders", { names: names.join(t("comma")) });
  },

  latest: ({ results }) => results.last_deal,

  drawScene(deal, { rulebook }) {
    const category = (hand) => rulebook.results.find(({ value }) => value === hand.category)?.name;
    const shown = (hand) =>
      h(
        "li",
        { class: hand.place === 1 ? "winner" : null },
        h("bdi", {}, hand.name),
        h("span", { class: "cards" }, hand.cards.map(card)),
        h("span", {}, `${hand.place === 1 ? t("winner") : t("place", hand)} · ${category(hand)}`),
      );
    const backs = h("li", { "aria-hidden": "true" }, h("span", { class: "cards" }, [1, 2, 3].map(() => h("span", { class: "card back" }))));
    const crowded = deal?.hands.length > 6;
    fill($("scene"), h("ul", { class: crowded ? "hands crowded" : "hands" }, deal?.hands.map(shown) ?? backs));
  },

  drawPanels() {
    $("champion-panel").hidden = $("pool-panel").hidden = true;
  },

  columns: () => [{ heading: t("wins"), score: (player) => player.wins }],

  playLabel: () => t("deal"),
};
