import { translator } from "../language.js";

export const t = translator({
  rules: ["Rules", "规则"],
  houseRules: ["Change the house rules", "调整细则"],
  changed: ["Changed: {options}.", "已调整：{options}。"],
  loseChanges: [
    "Switch to “{preset}”? You will lose your changes to: {options}.",
    "改用“{preset}”？以下调整将被清除：{options}。",
  ],
  comma: [", ", "、"],
  moveUp: ["Move {name} up", "上移{name}"],
  wholeBetween: ["Enter a whole number from {min} to {max}.", "请填 {min} 到 {max} 的整数。"],
  wholeFrom: ["Enter a whole number from {min} up, or nothing.", "请填不小于 {min} 的整数，或留空。"],

  oneTable: ["One table", "开一桌"],
  oneTableHint: ["Luck alone, and no bets", "全凭手气，不用下注"],
  party: ["A party", "办晚宴"],
  partyHint: ["Many tables, and a final", "多桌同博，决出王中王"],

  localOnly: [
    "Phones cannot reach this address. If guests will use theirs, restart Jinhua with --host 0.0.0.0, and stay on this page: your tables are kept.",
    "手机打不开这个地址。如果来宾要用手机，请加上 --host 0.0.0.0 重新启动，并留在本页，已开的桌不会丢失。",
  ],
  address: ["The address that it prints after “On this network”", "启动时“On this network”后面的地址"],
  linksUse: ["Links and QR codes will use {address}", "链接和二维码将使用 {address}"],
  seconds: ["Seconds for a turn (empty: no timer)", "每次限时秒数（不填则不限时）"],
  timeUp: ["When a player's time is up", "玩家超时后"],
  drawn: ["On screen", "线上"],
  drawnHint: ["The server draws, and anyone can check it.", "由服务器随机，人人可验证。"],
  real: ["Real ones", "实物"],
  realHint: ["The host taps in what fell.", "主持人录入桌上的结果。"],
  apiKey: ["API key of this service", "本服务的 API 密钥"],
  wrongKey: ["This service does not know that API key.", "API 密钥不正确。"],
  noKey: ["Enter the API key. Whoever runs this service has it.", "请填写 API 密钥，可向本服务的管理员索取。"],
  stillTrying: ["No answer yet. Still trying…", "服务器还没有回应，正在重试…"],
  hosted: ["Tables that you host", "我主持的桌"],
  hostedParties: ["Your parties and tables", "我的活动和桌"],
  untitledParty: ["Party", "活动"],
  desk: ["Organiser's desk", "组织者工作台"],
  forget: ["Forget", "移除"],
  forgetTitle: ["Forget {title}", "移除{title}"],
  forgetSure: [
    "Forget “{title}”? This browser will no longer be its host.",
    "移除“{title}”？本浏览器将不再是它的主持人。",
  ],
});
