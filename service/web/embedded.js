// The replies to /about and /rules, which the server puts in a page's head to save it a round trip.

import { $ } from "./dom.js";
import { lang } from "./language.js";

/** @type {{ about: About, rules: Record<string, Record<string, Rulebook>> }} */
const embedded = JSON.parse($("embedded").textContent ?? "");

export const { about } = embedded;

/** Returns each game's rulebook, in the page's present language. */
export const currentRulebooks = () => embedded.rules[lang];
