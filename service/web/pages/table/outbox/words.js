import { translator } from "../../../language.js";

export const t = translator({
  waiting: ["Not sent yet: {count}. The last is {move}.", "还有 {count} 条未发送，最后一条是 {move}。"],
  kept: ["Carry on. The results come when the network is back.", "可以接着记，网络恢复后才出结果。"],
  notKept: ["This browser cannot store them: do not close or reload.", "浏览器无法保存，请勿关闭或刷新。"],
  withdrawing: ["{move} will be taken back when the network is back.", "{move} 将在网络恢复后撤销。"],
  move: ["{name}: {label}", "{name}：{label}"],
  takeBack: ["Take back {move}?", "撤销“{move}”？"],
  beforeEnd: [
    "Entries on this device that are not recorded, and will not count: {count}. ",
    "这台设备上还有 {count} 条没记上，它们不会算数。",
  ],
  leaveSure: [
    "Entries not sent yet: {count}. They are sent only while this page is open. Leave it?",
    "还有 {count} 条未发送，只有开着这个页面才会发送。仍要离开？",
  ],
  leave: ["Leave", "离开"],

  heading: ["Not recorded: {count}", "有 {count} 条没记上"],
  noAccess: [
    "They are kept on this device. To send them, open this table's current link for its host or captain here.",
    "它们还存在这台设备上。在这里打开本桌最新的主持人或桌长链接，就会发送。",
  ],
  otherRun: ["The party has been started afresh, so these cannot count.", "活动已重新开始，这些不能再算数。"],
  over: ["The game ended before these.", "游戏在这些之前已经结束。"],
  movedOn: [
    "Somebody else has made moves meanwhile. Check under All moves that these are not there already.",
    "这期间别人也操作过。请先到“全部记录”里看看，这些是否已经记过。",
  ],
  otherPlayer: ["The players or their order have changed.", "玩家或顺序有变动。"],
  refused: ["{detail}", "{detail}"],
  recorded: [
    "You took back {move}, but it had been recorded as move {detail}, and the table has moved on. Put it right under All moves.",
    "你撤销了“{move}”，但它已记为第{detail}步，之后局面又变了。请到“全部记录”里处理。",
  ],
  onTurn: [" It is now the turn of {name}.", "现在轮到{name}。"],
  record: ["Record these", "照样记录"],
  recordFor: ["Record the first for {name}", "第一条改记给{name}"],
  skip: ["Skip {name}", "跳过{name}"],
  skipped: ["Skipped", "跳过"],
  discard: ["Discard the first", "丢弃第一条"],
  discardAll: ["Discard all", "全部丢弃"],
  discardSure: ["Discard these for good? {moves}", "丢弃后无法恢复，确定？{moves}"],
  close: ["OK", "知道了"],
});
