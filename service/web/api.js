// Calls the public API, as any other client would.

import { sleep } from "./dom.js";
import { lang, translator } from "./language.js";

/**
 * @typedef {object} Options
 * @property {string} [method]
 * @property {object} [body]
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {number} [seconds] The request is given up after this long.
 */

// Every bundle is served from web/.
export const serviceRoot = new URL("..", import.meta.url);

const ATTEMPTS = 6;
const LONGEST_PAUSE_MS = 2000;

// The API's `detail` speaks of tokens and sequence numbers here, which guests never see.
const t = translator({
  unreachable: [
    "No answer from the server. Check the table, then try again.",
    "服务器没有回应。请看清当前局面后再试。",
  ],
  unauthorized: ["This link no longer works. Ask the host for a new one.", "此链接已失效，请向主持人索取新链接。"],
  stale_seq: ["Somebody moved first. Look at the table, then try again.", "别人先操作了。请看清当前局面后再试。"],
  stale_run: [
    "The party has been started afresh, so that did not count. Look at the table, then try again.",
    "活动已重新开始，刚才的操作不算数。请看清当前局面后再试。",
  ],
});

export class ApiError extends Error {
  /** @param {string} code @param {string} [detail] @param {{ pointer: string, detail: string }[]} [errors] */
  constructor(code, detail, errors = []) {
    super(detail);
    this.code = code;
    this.errors = errors;
  }

  /** Any other error is a bug, and is thrown again. @param {unknown} error */
  static from(error) {
    if (error instanceof ApiError) return error;
    throw error;
  }

  get isTransient() {
    return ["unreachable", "store_unavailable", "busy"].includes(this.code);
  }

  get userMessage() {
    if (this.isTransient) return t("unreachable");
    const { code } = this;
    return code === "unauthorized" || code === "stale_seq" || code === "stale_run" ? t(code) : this.message;
  }
}

/** Aborts its signal when time is up, or when `outer` is aborted. */
export class Deadline {
  /** @param {number} seconds @param {AbortSignal} [outer] */
  constructor(seconds, outer) {
    const controller = new AbortController();
    this.signal = controller.signal;
    this.end = () => {
      clearTimeout(this.timer);
      outer?.removeEventListener("abort", this.end);
      controller.abort();
    };
    outer?.addEventListener("abort", this.end);
    this.restart(outer?.aborted ? 0 : seconds);
  }

  /** @param {number} seconds */
  restart(seconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.end, seconds * 1000);
  }
}

/** Over plain HTTP, browsers withhold crypto.randomUUID but not getRandomValues. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Returns the response unread, or throws if it is a refusal. @param {string} path @param {Options} options */
export async function fetchResponse(path, { method, body, token, headers, signal }) {
  const response = await fetch(new URL(path, serviceRoot), {
    method: method ?? (body ? "POST" : "GET"),
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Accept-Language": lang,
      // A mangled link may hold characters that no header can.
      ...(token && { Authorization: `Bearer ${encodeURIComponent(token)}` }),
      ...headers,
    },
    // Otherwise Chromium makes a tab wait for another tab's request to the same address.
    cache: "no-store",
    signal,
  }).catch(unreachable);
  if (response.ok || response.status === 304) return response;
  const { code = "unreachable", detail, errors } = await response.json().catch(unreachable);
  throw new ApiError(code, detail, errors);
}

/** @param {string} path @param {Options} [options] */
export const fetchJson = (path, options = {}) => fetchBody(path, options, "json");

/** @param {string} path @param {Options} options @param {"json" | "blob"} format */
export async function fetchBody(path, { seconds = 8, signal, ...options }, format) {
  const deadline = new Deadline(seconds, signal);
  try {
    const response = await fetchResponse(path, { ...options, signal: deadline.signal });
    return response.status === 204 ? {} : await response[format]().catch(unreachable);
  } finally {
    deadline.end();
  }
}

/**
 * Repeats a write under one idempotency key until it is answered, so that it happens once.
 * @param {string} path
 * @param {object} body
 * @param {Options & { key?: string, attempts?: number }} options
 */
export async function writeOnce(path, body, { key = randomId(), attempts = ATTEMPTS, headers, ...options } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fetchJson(path, { body, headers: { "Idempotency-Key": key, ...headers }, ...options });
    } catch (error) {
      if (!ApiError.from(error).isTransient || attempt === attempts) throw error;
      await sleep(Math.min(400 * attempt, LONGEST_PAUSE_MS));
    }
  }
}

/** @param {Error} error @returns {never} */
export function unreachable(error) {
  throw new ApiError("unreachable", error.message);
}
