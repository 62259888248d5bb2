// Shows how long the prizes will take to give out, and what they cost, by POST /plan.

/** @import { Prizes } from "./prizes.js" */

import { h } from "../../dom.js";
import { dropDown, fieldset } from "../../form/controls.js";
import { lang, translator } from "../../language.js";
import { Query } from "../../query.js";
import { formatPrice } from "./price.js";

const PACES = [5, 8, 12, 15, 20, 30];
const DEFAULT_PACE = 8;

const t = translator({
  heading: ["What to expect", "预估"],
  usual: ["A table usually takes", "一桌通常需要"],
  p90: ["Nine in ten end within", "九成的桌不超过"],
  slowest: ["The slowest of {tables} tables", "{tables} 桌中最慢的一桌"],
  tableValue: ["Prizes for a table", "每桌奖品预算"],
  allValue: ["Prizes for {tables} tables", "{tables} 桌奖品总预算"],
  withPlayoff: ["Prizes for {tables} tables and the playoff", "{tables} 桌加决赛的总预算"],
  oneWithPlayoff: ["Prizes for the table and the playoff", "本桌加决赛的总预算"],
  minutes: ["{minutes} min", "{minutes} 分钟"],
  hours: ["{hours} h {minutes} min", "{hours} 小时 {minutes} 分"],
  rolls: ["Rolls: {rolls}", "约掷 {rolls} 次"],
  noPrices: ["No prices yet", "尚未填单价"],
  tier: [
    "{chinese_name} ({name}) takes longest to give out. Fewer of those make a shorter game.",
    "最难博完的是{chinese_name}，少设几个就能早些结束。",
  ],
  working: ["Working it out…", "正在估算…"],
  unready: [
    "The estimate waits for a list, prizes and rules that can be used.",
    "名单、奖品和规则都可用后，才能估算。",
  ],
  unanswered: [
    "No answer from the server, so no estimate yet. Trying again…",
    "服务器没有回应，暂时无法估算，正在重试…",
  ],
  pace: ["A roll takes, with passing the bowl", "每掷一次（含传碗）约需"],
  seconds: ["{seconds} seconds", "{seconds} 秒"],
});

/** @type {Query<Replies["Plan"]> | undefined} */
let query;
/** The last known number is kept, so that the figures do not come and go while a list is being read. */
let tables = 1;

/** @type {Required<GameSetup<"tiers", { prizes?: Prizes, pace?: number }>>["estimate"]} */
export const estimate = (draft, { tiers }, redraw, game) => {
  const { prizes = {}, pace = DEFAULT_PACE } = draft;
  const unnamed = Object.entries(prizes).map(([tier, { count, value }]) => [tier, { count, value }]);
  const isCounted = Object.values(prizes).every(({ count }) => count !== "");
  const body = game && isCounted ? { ...game, prizes: Object.fromEntries(unnamed), seconds_per_roll: pace } : undefined;
  query ??= new Query(redraw);
  query.post("plan", body);
  if (game) tables = game.tables ?? 1;

  const plan = query.pending ? undefined : query.reply;
  const slowest = tiers.find(({ tier }) => tier === plan?.slowest_tier);
  const waiting = query.pending ? "working" : query.error?.isTransient ? "unanswered" : "unready";
  const paces = PACES.map((seconds) => ({ value: seconds, name: t("seconds", { seconds }) }));
  const paceChoice = dropDown({ id: "pace" }, paces, pace, (pace) => Object.assign(draft, { pace }));
  return fieldset(
    t("heading"),
    { id: "estimate" },
    h("dl", { class: "figures", "aria-live": "polite", "aria-busy": String(!plan) }, figures(plan)),
    h("p", { class: "hint" }, slowest ? t("tier", slowest) : t(waiting)),
    h("div", { class: "inline" }, h("label", { for: "pace", class: "hint" }, t("pace")), paceChoice),
  );
};

/** A single table's value is shown under its prizes already. @param {Replies["Plan"] | undefined} plan */
function figures(plan) {
  /** @param {string} label @param {keyof Replies["PlanLengths"]} which */
  function length(label, which) {
    const rolls = plan && t("rolls", { rolls: plan.rolls[which].toLocaleString(lang) });
    return figure(label, plan && duration(plan.minutes[which]), rolls);
  }
  /** @param {string} label @param {keyof Replies["PlanValue"]} which */
  const value = (label, which) =>
    figure(label, plan && formatPrice(plan.value[which] ?? 0), plan?.value.all === 0 && t("noPrices"));

  const hasPlayoff = Boolean(plan?.value.playoff);
  if (tables === 1) {
    return [length(t("usual"), "median"), length(t("p90"), "p90"), hasPlayoff && value(t("oneWithPlayoff"), "all")];
  }
  const all = t(hasPlayoff ? "withPlayoff" : "allValue", { tables });
  const values = [value(t("tableValue"), "table"), value(all, "all")];
  return [length(t("usual"), "median"), length(t("slowest", { tables }), "last_table"), values];
}

/** @param {string} label @param {Child} value @param {Child} note */
const figure = (label, value, note) =>
  h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, value ?? "–"), h("small", {}, note)));

/** @param {number} minutes */
function duration(minutes) {
  if (minutes < 100) return t("minutes", { minutes: minutes || "< 1" });
  return t("hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
