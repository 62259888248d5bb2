// The host's dialog for a link: the invite, a seat's, or the host's own.

/** @import { GameTable, Table } from "../../games/protocol.js" */
/** @import { Child, Replies } from "../../types.js" */

import { call, write } from "../../api.js";
import { enable, fill, h, onPress } from "../../dom.js";
import { called } from "../../players.js";
import { shareBox, tableAddress } from "../../share.js";
import { dialog } from "./dialog.js";
import { replaceHostToken } from "./host-token.js";
import { attempt } from "./notice.js";
import { drawPoster } from "./poster.js";
import { t } from "./seat-words.js";

const invitation = dialog("invitation");

/** @param {string} words */
const hint = (words) => h("p", { class: "hint" }, words);

/** @param {Table} table @returns {Promise<Replies["Tokens"] | undefined>} */
const readTokens = ({ path, me }) => attempt(() => call(`${path}/tokens`, { token: me.token }));

/** @param {Table} table @param {string} route @returns {Promise<string>} */
const reissue = async ({ path, me }, route) => (await write(`${path}/${route}`, {}, { token: me.token })).token;

/** Here there is room for all of a warning. @param {URL} address */
function linkBox(address) {
  const box = shareBox(address);
  box.querySelector("details")?.setAttribute("open", "");
  return box;
}

/** A link, and the button that replaces it. @param {string} token @param {(token: string) => Child} show @param {() => Promise<string>} replace */
function replaceable(token, show, replace) {
  const link = h("div", { class: "field" }, show(token));
  const outcome = h("div", { role: "status" });
  const button = h("button", { type: "button" }, t("replaceLink"));

  // The old link is hidden from here on: whether it works is not known until there is an answer.
  onPress(button, async () => {
    for (const part of [link, outcome]) fill(part);
    enable(button, false);
    const fresh = await attempt(replace);
    enable(button, true);
    fill(outcome, h("p", { class: fresh ? "done" : "warning" }, t(fresh ? "replaced" : "notReplaced")));
    fill(link, fresh && show(fresh));
  });
  return [outcome, link, button];
}

/** @param {Table} table */
export function showHostLink(table) {
  /** @param {string} host */
  function show(host) {
    const address = tableAddress(table, { host });
    const title = table.game.title ?? table.rulebook.name;
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${title}\n${address}\n`)}`;
    const saving = /MicroMessenger/.test(navigator.userAgent)
      ? hint(t("noDownloads"))
      : h("a", { class: "button", href, download: `${title} - ${t("hostHeading")}.txt` }, t("saveFile"));
    return [saving, linkBox(address)];
  }

  async function replace() {
    const token = await replaceHostToken(table.id, table.me.token ?? "");
    table.me.token = token;
    return token;
  }

  const link = replaceable(table.me.token ?? "", show, replace);
  invitation.open(t("hostHeading"), hint(t("hostHint")), hint(t("keepHint")), link);
}

/** @param {Table} table */
export async function showInvite(table) {
  const token = (await readTokens(table))?.invite;
  if (!token) return;

  async function replace() {
    const fresh = await reissue(table, "invite");
    drawPoster(table, fresh);
    return fresh;
  }

  const link = replaceable(token, (invite) => linkBox(tableAddress(table, { invite })), replace);
  invitation.open(
    t("invite"),
    hint(t(table.game.lobby ? "lobbyInviteHint" : "inviteHint")),
    link,
    hint(t("seatsStay")),
  );
}

/** @param {Table} table @param {GameTable} kind @param {number} seat */
export async function showSeatLink(table, kind, seat) {
  const tokens = await readTokens(table);
  if (!tokens) return;
  const token = tokens.seats.find((each) => each.seat === seat)?.token;
  const name = called(table.game, seat);
  if (table.game.protected && !token) return invitation.open(name, hint(t("claimedHint")));
  /** @param {string} [token] */
  const show = (token) => linkBox(tableAddress(table, { seat: String(seat), ...(token && { token }) }));
  const link = token ? replaceable(token, show, () => reissue(table, `players/${seat}/token`)) : show();
  invitation.open(name, hint(kind.seatHint?.(table) ?? t("seatWatchHint")), link);
}
