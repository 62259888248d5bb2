// Gets a game's views by a stream where one gets through, and by long polling where none does.

/** @import { ListenOptions } from "./stream.js" */

import { ApiError, fetchJson } from "../api.js";
import { sleep } from "../dom.js";
import { wholeViews } from "./patches.js";
import { LATENESS_SECONDS, streamMessages } from "./stream.js";

const LONGEST_WAIT_SECONDS = 25;
const BETWEEN_WAITS_MS = 100;
const BETWEEN_POLLS_MS = 2000;
// A bad moment on the network looks like a proxy that buffers, so a stream is tried again later.
const STREAM_AGAIN_MS = 5 * 60_000;

let streamAgainAt = 0;

/**
 * Yields the whole view at once, then one for each change.
 * @param {string} path
 * @param {ListenOptions} options
 * @returns {AsyncGenerator<View>}
 */
export async function* watchViews(path, options) {
  // The first view has many events, and a plain read is compressed where a stream is not.
  /** @type {View} */
  let view = await fetchJson(path, options);
  yield view;
  if (Date.now() >= streamAgainAt) {
    const later = `${path}?after=${view.game.seq}`;
    let flowed = false;
    for await (const streamed of wholeViews(streamMessages(`${later}&patches=true`, options))) {
      flowed = true;
      yield streamed;
    }
    if (flowed || options.signal.aborted) return;
    // If this read fails too, the network is at fault, and not the stream.
    view = await fetchJson(later, options);
    streamAgainAt = Date.now() + STREAM_AGAIN_MS;
    yield view;
  }
  while (Date.now() < streamAgainAt) {
    const { seq: after, run } = view.game;
    view = await longPoll(`${path}?after=${after}`, options);
    if (view.game.seq !== after || view.game.run !== run) yield view;
    else await sleep(BETWEEN_WAITS_MS);
  }
}

/** A server with no room for a stream has none for a wait. @param {string} path @param {ListenOptions} options */
async function longPoll(path, options) {
  const wait = Math.min(Math.ceil(options.heartbeatSeconds), LONGEST_WAIT_SECONDS);
  try {
    return await fetchJson(`${path}&wait=${wait}`, { ...options, seconds: wait + LATENESS_SECONDS });
  } catch (error) {
    if (ApiError.from(error).code !== "busy") throw error;
    await sleep(BETWEEN_POLLS_MS);
    return fetchJson(path, options);
  }
}
