import { translator } from "../language.js";

export const t = translator({
  save: ["Save", "保存"],
  cancel: ["Cancel", "取消"],
  close: ["Close", "关闭"],
  slow: [
    "No answer yet. Still trying: it will count once, or you will be told that it failed.",
    "还没有回应。正在自动重试，不会重复记录；失败会提示。",
  ],

  replaceLink: ["Replace this link", "作废并更换链接"],
  replaced: ["Replaced. The old link no longer works.", "已更换，旧链接已失效。"],
  notReplaced: [
    "Replacing the link failed, so the old one may still work. Try again.",
    "更换链接失败，旧链接可能仍然有效。请重试。",
  ],
  saveFile: ["Save as a file", "存为文件"],
  noDownloads: [
    "WeChat blocks downloads. Copy the link, or open this page in a browser.",
    "微信内无法下载。请复制链接，或在浏览器中打开本页。",
  ],
});
