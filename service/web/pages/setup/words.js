import { translator } from "../../language.js";

export const t = translator({
  game: ["Game", "游戏"],
  title: ["Name of the table (optional)", "桌名（可不填）"],
  players: ["Players", "玩家"],
  namesHint: [
    "One name a line, pasted from a spreadsheet, or just a number.",
    "每行一个名字，可从表格粘贴，也可只填人数。",
  ],
  namesRead: ["{count} at the table:", "共 {count} 人："],
  sameName: ["More than one is called {name}.", "有不止一位叫{name}。"],
  unnamedRead: ["{count} at the table, by number", "共 {count} 人，按座位号称呼"],
  playerCount: [
    "This game takes {min_players} to {max_players} players.",
    "本游戏需要 {min_players} 到 {max_players} 位玩家。",
  ],
  nameTooLong: ["Too long for a name: {name}", "名字太长：{name}"],
  rules: ["Rules", "规则"],
  houseRules: ["Change the house rules", "调整细则"],
  moveUp: ["Move {name} up", "上移{name}"],
  drawn: ["On screen", "线上"],
  drawnHint: ["The server draws, and anyone can check it.", "由服务器随机，人人可验证。"],
  real: ["Real ones", "实物"],
  realHint: ["The host taps in what fell.", "主持人录入桌上的结果。"],
  apiKey: ["API key of this service", "本服务的 API 密钥"],
  wrongKey: ["This service does not know that API key.", "API 密钥不正确。"],
  start: ["Open the table", "开桌"],
  hosted: ["Tables that you host", "我主持的桌"],
  forget: ["Forget", "移除"],
  forgetSure: [
    "Forget “{title}”? This browser will no longer be its host.",
    "移除“{title}”？本浏览器将不再是它的主持人。",
  ],
  api: ["API reference", "API 文档"],
});
