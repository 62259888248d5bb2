// Bo Bing on the set-up page: the prizes.

/** @import { Replies } from "../../types.js" */
/** @import { GameSetup } from "../setup.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { die } from "../../pieces/dice/dice.js";
import { tierName } from "./tiers.js";

/** @typedef {Record<string, { count: number | string, name: string }>} Prizes */

const LONGEST_NAME = 64;

const t = translator({
  tagline: ["Set up a table, share the link, and let the dice decide.", "开一桌，发链接，中秋一起博状元。"],
  dice: ["Dice", "骰子"],
  prizes: ["Prizes", "奖品"],
  prizeCount: ["How many {tier}", "{tier}数量"],
  prizeName: ["The prize for {tier}", "{tier}的奖品"],
  prizeExample: ["Prize", "奖品名称"],
  noPrizes: ["Give at least one tier a prize.", "至少要有一个奖品。"],
  tooManyChampions: [
    "Under these rules a player holds one of these at most. Offer {seats} or fewer, or set “Rolls that stand” to “Every one”.",
    "按所选规则每人最多得一个状元。请减到 {seats} 个以内，或把“多次博中状元”设为“每次都算”。",
  ],
});

/** @type {GameSetup<"tiers", { prizes?: Prizes }>} */
export default {
  welcome: () => ({
    emblem: h("div", { class: "bowl", "aria-hidden": "true" }, [4, 4, 1, 4, 4, 1].map(die)),
    tagline: t("tagline"),
  }),

  pieces: () => t("dice"),

  fields(draft, { tiers }) {
    draft.prizes ??= {};
    const { prizes } = draft;
    const rows = tiers.map((tier) => prizeRow(tier, prizes));
    return h("fieldset", { "data-pointer": "/prizes" }, h("legend", {}, t("prizes")), rows);
  },

  limits: ({ champions }) => ({
    needed: { champions: ["wuzi", "sihong"] },
    barred: { combos: [champions].flat().includes("chajinhua") ? [] : ["chajinhua"] },
  }),

  fault({ prizes = {}, rules }, seats) {
    if (!Object.values(prizes).some(({ count }) => Number(count))) return { pointer: "/prizes", detail: t("noPrizes") };
    if (rules.standing !== "every" && Number(prizes.zhuangyuan.count) > seats) {
      return { pointer: "/prizes/zhuangyuan", detail: t("tooManyChampions", { seats }) };
    }
  },

  body: ({ prizes }) => ({ prizes }),
};

/** @param {Replies["Tier"]} tier @param {Prizes} prizes */
function prizeRow(tier, prizes) {
  prizes[tier.tier] ??= { count: tier.standard, name: "" };
  const prize = prizes[tier.tier];

  /** @param {"count" | "name"} field @param {"prizeCount" | "prizeName"} word @param {object} attributes */
  function input(field, word, attributes) {
    const box = h("input", { "aria-label": t(word, { tier: tier.name }), value: prize[field], ...attributes });
    box.oninput = () => Object.assign(prize, { [field]: box.value });
    return box;
  }

  return h(
    "div",
    { class: "prize", "data-pointer": `/prizes/${tier.tier}` },
    h("span", {}, tierName(tier)),
    input("count", "prizeCount", { type: "number", min: 0, max: tier.most, required: true, inputmode: "numeric" }),
    input("name", "prizeName", { maxlength: LONGEST_NAME, placeholder: t("prizeExample") }),
  );
}
