// The choice of a table for latecomers or a guest who moves, and the dialog that says where they now sit.

import { dialog, hint } from "../../../../dialogs/dialog.js";
import { h } from "../../../../dom.js";
import { dropDown, field, redrawnOnInput, textInput } from "../../../../form/controls.js";
import { joinList } from "../../../../players.js";
import { tableName } from "../../words.js";
import { command } from "../commands.js";
import { desk } from "../state.js";
import { captainButtons } from "../tables/dialog.js";
import { headcount, isOverfull, statusText } from "../tables/status.js";
import { t } from "./words.js";

const seatedDialog = dialog("seated");

/** @param {Guest} [mover] */
export function tableChoice(mover) {
  // The tables are those of when the form opened, since a try that got no answer may have opened the new one.
  const { tables } = desk.party;
  const numbers = tables.map(({ table }) => Number(table.match(/\d+/)?.[0] ?? 0));
  /** A new table is null. @type {{ table: string | null, label: string }} */
  const choice = { table: "", label: String(Math.max(tables.length, ...numbers) + 1) };
  const others = tables.filter(({ table, status }) => status !== "finished" && table !== mover?.table);
  const options = [
    { value: "", name: t(mover ? "choose" : "smallest") },
    { value: null, name: t("another") },
    ...others.map((each) => ({ value: each.table, name: optionText(each) })),
  ];

  const onSelect = (/** @type {string | null} */ table) => Object.assign(choice, { table });
  const fields = redrawnOnInput(() => [
    field(t("table"), dropDown({ id: "chosen-table" }, options, choice.table, onSelect), "/table"),
    choice.table === null && [
      field(t("label"), textInput(choice, "label", { id: "label", maxlength: 64 }), "/label"),
      hint(t("ownPrizes")),
    ],
  ]);

  function fault() {
    if (choice.table === null) return choice.label.trim() ? undefined : { pointer: "/label", detail: t("noLabel") };
    return mover && !choice.table ? { pointer: "/table", detail: t("choose") } : undefined;
  }

  /**
   * Returns whether the guests now sit there.
   * @param {"guests" | "move"} route
   * @param {(table?: string) => object} body
   * @param {string} subject
   * @param {(fault: Fault) => Fault} [locate]
   */
  async function submit(route, body, subject, locate) {
    const table = (choice.table ?? choice.label.trim()) || undefined;
    const reply = await command(route, body(table), { subject: route + subject, locate });
    if (reply) showSeated(reply.guests ?? (reply.guest ? [reply.guest] : []), tables);
    return Boolean(reply);
  }

  return { fields, fault, submit };
}

/** @param {PartyTable} table */
const optionText = (table) => [tableName(table.table), headcount(table), statusText(table)].join(" · ");

/** @param {Guest[]} guests @param {PartyTable[]} formerTables */
function showSeated(guests, formerTables) {
  const places = desk.party.tables.map((table) => {
    const here = guests.filter(({ game }) => game === table.game);
    if (here.length === 0) return undefined;
    const names = h("bdi", {}, joinList(here.map(({ name }) => name)));
    const seat = guests.length === 1 && t("seatNumber", here[0]);
    return [
      h("p", { class: ["place", seat && "large"] }, names, h("strong", {}, tableName(table.table)), seat),
      isOverfull(table) && h("p", { class: "warning" }, headcount(table)),
      !formerTables.some(({ game }) => game === table.game) && [hint(t("isNew")), captainButtons(table)],
    ];
  });
  seatedDialog.open(t("seated"), places);
}
