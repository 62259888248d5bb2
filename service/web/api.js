// The public API, as any other client would call it.

import { pause } from "./dom.js";
import { lang, t } from "./language.js";

export const root = new URL("..", import.meta.url);

const ATTEMPTS = 6;

export class Problem extends Error {
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }

  get passing() {
    return ["unreachable", "store_unavailable", "busy"].includes(this.code);
  }

  /** The API explains in English. The page has its own words for what a party runs into. */
  get explanation() {
    return t(this.passing ? "unreachable" : this.code) ?? t("refused", { detail: this.message });
  }
}

/** Over plain HTTP, browsers withhold crypto.randomUUID but not getRandomValues. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function call(path, options = {}) {
  const { method, body, token, headers, seconds = 8, controller = new AbortController() } = options;
  const timer = setTimeout(() => controller.abort(), seconds * 1000);
  let response, reply;
  try {
    response = await fetch(new URL(path, root), {
      method: method ?? (body ? "POST" : "GET"),
      body: JSON.stringify(body),
      headers: { "Accept-Language": lang, ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      signal: controller.signal,
    });
    reply = await response.json();
  } catch (error) {
    throw new Problem("unreachable", error.message);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Problem(reply.code ?? "unreachable", reply.detail);
  return reply;
}

/** A write, repeated under one key until it is answered, so that it happens once. */
export async function write(path, body, { key = randomText(), headers, ...options } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(path, { body, headers: { "Idempotency-Key": key, ...headers }, ...options });
    } catch (problem) {
      if (!problem.passing || attempt === ATTEMPTS) throw problem;
      await pause(400 * attempt);
    }
  }
}

/** A read that the page cannot start without. */
export async function insist(path, onOffline) {
  for (;;) {
    try {
      const reply = await call(path);
      onOffline(false);
      return reply;
    } catch {
      onOffline(true);
      await pause(1500);
    }
  }
}
