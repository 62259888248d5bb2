// The counter's token, which only this tab holds.

import { sessionStore } from "../../../storage.js";
import { campaignId } from "../campaign.js";

const KEY = `counter:${campaignId}`;

/** @param {string} link */
const tokenIn = (link) => new URLSearchParams(link.split("#")[1]).get("counter");

/** @type {string | null} */
export let token = sessionStore.get(KEY);

/** @param {string | null} given It is a token, or a link that has one. */
export function setToken(given) {
  token = given && (tokenIn(given) ?? given).trim();
  sessionStore.set(KEY, token);
}

/** Moves a link's token out of the address bar and the history. Returns whether there was one. */
export function takeTokenFromUrl() {
  if (!tokenIn(location.hash)) return false;
  setToken(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** A token's prefix names its role. */
export const role = () => token?.split("_")[0];
