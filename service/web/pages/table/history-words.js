import { translator } from "../../language.js";

export const t = translator({
  noMoves: ["None yet", "暂无"],
  all: ["All moves", "全部记录"],
  newer: ["Newer", "较新"],
  older: ["Older", "较早"],
  goTo: ["Go to move", "跳到第几步"],
  go: ["Go", "跳转"],
  shown: ["Moves {first}–{last} of {count}", "第 {first}–{last} 步，共 {count} 步"],
  reading: ["Reading the moves…", "正在读取…"],
  unread: ["No answer from the server.", "服务器没有回应。"],
  again: ["Try again", "重试"],
  undone: ["Undone in move {seq}", "已在第{seq}步撤销"],
  dropped: ["Dropped in move {seq}", "已在第{seq}步作废"],
  corrected: ["Corrected in move {seq} to", "已在第{seq}步更正为"],

  correct: ["Correct", "更正"],
  correctMove: ["Correct move {seq}", "更正第{seq}步"],
  preview: ["See what changes", "查看影响"],
  previewing: ["Working out what changes…", "正在计算影响…"],
  movedOn: ["The table has moved on. This is what would change now.", "局面已变，以下是现在的影响。"],
  drops: [
    "Moves that no longer fit, and are dropped for good: {count}",
    "之后有 {count} 步不再成立，将作废且无法恢复。",
  ],
  droppedMoves: ["Moves that are dropped", "作废的各步"],
  more: ["and {count} more", "另有 {count} 步"],
  ends: ["The game is then over.", "游戏将就此结束。"],
  goesOn: ["The game then goes on.", "游戏将继续进行。"],
  back: ["Back", "返回"],
  confirm: ["Correct it", "确认更正"],
  confirmDrop: ["Correct, and drop {count}", "更正并作废 {count} 步"],
});
