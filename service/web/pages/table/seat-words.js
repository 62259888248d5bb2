import { translator } from "../../language.js";

export const t = translator({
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
  where: ["Where they sit", "坐在哪里"],
  last: ["After everybody", "排在最后"],
  after: ["After {name}", "排在{name}之后"],

  mustWait: ["What is greyed out must wait until this hand is over.", "灰色的操作要等这一手结束。"],
  isIn: ["✓ In", "✓ 已加入"],
  release: ["Release", "释放"],
  releaseOf: ["Release: {name}", "释放：{name}"],
  releaseSure: [
    "Release the seat of {name}? Their phone stops playing it, and anybody with the invite can take it.",
    "释放{name}的座位？原来的手机将不能再操作，有邀请码的人可以重新认领。",
  ],
  handOver: ["Hand over", "换人"],
  handOverOf: ["Hand over: {name}", "换人：{name}"],
  handOverHint: ["The seat keeps its place and all that it has won.", "座位的顺序和已有的战绩不变。"],
  handOverLink: [" Its former link or phone stops working.", "原来的链接或手机将失效。"],
  successor: ["Who takes the seat", "接替者的名字"],
  successorRef: ["Their ref, such as a staff number (optional)", "接替者的编号，如工号（可不填）"],
  guestRef: ["Their ref, such as a staff number", "接替者的编号，如工号"],

  order: ["Order of turns", "调整顺序"],
  orderHint: ["Tap a name, then the place where it belongs.", "先点一个名字，再点它该去的位置。"],
  held: ["Tap the new place, or use ↑ ↓ and Enter: {name}", "请点新位置，或用 ↑ ↓ 和回车键：{name}"],
  placed: ["Place {place}: {name}", "第 {place} 位：{name}"],
  saveOrder: ["Save the order", "保存顺序"],
  saveLater: ["Save it once this hand is over", "这一手结束后才能保存"],

  invite: ["Invite guests", "邀请客人"],
  inviteHint: [
    "One code for the table: each guest scans it, and taps their name.",
    "全桌共用一个码：扫码后点自己的名字。",
  ],
  lobbyInviteHint: [
    "One code for the table: each guest scans it, and taps or types their name.",
    "全桌共用一个码：扫码后点选或输入自己的名字。",
  ],
  seatsStay: ["If you replace it, those who are in stay in.", "更换后，已加入的人不受影响。"],
  claimedHint: [
    "A guest has taken this seat by the invite, so it has no link.",
    "此座位已有人扫码认领，因此没有链接。",
  ],
  seatWatchHint: ["It follows the game as this player.", "打开后以这位玩家的身份观战。"],
  hostLink: ["Host on another device", "在另一台设备上主持"],
  captainLink: ["Captain's link", "桌长链接"],
  hostHeading: ["The host's link", "主持人链接"],
  saveHostLink: ["Save link", "保存链接"],
  hostHint: ["Whoever has this link controls the game. Keep it off the wall.", "有此链接就能主持这一桌，请勿投屏。"],
  keepHint: [
    "Keep a copy: a browser can forget that it hosts. Safari does after seven days without a visit.",
    "请留一份：浏览器可能忘记主持身份，Safari 七天不访问就会清除。",
  ],
});
