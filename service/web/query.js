// Holds the answer to a request that the user's typing keeps replacing, such as a search.

import { ApiError, fetchJson } from "./api.js";
import { sleep } from "./dom.js";
import { lang } from "./language.js";

export const TYPING_PAUSE_MS = 300;
const RETRY_MS = 2000;

/** @template Reply */
export class Query {
  /** While a request is pending, this is still the reply to the one before. @type {Reply | undefined} */
  reply = undefined;
  /** @type {ApiError | undefined} */
  error = undefined;
  /** @type {Promise<void> | undefined} */
  pending = undefined;
  controller = new AbortController();
  lastPosted = "";

  /** @param {() => void} onAnswer @param {boolean} retries Whether a request that gets no answer is sent again. */
  constructor(onAnswer, retries = true) {
    this.onAnswer = onAnswer;
    this.retries = retries;
  }

  /** Drops the pending request, and the last answer. */
  clear() {
    this.controller.abort();
    this.reply = this.error = this.pending = undefined;
  }

  /** Sends a request in place of the pending one. @param {(signal: AbortSignal) => Promise<Reply>} send */
  run(send, delayMs = 0) {
    this.controller.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.error = undefined;
    this.pending = sleep(delayMs).then(async () => {
      while (!signal.aborted) {
        const answer = await send(signal).catch(ApiError.from);
        if (signal.aborted) return;
        [this.reply, this.error] = answer instanceof ApiError ? [undefined, answer] : [answer, undefined];
        this.pending = undefined;
        this.onAnswer();
        if (!this.retries || !this.error?.isTransient) return;
        await sleep(RETRY_MS);
      }
    });
  }

  /** Posts a body only if it has changed, so every redraw may call this. @param {string} path @param {object} [body] @param {string} [token] */
  post(path, body, token) {
    const posted = JSON.stringify([lang, body]);
    if (posted === this.lastPosted) return;
    this.lastPosted = posted;
    if (body) this.run((signal) => fetchJson(path, { body, token, signal }), TYPING_PAUSE_MS);
    else this.clear();
  }
}
