// Rolling six dice in turn, and skipping a turn.

/** @import { HostAction, Move, Table } from "../protocol.js" */

import { translator } from "../../language.js";
import { diceEntry } from "../../pieces/dice/entry.js";
import { playControls } from "../../pieces/play.js";

const t = translator({
  roll: ["Roll", "掷骰子"],
  rollFor: ["Roll for {name}", "替{name}掷"],
  waitFor: ["Waiting for {name}", "等待{name}"],
  youAreAway: ["You are marked away", "你已被标为离席"],
  skip: ["Skip turn", "跳过"],
  skipSure: ["Skip {name}'s turn?", "跳过{name}这一轮？"],
});

/** @param {Table<"turn">} table @param {Move} move */
export function controls(table, move) {
  return playControls(table, {
    entry: diceEntry(() => table.game.turn),
    offer: () => offer(table),
    play: (body) => move("roll", { ...body, seat: table.game.turn?.seat }),
  });
}

/** @type {HostAction<"turn">} */
export const skip = {
  route: "skip",
  label: () => t("skip"),
  offered: ({ game }) => Boolean(game.turn),
  question: ({ game }) => t("skipSure", { name: game.turn?.name }),
};

/** @param {Table<"turn">} table */
function offer({ game: { turn, players }, me }) {
  if (!turn || !(me.host || me.seat)) return undefined;
  if (me.host) return { label: t("rollFor", turn), ready: true };
  if (me.seat === turn.seat) return { label: t("roll"), ready: true };
  const away = players.some(({ seat, away }) => away && seat === me.seat);
  return { label: away ? t("youAreAway") : t("waitFor", turn), ready: false };
}
