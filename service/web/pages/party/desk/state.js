/**
 * The desk's state. desk.js fills it in before any section is drawn, and keeps it up to date.
 * @typedef {object} Desk
 * @property {Party} party
 * @property {About} about
 * @property {Record<string, Replies["Rulebook"]> & { bobing: { tiers: Replies["Tier"][] } }} rules
 * @property {Replies["Results"] | undefined} playoff
 * @property {string} token The organiser's token.
 * @property {() => void} redraw
 * @property {(party?: Party) => void} refresh Shows the party that a command returned or, without one, reads it again.
 * @property {() => Promise<string>} replaceToken
 * @property {() => void} onDeleted
 */

export const desk = /** @type {Desk} */ ({});
