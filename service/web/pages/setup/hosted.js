// The tables that this browser hosts.

import { $, fill, h } from "../../dom.js";
import { lang, langQuery } from "../../language.js";
import { forgetHosted, hostedGames } from "../../storage.js";
import { t } from "./words.js";

/** @param {string} id @param {string} token */
export const hostLink = (id, token) => `table/${id}${langQuery()}#host=${token}`;

/** @param {Record<string, { name: string }>} rulebooks */
export function drawHosted(rulebooks) {
  /** @param {ReturnType<typeof hostedGames>[number]} hosted */
  function row({ id, game, title, created_at, token }) {
    const name = title ?? rulebooks[game]?.name;
    const when = new Date(created_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const forget = () => {
      if (!confirm(t("forgetSure", { title: name }))) return;
      forgetHosted(id);
      drawHosted(rulebooks);
      $(hostedGames().length ? "hosted-heading" : "setup-heading").focus();
    };
    return h(
      "li",
      {},
      h("a", { href: hostLink(id, token) }, h("bdi", {}, name), h("small", {}, when)),
      h("button", { type: "button", "aria-label": t("forgetTable", { title: name }), onclick: forget }, t("forget")),
    );
  }

  $("hosted").hidden = hostedGames().length === 0;
  fill($("hosted-list"), hostedGames().map(row));
}
