// Replaces the host's own token. The new one is in the reply alone, so the key is kept until that comes.

import { Problem, randomText, write } from "../../api.js";
import { browser, hostedGame, replaceHostedToken } from "../../storage.js";
import { keepHostToken } from "./fragment.js";

/** This tab's replacements, by the former token. @type {Map<string, Promise<string>>} */
const successors = new Map();

/** @param {string} id @param {string} former */
export function replaceHostToken(id, former) {
  const successor = successors.get(former) ?? request(id, former);
  successors.set(former, successor);
  successor.catch(() => successors.delete(former));
  return successor;
}

/** The token that this browser has, or is getting, in place of `former`. @param {string} id @param {string} former */
export async function successorOf(id, former) {
  if (successors.has(former) || unansweredKey(id, former)) {
    return replaceHostToken(id, former).catch((error) => void Problem.from(error));
  }
  const hosted = hostedGame(id);
  if (hosted?.former !== former) return undefined;
  keepHostToken(id, hosted.token);
  return hosted.token;
}

/** @param {string} id @param {string} former @returns {Promise<string>} */
async function request(id, former) {
  const key = unansweredKey(id, former) ?? randomText();
  browser.set(`replacing:${id}`, { former, key });
  try {
    const { token } = await write(`games/${id}/token`, {}, { token: former, key, attempts: Infinity });
    replaceHostedToken(id, former, token);
    keepHostToken(id, token);
    return token;
  } finally {
    browser.set(`replacing:${id}`, null);
  }
}

/** From another tab, or from before a reload. @param {string} id @param {string} former */
function unansweredKey(id, former) {
  const unanswered = browser.get(`replacing:${id}`);
  return unanswered?.former === former ? unanswered.key : undefined;
}
