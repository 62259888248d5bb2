// The entry of a real roll, by one tap on its pattern or by its six dice.

/** @import { Entry, Key } from "../../pieces/keypad.js" */
/** @import { Pattern } from "./patterns.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { die } from "../../pieces/dice/dice.js";
import { diceEntry } from "../../pieces/dice/entry.js";
import { localStore } from "../../storage.js";
import { singleTap } from "../../taps.js";
import { exampleFaces, patternLabel } from "./patterns.js";

const PATTERNS = ["none", "yixiu", "erju", "sijin", "sanhong", "duitang"];
const CHAMPION_FACES = [4, 4, 4, 4];
const STORED_CHOICE = "enters-dice";

const t = translator({
  allDice: ["Enter all six dice", "逐颗录入"],
  oneTap: ["One tap", "一键记"],
  tooSoon: ["{caption} · extra tap ignored", "{caption} · 连点不算"],
});

/**
 * @param {Table} table
 * @param {Pick<Entry, "moveId" | "caption">} purpose
 * @param {{ isCorrection?: boolean }} [options] A correction starts from what was recorded, and leaves the device's choice alone.
 * @returns {Entry}
 */
export function rollEntry(table, purpose, { isCorrection } = {}) {
  const six = diceEntry(purpose);
  const { combos } = /** @type {Replies["BoBingRules"]} */ (table.game.rules);
  const countsFours = Boolean(combos?.includes("sijin"));
  let prefersDice = !isCorrection && (localStore.get(STORED_CHOICE) ?? matchMedia("(min-width: 62rem)").matches);
  /** The dice are on show for this roll alone. */
  let isOpen = false;
  let wasTooSoon = false;
  /** @type {Pattern | undefined} */
  let chosen;

  const isOneTap = () => !(prefersDice || isOpen);

  function clear() {
    [chosen, isOpen, wasTooSoon] = [undefined, false, false];
    six.clear();
  }

  /** @param {boolean} wanted */
  function preferDice(wanted) {
    clear();
    prefersDice = wanted;
    if (!isCorrection) localStore.set(STORED_CHOICE, wanted);
  }

  function openDice() {
    [chosen, isOpen, wasTooSoon] = [undefined, true, false];
  }

  /** @param {Pattern} roll @returns {Pattern} */
  function asBody({ pattern, fours }) {
    return pattern === "sijin" && countsFours ? { pattern, fours: fours ?? 0 } : { pattern: pattern ?? "none" };
  }

  /** @param {Key} key @param {() => void} submit */
  function patternKeys(key, submit) {
    /** @type {(action: () => void) => (tap: Event) => void} */
    const once = (action) => (tap) => {
      wasTooSoon = !singleTap(tap);
      if (!wasTooSoon) action();
    };
    /** @param {string} name @param {number[]} faces */
    const label = (name, faces) => [h("b", {}, name), h("span", { class: "example" }, faces.map(die))];
    /** @param {Pattern} body */
    function patternKey(body) {
      const choose = () => {
        chosen = body;
        submit();
      };
      const isChosen = JSON.stringify(body) === JSON.stringify(chosen);
      const look = { class: body.pattern, "aria-current": isChosen && "true" };
      return key(label(patternLabel(body), exampleFaces(body)), once(choose), look);
    }
    const withFours = countsFours ? [1, 2].map((fours) => ({ pattern: "sijin", fours })) : [];
    const keys = [
      [...PATTERNS.map((pattern) => asBody({ pattern })), ...withFours].map(patternKey),
      key(label("状元", CHAMPION_FACES), once(openDice), { class: "champion" }),
      key(
        t("allDice"),
        once(() => preferDice(true)),
        { class: "all-dice" },
      ),
    ];
    return h("div", { key: "patterns", class: ["patterns", countsFours && "with-fours"] }, keys);
  }

  /** The second tap of a double tap on 状元 must not enter a die. @param {Key} key */
  function diceKeys(key) {
    /** @type {Key} */
    const guarded = (label, action, attributes) =>
      key(label, (tap) => (six.summary() || !isOpen || singleTap(tap)) && action(tap), attributes);
    const back = guarded(t("oneTap"), () => preferDice(false), { class: "one-tap" });
    return [six.keys(guarded, () => {}), back];
  }

  return {
    ...six,
    isOneTap,
    clear,
    caption: () => (wasTooSoon ? t("tooSoon", { caption: purpose.caption() }) : purpose.caption()),
    layout: () => (isOneTap() ? "with-patterns" : "with-one-tap"),
    keys: (key, submit) => (isOneTap() ? patternKeys(key, submit) : diceKeys(key)),

    type(character) {
      const isDie = six.type(character);
      if (isDie) openDice();
      return isDie;
    },

    load(event) {
      clear();
      if (event.dice) {
        six.load(event);
        isOpen = true;
      } else if (isCorrection) chosen = asBody(event);
    },

    summary: () => (chosen ? patternLabel(chosen) : six.summary()),
    announcement: () => (isOneTap() ? purpose.caption() : six.announcement()),
    missing: () => (chosen ? undefined : six.missing()),
    body: () => chosen ?? six.body(),
  };
}
