// What keeps a guest list from being used.

/** @import { Guest } from "./guests.js" */
/** @import { GuestList } from "./list.js" */

import { t } from "./words.js";

const LONGEST = 64;

/** @param {GuestList} list */
export function listFault({ problem, guests }) {
  if (!problem) return tooLong(guests, "name", "longName") ?? tooLong(guests, "ref", "longRef") ?? sameRef(guests);
  if (problem.code === "tooLarge" || problem.code === "unreadable") return t(problem.code);
  return problem.passing ? t("unanswered") : problem.message;
}

/** @param {Guest[]} guests */
function sameRef(guests) {
  const owners = new Map();
  for (const { name, ref } of guests) {
    if (ref && owners.has(ref)) return t("sameRef", { first: owners.get(ref), second: name, ref });
    owners.set(ref, name);
  }
}

/** @param {Guest[]} guests @param {"name" | "ref"} field @param {"longName" | "longRef"} word */
function tooLong(guests, field, word) {
  const long = guests.map((guest) => [...(guest[field] ?? "")]).find((letters) => letters.length > LONGEST);
  return long && t(word, { most: LONGEST, text: long.slice(0, LONGEST / 2).join("") });
}
