// Zha Jin Hua on the set-up page: the number of deals.

import { h } from "../../dom.js";
import { translator } from "../../language.js";

const t = translator({
  cards: ["Cards", "扑克牌"],
  deals: ["Number of deals (empty: until the host ends it)", "局数（不填则由主持人结束）"],
});

/** @type {import("../protocol.js").GameSetup} */
export default {
  pieces: () => t("cards"),

  fields({ texts }) {
    const deals = h("input", {
      id: "deals",
      type: "number",
      min: 1,
      max: 10000,
      inputmode: "numeric",
      value: texts.deals,
    });
    deals.oninput = () => Object.assign(texts, { deals: deals.value });
    return h("div", { class: "field" }, h("label", { for: "deals" }, t("deals")), deals);
  },

  body: ({ texts }) => ({ deals: texts.deals || null }),
};
