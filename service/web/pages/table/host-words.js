import { translator } from "../../language.js";

export const t = translator({
  undo: ["Undo", "撤销"],
  undoSure: ["Take back the last move? {move}", "撤销上一步？{move}"],
  end: ["End game", "结束游戏"],
  confirmResult: ["Confirm the result", "确认结果"],
  endSure: [
    "End the whole game, and make its result final? This cannot be undone.",
    "结束整场游戏并确定最终结果？此后不能再更改。",
  ],
  more: ["More", "更多"],
  save: ["Save", "保存"],
  cancel: ["Cancel", "取消"],
  close: ["Close", "关闭"],
  slow: [
    "No answer yet. Still trying: it will count once, or you will be told that it failed.",
    "还没有回应。正在自动重试，不会重复记录；失败会提示。",
  ],

  seats: ["Players & links", "玩家与链接"],
  seatName: ["Name of seat {seat}: {name}", "{seat}号的名字：{name}"],
  away: ["Away", "离席"],
  awayOf: ["Away: {name}", "离席：{name}"],
  awaySure: [
    "It is the turn of {name}. If they are away, the turn is lost, and Undo cannot bring it back.",
    "现在轮到{name}。标为离席会失去这次机会，且无法撤销。",
  ],
  markAway: ["Mark away", "标为离席"],
  link: ["Link", "链接"],
  linkOf: ["Link: {name}", "链接：{name}"],
  latecomer: ["A latecomer's name", "新来的玩家"],
  seatThem: ["Seat", "入座"],
  namesake: ["{name} already has a seat. Seat another {name}?", "{name}已经入座。再加一位{name}？"],

  seatWatchHint: ["It follows the game as this player.", "打开后以这位玩家的身份观战。"],
  replaceLink: ["Replace this link", "作废并更换链接"],
  replaced: ["Replaced. The old link no longer works.", "已更换，旧链接已失效。"],
  notReplaced: [
    "Replacing the link failed, so the old one may still work. Try again.",
    "更换链接失败，旧链接可能仍然有效。请重试。",
  ],
  hostLink: ["Host on another device", "在另一台设备上主持"],
  hostHeading: ["The host's link", "主持人链接"],
  saveHostLink: ["Save link", "保存链接"],
  hostHint: ["Whoever has this link controls the game. Keep it off the wall.", "有此链接就能主持这一桌，请勿投屏。"],
  keepHint: [
    "Keep a copy: a browser can forget that it hosts. Safari does after seven days without a visit.",
    "请留一份：浏览器可能忘记主持身份，Safari 七天不访问就会清除。",
  ],
  saveFile: ["Save as a file", "存为文件"],
  noDownloads: [
    "WeChat blocks downloads. Copy the link, or open this page in a browser.",
    "微信内无法下载。请复制链接，或在浏览器中打开本页。",
  ],
});
