// The warning that phones cannot reach this address, and the field that mends it.

import { giveAddress, givenAddress, needsAddress } from "../../address.js";
import { $, fill, h } from "../../dom.js";
import { t } from "./words.js";

const FLAG = "--host 0.0.0.0";

/** @param {import("../../types.js").Replies["About"]} about */
export function drawNetwork(about) {
  const field = $("address", HTMLInputElement);

  function draw() {
    const address = givenAddress();
    $("network").classList.toggle("unreachable", !address);
    const [before, after] = t("localOnly").split(FLAG);
    fill($("network-state"), address ? t("linksUse", { address }) : [before, h("code", {}, FLAG), after]);
  }

  $("network").hidden = !needsAddress(about);
  field.value = givenAddress() ?? "";
  field.oninput = () => {
    giveAddress(field.value);
    draw();
  };
  draw();
}
