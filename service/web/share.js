// Shows a link with its QR code.

import { isLocal, publicRoot, saveAddress, savedAddress } from "./address.js";
import { fetchJson } from "./api.js";
import { button, h, render, retain, sleep, svg } from "./dom.js";
import { lang, translator } from "./language.js";
import { sessionStore } from "./storage.js";

const MARGIN = 4;

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

const t = translator({
  link: ["Link", "链接"],
  qrCode: ["QR code of the link", "链接的二维码"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  localOnly: ["Phones cannot open this address", "手机打不开这个地址"],
  remedy: [
    "Restart Jinhua with --host 0.0.0.0, or set JINHUA_PUBLIC_URL. Then enter this computer’s address on the Wi-Fi. Links and QR codes will use it.",
    "请用 --host 0.0.0.0 重新启动，或设置 JINHUA_PUBLIC_URL。再填入这台电脑在 Wi-Fi 里的地址，链接和二维码就会改用它。",
  ],
  networkAddress: ["Network address", "局域网地址"],
  notAnAddress: ["Enter an address such as 192.168.1.5:8000.", "请填入地址，例如 192.168.1.5:8000。"],
  go: ["Use it", "使用"],
});

/** @param {{ id: string, about: About }} table @param {Record<string, string>} [secrets] */
export function tableAddress({ id, about }, secrets) {
  const address = new URL(`table/${id}`, publicRoot(about));
  address.hash = String(new URLSearchParams(secrets));
  return address;
}

/** Leaves the box alone while its link stays the same, since its QR code takes a request. @param {HTMLElement} parent @param {URL} address */
export function drawShareBox(parent, address) {
  if (drawn.get(parent) !== lang + address) render(parent, shareBox(address));
  drawn.set(parent, lang + address);
}

/** @param {URL} address */
export function shareBox(address) {
  const picture = h("div", { class: "qr" });
  drawQrCode(picture, address.href);
  const link = h("input", { readonly: true, value: address.href, "aria-label": t("link") });
  const copy = button({ onclick }, t("copy"));
  function onclick() {
    link.select();
    // Over plain HTTP, browsers withhold navigator.clipboard.
    if (document.execCommand("copy")) render(copy, t("copied"));
  }
  const warning = isLocal(address) && localWarning(address);
  return retain(h("div", { class: "share" }, picture, warning, h("div", { class: "inline" }, link, copy)));
}

/** @param {URL} address */
function localWarning({ port }) {
  const field = h("input", { inputmode: "url", autocapitalize: "off", "aria-label": t("networkAddress") });
  field.placeholder = `192.168.1.5:${port || 8000}`;
  field.oninput = () => field.setCustomValidity("");

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    saveAddress(field.value);
    if (savedAddress()) return location.reload();
    field.setCustomValidity(t("notAnAddress"));
    field.reportValidity();
  }

  const form = h("form", { class: "inline", onsubmit }, field, h("button", {}, t("go")));
  return h("details", { class: "warning" }, h("summary", {}, t("localOnly")), h("p", {}, t("remedy")), form);
}

/** The latest code is kept for a reload, unless its link has a token. @param {string} text @returns {Promise<string[]>} */
async function qrRows(text) {
  const kept = sessionStore.get("qr");
  if (kept?.text === text) return kept.rows;
  const { rows } = await fetchJson("qr", { body: { text } });
  if (!text.includes("#")) sessionStore.set("qr", { text, rows });
  return rows;
}

/** @param {string} text */
export async function qrCode(text) {
  const rows = await qrRows(text);
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    ),
  );
  const code = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qrCode") };
  return svg("svg", code, svg("path", { d: runs.join("") }));
}

/** @param {HTMLElement} picture @param {string} text */
async function drawQrCode(picture, text) {
  try {
    render(picture, await qrCode(text));
  } catch {
    await sleep(3000);
    if (picture.isConnected) drawQrCode(picture, text);
  }
}

/** At this address the table's page uses no token, whatever the browser holds, so it shows nothing private. */
export const projectorAddress = () => `${location.pathname}?lang=${lang}#projector`;
