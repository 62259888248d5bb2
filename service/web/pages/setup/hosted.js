// The tables that this browser hosts.

import { $, fill, h } from "../../dom.js";
import { lang } from "../../language.js";
import { forgetHosted, hostedGames } from "../../storage.js";
import { t } from "./words.js";

/** @param {Record<string, { name: string }>} rulebooks */
export function drawHosted(rulebooks) {
  /** @param {{ id: string, game: string, title: string | null, created_at: string, token: string }} hosted */
  function row({ id, game, title, created_at, token }) {
    const name = title ?? rulebooks[game]?.name;
    const when = new Date(created_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const forget = () => {
      if (confirm(t("forgetSure", { title: name }))) forgetHosted(id);
      drawHosted(rulebooks);
    };
    return h(
      "li",
      {},
      h("a", { href: `table/${id}#host=${token}` }, name, h("small", {}, when)),
      h("button", { type: "button", onclick: forget }, t("forget")),
    );
  }

  $("hosted").hidden = hostedGames().length === 0;
  fill($("hosted-list"), hostedGames().map(row));
}
