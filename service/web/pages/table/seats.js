// The host's dialog of seats: names, absences, latecomers and links.

/** @import { Controls, GameTable, Move, Table } from "../../games/protocol.js" */

import { h } from "../../dom.js";
import { called } from "../../players.js";
import { ask, dialog } from "./dialog.js";
import { t } from "./host-words.js";
import { showHostLink, showSeatLink } from "./links.js";
import { seatRow } from "./seat-row.js";

/** @param {Table} table @param {GameTable} kind @param {Move} move @param {Controls} controls */
export function seatsDialog(table, kind, move, controls) {
  /** @type {Map<number, ReturnType<typeof seatRow>>} */
  const rows = new Map();
  const box = dialog("seats");
  const list = h("ul", { id: "seat-list", class: "rows" });
  const latecomer = h("div");

  /** @param {number} seat @param {boolean} away */
  async function setAway(seat, away) {
    const current = kind.currentSeat?.(table);
    // Or the turn could reach the seat on the way, and be lost unasked.
    const if_seq = away && current ? table.game.seq : null;
    const question = t("awaySure", { name: called(table.game, seat) }) + (controls.awayWarning?.() ?? "");
    if (away && seat === current && !(await ask(question, t("markAway")))) return;
    await move(`players/${seat}`, { away, if_seq }, "PATCH");
  }

  /** @param {number} seat */
  const newRow = (seat) =>
    seatRow(table, seat, {
      rename: (name) => move(`players/${seat}`, { name }, "PATCH"),
      setAway: (away) => setAway(seat, away),
      showLink: () => showSeatLink(table, kind, seat),
    });

  /** In place: a row that was replaced would swallow a click, or a name being typed. */
  function draw() {
    const { players, status } = table.game;
    for (const [seat, row] of rows) {
      if (players.some((player) => player.seat === seat)) continue;
      row.element.remove(); // the log has lost its joining
      rows.delete(seat);
    }
    players.forEach(({ seat }, place) => {
      const row = rows.get(seat) ?? newRow(seat);
      if (!rows.has(seat)) list.insertBefore(row.element, list.children[place]);
      rows.set(seat, row);
      row.draw();
    });
    latecomer.hidden = status !== "playing";
  }

  function open() {
    const hostLink = h("button", { type: "button", onclick: () => showHostLink(table) }, t("hostLink"));
    latecomer.replaceChildren(latecomerForm(table, move));
    box.open(t("seats"), latecomer, hostLink, list);
  }

  return { open, draw };
}

/** @param {Table} table @param {Move} move */
function latecomerForm(table, move) {
  const field = h("input", { id: "latecomer-name", maxlength: 64, required: true, autocomplete: "off" });
  /** A second try is the same request, and seats nobody twice. */
  let failed = "";

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = field.value.trim();
    const namesake = name !== failed && table.game.players.some((player) => player.name === name);
    if (!name || (namesake && !(await ask(t("namesake", { name }), t("seatThem"))))) return;
    field.value = ""; // so that a second tap seats nobody
    failed = (await move("players", { name })) ? "" : name;
    field.value ||= failed;
  }

  return h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: field.id }, t("latecomer")),
    h("div", { class: "inline" }, field, h("button", {}, t("seatThem"))),
  );
}
