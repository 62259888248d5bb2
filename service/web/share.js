// A link to the table, with its QR code.

import { call, root } from "./api.js";
import { fill, h, pause, svg } from "./dom.js";
import { t } from "./language.js";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const MARGIN = 4;

export function tableAddress({ id, about }, secrets) {
  const address = new URL(`table/${id}`, about.public_url?.replace(/\/*$/, "/") ?? root);
  address.hash = new URLSearchParams(secrets);
  return address;
}

export function shareBox(address) {
  const picture = h("div", { class: "qr" });
  drawQrCode(picture, address.href);
  const link = h("input", { readonly: true, value: address.href, "aria-label": t("link") });
  const copy = h("button", { type: "button" }, t("copy"));
  copy.onclick = () => {
    link.select();
    // Over plain HTTP, browsers withhold navigator.clipboard.
    if (document.execCommand("copy")) fill(copy, t("copied"));
  };
  const warning = THIS_MACHINE.test(address.hostname) && h("p", { class: "warning" }, t("localOnly"));
  return h("div", { class: "share" }, picture, warning, h("div", { class: "inline" }, link, copy));
}

async function drawQrCode(picture, text) {
  try {
    const { rows } = await call("qr", { body: { text } });
    const size = rows.length + 2 * MARGIN;
    const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")));
    const code = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qrCode") };
    fill(picture, svg("svg", code, svg("path", { d: modules.join("") })));
  } catch {
    await pause(3000);
    if (picture.isConnected) drawQrCode(picture, text);
  }
}
