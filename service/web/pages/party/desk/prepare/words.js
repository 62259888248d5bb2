import { translator } from "../../../../language.js";

export const t = translator({
  print: ["Print the cards and the poster", "打印桌卡和海报"],
  printHint: [
    "A card for each table, and a poster for the door. Guests scan them to find and watch their tables.",
    "每桌一张桌卡，入口处贴一张海报。来宾扫码即可找到自己的桌并观看。",
  ],
  toCards: ["Open for printing", "打开打印页"],
  screen: ["Open the big screen", "打开大屏幕"],
  screenHint: [
    "On the computer at the projector. Its link can only watch.",
    "在连接投影的电脑上打开。这个链接只能观看。",
  ],
  toScreen: ["Open here", "在本机打开"],
  shareScreen: ["Its link", "大屏幕链接"],
  keep: ["Keep your own link", "保存你的链接"],
  keepHint: [
    "It, or your code, opens this desk. Scan it onto your phone.",
    "凭它或口令才能进入工作台，请扫到自己的手机上。",
  ],
  showOwnLink: ["Show my link", "显示我的链接"],
  ownCode: ["My code", "我的口令"],
  places: ["The playoff's prizes", "决赛奖品"],
  prizes: ["Prizes' names and prices", "奖品名称和单价"],
  deleteParty: ["Delete the party", "删除活动"],

  screenLink: ["The big screen's link", "大屏幕链接"],
  screenLinkHint: ["Open it on the computer at the projector.", "请在连接投影的电脑上打开。"],
  ownLink: ["The organiser's link", "组织者链接"],
  ownLinkHint: [
    "Whoever has it runs the whole party, so keep it off the wall. If it gets out, replace it.",
    "有此链接就能管理整场活动，请勿投屏。如果泄露，请更换。",
  ],
  replaceSure: [
    "Replace it? Your other devices and saved copies will need the new link. Captains' links and printed cards go on working.",
    "更换链接？你的其他设备和保存的副本都要改用新链接。桌长链接和已打印的桌卡不受影响。",
  ],
  keptUntil: ["It deletes itself on {date}.", "活动将于 {date} 自动删除。"],
  delete: ["Delete for good", "永久删除"],
  deleteSure: [
    "Delete this party, with every table and all that was won? This cannot be undone, so download the prize sheet first.",
    "删除这场活动，连同各桌和全部获奖记录？删除后无法恢复，请先下载领奖表。",
  ],
  prizesHeading: ["The prizes of each table", "每桌的奖品"],
  prizesHint: [
    "Names and prices can change at any time, and the sheet follows. Counts can change until a table has rolled.",
    "名称和单价随时可以改，领奖表会跟着更新。数量只能在各桌开博之前改。",
  ],
  placesHint: [
    "Names and prices can change at any time, and the sheet follows.",
    "名称和价值随时可以改，领奖表会跟着更新。",
  ],
  prizesSaved: ["The prizes are saved.", "奖品已保存。"],
});
