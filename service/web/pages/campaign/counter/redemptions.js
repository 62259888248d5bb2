// What this browser remembers of its redemptions. All its tabs share that, and it outlives them.

import { randomId } from "../../../api.js";
import { localStore } from "../../../storage.js";
import { campaignId } from "../campaign.js";

/**
 * A redemption that may have been sent, and whose outcome the clerk has not been told.
 * @typedef {{ code: string, voucher: Replies["Voucher"], key: string, role?: string }} Pending
 */

const PENDING = `redeeming:${campaignId}:`;
const DONE = `redeemed:${campaignId}`;
const MAX_DONE = 500;

/** @returns {Pending | undefined} */
export const firstPending = () => localStore.valuesUnder(PENDING)[0];

/** Saves a new retry key. Returns null if the browser would not store it. @param {Omit<Pending, "key">} redemption */
export function begin(redemption) {
  /** @type {Pending} */
  const pending = localStore.get(PENDING + redemption.code) ?? { ...redemption, key: randomId() };
  return localStore.set(PENDING + pending.code, pending) ? pending : null;
}

/** Returns true only once for each redemption, whichever tab asks. @param {Pending} pending @param {boolean} isRedeemed */
export function finish({ code, key }, isRedeemed) {
  if (localStore.get(PENDING + code)?.key !== key) return false;
  localStore.remove(PENDING + code);
  if (isRedeemed) localStore.set(DONE, [code, ...(localStore.get(DONE) ?? [])].slice(0, MAX_DONE));
  return true;
}

/** @param {string} code @returns {boolean} */
export const wasRedeemedHere = (code) => (localStore.get(DONE) ?? []).includes(code);
