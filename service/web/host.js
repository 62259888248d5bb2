// The host's buttons, and the dialog of seats and their links.

import { call, write } from "./api.js";
import { $, enable, fill, h, onPress } from "./dom.js";
import { t } from "./language.js";
import { shareBox, tableAddress } from "./share.js";

/** `move` makes a move and catches up. `attempt` runs an action and shows its refusal. */
export function hostControls(table, { move, attempt }) {
  const { path, me } = table;

  /** The move is tied to the table as it stood when the question was put. */
  function ask(question, answer, route) {
    const if_seq = table.game.seq;
    fill($("question-text"), question);
    fill($("question-yes"), answer);
    $("question").returnValue = "";
    $("question").onclose = () => $("question").returnValue === "yes" && move(route, { if_seq });
    $("question").showModal();
  }

  function invite(heading, hint, secrets, replace) {
    fill($("invitation-heading"), heading);
    fill($("invitation-hint"), hint);
    fill($("invitation-link"), shareBox(tableAddress(table, secrets)));
    $("replace-link").hidden = !replace;
    $("replace-link").onclick = () => attempt(replace);
    if (!$("invitation").open) $("invitation").showModal();
  }

  async function inviteSeat(player) {
    const { seat, name } = player;
    const { seats } = await call(`${path}/tokens`, { token: me.token });
    const { token } = seats.find((each) => each.seat === seat) ?? {};
    const replace = () => write(`${path}/players/${seat}/token`, {}, { token: me.token }).then(() => inviteSeat(player));
    const rolls = table.game.game === "bobing" && table.game.source !== "table";
    invite(name, t(rolls ? "seatHint" : "seatWatchHint"), { seat, ...(token && { token }) }, token && replace);
  }

  function seatRow(player) {
    const { seat, name, away } = player;
    const closed = table.game.status !== "playing";
    const change = (body) => move(`players/${seat}`, body, "PATCH").then(drawSeats);
    const rename = ({ target }) => (target.value.trim() ? change({ name: target.value }) : (target.value = name));
    return h(
      "li",
      {},
      h("input", { id: `name-${seat}`, value: name, maxlength: 64, disabled: closed, "aria-label": t("seatName", player), onchange: rename }),
      h(
        "label",
        { class: "check" },
        h("input", { type: "checkbox", id: `away-${seat}`, checked: away, disabled: closed, onchange: () => change({ away: !away }) }),
        t("away"),
      ),
      h("button", { type: "button", id: `link-${seat}`, onclick: () => attempt(() => inviteSeat(player)) }, t("link")),
    );
  }

  function drawSeats() {
    // A redraw would wipe a name that is being typed.
    if (!document.activeElement.matches("#seat-list input:not([type])")) fill($("seat-list"), table.game.players.map(seatRow));
    $("latecomer").hidden = table.game.status !== "playing";
  }

  onPress($("skip"), () => ask(t("skipSure", table.game.turn), t("skip"), "skip"));
  onPress($("undo"), () => move("undo", { if_seq: table.game.seq }));
  onPress($("end"), () => ask(t("endSure"), $("end").textContent, "end"));
  $("host-link").onclick = () => invite(t("hostLink"), t("hostHint"), { host: me.token });
  $("open-seats").onclick = () => {
    drawSeats();
    $("seats").showModal();
  };
  $("latecomer").onsubmit = async (event) => {
    event.preventDefault();
    const name = $("latecomer-name").value;
    $("latecomer").reset(); // so that a second tap seats nobody
    if (!(await move("players", { name }))) $("latecomer-name").value = name;
    drawSeats();
  };

  return function draw(busy) {
    const { game } = table;
    $("host").hidden = game.final;
    $("skip").hidden = !game.turn;
    $("undo").hidden = game.source !== "table";
    $("end").classList.toggle("primary", game.status === "finished");
    fill($("end"), t(game.status === "finished" ? "confirmResult" : "end"));
    for (const id of ["skip", "undo", "end"]) enable($(id), !busy);
  };
}
