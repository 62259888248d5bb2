// The banners that a page shows when it cannot reach the service, or cannot load a part of itself.

import { fetchJson } from "./api.js";
import { $, render, sleep } from "./dom.js";
import { translator } from "./language.js";

const t = translator({
  offline: ["Offline. Trying again; the page will catch up by itself.", "连接已断开，正在重试，恢复后会自动同步。"],
  incomplete: ["A part of this page did not load. Please reload it.", "页面未能完整加载，请刷新。"],
});

/** @param {boolean} offline */
export function showOffline(offline) {
  render($("offline"), t("offline"));
  $("offline").hidden = !offline;
}

/** The network failed, or the service has been upgraded since the page loaded. @param {unknown} error @returns {never} */
export function showIncomplete(error) {
  render($("incomplete"), t("incomplete"));
  $("incomplete").hidden = false;
  throw error;
}

/** Repeats a read that the page cannot do without. @param {string} path */
export async function fetchUntilAnswered(path) {
  for (;;) {
    const reply = await fetchJson(path).catch(() => null);
    showOffline(!reply);
    if (reply) return reply;
    await sleep(1500);
  }
}
