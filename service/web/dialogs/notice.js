// Shows refusals and delays where the visitor is looking.

import { ApiError } from "../api.js";
import { $, render } from "../dom.js";
import { t } from "./words.js";

const SLOW_MS = 1500;

/** @type {string | undefined} */
let refusal;
let slowActions = 0;
/** @type {(problem: ApiError) => string | undefined} */
let explain = () => undefined;

/** Lets the page explain a refusal whose cause it knows better than the API. @param {typeof explain} explainer */
export function setErrorExplainer(explainer) {
  explain = explainer;
}

/** A delay stays on show for as long as it lasts. */
export function clearNotices() {
  refusal = undefined;
  draw();
}

/** @param {string} words */
export function showError(words) {
  refusal = words;
  draw();
}

/**
 * Runs the action, and shows its refusal or its delay. Returns its result, or undefined if it was refused.
 * @template Result
 * @param {() => Promise<Result>} action
 */
export async function withNotices(action) {
  clearNotices();
  let slow = 0;
  const timer = setTimeout(() => {
    slow = 1;
    slowActions++;
    draw();
  }, SLOW_MS);
  try {
    return await action();
  } catch (error) {
    const problem = ApiError.from(error);
    refusal = explain(problem) ?? problem.userMessage;
    return undefined;
  } finally {
    clearTimeout(timer);
    slowActions -= slow;
    draw();
  }
}

function draw() {
  const words = refusal ?? (slowActions > 0 ? t("slow") : undefined);
  const front = [...document.querySelectorAll("dialog[open] > .notice")].pop();
  for (const notice of [$("notice"), ...document.querySelectorAll("dialog > .notice")]) {
    // A delay is also shown behind a dialog, which may be closed before it is over.
    const shown = notice === (front ?? $("notice")) || (!refusal && notice === $("notice"));
    render(notice, shown ? words : undefined);
    notice.classList.toggle("slow", !refusal);
  }
}
