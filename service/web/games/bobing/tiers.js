import { h } from "../../dom.js";
import { lang } from "../../language.js";

/** @param {import("../../types.js").Replies["Tier"]} tier */
export function tierName({ name, chinese_name }) {
  return [h("b", { lang: "zh" }, chinese_name), lang !== "zh" && h("small", {}, name)];
}
