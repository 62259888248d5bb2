import type { Replies } from "../../../types.js";

export type Party = Replies["Party"];
export type PartyTable = Replies["PartyTable"];

/** One object for the life of the page, always up to date. */
export interface Desk {
  party: Party;
  about: Replies["About"];
  token: string;
  /** Shows the party as a command left it or, without one, reads it again. */
  refresh(party?: Party): void;
}
