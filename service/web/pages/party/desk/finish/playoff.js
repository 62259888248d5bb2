// The playoff's step: making it, hosting it, confirming it, and deleting it to make another.

import { ApiError, fetchJson } from "../../../../api.js";
import { askToConfirm } from "../../../../dialogs/dialog.js";
import { button, h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { joinList, playerName } from "../../../../players.js";
import { partyPath, tableLink } from "../../links.js";
import { tableName } from "../../words.js";
import { confirmGame, report, request } from "../commands.js";
import { reopenButton } from "../reopen.js";
import { desk } from "../state.js";
import { buttonRow, step } from "../steps.js";
import { openPlayoffForm } from "./playoff-form.js";

const MAX_NAMED = 12;

const t = translator({
  heading: ["The 王中王 playoff", "王中王决赛"],
  make: ["Choose finalists and prizes", "确定选手和奖品"],
  name: ["the playoff", "决赛"],
  leftOut: [
    "Not in the playoff, though their table would now send them ({count}): {names}",
    "按各桌现在的结果，有 {count} 人应进决赛，但不在决赛名单中：{names}",
  ],
  finalist: ["{name} ({table})", "{name}（{table}）"],
  host: ["Open the playoff as host", "去主持决赛"],
  deleteIt: ["Delete it", "删除决赛"],
  notYet: ["It can be made once every table is confirmed.", "各桌都确认后，才能安排决赛。"],
  ready: ["Each table sends its 状元, unless you choose otherwise.", "各桌的状元进入决赛，你也可以另选。"],
  playing: ["It is on. The big screen shows it.", "决赛进行中，大屏幕会同步显示。"],
  finished: ["Waiting for you to confirm. First: {first}", "等你确认。第一名：{first}"],
  final: ["Confirmed. First: {first}", "已确认。第一名：{first}"],
  confirmIt: ["Confirm it", "确认决赛结果"],
  endIt: ["End it early", "提前结束决赛"],
  confirmSure: ["Make the playoff's result final?", "确认决赛的最终结果？"],
  endSure: [
    "The playoff is not decided yet. End it now? Some of its prizes may go to nobody.",
    "决赛还没分出胜负。现在就结束？有的奖品可能无人获得。",
  ],
  confirmed: ["The playoff is confirmed.", "决赛结果已确认。"],
  delete: ["Delete the playoff", "删除决赛"],
  deleteSure: [
    "Delete the playoff, with its rolls and winners? You can then make another.",
    "删除决赛，连同已掷的骰子和名次？之后可以重新安排。",
  ],
  deleted: ["The playoff is deleted.", "决赛已删除。"],
});

/** @type {Replies["Finalist"][]} */
let finalists = [];

/** The party's reply does not say how the playoff stands, nor whom the tables would send. */
export async function loadPlayoff() {
  if (!desk.party.playoff) return;
  const reads = [`games/${desk.party.playoff}/results`, `${partyPath}/finalists`];
  const replies = await Promise.all(reads.map((path) => fetchJson(path, { token: desk.token }))).catch(ApiError.from);
  if (replies instanceof ApiError) return;
  [desk.playoff, { finalists }] = replies;
  desk.redraw();
}

const playoffResults = () => (desk.playoff?.id === desk.party.playoff ? desk.playoff : undefined);

export function finalistsWarning() {
  const leftOut = playoffResults() ? finalists.filter(({ in_playoff }) => in_playoff === false) : [];
  const names = leftOut.map(({ name, table }) => t("finalist", { name, table: tableName(table) }));
  return names.length > 0 && t("leftOut", { names: joinList(names.slice(0, MAX_NAMED)), count: names.length });
}

export function playoffStep() {
  const { playoff, tables } = desk.party;
  const results = playoffResults();
  const warning = finalistsWarning();
  const isReady = tables.every(({ final }) => final);
  const question = t(results?.status === "finished" ? "confirmSure" : "endSure");
  const onclick = () => results && confirmGame(results.id, results, question, t("confirmed"));
  return step(t("heading"), [
    h("p", { id: "playoff-state", class: "state" }, playoff ? progress(results) : t(isReady ? "ready" : "notYet")),
    playoff
      ? h("a", { class: "button primary", href: tableLink(playoff, desk.token) }, t("host"))
      : button({ class: "primary", enabled: isReady, onclick: () => openPlayoffForm(t("heading")) }, t("make")),
    buttonRow(
      (results?.final && reopenButton(results.id, t("name"))) ||
        button(
          { enabled: results?.final === false, onclick },
          t(results?.status === "playing" ? "endIt" : "confirmIt"),
        ),
      button({ class: "danger", enabled: results?.final === false, onclick: deletePlayoff }, t("deleteIt")),
    ),
    warning && h("p", { id: "left-out", class: "warning" }, warning),
  ]);
}

async function deletePlayoff() {
  const path = `games/${desk.party.playoff}`;
  if (!(await askToConfirm(t("deleteSure"), t("delete")))) return;
  if (await request(path, {}, { method: "DELETE" })) report(t("deleted"));
  desk.refresh();
}

/** @param {Replies["Results"]} [results] */
function progress(results) {
  if (results?.status !== "finished") return t("playing");
  const first = results.players.filter(({ place }) => place === 1).map(({ seat }) => playerName(results, seat));
  return t(results.final ? "final" : "finished", { first: joinList(first) });
}
