// The dialog of one table: how it stands, and all that the organiser can do there.

import { askToConfirm, dialog } from "../../../../dialogs/dialog.js";
import { button, h, render } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { dice, sortByFrequency } from "../../../../pieces/dice/dice.js";
import { showCaptainLink } from "../../captain.js";
import { pageLink, tableLink } from "../../links.js";
import { tableName } from "../../words.js";
import { showCode } from "../codes.js";
import { command, confirmGame, confirmLabel, report } from "../commands.js";
import { reopenButton } from "../reopen.js";
import { desk } from "../state.js";
import { buttonRow } from "../steps.js";
import { headcount, isOverfull, summary } from "./status.js";

const t = translator({
  host: ["Open as host", "去主持这一桌"],
  captain: ["Captain's link", "桌长链接"],
  code: ["Captain's code", "桌长口令"],
  print: ["Print its card", "打印本桌桌卡"],
  confirmSure: ["Make the result of {name} final?", "确认{name}的最终结果？"],
  endSure: [
    "{name} is still playing. Prizes not yet won: {prizes_left}. End it now?",
    "{name}还在进行，有 {prizes_left} 个奖品没博出。现在就结束？",
  ],
  confirmed: ["{name} is confirmed.", "{name}已确认。"],
  remove: ["Remove this table", "撤掉这一桌"],
  removeSure: [
    "Remove {name}? Its prizes then leave the sheet. Its guests must have been moved first.",
    "撤掉{name}？这一桌的奖品将不再计入报表。请先把来宾换到别的桌。",
  ],
  removed: ["{name} is removed.", "{name}已撤掉。"],
});

const box = dialog("table");
const content = h("div", { class: "contents" });
/** This is the table as it was when the dialog opened, so that no button comes or goes. @type {PartyTable | undefined} */
let opened;

/** @param {PartyTable} table */
export function openTableDialog(table) {
  opened = table;
  drawTableDialog();
  box.open(tableName(table.table), content);
}

export function drawTableDialog() {
  const table = opened && desk.party.tables.find(({ game }) => game === opened?.game);
  if (!table) return;
  const { champion } = table;
  const roll = champion && [h("b", { lang: "zh" }, champion.pattern_name), dice(sortByFrequency(champion.dice))];
  render(content, [
    h(
      "div",
      { class: "summary" },
      h("span", { class: isOverfull(table) && "danger" }, headcount(table)),
      summary(table),
    ),
    h("div", { class: "roll" }, roll),
    h("a", { class: "button primary", href: tableLink(table.game, desk.token) }, t("host")),
    captainButtons(table),
    (opened?.final && table.final && reopenButton(table.game, tableName(table.table))) ||
      button({ enabled: !table.final, onclick: () => confirmTable(table) }, confirmLabel(table)),
    !opened?.last_move_at && button({ enabled: !table.last_move_at, onclick: () => removeTable(table) }, t("remove")),
  ]);
}

/** A captain gets their link from the screen, as a code to type, or from a printed card. @param {{ table: string, game: string }} table */
export function captainButtons({ table, game }) {
  const print = () => h("a", { class: "button", href: pageLink("cards", { table }), target: "_blank" }, t("print"));
  const onclick = () => showCaptainLink({ id: game, about: desk.about }, tableName(table), desk.token, print());
  return buttonRow(button({ onclick }, t("captain")), button({ onclick: () => showCode(table) }, t("code")), print());
}

/** @param {PartyTable} table */
async function confirmTable(table) {
  const facts = { ...table, name: tableName(table.table) };
  const question = t(table.status === "finished" ? "confirmSure" : "endSure", facts);
  if (await confirmGame(table.game, table, question, t("confirmed", facts))) box.close();
}

/** @param {PartyTable} table */
async function removeTable({ table }) {
  const name = tableName(table);
  if (!(await askToConfirm(t("removeSure", { name }), t("remove")))) return;
  if (!(await command("remove-table", { table }))) return;
  box.close();
  report(t("removed", { name }));
}
