// The host's dialog of seats: who is in, names, absences, latecomers, the order and links.

import { askToConfirm, hint, openDialog } from "../../../dialogs/dialog.js";
import { $, button, h } from "../../../dom.js";
import { playerName } from "../../../players.js";
import { showHostLink, showInvite } from "./links.js";
import { openOrder } from "./order.js";
import { seatRows } from "./seat-row.js";
import { t } from "./words.js";

/** @param {TablePage} table */
export function openSeats(table) {
  const [row, latecomer] = [seatRows(table), latecomerForm(table)];
  openDialog("seats", t("seats"), () => {
    const { game, me } = table;
    const limits = table.ui.seatLimits?.(table) ?? {};
    const finished = game.status === "finished";
    const mayOrder = !finished && !limits.noOrdering && game.players.length > 1;
    const buttons = [
      game.protected && !game.final && button({ class: "primary", onclick: () => showInvite(table) }, t("invite")),
      mayOrder && button({ enabled: !limits.locked, onclick: () => openOrder(table) }, t("order")),
      button({ onclick: () => showHostLink(table) }, t(me.organiser ? "captainLink" : "hostLink")),
    ];
    const rows = game.players.map((player) => row(player, limits));
    return [
      h("div", { class: "buttons" }, buttons),
      !finished && !limits.noJoining && latecomer(),
      game.table && hint(!finished && t("standIn"), t(me.organiser ? "organiserRenames" : "captainRenames")),
      h("ul", { id: "seat-list", class: "rows" }, rows),
      limits.locked && hint(limits.locked.hint),
    ];
  });
}

/** Returns the function that builds the form. @param {Table} table */
function latecomerForm(table) {
  /** The name of a request that failed. A second try is the same request, and seats nobody twice. */
  let failed = "";

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [field, place] = [$("latecomer-name", HTMLInputElement), $("latecomer-place", HTMLSelectElement)];
    const name = field.value.trim();
    const isNamesake = name !== failed && table.game.players.some((player) => player.name === name);
    if (!name || (isNamesake && !(await askToConfirm(t("namesake", { name }), t("seatThem"))))) return;
    field.value = ""; // A second tap then seats nobody.
    failed = (await table.move("players", { name, after: Number(place.value) || undefined })) ? "" : name;
    if (!failed) place.value = "";
    field.value ||= failed;
  }

  return () => {
    const { game } = table;
    const places = game.players.map(({ seat }) =>
      h("option", { key: seat, value: seat }, t("after", { name: playerName(game, seat) })),
    );
    const last = h("option", { value: "" }, t("last"));
    const place = h("select", { id: "latecomer-place", "aria-label": t("where") }, last, places);
    return h(
      "form",
      { class: "field", onsubmit },
      h("label", { for: "latecomer-name" }, t("latecomer")),
      h("input", { id: "latecomer-name", maxlength: 64, required: true, autocomplete: "off" }),
      h("div", { class: "inline" }, place, h("button", {}, t("seatThem"))),
    );
  };
}
