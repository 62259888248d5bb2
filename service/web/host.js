// The host's buttons, and the dialog of seats and their links.

import { call, write } from "./api.js";
import { $, enable, fill, h, onPress } from "./dom.js";
import { t } from "./language.js";
import { sentence, standing } from "./log.js";
import { shareBox, tableAddress } from "./share.js";

/** `move` makes a move and catches up. `attempt` runs an action and shows its refusal. */
export function hostControls(table, { move, attempt }) {
  const { path, me } = table;
  const rows = new Map();
  const playerAt = (seat) => table.game.players.find((each) => each.seat === seat);

  /** `if_seq` ties the move to the table as it stood when the question was put. */
  function ask(question, answer, route, if_seq) {
    fill($("question-text"), question);
    fill($("question-yes"), answer);
    $("question").returnValue = "";
    $("question").onclose = () => $("question").returnValue === "yes" && move(route, { if_seq });
    $("question").showModal();
  }

  function askUndo() {
    const last = standing(table.events).filter(({ type }) => ["roll", "deal", "skip"].includes(type)).pop();
    ask(t("undoSure", { move: last ? sentence(last).join(" ") : "" }), t("undo"), "undo", table.game.seq);
  }

  function askEnd() {
    const { prizes = {}, status, seq } = table.game;
    const left = Object.values(prizes).reduce((sum, prize) => sum + prize.left, 0);
    const question = (left && status === "playing" ? t("stillUnwon", { left }) : "") + t("endSure");
    // In mid-play, others may roll while the question is open.
    ask(question, $("end").textContent, "end", status === "playing" ? null : seq);
  }

  function invite(heading, hint, secrets, replace) {
    fill($("invitation-heading"), heading);
    fill($("invitation-hint"), hint);
    fill($("invitation-link"), shareBox(tableAddress(table, secrets)));
    $("replace-link").hidden = !replace;
    $("replace-link").onclick = () => attempt(replace);
    if (!$("invitation").open) $("invitation").showModal();
  }

  async function inviteSeat(seat) {
    const { seats } = await call(`${path}/tokens`, { token: me.token });
    const { token } = seats.find((each) => each.seat === seat) ?? {};
    const replace = () => write(`${path}/players/${seat}/token`, {}, { token: me.token }).then(() => inviteSeat(seat));
    const rolls = table.game.game === "bobing" && table.game.source !== "table";
    const secrets = { seat, ...(token && { token }) };
    invite(rows.get(seat).name.value, t(rolls ? "seatHint" : "seatWatchHint"), secrets, token && replace);
  }

  function seatRow(seat) {
    const change = async (body) => {
      row.changing++;
      await move(`players/${seat}`, body, "PATCH");
      row.changing--;
      drawSeats();
    };
    const name = h("input", {
      maxlength: 64,
      onchange: () => (name.value.trim() ? change({ name: name.value }) : drawSeats()),
      onkeydown: ({ key }) => key === "Escape" && (name.value = playerAt(seat).name),
    });
    const away = h("input", { type: "checkbox", onchange: () => change({ away: away.checked }) });
    const link = h("button", { type: "button", "data-word": "link", onclick: () => attempt(() => inviteSeat(seat)) }, t("link"));
    const label = h("label", { class: "check" }, away, h("span", { "data-word": "away" }, t("away")));
    const row = { element: h("li", {}, h("span", { class: "seq" }, seat), name, label, link), name, away, changing: 0 };
    return row;
  }

  /** In place: a row that was replaced would swallow a click, or a name being typed. */
  function drawSeats() {
    const closed = table.game.status !== "playing";
    table.game.players.forEach((player, place) => {
      if (!rows.has(player.seat)) {
        rows.set(player.seat, seatRow(player.seat));
        $("seat-list").insertBefore(rows.get(player.seat).element, $("seat-list").children[place]);
      }
      const { name, away, changing } = rows.get(player.seat);
      name.setAttribute("aria-label", t("seatName", player));
      name.disabled = away.disabled = closed;
      if (changing) return;
      if (document.activeElement !== name) name.value = player.name;
      away.checked = player.away;
    });
    $("latecomer").hidden = closed;
  }

  onPress($("skip"), () => ask(t("skipSure", table.game.turn), t("skip"), "skip", table.game.seq));
  onPress($("undo"), askUndo);
  onPress($("end"), askEnd);
  $("host-link").onclick = () => invite(t("hostLink"), t("hostHint"), { host: me.token });
  $("open-seats").onclick = () => $("seats").showModal();
  $("latecomer").onsubmit = async (event) => {
    event.preventDefault();
    const name = $("latecomer-name").value;
    $("latecomer").reset(); // so that a second tap seats nobody
    if (!(await move("players", { name }))) $("latecomer-name").value = name;
  };

  return function draw(busy) {
    const { game } = table;
    drawSeats();
    $("host").hidden = game.final;
    $("skip").hidden = !game.turn;
    $("undo").hidden = game.source !== "table";
    $("end").classList.toggle("primary", game.status === "finished");
    fill($("end"), t(game.status === "finished" ? "confirmResult" : "end"));
    for (const id of ["skip", "undo", "end"]) enable($(id), !busy);
  };
}
