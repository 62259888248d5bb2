// The latest roll, in the bowl and in words.

import { h } from "../../dom.js";
import { latestOfType } from "../../events.js";
import { translator } from "../../language.js";
import { bowl, dice, sortByFrequency } from "../../pieces/dice/dice.js";
import { ringBowl, soundButton } from "../../pieces/sound/sound.js";
import { playerName } from "../../players.js";
import { patternName } from "./tiers.js";

const t = translator({ noRollYet: ["The bowl is waiting.", "好运就在碗里。"] });

/**
 * An undo empties the bowl, so that the roll before it is not celebrated again.
 * @param {Table} table
 * @param {(roll: GameEvent) => boolean} isWin
 * @param {(move: GameEvent) => Child} [describe] What this returns takes the place of the move's message.
 */
export function lastRoll({ game, events, rulebook }, isWin, describe) {
  const move = latestOfType(events, "roll", "undo", "correct");
  const message = move?.message ?? (game.status !== "finished" && t("noRollYet"));
  const { seat, pattern, pattern_name } = move ?? {};
  const heading = move &&
    seat &&
    pattern_name && [
      h("bdi", {}, playerName(game, seat)),
      h("span", {}, patternName({ pattern, pattern_name }, rulebook)),
    ];
  const words = [
    heading && h("p", { class: ["pattern", isWin(move) && "won"] }, heading),
    (move && describe?.(move)) ?? h("p", {}, message),
  ];
  // Real dice ring by themselves.
  const isDrawn = game.source !== "table";
  if (isDrawn) ringBowl(move);
  return [bowl(move), isDrawn && soundButton(), h("div", { id: "roll-result", key: move?.seq, class: "frame" }, words)];
}

/** @param {Parameters<typeof patternName>[0] & { dice: number[] | null }} roll @param {Rulebook} rulebook */
export const rollSummary = (roll, rulebook) =>
  h(
    "span",
    { class: "roll" },
    h("span", {}, patternName(roll, rulebook)),
    roll.dice && dice(sortByFrequency(roll.dice)),
  );
