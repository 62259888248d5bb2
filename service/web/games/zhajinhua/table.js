// Zha Jin Hua on the table page.

/** @import { Replies } from "../../types.js" */
/** @import { GameTable, Rulebook } from "../protocol.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { card, cardBack } from "../../pieces/cards/cards.js";
import { playControls } from "../../pieces/play.js";
import { handsEntry } from "./entry.js";

const t = translator({
  dealNumber: ["Deal {dealt}", "第 {dealt} 局"],
  dealOf: ["Deal {dealt} of {deals}", "第 {dealt} 局，共 {deals} 局"],
  noDealYet: ["Waiting for the first deal", "等待发牌"],
  leaders: ["Most wins: {names}", "获胜最多：{names}"],
  comma: [", ", "、"],
  deal: ["Deal", "发牌"],
  wins: ["Wins", "获胜"],
  place: ["#{place}", "第{place}名"],
  winner: ["Winner", "赢家"],
});

/** @type {GameTable<"deals" | "dealt" | "leaders" | "last_deal" | "wins">} */
export default {
  caption({ game, results }) {
    if (game.status === "playing") return game.dealt > 0 && t(game.deals ? "dealOf" : "dealNumber", game);
    const names = results.players.filter(({ seat }) => results.leaders.includes(seat)).map(({ name }) => name);
    return names.length > 0 && t("leaders", { names: names.join(t("comma")) });
  },

  headline: ({ results }) => results.last_deal?.message ?? t("noDealYet"),

  scene({ results, rulebook }) {
    const hands = results.last_deal?.hands.map((hand) => shownHand(hand, rulebook)) ?? [faceDown()];
    return [h("ul", { class: hands.length > 6 ? "hands crowded" : "hands" }, hands)];
  },

  columns: () => [{ heading: t("wins"), score: (player) => player.wins }],

  controls: (table, move) =>
    playControls(table, {
      entry: handsEntry(table),
      offer: () => (table.me.host ? { label: t("deal"), ready: true } : undefined),
      async play(body) {
        // The headline names the winner.
        if (await move("roll", body)) document.getElementById("headline")?.scrollIntoView({ block: "nearest" });
      },
    }),

  undoable: ["deal"],
};

/** @param {Replies["Hand"]} hand @param {Rulebook} rulebook */
function shownHand(hand, rulebook) {
  const category = rulebook.results.find(({ value }) => value === hand.category)?.name;
  return h(
    "li",
    { class: hand.place === 1 ? "winner" : null },
    h("bdi", { class: "one-line" }, hand.name),
    h("span", { class: "cards" }, hand.cards.map(card)),
    h("span", {}, `${hand.place === 1 ? t("winner") : t("place", hand)} · ${category}`),
  );
}

function faceDown() {
  return h("li", { "aria-hidden": "true" }, h("span", { class: "cards" }, cardBack(), cardBack(), cardBack()));
}
