// The panel where a guest who has the invite taps their name, or types it.

/** @import { guestTokens, SeatRequest } from "../access/guest-tokens.js" */

import { ApiError, fetchJson } from "../../../api.js";
import { $, button, h, render } from "../../../dom.js";
import { normalizeName, playerName } from "../../../players.js";
import { sessionStore } from "../../../storage.js";
import { isInvited } from "../access/visitor.js";
import { t } from "../words.js";

const MOST_NAMES_WITHOUT_SEARCH = 12;

/**
 * Returns the function that draws the panel.
 * @param {TablePage} table
 * @param {ReturnType<typeof guestTokens>} guest
 * @param {() => Promise<unknown>} reread
 */
export function joining(table, guest, reread) {
  let text = "";
  const typed = () => text.trim();
  /** The name whose seat is being taken. @type {string | undefined} */
  let taking;
  /** Unlike the table's notice, this one stays whatever other guests do. @type {string | undefined} */
  let refusal;
  /** A claim that the game cannot take yet. It survives a reload. @type {SeatRequest | undefined} */
  let queued = sessionStore.get(`queued:${table.id}`) ?? undefined;
  let watching = table.me.host && !queued;
  /** A name that was submitted although somebody at the table has it. @type {string | undefined} */
  let duplicate;

  const locked = () => table.ui.seatLimits?.(table).locked;
  const mustWait = (/** @type {SeatRequest} */ { seat = 0 }) => locked()?.claiming.includes(seat);
  const join = () => take({ route: "players", body: { name: typed(), run: table.game.run }, name: typed() });

  /** @param {SeatRequest} [request] */
  function setQueued(request) {
    if (request !== queued) sessionStore.set(`queued:${table.id}`, request ?? null);
    queued = request;
  }

  /** @param {SeatRequest} request */
  async function take(request) {
    if (taking) return;
    refusal = undefined;
    setQueued(mustWait(request) ? request : undefined);
    if (queued) return draw();
    taking = request.name;
    draw();
    try {
      // A host comes in by the invite too, so that their seat is claimed like any other.
      if (table.me.host) guest.setInvite((await fetchJson(`${table.path}/tokens`, { token: table.me.token })).invite);
      await guest.takeSeat(request);
    } catch (error) {
      refusal = ApiError.from(error).userMessage;
    }
    await reread();
    taking = duplicate = undefined;
    if (refusal && mustWait(request)) return take(request);
    if (!refusal) {
      text = "";
      scrollTo(0, 0);
    }
    draw();
  }

  /** @param {Replies["Player"]} player */
  function nameButton(player) {
    const { seat, claimed } = player;
    const name = playerName(table.game, seat);
    const onclick = () => take({ route: `players/${seat}/claim`, body: { run: table.game.run }, name, seat });
    const note = claimed ? t("taken") : name !== player.name && describePlace(table, player);
    const label = [h("bdi", {}, name), note && h("small", {}, note)];
    return h("li", { key: seat }, button({ enabled: !claimed && !taking, onclick }, label));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!table.game.lobby || !typed() || taking) return;
    if (!table.game.players.some(({ name }) => normalizeName(name) === normalizeName(typed()))) return join();
    duplicate = typed();
    return draw();
  }

  /** @param {ControlEvent} event */
  function oninput({ target }) {
    text = target.value;
    draw();
  }

  /** @param {boolean} wanted */
  function setWatching(wanted) {
    watching = wanted;
    draw();
    $(wanted ? "join-in" : "joining-heading").focus();
  }

  function view() {
    const { lobby, vacated } = table.game;
    const players = table.game.players.filter(({ seat }) => !vacated?.includes(seat));
    const found = players.filter(({ name }) => normalizeName(name).includes(normalizeName(typed())));
    const hasFree = found.some(({ claimed }) => !claimed);
    const advice = hasFree ? t(lobby ? "tapOrType" : "tapName") : t(lobby ? "typeName" : "noFreeName");
    const progress = queued ? locked()?.claimHint(queued.name) : taking && t("taking", { name: taking });
    const heading = h("h2", { id: "joining-heading", tabindex: -1 }, t("whoAreYou"));
    const field = [
      h("label", { for: "guest-name" }, t(lobby ? "yourName" : "findName")),
      h(
        "div",
        { class: "inline" },
        h("input", { id: "guest-name", maxlength: 64, autocomplete: "off", required: true, value: text, oninput }),
        lobby && button({ type: "submit", class: "primary", enabled: !taking }, t("join")),
      ),
    ];
    const warning = [h("p", {}, t("duplicateName")), button({ enabled: !taking, onclick: join }, t("joinAnyway"))];
    return [
      h("div", { class: "heading" }, heading, button({ onclick: () => setWatching(true) }, t("justWatch"))),
      h("p", { id: "joining-hint", role: "status" }, advice),
      (lobby || players.length > MOST_NAMES_WITHOUT_SEARCH) && h("form", { class: "field", onsubmit }, field),
      duplicate === typed() && h("div", { id: "duplicate-name", role: "alert" }, warning),
      // The names are in the order of their seats, so that none moves under a finger when somebody joins.
      h("ul", { id: "names", "aria-labelledby": heading.id }, found.sort((a, b) => a.seat - b.seat).map(nameButton)),
      h("p", { id: "joining-notice", class: ["notice", !refusal && "slow"], role: "alert" }, refusal ?? progress),
    ];
  }

  function draw() {
    const { game, me, ui } = table;
    const offered = (isInvited(me) || (me.host && !me.seat && ui.hasSecrets)) && game.status !== "finished";
    render($("join-in"), t(me.host ? "playToo" : "join"));
    $("joining").hidden = !offered || watching;
    $("join-in").hidden = !offered || !watching;
    if ($("joining").hidden) return setQueued(undefined);
    if (queued && !mustWait(queued)) take(queued);
    render($("joining"), view());
  }

  $("join-in").onclick = () => setWatching(false);
  const { asking } = guest.read();
  if (asking) take(asking);
  return draw;
}

/** A guest does not know their seat's number, but does know their neighbour. @param {Table} table @param {Replies["Player"]} player */
function describePlace({ game }, player) {
  const before = game.players[game.players.indexOf(player) - 1];
  return before ? t("seatedAfter", { name: playerName(game, before.seat) }) : t("seatedFirst");
}
