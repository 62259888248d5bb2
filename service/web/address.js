// Works out the address at which phones find the service.

import { serviceRoot } from "./api.js";
import { localStore } from "./storage.js";

const THIS_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @param {URL} address */
export const isLocal = (address) => THIS_MACHINE.test(address.hostname);

/** Tells whether only the host can say what to put in links. @param {About} about */
export const needsAddress = (about) => !about.public_url && isLocal(serviceRoot);

/** Leaves out what nobody needs to type. @param {string} address */
export const shortAddress = (address) => address.replace(/^http:\/\/|\/$/g, "");

/** @returns {string | null} */
export const savedAddress = () => localStore.get("address");

/** @param {About} about */
export const networkRoots = ({ network_urls = [] }) =>
  network_urls.map((url) => new URL(serviceRoot.pathname, url).href);

/**
 * Returns the address that the host typed, until this computer loses it, and otherwise the one that it has, if that is clear.
 * A typed address that was never its own may be a forwarded port or the venue's, and is believed.
 * @param {About} about
 * @returns {string | undefined}
 */
export function networkAddress(about) {
  const [saved, present] = [savedAddress(), networkRoots(about)];
  if (saved && present.includes(saved)) localStore.set("networks", present);
  /** All of this computer's addresses, when it last had the typed one. @type {string[]} */
  const former = localStore.get("networks") ?? [];
  if (saved && (present.includes(saved) || !former.includes(saved) || present.length === 0)) return saved;
  // A VPN's or a virtual machine's address stays the same from one Wi-Fi to the next.
  const added = present.filter((address) => !former.includes(address));
  return added.length === 1 ? added[0] : undefined;
}

/** @param {About} about */
export function publicRoot(about) {
  const address = needsAddress(about) ? networkAddress(about) : about.public_url;
  return address?.replace(/\/*$/, "/") ?? serviceRoot;
}

/**
 * A host who moved to the network's address would leave this one's storage, and so their tables, behind.
 * @param {string} typed
 */
export function saveAddress(typed) {
  const address = parseAddress(typed.normalize("NFKC").trim());
  localStore.set("address", address && !isLocal(address) ? address.origin + serviceRoot.pathname : null);
  localStore.set("networks", null);
}

/** @param {string} text */
function parseAddress(text) {
  try {
    const bare = !/^https?:\/\//i.test(text);
    const address = new URL(bare ? `${serviceRoot.protocol}//${text}` : text);
    if (bare) address.port ||= serviceRoot.port;
    // A browser would make a whole address of "192.168".
    return text.toLowerCase().includes(address.hostname) && address.hostname.includes(".") ? address : undefined;
  } catch {
    return undefined;
  }
}
