// Tells a deliberate tap from one that was meant for whatever was there before. One tap on some buttons records a move.

import { REACTION_MS } from "./dom.js";

// The taps of a double tap are closer together than this, and those of a quick run are further apart.
const APART_MS = 400;

/** These times are on the clock of an event's `timeStamp`, which a busy page cannot delay. */
let [previousTap, latestTap, pausedUntil] = [-Infinity, -Infinity, 0];

addEventListener(
  "click",
  ({ timeStamp }) => {
    [previousTap, latestTap] = [latestTap, timeStamp];
  },
  true,
);

/** Is called when the buttons have changed their meaning under a thumb that may be on its way. */
export function pauseTaps() {
  pausedUntil = performance.now() + REACTION_MS;
}

/** Returns false for the second tap of a double tap, wherever the first fell, and during a pause. @param {Event} click */
export function singleTap({ timeStamp }) {
  const counts = timeStamp - previousTap >= APART_MS && timeStamp >= pausedUntil;
  if (!counts) latestTap = previousTap;
  return counts;
}
