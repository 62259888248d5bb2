// Names players on the pages.

import { translator } from "./language.js";

const t = translator({ namesake: ["{name} (seat {seat})", "{name}（{seat}号）"], comma: [", ", "、"] });

export const normalizeName = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();

/**
 * As in the API's sentences, two of one name are told apart by their seats.
 * @param {{ players: { seat: number, name: string }[] }} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const name = players.find((player) => player.seat === seat)?.name ?? "";
  const hasNamesake = players.some((other) => other.seat !== seat && normalizeName(other.name) === normalizeName(name));
  return hasNamesake ? t("namesake", { name, seat }) : name;
}

/** A party's table is empty when its last guest has moved on. @param {{ players: { away: boolean }[] }} game */
export const isEmpty = ({ players }) => players.every(({ away }) => away);

/** @param {string[]} items */
export const joinList = (items) => items.join(t("comma"));

/** Hides a ref that a party made up, since it means nothing to anybody. @param {{ ref?: string | null }} player */
export const displayRef = ({ ref }) => (ref && !/^g([0-9a-f]{4}(-\d+)+|-[0-9a-z]{10})$/.test(ref) ? ref : undefined);
