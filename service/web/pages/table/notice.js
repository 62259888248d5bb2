// Refusals, shown where the visitor is looking.

import { Problem } from "../../api.js";
import { $, fill } from "../../dom.js";

export function clearNotices() {
  for (const notice of document.querySelectorAll(".notice")) fill(notice);
}

/**
 * What the action returns, or nothing if it was refused.
 * @template Result
 * @param {() => Promise<Result>} action
 */
export async function attempt(action) {
  clearNotices();
  try {
    return await action();
  } catch (error) {
    const notice = [...document.querySelectorAll("dialog[open] .notice")].pop() ?? $("notice");
    fill(notice, Problem.from(error).explanation);
    notice.scrollIntoView({ block: "nearest" });
    return undefined;
  }
}
