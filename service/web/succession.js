// Replaces one's own token. The new one is in the reply alone, so the key is kept until that comes.

import { randomText, write } from "./api.js";
import { browser } from "./storage.js";

/** This tab's replacements, by the former token. @type {Map<string, Promise<string>>} */
const successors = new Map();

/**
 * @param {{ id: string, path: string }} owned A game or a party.
 * @param {string} former
 * @param {(token: string) => void} keep
 */
export function replaceOwnToken({ id, path }, former, keep) {
  async function request() {
    const key = unansweredKey(id, former) ?? randomText();
    browser.set(`replacing:${id}`, { former, key });
    try {
      const { token } = await write(`${path}/token`, {}, { token: former, key, attempts: Infinity });
      keep(token);
      return token;
    } finally {
      browser.set(`replacing:${id}`, null);
    }
  }

  const successor = successors.get(former) ?? request();
  successors.set(former, successor);
  successor.catch(() => successors.delete(former));
  return successor;
}

/** Whether replacing it again would only fetch the same answer. @param {string} id @param {string} former */
export const hasSuccessor = (id, former) => successors.has(former) || Boolean(unansweredKey(id, former));

/** From another tab, or from before a reload. @param {string} id @param {string} former */
function unansweredKey(id, former) {
  const unanswered = browser.get(`replacing:${id}`);
  return unanswered?.former === former ? unanswered.key : undefined;
}
