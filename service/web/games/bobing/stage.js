// The latest roll, in the bowl and in words.

/** @import { GameEvent } from "../../types.js" */
/** @import { Table } from "../protocol.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { latest } from "../../log.js";
import { dice } from "../../pieces/dice/dice.js";
import { called } from "../../players.js";
import { handovers } from "./debts.js";
import { patternName } from "./tiers.js";

const WINS = ["sweep", "leading", "won"];

const t = translator({ noRollYet: ["The bowl is waiting.", "好运就在碗里。"] });

/** An undo empties the bowl, so that the roll before it is not cheered again. @param {Table<"prizes" | "tiers">} table */
export function lastThrow(table) {
  const move = latest(table.events, "roll", "undo", "correct");
  const bowl = dice(move?.dice ?? [], "bowl");
  bowl.style.setProperty("--turned", `${((move?.seq ?? 0) * 47) % 360}deg`);
  const message = move?.message ?? (table.game.status !== "finished" && t("noRollYet"));
  const said = (move && handovers(move, table)) ?? h("p", {}, message);
  return [bowl, h("div", { id: "verdict", class: "frame" }, move && pattern(move, table), said)];
}

/** @param {GameEvent} move @param {Table} table */
function pattern({ seat, pattern, pattern_name, outcome }, { game, rulebook }) {
  if (!seat || !pattern_name || !outcome) return null;
  const name = h("bdi", {}, called(game, seat));
  const named = h("span", {}, patternName({ pattern, pattern_name }, rulebook));
  return h("p", { class: WINS.includes(outcome) ? "pattern won" : "pattern" }, name, named);
}
