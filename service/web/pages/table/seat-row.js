// One seat in the host's dialog.

/** @import { Table } from "../../games/protocol.js" */

import { composing, h, update } from "../../dom.js";
import { called } from "../../players.js";
import { t } from "./host-words.js";

/**
 * @param {Table} table
 * @param {number} seat
 * @param {object} actions
 * @param {(name: string) => Promise<unknown>} actions.rename
 * @param {(away: boolean) => Promise<unknown>} actions.setAway
 * @param {() => unknown} actions.showLink
 */
export function seatRow(table, seat, { rename, setAway, showLink }) {
  const name = h("input", { maxlength: 64, autocomplete: "off" });
  const away = h("input", { type: "checkbox" });
  const awayLabel = h("span");
  const link = h("button", { type: "button", onclick: showLink });
  const player = () => table.game.players.find((each) => each.seat === seat) ?? { name: "", away: false };
  let changing = 0;
  let edited = false;

  function draw() {
    const whose = { name: called(table.game, seat) };
    name.setAttribute("aria-label", t("seatName", { seat, name: player().name }));
    away.setAttribute("aria-label", t("awayOf", whose));
    link.setAttribute("aria-label", t("linkOf", whose));
    update(awayLabel, t("away"));
    update(link, t("link"));
    name.disabled = away.disabled = table.game.status !== "playing";
    if (changing) return;
    if (!edited && name.value !== player().name) name.value = player().name;
    away.checked = player().away;
  }

  /** The row shows what was asked for until there is an answer. @param {Promise<unknown> | false} asked */
  async function change(asked) {
    changing++;
    await asked;
    changing--;
    draw();
  }

  function saveName() {
    if (!edited) return;
    edited = false;
    const typed = name.value.trim();
    change(typed !== "" && (typed !== player().name || changing > 0) && rename(typed));
  }

  name.oninput = () => {
    edited = true;
  };
  name.onblur = saveName;
  name.onkeydown = (event) => {
    if (composing(event)) return;
    if (event.key === "Enter") saveName();
    if (event.key === "Escape") [name.value, edited] = [player().name, false];
  };
  away.onchange = () => change(setAway(away.checked));
  const absence = h("label", { class: "check" }, away, awayLabel);
  return { element: h("li", {}, h("span", { class: "seq" }, seat), name, absence, link), draw };
}
