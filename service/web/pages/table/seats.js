// The host's dialog of seats: names, absences, latecomers and links.

/** @import { GameTable, Move, Table } from "../../games/protocol.js" */
/** @import { Replies } from "../../types.js" */

import { call, write } from "../../api.js";
import { $, fill, h } from "../../dom.js";
import { shareBox, tableAddress } from "../../share.js";
import { attempt } from "./notice.js";
import { t } from "./words.js";

/** Returns the function that draws it. @param {Table} table @param {GameTable} kind @param {Move} move */
export function seatsDialog(table, kind, move) {
  /** @type {Map<number, ReturnType<typeof seatRow>>} */
  const rows = new Map();

  /**
   * @param {string} heading
   * @param {string} hint
   * @param {Record<string, string>} secrets
   * @param {() => Promise<void>} [replace]
   */
  function invite(heading, hint, secrets, replace) {
    const dialog = $("invitation", HTMLDialogElement);
    fill($("invitation-heading"), heading);
    fill($("invitation-hint"), hint);
    fill($("invitation-link"), shareBox(tableAddress(table, secrets)));
    $("replace-link").hidden = !replace;
    $("replace-link").onclick = () => replace && attempt(replace);
    if (!dialog.open) dialog.showModal();
  }

  /** @param {number} seat @param {string} name */
  async function inviteSeat(seat, name) {
    const asHost = { token: table.me.token };
    /** @type {Replies["Tokens"]} */
    const { seats } = await call(`${table.path}/tokens`, asHost);
    const token = seats.find((each) => each.seat === seat)?.token;
    const hint = kind.seatHint?.(table) ?? t("seatWatchHint");
    if (!token) return invite(name, hint, { seat: String(seat) });
    invite(name, hint, { seat: String(seat), token }, async () => {
      await write(`${table.path}/players/${seat}/token`, {}, asHost);
      await inviteSeat(seat, name);
    });
  }

  /** In place: a row that was replaced would swallow a click, or a name being typed. */
  function draw() {
    const { players, status } = table.game;
    for (const [seat, row] of rows) {
      if (players.some((player) => player.seat === seat)) continue;
      row.element.remove(); // the log has lost its joining
      rows.delete(seat);
    }
    players.forEach((player, place) => {
      const row = rows.get(player.seat) ?? seatRow(player, move, inviteSeat);
      if (!rows.has(player.seat)) $("seat-list").insertBefore(row.element, $("seat-list").children[place]);
      rows.set(player.seat, row);
      row.draw(player, status !== "playing");
    });
    $("latecomer").hidden = status !== "playing";
  }

  $("open-seats").onclick = () => $("seats", HTMLDialogElement).showModal();
  $("host-link").onclick = () => invite(t("hostLink"), t("hostHint"), { host: table.me.token ?? "" });
  $("latecomer").onsubmit = async (event) => {
    event.preventDefault();
    const field = $("latecomer-name", HTMLInputElement);
    const name = field.value;
    field.value = ""; // so that a second tap seats nobody
    if (!(await move("players", { name }))) field.value = name;
  };
  return draw;
}

/** @param {Replies["Player"]} player @param {Move} move @param {(seat: number, name: string) => Promise<void>} invite */
function seatRow(player, move, invite) {
  const { seat } = player;
  const name = h("input", { maxlength: 64 });
  const away = h("input", { type: "checkbox" });
  const link = h("button", { type: "button", "data-word": "link" }, t("link"));
  const label = h("label", { class: "check" }, away, h("span", { "data-word": "away" }, t("away")));
  let changing = 0;

  function show() {
    if (changing) return;
    if (document.activeElement !== name) name.value = player.name;
    away.checked = player.away;
  }

  /** @param {object} body */
  async function change(body) {
    changing++;
    await move(`players/${seat}`, body, "PATCH");
    changing--;
    show();
  }

  name.onchange = () => (name.value.trim() ? change({ name: name.value }) : show());
  name.onkeydown = ({ key }) => {
    if (key === "Escape") name.value = player.name;
  };
  away.onchange = () => change({ away: away.checked });
  link.onclick = () => attempt(() => invite(seat, name.value));
  return {
    element: h("li", {}, h("span", { class: "seq" }, seat), name, label, link),
    /** @param {Replies["Player"]} now @param {boolean} closed */
    draw(now, closed) {
      player = now;
      name.setAttribute("aria-label", t("seatName", player));
      name.disabled = away.disabled = closed;
      show();
    },
  };
}
