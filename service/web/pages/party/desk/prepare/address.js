// Notices that the cards were printed for another address, and puts the present one on the big screen.

import { isLocal, networkRoots, publicRoot, saveAddress, shortAddress } from "../../../../address.js";
import { hint, openDialog } from "../../../../dialogs/dialog.js";
import { button, h, retain } from "../../../../dom.js";
import { networkPanel } from "../../../../form/network.js";
import { translator } from "../../../../language.js";
import { localStore } from "../../../../storage.js";
import { partyId, partyPath } from "../../links.js";
import { request } from "../commands.js";
import { desk } from "../state.js";
import { buttonRow } from "../steps.js";

const t = translator({
  heading: ["The address for phones", "手机访问地址"],
  printed: ["The cards were printed for {address}.", "桌卡上印的地址是 {address}。"],
  moved: [
    "The address has changed. The cards' QR codes lead to {address}, but you need not print them again.",
    "地址变了。桌卡上的二维码指向 {address}，但不必重印。",
  ],
  how: [
    "If the cards will not open, show the present address. Guests scan it to find their tables, and captains then type the code from their strip.",
    "桌卡扫不开时，可以把现在的地址投到大屏幕。来宾扫码查桌号，桌长扫码后输入纸条上的口令。",
  ],
  show: ["Show {address} on the big screen", "把 {address} 投到大屏幕"],
  shown: ["The big screen shows {address} and its QR code.", "大屏幕正在显示 {address} 和它的二维码。"],
  takeDown: ["Take it down", "撤下"],
  dismiss: ["Not now", "暂时不用"],
});

const dismissedKey = `address-seen:${partyId}`;
/** @type {ReturnType<typeof openDialog> | undefined} */
let box;

export const addressButton = () => button({ onclick: openAddress }, t("heading"));

export const drawAddressDialog = () => box?.element.hasAttribute("open") && box.draw();

export function addressBanner() {
  const { printed_address: printed, shown_address: shown } = desk.party;
  const banner = (/** @type {Child[]} */ ...parts) => h("div", { id: "moved", class: "panel", role: "alert" }, parts);
  if (shown) return banner(h("p", {}, t("shown", readable(shown))), buttonRow(takeDownButton(), showButtons()));
  const present = presentAddresses();
  const stillWorks = !printed || [...present, ...networkRoots(desk.about)].includes(printed);
  if (stillWorks || present.length === 0 || localStore.get(dismissedKey) === String(present)) return null;
  const later = button({ onclick: dismiss }, t("dismiss"));
  return banner(h("p", {}, t("moved", readable(printed))), buttonRow(showButtons(), later));
}

/** It lists several if it is not clear which network the phones are on. */
function presentAddresses() {
  const root = new URL(publicRoot(desk.about));
  return isLocal(root) ? networkRoots(desk.about) : [root.href];
}

function openAddress() {
  const { printed_address: printed } = desk.party;
  const field = h("div", { class: "contents", oninput: () => desk.redraw() }, networkPanel(desk.about));
  const buttons = () => buttonRow(desk.party.shown_address && takeDownButton(), showButtons());
  const parts = [printed && h("p", {}, t("printed", readable(printed))), hint(t("how"))];
  box = openDialog("addresses", t("heading"), parts, retain(field), buttons);
}

const showButtons = () =>
  presentAddresses()
    .filter((address) => address !== desk.party.shown_address)
    .map((address) => button({ class: "primary", onclick: () => show(address) }, t("show", readable(address))));

const takeDownButton = () => button({ onclick: () => show("") }, t("takeDown"));

/** @param {string} address An empty one clears the screen. */
async function show(address) {
  const reply = await request(partyPath, { shown_address: address }, { method: "PATCH" });
  if (!reply) return;
  // The screen's own QR code, and the desk's links, then use the address that was picked.
  if (address && presentAddresses().length > 1) saveAddress(address);
  box?.close();
  desk.refresh(reply);
  dismiss();
}

/** The warning stays away until the address changes again. */
function dismiss() {
  localStore.set(dismissedKey, String(presentAddresses()));
  desk.redraw();
}

/** @param {string} address */
const readable = (address) => ({ address: shortAddress(address) });
