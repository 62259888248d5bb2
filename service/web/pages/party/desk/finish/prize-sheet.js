// The last step: the totals, and the prize sheet as a file.

import { fetchJson } from "../../../../api.js";
import { dialog, hint } from "../../../../dialogs/dialog.js";
import { BLOCKS_DOWNLOADS } from "../../../../dialogs/link.js";
import { withNotices } from "../../../../dialogs/notice.js";
import { button, h, render } from "../../../../dom.js";
import { download } from "../../../../download.js";
import { dropDown } from "../../../../form/controls.js";
import { formatPrice } from "../../../../games/bobing/price.js";
import { translator } from "../../../../language.js";
import { partyPath } from "../../links.js";
import { matchesWarning } from "../guests/merge.js";
import { desk } from "../state.js";
import { step } from "../steps.js";
import { finalistsWarning } from "./playoff.js";

const TIMEOUT_SECONDS = 60;

const t = translator({
  step: ["The prize sheet", "领奖表"],
  stepHint: ["Who won what, for the prize desk and for finance.", "每个人的奖品，供领奖处和财务使用。"],
  open: ["Totals and downloads", "查看合计并下载"],
  heading: ["Prize sheet", "领奖表"],
  runs: ["Run", "场次"],
  run: ["Run {run}", "第 {run} 场"],
  presentRun: ["Run {run} (the present one)", "第 {run} 场（当前）"],
  won: ["Value won", "已博出价值"],
  left: ["Value left", "剩余价值"],
  bought: ["Bought", "采购总额"],
  notFinal: ["Not every result is confirmed, so this may still change.", "还有结果未确认，数字可能会变。"],
  xlsx: ["Download for Excel", "下载 Excel 工作簿"],
  csv: ["Download as CSV", "下载 CSV"],
  nextYear: ["Next year", "留给明年"],
  nextYearHint: [
    "Save the guests, tables, prizes and rules. A new party can start from the file.",
    "把名单、分桌、奖品和规则存成文件，下次办活动可以直接导入。",
  ],
  saveSetup: ["Save the set-up", "保存活动设置"],
  setup: ["Set-up", "活动设置"],
  noDownloads: [
    "WeChat blocks downloads. Copy the organiser's link, and open it in a browser.",
    "微信内无法下载。请复制组织者链接，在浏览器中打开。",
  ],
});

const box = dialog("totals");

export const sheetStep = () =>
  step(t("step"), hint(t("stepHint")), button({ class: "primary", onclick: () => openSheet() }, t("open")));

export function nextYearStep() {
  const save = downloadButton("setup", `${t("setup")}.json`, t("saveSetup"));
  return step(t("nextYear"), hint(t("nextYearHint")), BLOCKS_DOWNLOADS ? hint(t("noDownloads")) : save);
}

export function openSheet(run = desk.party.run) {
  const present = desk.party.run;
  const runs = Array.from({ length: present }, (_, index) => present - index);
  const options = runs.map((run) => ({ value: run, name: t(run === present ? "presentRun" : "run", { run }) }));
  const content = h("div", { class: "contents" });

  /** @param {number} chosen */
  async function show(chosen) {
    run = chosen;
    render(content, summary(run));
    const read = () => fetchJson(`${partyPath}/results?run=${chosen}`, { token: desk.token, seconds: TIMEOUT_SECONDS });
    const sheet = await withNotices(read);
    if (run === chosen) render(content, summary(run, sheet));
  }

  box.open(t("heading"), present > 1 && dropDown({ "aria-label": t("runs") }, options, run, show), content);
  show(run);
}

/** @param {number} run @param {Replies["PartyResults"]} [sheet] */
function summary(run, sheet) {
  const values = sheet && [sheet.value_won, sheet.value_left, sheet.value_won + sheet.value_left].map(formatPrice);
  const totals = [t("won"), t("left"), t("bought")].map((term, index) =>
    h("div", { class: "inline" }, h("dt", {}, term), h("dd", {}, values?.[index] ?? "…")),
  );
  const isPresent = run === desk.party.run;
  const warnings = isPresent ? [!desk.party.all_final && t("notFinal"), matchesWarning(), finalistsWarning()] : [];
  const name = isPresent ? t("heading") : `${t("heading")} - ${t("run", { run })}`;
  const downloads = /** @type {const} */ (["xlsx", "csv"]).map((format) =>
    downloadButton(`results.${format}?run=${run}`, `${name}.${format}`, t(format), format === "xlsx"),
  );
  return [
    h("dl", {}, totals),
    warnings.map((warning) => warning && h("p", { class: "warning" }, warning)),
    BLOCKS_DOWNLOADS ? hint(t("noDownloads")) : downloads,
  ];
}

/** @param {string} route @param {string} name @param {string} label */
function downloadButton(route, name, label, isPrimary = false) {
  const file = { path: `${partyPath}/${route}`, token: desk.token, name: `${desk.party.title ?? "Jinhua"} - ${name}` };
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ event) => download(event.currentTarget, file);
  return button({ class: isPrimary && "primary", onclick }, label);
}
