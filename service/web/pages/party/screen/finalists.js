// Which table each finalist came from. The playoff knows only their names and refs.

/** @import { Replies } from "../../../types.js" */
/** @import { Party } from "../overview.js" */

import { call, Problem } from "../../../api.js";
import { partyPath } from "../organiser.js";

/** @param {Party} party @param {() => void} onFound */
export function finalistsTables({ tables }, onFound) {
  /** By ref. @type {Map<string | null | undefined, string | undefined>} */
  const known = new Map([...tables].reverse().map(({ champion, table }) => [champion?.ref, table]));
  known.delete(undefined);
  let asking = false;

  /** Those who hold no 状元 are looked up, one at a time. @param {Replies["Player"][]} players */
  async function find(players) {
    if (asking) return;
    asking = true;
    for (const { name, ref } of players) {
      if (!ref || known.has(ref)) continue;
      /** @type {{ guests?: { name: string, table: string }[] }} */
      const { guests } = await call(`${partyPath}/guests?q=${encodeURIComponent(ref)}`).catch(Problem.from);
      if (!guests) break;
      known.set(ref, guests.find((guest) => guest.name === name)?.table);
      onFound();
    }
    asking = false;
  }

  /** @param {{ name: string, ref?: string | null }} player */
  const guest = ({ name, ref }) => ({ name, table: known.get(ref) });

  return { find, guest };
}
