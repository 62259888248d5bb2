// Warns that phones cannot reach this address, and asks for one that they can.

import { needsAddress, networkAddress, networkRoots, saveAddress, savedAddress } from "../address.js";
import { h } from "../dom.js";
import { guideLink } from "../guide.js";
import { translator } from "../language.js";
import { redrawnOnInput, textInput } from "./controls.js";

const FLAG = "--host 0.0.0.0";

const t = translator({
  localOnly: [
    "Phones cannot reach this address. If guests will use theirs, restart Jinhua with --host 0.0.0.0, and stay on this page: your tables are kept.",
    "手机打不开这个地址。如果来宾要用手机，请加上 --host 0.0.0.0 重新启动，并留在本页，已开的桌不会丢失。",
  ],
  several: [
    "This computer has several addresses. Enter the one that a phone can open: {addresses}",
    "这台电脑有好几个地址，请填入手机能打开的那一个：{addresses}",
  ],
  address: ["This computer’s address on the Wi-Fi", "这台电脑在 Wi-Fi 里的地址"],
  linksUse: ["Links and QR codes will use {address}", "链接和二维码将使用 {address}"],
});

/** @type {{ address?: string | null }} */
const typed = {};

/** @param {About} about */
export const networkPanel = (about) => needsAddress(about) && redrawnOnInput(() => panel(about), { id: "network" });

/** @param {About} about */
function panel(about) {
  const [address, known] = [networkAddress(about), networkRoots(about)];
  typed.address ??= address === savedAddress() ? address : "";
  const [before, after] = t("localOnly").split(FLAG);
  const advice = known.length > 0 ? t("several", { addresses: known.join(" ") }) : [before, h("code", {}, FLAG), after];
  const attributes = { id: "address", inputmode: "url", spellcheck: "false", placeholder: "http://192.168.…" };
  const oninput = (/** @type {ControlEvent} */ { target }) => saveAddress(target.value);
  return h(
    "div",
    { class: ["panel", !address && "unreachable"], oninput },
    h("p", { role: "status" }, address ? t("linksUse", { address }) : advice),
    h("label", { for: "address", class: "hint" }, t("address")),
    textInput(typed, "address", attributes),
    !address && guideLink("install"),
  );
}
