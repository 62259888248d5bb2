// The front page, which sets up one protected game, and takes a code or a link.

import { h } from "../../dom.js";
import { codePanel } from "../../form/code.js";
import { checkbox, fieldset, radios } from "../../form/controls.js";
import { GAMES } from "../../games/index.js";
import { guestField } from "../../guests/field.js";
import { GuestList } from "../../guests/list.js";
import { translator } from "../../language.js";
import { gameBody, gameFields } from "../../setup/game.js";
import { hostLink } from "../../setup/hosted.js";
import { loadDraft, redraw, rulebooks, runSetup, setups, tabGame, titleField, welcomePanel } from "../../setup/page.js";
import { rememberHosted } from "../../storage.js";

const t = translator({
  heading: ["A new table", "新开一桌"],
  game: ["Game", "游戏"],
  title: ["Name of the table (optional)", "桌名（可不填）"],
  players: ["Players", "玩家"],
  unnamed: ["{count} at the table, by number", "共 {count} 人，按座位号称呼"],
  playerCount: [
    "This game takes {min_players} to {max_players} players, not {count}.",
    "本游戏需要 {min_players} 到 {max_players} 位玩家，现在是 {count} 位。",
  ],
  lobby: ["Guests seat themselves by a QR code", "来宾扫码自行入座"],
  lobbyHint: ["The list may be short or empty. You start the game.", "名单可以不全或留空，由你宣布开始。"],
  submit: ["Open the table", "开桌"],
  submitting: ["Opening the table…", "正在开桌…"],
  unanswered: [
    "No answer from the server. Try again: the table will not be opened twice.",
    "服务器没有回应。请再试一次，不会重复开桌。",
  ],
  created: ["The table is open. Go to it", "已开桌，点此进入"],
});

const draftKey = tabGame ? `setup:${tabGame}` : "setup";
const draft = loadDraft(draftKey, { game: tabGame ?? GAMES[0], source: "server", lobby: false });
if (!GAMES.includes(draft.game)) draft.game = GAMES[0];
const list = new GuestList(draft.guests, redraw, {
  pointer: "/players",
  extraColumns: ["ref"],
  mayBeEmpty: () => draft.lobby,
  countError(count) {
    const rulebook = rulebooks[draft.game];
    const tooFew = count < rulebook.min_players && !draft.lobby;
    if (tooFew || count > rulebook.max_players) return t("playerCount", { ...rulebook, count });
  },
});

function fields() {
  if (!draft.games[draft.game]) Object.assign(draft, setups[draft.game].tab?.().defaults);
  const games = GAMES.filter((game) => !setups[game].tab).map((game) => ({ ...rulebooks[game], value: game }));
  const gameChoice = radios("games", games, draft.game, (game) => Object.assign(draft, { game }));
  const lobbyLabel = h("span", {}, t("lobby"), h("small", {}, t("lobbyHint")));
  const lobby = checkbox({ id: "lobby", checked: draft.lobby }, (lobby) => Object.assign(draft, { lobby }), lobbyLabel);
  // More players may join a lobby, so its list says nothing of their number.
  const players = draft.lobby ? undefined : list.size || undefined;
  return [
    !tabGame && fieldset(t("game"), { id: "games" }, gameChoice),
    titleField(),
    h("div", { class: "field" }, guestField(list, t("players"), t("unnamed", { count: list.count })), lobby),
    gameFields(draft, list.query.pending || list.countError ? undefined : { players }),
  ];
}

function intro() {
  const welcome = setups[tabGame ?? GAMES[0]].welcome?.();
  return welcome && welcomePanel(welcome);
}

function body() {
  const players = list.count ?? list.guests.map(({ name, ref }) => ({ name, ref }));
  return { game: draft.game, players, protected: true, lobby: draft.lobby, ...gameBody(draft) };
}

/** @param {Parameters<typeof rememberHosted>[0] & { tokens: Replies["Tokens"] }} game */
function onCreated(game) {
  rememberHosted(game, game.tokens.host);
  return hostLink(game.id, game.tokens.host);
}

runSetup({
  t,
  guide: "table",
  draftKey,
  draft,
  list,
  shortcut: () => codePanel(redraw),
  intro,
  fields,
  path: "games",
  body,
  onCreated,
});
