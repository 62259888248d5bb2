import { h } from "../../dom.js";
import { cards } from "../../pieces/cards/cards.js";
import { resultName } from "../../pieces/panels.js";
import { holdingOf, isLive } from "./selectors.js";
import { t } from "./words.js";

/** Shows this visitor's cards and what they make. @param {SanZhangTable} table @param {string} id */
export function ownCards(table, id) {
  const holding = holdingOf(table, table.me.seat);
  const category = h("small", {}, resultName(table.rulebook, holding?.category) ?? t("faceDown"));
  const content = holding && [cards(holding.cards, !isLive(holding) && "out"), category];
  return h("div", { id, role: "group", "aria-label": t("yourCards") }, content);
}
