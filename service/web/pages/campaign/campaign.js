// The campaign that this page belongs to, and how both of its pages word players, prizes and times.

import { serviceRoot } from "../../api.js";
import { $ } from "../../dom.js";
import { lang, translator } from "../../language.js";

export const campaignId = location.pathname.slice(serviceRoot.pathname.length).split("/")[1] ?? "";
export const campaignPath = `campaigns/${campaignId}`;

/** The best tier is first. @type {Record<string, string>} */
export const TIER_NAMES = {
  zhuangyuan: "状元",
  duitang: "对堂",
  sanhong: "三红",
  sijin: "四进",
  erju: "二举",
  yixiu: "一秀",
};

export const shared = /** @type {const} */ ({
  untitled: ["Bo Bing", "线上博饼"],
  gone: [
    "There is no such campaign. It was deleted, or the link is incomplete.",
    "找不到这场活动。它可能已被删除，也可能是链接不完整。",
  ],
  offline: ["Offline. Trying again…", "连接已断开，正在重试…"],
  seeded: [
    "For testing only: these dice follow a chosen seed, and can be predicted.",
    "仅供测试：点数由指定的种子决定，可以预知。",
  ],
  anonymous: ["Anonymous", "匿名玩家"],
  rank: ["Rank {rank}", "第 {rank} 名"],
});

const t = translator(shared);

/** A banned player's nickname is null too. @param {{ name?: string | null }} player */
export const nickname = ({ name }) => name ?? t("anonymous");

/** Tells apart players who have the same nickname, or none. @param {{ player_id?: string }} player */
export const playerTag = ({ player_id = "" }) => `#${player_id.slice(0, 4)}`;

/** @param {Replies["CampaignPrize"]} prize */
export const wonFor = ({ tier, rank }) => (tier ? TIER_NAMES[tier] : t("rank", { rank }));

/** @param {string} time @param {string} timeZone @param {"short" | "medium"} timeStyle @returns {string} */
export function formatTime(time, timeZone, timeStyle = "short") {
  try {
    const text = new Date(time).toLocaleString(lang === "zh" ? "zh" : "en-GB", {
      dateStyle: "medium",
      timeStyle,
      timeZone,
    });
    return timeZone === Intl.DateTimeFormat().resolvedOptions().timeZone ? text : `${text} (${timeZone})`;
  } catch (error) {
    if (timeZone === "UTC") throw error;
    // An old browser does not know a zone's new name, such as Europe/Kyiv.
    return formatTime(time, "UTC", timeStyle);
  }
}

export function showGone() {
  [$("gone").hidden, $("main").hidden, $("offline").hidden] = [false, true, true];
}
