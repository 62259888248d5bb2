// The host's dialog for a link: a seat's, or the host's own.

/** @import { GameTable, Table } from "../../games/protocol.js" */
/** @import { Replies } from "../../types.js" */

import { call, write } from "../../api.js";
import { enable, fill, h, onPress } from "../../dom.js";
import { called } from "../../players.js";
import { shareBox, tableAddress } from "../../share.js";
import { dialog } from "./dialog.js";
import { t } from "./host-words.js";
import { attempt } from "./notice.js";

const invitation = dialog("invitation");

/** @param {string} words */
const hint = (words) => h("p", { class: "hint" }, words);

/** Here there is room for all of a warning. @param {URL} address */
function linkBox(address) {
  const box = shareBox(address);
  box.querySelector("details")?.setAttribute("open", "");
  return box;
}

/** @param {Table} table */
export function showHostLink(table) {
  const address = tableAddress(table, { host: table.me.token ?? "" });
  const title = table.game.title ?? table.rulebook.name;
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${title}\n${address}\n`)}`;
  const saving = /MicroMessenger/.test(navigator.userAgent)
    ? hint(t("noDownloads"))
    : h("a", { class: "button", href, download: `${title} - ${t("hostHeading")}.txt` }, t("saveFile"));
  invitation.open(t("hostHeading"), hint(t("hostHint")), hint(t("keepHint")), saving, linkBox(address));
}

/** @param {Table} table @param {GameTable} kind @param {number} seat */
export async function showSeatLink(table, kind, seat) {
  const asHost = { token: table.me.token };
  /** @type {Replies["Tokens"] | undefined} */
  const tokens = await attempt(() => call(`${table.path}/tokens`, asHost));
  if (!tokens) return;
  const token = tokens.seats.find((each) => each.seat === seat)?.token;
  const box = (/** @type {string | undefined} */ token) =>
    linkBox(tableAddress(table, { seat: String(seat), ...(token && { token }) }));
  const link = h("div", {}, box(token));
  const outcome = h("div", { role: "status" });
  const replace = h("button", { type: "button", hidden: !token }, t("replaceLink"));

  // The old link is hidden from here on: whether it works is not known until there is an answer.
  onPress(replace, async () => {
    for (const part of [link, outcome]) fill(part);
    enable(replace, false);
    const fresh = await attempt(() => write(`${table.path}/players/${seat}/token`, {}, asHost));
    enable(replace, true);
    fill(outcome, h("p", { class: fresh ? "done" : "warning" }, t(fresh ? "replaced" : "notReplaced")));
    fill(link, fresh && box(fresh.token));
  });
  const use = hint(kind.seatHint?.(table) ?? t("seatWatchHint"));
  invitation.open(called(table.game, seat), use, outcome, link, replace);
}
