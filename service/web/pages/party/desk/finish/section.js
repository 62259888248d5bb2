// The steps that end the evening: the last round, confirming the tables, the playoff and the prize sheet.

import { askToConfirm } from "../../../../dialogs/dialog.js";
import { button, h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { askToMakeFinal, command, report } from "../commands.js";
import { desk } from "../state.js";
import { buttonRow, step } from "../steps.js";
import { stillPlaying, tableNames } from "../tables/status.js";
import { playoffStep } from "./playoff.js";
import { nextYearStep, sheetStep } from "./prize-sheet.js";

const t = translator({
  lastRound: ["The last round", "最后一圈"],
  callButton: ["Call it", "宣布最后一圈"],
  liftButton: ["Cancel it", "取消最后一圈"],
  confirming: ["Confirm the results", "确认结果"],
  confirmButton: ["Confirm all tables", "确认所有桌"],
  nonePlaying: ["Every table has finished.", "各桌都已结束。"],
  playing: [
    "Tables playing: {playing}. In their last round: {last}.",
    "{playing} 桌在进行，其中 {last} 桌已是最后一圈。",
  ],
  call: ["Call the last round", "宣布最后一圈"],
  callSure: [
    "Call the last round at every table? Each ends when its present round has been played out.",
    "向所有桌宣布最后一圈？各桌博完当前这一圈就结束。",
  ],
  called: ["The last round is called.", "已宣布最后一圈。"],
  lift: ["Play on", "继续游戏"],
  liftSure: [
    "Cancel the last round, and play on? Tables that have finished stay finished.",
    "取消最后一圈，继续游戏？已结束的桌不会恢复。",
  ],
  lifted: ["The last round is cancelled.", "已取消最后一圈。"],
  allFinal: ["Every table is confirmed.", "各桌都已确认。"],
  someFinal: [
    "Confirmed: {final} of {all}. Waiting for you: {waiting}.",
    "共 {all} 桌，已确认 {final} 桌，{waiting} 桌等你确认。",
  ],
  confirm: ["Confirm all", "全部确认"],
  confirmSure: ["Make every table's result final?", "确认所有桌的最终结果？"],
  playingAgain: ["A table is playing again, so not all are confirmed.", "有一桌又继续进行了，未能全部确认。"],
  force: ["End play and confirm all", "强制结束并全部确认"],
  forceSure: [
    "Still playing: {tables}. End play now, with {left} prizes not won, and make every result final?",
    "{tables}还在进行，有 {left} 个奖品没博出。现在就结束，并确认所有桌的结果？",
  ],
});

export function finishSection() {
  const playing = stillPlaying(desk.party).length;
  const last = stillPlaying(desk.party).filter(({ last_round }) => last_round).length;
  const all = desk.party.tables.length;
  const final = desk.party.tables.filter((table) => table.final).length;
  const confirmed = final < all ? t("someFinal", { all, final, waiting: all - playing - final }) : t("allFinal");
  return h("ol", { class: "steps" }, [
    step(t("lastRound"), [
      h("p", { id: "last-round-state", class: "state" }, playing ? t("playing", { playing, last }) : t("nonePlaying")),
      buttonRow(
        button({ class: "primary", enabled: last < playing, onclick: () => setLastRound("call") }, t("callButton")),
        button({ enabled: last > 0, onclick: () => setLastRound("lift") }, t("liftButton")),
      ),
    ]),
    step(t("confirming"), [
      h("p", { id: "confirm-state", class: "state" }, confirmed),
      button({ class: !playing && "primary", enabled: final < all, onclick: confirmAll }, t("confirmButton")),
    ]),
    playoffStep(),
    sheetStep(),
    nextYearStep(),
  ]);
}

/** @param {"call" | "lift"} action */
async function setLastRound(action) {
  if (!(await askToConfirm(t(`${action}Sure`), t(action)))) return;
  const reply = await command("last-round", { cancel: action === "lift" });
  if (reply) report(t(`${action}ed`), reply.refused);
}

async function confirmAll() {
  const playing = stillPlaying(desk.party);
  const left = playing.reduce((sum, { prizes_left }) => sum + prizes_left, 0);
  const action = playing.length > 0 ? "force" : "confirm";
  if (!(await askToMakeFinal(t(`${action}Sure`, { tables: tableNames(playing), left }), t(action)))) return;
  const messages = { move_not_allowed: t("playingAgain") };
  const reply = await command("end", { force: action === "force" }, { messages });
  if (reply) report(t("allFinal"), reply.refused);
}
