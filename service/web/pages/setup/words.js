import { translator } from "../../language.js";

export const t = translator({
  localOnly: [
    "Phones cannot reach this address. If guests will use theirs, restart Jinhua with --host 0.0.0.0, and stay on this page: your tables are kept.",
    "手机打不开这个地址。如果来宾要用手机，请加上 --host 0.0.0.0 重新启动，并留在本页，已开的桌不会丢失。",
  ],
  address: ["The address that it prints after “On this network”", "启动时“On this network”后面的地址"],
  linksUse: ["Links and QR codes will use {address}", "链接和二维码将使用 {address}"],
  newTable: ["A new table", "新开一桌"],
  game: ["Game", "游戏"],
  title: ["Name of the table (optional)", "桌名（可不填）"],
  players: ["Players", "玩家"],
  playerCount: [
    "This game takes {min_players} to {max_players} players, not {count}.",
    "本游戏需要 {min_players} 到 {max_players} 位玩家，现在是 {count} 位。",
  ],
  drawn: ["On screen", "线上"],
  drawnHint: ["The server draws, and anyone can check it.", "由服务器随机，人人可验证。"],
  real: ["Real ones", "实物"],
  realHint: ["The host taps in what fell.", "主持人录入桌上的结果。"],
  apiKey: ["API key of this service", "本服务的 API 密钥"],
  wrongKey: ["This service does not know that API key.", "API 密钥不正确。"],
  noKey: ["Enter the API key. Whoever runs this service has it.", "请填写 API 密钥，可向本服务的管理员索取。"],
  start: ["Open the table", "开桌"],
  opening: ["Opening the table…", "正在开桌…"],
  stillTrying: ["No answer yet. Still trying…", "服务器还没有回应，正在重试…"],
  unanswered: [
    "No answer from the server. Try again: the table will not be opened twice.",
    "服务器没有回应。请再试一次，不会重复开桌。",
  ],
  opened: ["The table is open. Go to it", "已开桌，点此进入"],
  hosted: ["Tables that you host", "我主持的桌"],
  forget: ["Forget", "移除"],
  forgetTable: ["Forget {title}", "移除{title}"],
  forgetSure: [
    "Forget “{title}”? This browser will no longer be its host.",
    "移除“{title}”？本浏览器将不再是它的主持人。",
  ],
  api: ["API reference", "API 文档"],
});
