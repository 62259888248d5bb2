// The entry of six real dice on the keypad.

/** @import { Entry, Key } from "../keypad.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { eraseKey } from "../keypad.js";
import { die } from "./dice.js";

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = 6;

const t = translator({
  takeOut: ["Take out die {place}: {face}", "去掉第 {place} 颗：{face}"],
  noSuchFace: ["A die has no {face}. Tap it to take it out.", "骰子没有 {face} 点，点它即可去掉。"],
  tooMany: [
    "That is {count} dice, not six. Erase, or press Esc.",
    "录了 {count} 颗，应为六颗。请删除，或按 Esc 清空。",
  ],
  tooFew: ["Only {count} of the six dice are in.", "六颗骰子只录了 {count} 颗。"],
  none: ["No dice", "未录入"],
});

/** @param {Pick<Entry, "moveId" | "caption">} purpose */
export function diceEntry(purpose) {
  /** There is a hole where a die was taken out. @type {(number | undefined)[]} */
  let places = [];
  /** A loaded roll gives way to a new one, as selected text does. */
  let loaded = false;

  const faces = () => places.filter((face) => face !== undefined);

  /** @param {(number | undefined)[]} now */
  function set(now) {
    places = now;
    while (places.length > 0 && places[places.length - 1] === undefined) places.pop();
    loaded = false;
  }

  /** @param {number} face */
  function add(face) {
    if (loaded) set([]);
    places[[...places, undefined].indexOf(undefined)] = face;
  }

  /** @param {number} place */
  const remove = (place) =>
    set(places.length > DICE ? places.filter((_, at) => at !== place) : Object.assign(places, { [place]: undefined }));

  /** @param {Key} key @param {number} place */
  function slot(key, place) {
    const face = places[place];
    if (face === undefined) return h("span", { class: "die slot" });
    const real = FACES.includes(face);
    const look = { class: real ? "piece" : "piece wrong", "aria-label": t("takeOut", { place: place + 1, face }) };
    return key(real ? die(face) : h("span", { class: "die slot" }, h("b", {}, face)), () => remove(place), look);
  }

  /** @type {Entry} */
  const entry = {
    ...purpose,

    keys(key) {
      const slots = Array.from({ length: DICE }, (_, place) => slot(key, place));
      const extra = h("b", {}, places.length > DICE && `+${places.length - DICE}`);
      const keys = FACES.map((face) => key(die(face), () => add(face), { "aria-label": face }));
      return [
        h("div", { class: "entered-dice" }, slots, extra, eraseKey(key, entry)),
        h("div", { class: "keys faces" }, keys),
      ];
    },

    type(character) {
      if (!/\d/.test(character)) return false;
      add(Number(character));
      return true;
    },

    erase: () => set(places.slice(0, -1)),
    clear: () => set([]),

    load({ dice }) {
      set([...(dice ?? [])]);
      loaded = true;
    },

    summary: () => faces().join(""),
    announcement: () => faces().join(", ") || t("none"),

    error() {
      if (places.length > DICE) return t("tooMany", { count: places.length });
      const face = faces().find((each) => !FACES.includes(each));
      return face === undefined ? undefined : t("noSuchFace", { face });
    },

    missing: () => (faces().length < DICE ? t("tooFew", { count: faces().length }) : undefined),
    body: () => ({ dice: faces() }),
    bodyOf: ({ dice }) => ({ dice }),
  };
  return entry;
}
