// The correction of a roll of real dice.

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { correctionKeypad } from "../../pieces/keypad.js";
import { playerName } from "../../players.js";
import { rollPicture } from "./patterns.js";
import { rollEntry } from "./roll-entry.js";

const t = translator({
  caption: ["{name}: what really fell?", "{name}实际掷出了什么？"],
  was: ["Was", "原为"],
  becomes: ["Becomes", "改为"],
});

/** @type {<Own extends string>(consequences: Corrections<Own>["effect"]) => Corrections<Own>} */
export const rollCorrections = (consequences) => ({
  eventType: "roll",
  picture: rollPicture,

  editor(table, event, onEnter) {
    const caption = () => t("caption", { name: playerName(table.game, Number(event.seat)) });
    const entry = rollEntry(table, { moveId: () => event.seq, caption }, { isCorrection: true });
    return correctionKeypad(table, entry, event, onEnter);
  },

  effect(correction, table) {
    const { seat, former_dice, former_pattern, former_fours } = correction;
    const former = rollPicture({ dice: former_dice, pattern: former_pattern, fours: former_fours });
    const change = [h("span", {}, t("was")), former, h("span", {}, t("becomes")), rollPicture(correction)];
    const name = h("h3", {}, playerName(table.game, Number(seat)));
    return [name, h("div", { class: "dice-change" }, change), consequences(correction, table)];
  },
});
