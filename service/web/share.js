// A link, with its QR code.

/** @import { Replies } from "./types.js" */

import { call, root } from "./api.js";
import { fill, h, pause, svg } from "./dom.js";
import { lang, translator } from "./language.js";
import { tab } from "./storage.js";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const MARGIN = 4;

const t = translator({
  link: ["Link", "链接"],
  qrCode: ["QR code of the link", "链接的二维码"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  localOnly: ["Phones cannot open this address", "手机打不开这个地址"],
  remedy: [
    "Restart Jinhua with --host 0.0.0.0, or set JINHUA_PUBLIC_URL. Then enter the network address that it prints: this table opens there, and its host stays its host.",
    "请用 --host 0.0.0.0 重新启动，或设置 JINHUA_PUBLIC_URL。再填入它显示的局域网地址，即可在那里继续这一桌，主持身份不变。",
  ],
  networkAddress: ["Network address", "局域网地址"],
  notAnAddress: ["Enter an address such as 192.168.1.5:8000.", "请填入地址，例如 192.168.1.5:8000。"],
  go: ["Go", "前往"],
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
  const warning = THIS_MACHINE.test(address.hostname) && localWarning(address);
  return h("div", { class: "share" }, picture, warning, h("div", { class: "inline" }, link, copy));
}

/** Another address has another storage, so the host's token and the language travel in the link. @param {URL} address */
function localWarning({ pathname, port }) {
  const id = pathname.split("/").pop();
  const field = h("input", { inputmode: "url", autocapitalize: "off", "aria-label": t("networkAddress") });
  field.placeholder = `192.168.1.5:${port || 8000}`;
  field.oninput = () => field.setCustomValidity("");

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const there = readAddress(field.value, port);
    if (!there) {
      field.setCustomValidity(t("notAnAddress"));
      return field.reportValidity();
    }
    const hash = location.hash || (tab.get(id) ? `#host=${tab.get(id)}` : "");
    location.assign(new URL(`table/${id}?lang=${lang}${hash}`, there));
  }

  const form = h("form", { class: "inline", onsubmit }, field, h("button", {}, t("go")));
  return h("details", { class: "warning" }, h("summary", {}, t("localOnly")), h("p", {}, t("remedy")), form);
}

/** A bare host is taken to be this server, on the same port. @param {string} typed @param {string} port */
function readAddress(typed, port) {
  const text = typed.normalize("NFKC").trim().replace(/\/*$/, "/");
  const whole = /^https?:\/\//i.test(text);
  try {
    const address = new URL(whole ? text : `http://${text}`);
    if (!whole) address.port ||= port;
    return THIS_MACHINE.test(address.hostname) ? undefined : address;
  } catch {
    return undefined;
  }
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
