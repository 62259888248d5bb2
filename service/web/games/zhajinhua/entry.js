// Three real cards for each seat, on the keypad.

/** @import { Entry, Key } from "../../pieces/keypad.js" */
/** @import { Table } from "../protocol.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { card, rankName, SUITS, suitName, suitSign } from "../../pieces/cards/cards.js";
import { eraseKey, eraseLabel } from "../../pieces/keypad.js";

const RANKS = [..."23456789TJQKA"];

const t = translator({ tapCards: ["Tap in each hand: suit, then rank", "录入手牌：先点花色，再点点数"] });

/** @param {{ seat: number }} player */
const slotsOf = ({ seat }) => [1, 2, 3].map((place) => `${seat}-${place}`);

/** @param {Table<"dealt">} table */
export function handsEntry(table) {
  /** The card in each slot, in the order entered. @type {Map<string, string>} */
  const filled = new Map();
  /** Half a card. @type {{ suit?: string, rank?: string }} */
  let typed = {};
  let chosenSuit = SUITS[0];

  const present = () => table.game.players.filter(({ away }) => !away).sort((a, b) => a.seat - b.seat);
  const slots = () => present().flatMap(slotsOf);
  const nextSlot = () => slots().find((slot) => !filled.has(slot));
  const lastSlot = () => [...filled.keys()].pop() ?? "";
  const ranks = () => RANKS.slice(-Number(table.game.rules.deck) / SUITS.length);

  /** @param {Key} key */
  function hands(key) {
    const current = nextSlot() ?? lastSlot();
    const slot = (/** @type {string} */ name) => {
      const held = filled.get(name);
      if (!held) return h("span", { class: "card slot" });
      return key(name, card(held), () => filled.delete(name), { title: eraseLabel() });
    };
    return present().map((player) =>
      h(
        "li",
        { "aria-current": slotsOf(player).includes(current) && "step" },
        h("bdi", { class: "one-line" }, player.name),
        h("span", { class: "cards" }, slotsOf(player).map(slot)),
      ),
    );
  }

  /** @param {Key} key */
  function suitKeys(key) {
    return SUITS.map((suit) => {
      const choose = () => {
        chosenSuit = suit;
      };
      const state = {
        class: `suit-${suit}`,
        "aria-label": suitName(suit),
        "aria-pressed": String(suit === chosenSuit),
      };
      return key(suit, suitSign(suit), choose, state);
    });
  }

  /** @param {Key} key */
  function rankKeys(key) {
    const slot = nextSlot();
    return ranks().map((rank) => {
      const taken = [...filled.values()].includes(rank + chosenSuit);
      const add = () => slot && !taken && filled.set(slot, rank + chosenSuit);
      return key(rank, rankName(rank), add, { "aria-disabled": String(taken) });
    });
  }

  /** @type {Entry} */
  const entry = {
    move: () => table.game.dealt,

    keys(key) {
      const inPlay = slots();
      for (const slot of filled.keys()) if (!inPlay.includes(slot)) filled.delete(slot);
      return [
        h("h3", { class: "one-line" }, t("tapCards")),
        h("ul", { class: "hands crowded", tabindex: 0 }, hands(key)),
        h("div", { class: "keys suits" }, suitKeys(key)),
        h("div", { class: "keys ranks" }, rankKeys(key), eraseKey(key, entry)),
      ];
    },

    drawn(panel) {
      const hand = panel.querySelector("[aria-current]");
      if (hand instanceof HTMLElement) hand.parentElement?.scrollTo(hand.offsetLeft - hand.offsetWidth, 0);
    },

    /** A card may be typed rank first or suit first. */
    keysFor(stroke) {
      const suit = SUITS.find((each) => each === stroke.toLowerCase());
      const rank = ranks().find((each) => each === stroke.toUpperCase().replace("0", "T"));
      if (!suit && !rank) return undefined;
      typed = { suit: suit ?? typed.suit, rank: rank ?? typed.rank };
      if (!typed.suit || !typed.rank) return [];
      const names = [typed.suit, typed.rank];
      typed = {};
      return names;
    },

    erase() {
      filled.delete(lastSlot());
      typed = {};
    },

    clear() {
      filled.clear();
      typed = {};
    },

    body() {
      if (nextSlot()) return undefined;
      return { hands: present().map((player) => slotsOf(player).map((slot) => filled.get(slot))) };
    },
  };
  return entry;
}
