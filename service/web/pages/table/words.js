import { translator } from "../../language.js";

export const t = translator({
  host: ["Host", "主持人"],
  hostThis: ["Host", "去主持"],
  over: ["The game is over", "游戏结束"],
  unconfirmed: ["Waiting for the host to confirm", "等待主持人确认"],
  gone: ["There is no such table. It may have been deleted, or have expired.", "找不到这一桌，可能已被删除或已过期。"],
  notShown: ["This game cannot be shown in a browser.", "此游戏无法在浏览器中显示。"],
  refused: [
    "This link no longer works, so you are only watching. Ask the host for a new one.",
    "此链接已失效，你现在只能观战。请向主持人索取新链接。",
  ],

  players: ["Players", "玩家"],
  results: ["Results", "最终结果"],
  sheet: ["Prize sheet (CSV)", "领奖表（CSV）"],
  noDownloads: [
    "WeChat cannot download the prize sheet. Tap ⋯ and open this page in a browser.",
    "微信内无法下载领奖表。请点右上角 ⋯，选择在浏览器中打开。",
  ],
  name: ["Name", "姓名"],
  you: ["You", "你"],
  yourScore: ["Your score", "你的战绩"],
  upNow: ["Up now", "当前玩家"],
  titled: ["{title}: {name}", "{title}：{name}"],
  away: ["Away", "离席"],
  recent: ["Recent moves", "最近动态"],
  noMoves: ["None yet", "暂无"],
  watch: ["Watch on your phone", "扫码观战"],
  rules: ["House rules", "本桌规则"],
  changed: ["{name}, with changes", "{name}（有改动）"],
  none: ["None", "无"],
  fairness: ["Anyone can check", "人人可验证"],
  commitment: ["Commitment", "承诺值"],
  seed: ["Seed", "种子"],
  seedSecret: ["Revealed when the game ends", "游戏结束后公开"],
  seedChosen: ["Chosen by whoever made this game", "由开桌的人指定"],
  verify: ["To check it", "验证方法"],

  seats: ["Players & links", "玩家与链接"],
});
