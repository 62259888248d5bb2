// The hand-out: finds a guest, shows their prizes, and ticks them off.

import { askToConfirm } from "../../../dialogs/dialog.js";
import { button, h } from "../../../dom.js";
import { lang, translator } from "../../../language.js";
import { command } from "./commands.js";
import { describeTablePrizes, guestLabel, hasPrizes, prizeList } from "./guests/describe.js";
import { guestList } from "./guests/list.js";
import { desk } from "./state.js";

const t = translator({
  waiting: ["To collect", "未领"],
  collected: ["Collected", "已领"],
  changed: ["Changed", "领后有变"],
  final: ["Every result is confirmed.", "所有结果都已确认。"],
  notFinal: ["Not all is confirmed, so prizes may change.", "还有结果未确认，奖品可能会变。"],
  tick: ["Tick off", "确认领取"],
  tickAgain: ["Tick again", "确认补退"],
  tickedLabel: ["Collected at {time}", "{time} 已领"],
  before: [
    "These have changed since they collected. From the tables they took: {prizes}",
    "领奖后奖品有变动。当时领走的桌上奖品：{prizes}",
  ],
  untick: ["Untick", "改回未领"],
  untickSure: ["{name} has collected already. Untick them?", "{name}已经领过奖。改回未领？"],
});

const list = guestList(
  [
    { name: () => t("waiting"), test: (guest) => !guest.collected_at && hasPrizes(guest) },
    { name: () => t("collected"), test: (guest) => guest.collected_at },
    { name: () => t("changed"), test: (guest) => guest.changed_since_collected, kind: "alarm" },
  ],
  row,
);

export const handOutSection = () => [
  h("p", { class: "hint one-line" }, t(desk.party.all_final ? "final" : "notFinal")),
  list(),
];

/** @param {Guest} guest */
function row(guest) {
  const { collected_at, collected_prizes, changed_since_collected: changed } = guest;
  const before = changed && t("before", { prizes: describeTablePrizes(collected_prizes ?? {}) });
  return h("div", { class: ["panel claim", collected_at && !changed && "collected"] }, [
    h("div", {}, guestLabel(guest), prizeList(guest)),
    tickButton(guest),
    before && h("p", { class: "warning" }, before),
  ]);
}

/** Unticking asks first, so that no second tap can do it. @param {Guest} guest */
function tickButton(guest) {
  const { ref, collected_at, changed_since_collected: changed } = guest;
  const collect = (/** @type {boolean} */ collected) =>
    command("collect", { ref, collected }, { subject: `tick${ref}` });
  if (!collected_at || changed) {
    const tick = { class: "primary", onclick: () => collect(true) };
    return (changed || hasPrizes(guest)) && button(tick, t(changed ? "tickAgain" : "tick"));
  }
  const time = new Date(collected_at).toLocaleTimeString(lang, {
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  const onclick = async () => (await askToConfirm(t("untickSure", guest), t("untick"))) && collect(false);
  return button({ "aria-label": t("tickedLabel", { time }), onclick }, `✓ ${time}`);
}
