// The hand-out: finds a guest, shows their prizes, and ticks them off.

import { askToConfirm, openDialog } from "../../../dialogs/dialog.js";
import { button, h } from "../../../dom.js";
import { lang, translator } from "../../../language.js";
import { command } from "./commands.js";
import { describeTablePrizes, guestLabel, hasPrizes, prizeList, prizeNames } from "./guests/describe.js";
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
  taken: ["{name} has collected already", "{name}已经领过奖"],
  takenHint: [
    "Another desk ticked them off at {time}. Ask that desk before you hand anything over.",
    "另一个领奖处已在 {time} 确认领取。请先核实，不要重复发放。",
  ],
  differs: ["The prizes of {name} have just changed", "{name}的奖品刚有变动"],
  shown: ["Your list showed:", "刚才显示的是："],
  now: ["They have won:", "实际应得的是："],
  settle: [
    "They are ticked off. Put the difference right with them, or untick them.",
    "已记为领取。请当场多退少补，或改回未领。",
  ],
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
  const { collected_at, changed_since_collected: changed } = guest;
  if (!collected_at || changed) {
    const attributes = { class: "primary", onclick: () => tick(guest) };
    return (changed || hasPrizes(guest)) && button(attributes, t(changed ? "tickAgain" : "tick"));
  }
  const time = timeOfDay(collected_at);
  const onclick = async () => (await askToConfirm(t("untickSure", guest), t("untick"))) && collect(guest, false);
  return button({ "aria-label": t("tickedLabel", { time }), onclick }, `✓ ${time}`);
}

/** The list may be seconds old, so the clerk is told if the server found something else. @param {Guest} shown */
async function tick(shown) {
  const shownNames = String(prizeNames(shown));
  const { guest, collected_before } = (await collect(shown, true)) ?? {};
  if (!guest) return;
  const difference = String(prizeNames(guest)) !== shownNames && [
    h("div", {}, t("shown"), prizeList(shown)),
    h("div", {}, t("now"), prizeList(guest)),
  ];
  if (collected_before && collected_before !== shown.collected_at) {
    const warning = h("p", {}, t("takenHint", { time: timeOfDay(collected_before) }));
    openDialog("tick", t("taken", guest), warning, difference);
  } else if (difference) {
    const onclick = async () => (await collect(guest, false)) && box.close();
    const box = openDialog(
      "tick",
      t("differs", guest),
      difference,
      h("p", {}, t("settle")),
      button({ onclick }, t("untick")),
    );
  }
}

/** @param {Guest} guest @param {boolean} collected */
const collect = ({ ref }, collected) => command("collect", { ref, collected }, { subject: `tick${ref}` });

/** @param {string} time */
const timeOfDay = (time) =>
  new Date(time).toLocaleTimeString(lang, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
