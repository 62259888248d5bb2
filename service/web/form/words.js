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
});
