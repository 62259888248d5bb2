import { translator } from "../../language.js";

export const t = translator({
  newTable: ["A new table", "新开一桌"],
  game: ["Game", "游戏"],
  title: ["Name of the table (optional)", "桌名（可不填）"],
  players: ["Players", "玩家"],
  playerCount: [
    "This game takes {min_players} to {max_players} players, not {count}.",
    "本游戏需要 {min_players} 到 {max_players} 位玩家，现在是 {count} 位。",
  ],
  lobby: ["Guests seat themselves by a QR code", "来宾扫码自行入座"],
  lobbyHint: ["The list may be short or empty. You start the game.", "名单可以不全或留空，由你宣布开始。"],
  start: ["Open the table", "开桌"],
  opening: ["Opening the table…", "正在开桌…"],
  unanswered: [
    "No answer from the server. Try again: the table will not be opened twice.",
    "服务器没有回应。请再试一次，不会重复开桌。",
  ],
  opened: ["The table is open. Go to it", "已开桌，点此进入"],
  api: ["API reference", "API 文档"],
});
