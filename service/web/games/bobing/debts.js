// The prizes that a player has lost, and may still have in front of them.

/** @import { GameEvent, Replies } from "../../types.js" */
/** @import { Table } from "../protocol.js" */

import { lang, translator } from "../../language.js";
import { called, listed } from "../../players.js";

const t = translator({
  handBack: ["Please hand back: {debts}", "请交回：{debts}"],
  named: ["{tier} ({name})", "{tier}（{name}）"],
  toSeat: ["{prize} ×{count} to {name}", "{prize} ×{count} 给{name}"],
  toPool: ["{prize} ×{count} to the pool", "{prize} ×{count} 放回奖池"],
});

/** @param {Table<"prizes" | "tiers">} table */
export function handBack({ game, events, me, rulebook }) {
  const owed = (me.seat ? debts(events, me.seat) : []).map(({ tier, count, to }) => {
    const words = rulebook.tiers.find((each) => each.tier === tier);
    const [title, { name }] = [lang === "zh" ? words?.name : `${words?.chinese_name} ${words?.name}`, game.prizes[tier]];
    const prize = name ? t("named", { tier: title, name }) : title;
    return to ? t("toSeat", { prize, count, name: called(game, to) }) : t("toPool", { prize, count });
  });
  return owed.length ? t("handBack", { debts: listed(owed) }) : undefined;
}

/** What a seat has lost since it last took the bowl, less what an undo gave back. @param {GameEvent[]} events @param {number} seat */
function debts(events, seat) {
  /** @type {Map<string, Replies["Transfer"]>} */
  const owed = new Map();
  for (const { type, seat: roller, transfers = [] } of events) {
    if (type === "roll" && roller === seat) owed.clear();
    for (const { tier, count, from, to } of transfers) {
      if (from !== seat && to !== seat) continue;
      const other = from === seat ? to : from;
      const total = (owed.get(`${tier} ${other}`)?.count ?? 0) + (from === seat ? count : -count);
      owed.set(`${tier} ${other}`, { tier, count: Math.max(total, 0), from: seat, to: other });
    }
  }
  return [...owed.values()].filter(({ count }) => count > 0);
}
