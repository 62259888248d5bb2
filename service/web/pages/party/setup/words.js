import { translator } from "../../../language.js";

export const t = translator({
  newParty: ["A new party", "新办一场活动"],
  tagline: ["A whole dinner, from the staff list to the champion of champions.", "一份名单办晚宴，全场博出王中王。"],
  stepList: ["Give the guest list and the prizes.", "导入名单，填好奖品。"],
  stepCards: ["Print a card for each table.", "每桌打印一张桌卡。"],
  stepEvening: ["Follow the evening on your phone and the big screen.", "用手机和大屏掌握全场。"],
  stepSheet: ["Hold the playoff, and download who won what.", "博出王中王，下载领奖表。"],
  title: ["Name of the party (optional)", "活动名称（可不填）"],
  guests: ["Guests", "来宾名单"],
  guest: ["Guest {number}", "来宾{number}"],
  unnamed: ["{count} guests, by number. Their captains can name them.", "共 {count} 人，按序号称呼，桌长可以改名。"],
  tooMany: ["A party takes {most} guests at most, not {count}.", "一场活动最多 {most} 人，现在是 {count} 人。"],

  tables: ["Tables", "分桌"],
  size: ["Most guests at a table", "每桌最多几人"],
  sizeHint: ["Tables that the list names stay as they are.", "名单里写了桌号的，照名单坐。"],
  oneTable: ["One table of {span}:", "共 1 桌，{span} 人："],
  manyTables: ["{count} tables of {span}:", "共 {count} 桌，每桌 {span} 人："],
  unlabelled: [
    "The list has no table for {names}. They will sit at {tables}.",
    "名单没有写这些人的桌号：{names}。他们将坐在：{tables}。",
  ],
  alone: [
    "One guest would sit alone at {tables}. Check how the list spells it.",
    "这些桌只有一个人：{tables}。请检查名单里的桌号是否写错。",
  ],
  namesakes: [
    "Two of one name share a table: {names}. Their seat numbers will tell them apart.",
    "同桌有人重名：{names}。游戏中会用座位号区分。",
  ],
  at: ["{name} ({table})", "{name}（{table}）"],
  andMore: ["{first} and {more} more", "{first}等（另有 {more} 个）"],
  crowded: [
    "{table} has {count} guests and {most} seats: there is none for {name}. Split it, or set “Tables” to “None”.",
    "{table}有 {count} 人，但最多坐 {most} 人，{name}没有座位。请拆成几桌，或把“桌号”设为“无”。",
  ],
  atTable: ["{table} seats only {count}. {detail}", "{table}只有 {count} 人。{detail}"],
  tooSmall: [
    "That makes {count} tables, and a party has {most} at most. Seat more guests at each.",
    "这样有 {count} 桌，而一场活动最多 {most} 桌。请增加每桌人数。",
  ],
  tooManyLabels: [
    "The list makes {count} tables, and a party has {most} at most. Check which column is read as “Tables”.",
    "名单分出了 {count} 桌，而一场活动最多 {most} 桌。请检查“桌号”选的是哪一列。",
  ],

  start: ["Create the party", "创建活动"],
  opening: ["Laying the tables…", "正在开桌…"],
  unanswered: [
    "No answer from the server. Try again: the party will not be created twice.",
    "服务器没有回应。请再试一次，不会重复创建。",
  ],
  opened: ["The party is ready. Go to your desk", "活动已创建，点此进入工作台"],
  api: ["API reference", "API 文档"],
});
