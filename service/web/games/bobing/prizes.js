// The fields of the prizes, for the set-up form and for the host at the table.

/** @typedef {Record<string, { count: number | string, name: string, value?: string }>} Prizes As they were typed. */

import { h } from "../../dom.js";
import { numberInput, redrawnOnInput, textInput } from "../../form/controls.js";
import { translator } from "../../language.js";
import { formatPrice } from "./price.js";
import { tierName } from "./tiers.js";

const t = translator({
  count: ["Count", "数量"],
  name: ["Prize", "奖品名称"],
  value: ["Price", "单价"],
  countOf: ["How many {name}", "{name}数量"],
  nameOf: ["The prize for {name}", "{name}的奖品"],
  valueOf: ["The price of one {name}", "{name}的单价"],
  total: ["Value of a table's prizes: {total}", "本桌奖品总价值：{total}"],
  notAPrice: [
    "Enter a price such as 6.50, with no currency, or nothing.",
    "请填 6.50 这样的单价（不带单位），或留空。",
  ],
});

/** Returns NaN for what is no number. The server decides which numbers are prices. */
const toCents = (typed = "") => Math.round(100 * Number(typed.normalize("NFKC")));

/** The fields edit `prizes` in place. @param {Replies["Tier"][]} tiers @param {Prizes} prizes */
export function prizeFields(tiers, prizes) {
  /** @param {Replies["Tier"]} tier */
  function row(tier) {
    const [prize, pointer] = [prizes[tier.tier], `/prizes/${tier.tier}`];
    const count = { "aria-label": t("countOf", tier), min: 0, max: tier.most, required: true };
    const first = [h("span", {}, tierName(tier)), numberInput(prize, "count", count)];
    return prizeRow(first, prize, pointer, { name: t("nameOf", tier), value: t("valueOf", tier) });
  }

  function view() {
    const priced = Object.values(prizes).filter(({ value }) => value?.trim());
    const cents = priced.reduce((sum, { count, value }) => sum + Number(count) * toCents(value), 0);
    const total = priced.length > 0 && t("total", { total: Number.isNaN(cents) ? "?" : formatPrice(cents / 100) });
    const headings = headingRow("", t("count"), t("name"), t("value"));
    return [headings, tiers.map(row), h("p", { id: "prizes-total", role: "status" }, total)];
  }

  return redrawnOnInput(view, { class: "prizes", "data-pointer": "/prizes" });
}

/** @param {Prizes} prizes @returns {Fault | undefined} */
export function prizesFault(prizes) {
  const tier = Object.keys(prizes).find((each) => Number.isNaN(toCents(prizes[each].value)));
  return tier ? { pointer: `/prizes/${tier}/value`, detail: t("notAPrice") } : undefined;
}

/** @param {string[]} headings */
export function headingRow(...headings) {
  const cells = headings.map((heading) => h("small", {}, heading));
  return h("div", { class: "prize", "aria-hidden": "true" }, cells);
}

/**
 * @param {Child} firstCells
 * @param {{ name?: string, value?: string }} prize
 * @param {string} pointer
 * @param {{ name: string, value: string }} labels
 */
export function prizeRow(firstCells, prize, pointer, labels) {
  const name = textInput(prize, "name", { "aria-label": labels.name, maxlength: 64 });
  const price = textInput(prize, "value", { "aria-label": labels.value, inputmode: "decimal" });
  const priceCell = h("span", { class: "price", "data-pointer": `${pointer}/value` }, price);
  return h("div", { class: "prize", "data-pointer": pointer }, firstCells, name, priceCell);
}
