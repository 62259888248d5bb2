// Where phones find the service.

/** @typedef {import("./types.js").Replies["About"]} About */

import { root } from "./api.js";
import { browser } from "./storage.js";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @param {URL} address */
export const isLocal = (address) => THIS_MACHINE.test(address.hostname);

/** Whether only the host can say what to put in links. @param {About} about */
export const needsAddress = (about) => !about.public_url && isLocal(root);

/** @returns {string | null} */
export const givenAddress = () => browser.get("address");

/** @param {About} about */
export function publicRoot(about) {
  const address = needsAddress(about) ? givenAddress() : about.public_url;
  return address?.replace(/\/*$/, "/") ?? root;
}

/**
 * A host who moved to the network's address would leave this one's storage, and so their tables, behind.
 * @param {string} typed
 */
export function giveAddress(typed) {
  const address = parsed(typed.normalize("NFKC").trim());
  browser.set("address", address && !isLocal(address) ? address.origin + root.pathname : null);
}

/** @param {string} text */
function parsed(text) {
  try {
    const bare = !/^https?:\/\//i.test(text);
    const address = new URL(bare ? `${root.protocol}//${text}` : text);
    if (bare) address.port ||= root.port;
    // A browser would make a whole address of "192.168".
    return text.toLowerCase().includes(address.hostname) && address.hostname.includes(".") ? address : undefined;
  } catch {
    return undefined;
  }
}
