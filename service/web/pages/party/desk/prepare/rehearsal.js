// The step that ends a rehearsal, and starts the next run on the same cards.

import { askToConfirm, hint } from "../../../../dialogs/dialog.js";
import { button } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { command, report } from "../commands.js";
import { openSheet } from "../finish/prize-sheet.js";
import { desk } from "../state.js";
import { buttonRow, step } from "../steps.js";

const t = translator({
  heading: ["Rehearse, then reset", "彩排，然后清零"],
  state: [
    "This is run {run}. A reset starts the next, on the same cards.",
    "现在是第 {run} 场。清零后开始下一场，桌卡照用。",
  ],
  button: ["Reset", "清零"],
  earlier: ["Earlier runs", "之前的场次"],
  resetSure: [
    "End run {run} and start afresh? All rolls, prizes won, ticks and the playoff are cleared, and guests marked away are back. The guests, tables, cards, links and codes stay, and you can still download the sheet of run {run}.",
    "结束第 {run} 场，从头开始？掷骰记录、已博得的奖品、领奖标记和决赛都会清空，离席的来宾恢复在座。名单、分桌、桌卡、链接和口令都不变，第 {run} 场的领奖表仍可下载。",
  ],
  reset: ["Start run {next}", "开始第 {next} 场"],
  done: ["Run {run} has begun.", "第 {run} 场已开始。"],
});

export function rehearsalStep() {
  const { run } = desk.party;
  const earlier = run > 1 && button({ onclick: () => openSheet(run - 1) }, t("earlier"));
  return step(t("heading"), hint(t("state", { run })), buttonRow(button({ onclick: reset }, t("button")), earlier));
}

async function reset() {
  const { run } = desk.party;
  if (!(await askToConfirm(t("resetSure", { run }), t("reset", { next: run + 1 })))) return;
  const reply = await command("reset", {});
  if (reply) report(t("done", reply));
}
