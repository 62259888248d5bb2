// A link, with its QR code.

/** @import { Replies } from "./types.js" */

import { call, root } from "./api.js";
import { fill, h, pause, svg } from "./dom.js";
import { translator } from "./language.js";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const MARGIN = 4;

const t = translator({
  link: ["Link", "链接"],
  qrCode: ["QR code of the link", "链接的二维码"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  localOnly: [
    "Phones cannot open this address. Start Jinhua with --host 0.0.0.0 and open the network address that it prints, or set JINHUA_PUBLIC_URL.",
    "手机打不开这个地址。请用 --host 0.0.0.0 启动并打开它显示的局域网地址，或设置 JINHUA_PUBLIC_URL。",
  ],
});

/** @param {{ id: string, about: Replies["About"] }} table @param {Record<string, string>} [secrets] */
export function tableAddress({ id, about }, secrets) {
  const address = new URL(`table/${id}`, about.public_url?.replace(/\/*$/, "/") ?? root);
  address.hash = String(new URLSearchParams(secrets));
  return address;
}

/** @param {URL} address */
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

/** @param {HTMLElement} picture @param {string} text */
async function drawQrCode(picture, text) {
  try {
    /** @type {Replies["QrCode"]} */
    const { rows } = await call("qr", { body: { text } });
    const size = rows.length + 2 * MARGIN;
    const modules = rows.flatMap((row, y) =>
      [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
    );
    const code = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qrCode") };
    fill(picture, svg("svg", code, svg("path", { d: modules.join("") })));
  } catch {
    await pause(3000);
    if (picture.isConnected) drawQrCode(picture, text);
  }
}
