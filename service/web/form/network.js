// The warning that phones cannot reach this address, and the field that mends it.

import { giveAddress, givenAddress, needsAddress } from "../address.js";
import { $, fill, h } from "../dom.js";
import { t } from "./words.js";

const FLAG = "--host 0.0.0.0";

/** @param {import("../types.js").Replies["About"]} about */
export function drawNetwork(about) {
  const state = h("p", { id: "network-state", role: "status" });
  const typing = { inputmode: "url", autocomplete: "off", spellcheck: "false", placeholder: "http://192.168.…" };
  const field = h("input", { id: "address", ...typing, value: givenAddress() });

  function draw() {
    const address = givenAddress();
    $("network").classList.toggle("unreachable", !address);
    const [before, after] = t("localOnly").split(FLAG);
    fill(state, address ? t("linksUse", { address }) : [before, h("code", {}, FLAG), after]);
  }

  field.oninput = () => {
    giveAddress(field.value);
    draw();
  };
  $("network").hidden = !needsAddress(about);
  fill($("network"), state, h("label", { for: field.id, class: "hint" }, t("address")), field);
  draw();
}
