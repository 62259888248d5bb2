// Chooses the wins to show. At most one is added at each poll, so that each stays long enough to be read.

import { TIER_NAMES } from "../campaign.js";

/** @typedef {Replies["CampaignEvent"]} Win */

const ROWS = 4;

/** @param {Win} win */
const tierOrder = ({ tier }) => Object.keys(TIER_NAMES).indexOf(tier ?? "");

/** Both lists, and the result, have the newest first. @param {Win[] | undefined} shown @param {Win[]} latest */
export function nextWins(shown, latest) {
  const fresh = latest.filter(({ seq }) => seq > (shown?.[0]?.seq ?? 0));
  // A ban hides the nickname in earlier wins too, so every row is taken from the latest view once there is time.
  if (!shown || fresh.length === 0) return latest.slice(0, ROWS);
  const kept = shown.map((win) => latest.find(({ seq }) => seq === win.seq) ?? win);
  // A few wins wait their turn. Of many, only the best is shown.
  const [next] = fresh.length <= ROWS ? fresh.reverse() : fresh.sort((a, b) => tierOrder(a) - tierOrder(b));
  return [next, ...kept].slice(0, ROWS);
}
