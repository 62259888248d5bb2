// The entry of three real cards for each seat on the keypad.

/** @import { Entry, Key } from "../../pieces/keypad.js" */
/** @import { Hands } from "./hands.js" */

import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { card, rankName, SUITS, suitName, suitSign } from "../../pieces/cards/cards.js";
import { eraseKey, eraseLabel } from "../../pieces/keypad.js";
import { playerName } from "../../players.js";
import { dealtIn, faults, freeSlot, missingCards, pieceName, ranksOf, seatOf, slotsOf, withPieces } from "./hands.js";
import { readWord } from "./typing.js";

const t = translator({
  tapCards: ["Tap in each hand: suit, then rank", "录入手牌：先点花色，再点点数"],
  hands: ["Hands", "手牌"],
  taken: ["The {card} is already in.", "{card}已经录过了。"],
  full: ["Every hand is full. Tap a card to change it.", "手牌已录满。点一张牌即可更改。"],
  entered: ["{name}: {piece}", "{name}：{piece}"],
  none: ["No cards", "未录入"],
});

/** @param {Table<"dealt">} table */
export function handsEntry(table) {
  /** @type {Hands} */
  let finished = new Map();
  /** This was typed since the last space, and is parsed again at each key. */
  let word = "";
  let chosenSuit = SUITS[0];
  /** @type {string | undefined} */
  let scrolledTo;

  const hands = () => withPieces(table, finished, readWord(word, false));
  const lastSlot = () => [...hands().keys()].pop() ?? "";
  const firstFault = () => [...faults(table, hands())].find(([, fault]) => fault);
  const currentSlot = () => firstFault()?.[0] ?? freeSlot(table, hands()) ?? lastSlot();

  /** @param {Hands} now */
  function set(now) {
    [finished, word] = [now, ""];
  }

  const endWord = () => set(withPieces(table, finished, readWord(word, true)));

  /** @param {string} slot */
  function remove(slot) {
    endWord();
    finished.delete(slot);
  }

  /** Scrolls only when the slot changes, or a redraw would pull the list from under a finger. */
  function scrollToCurrentHand() {
    const hand = document.querySelector(".entered-hands [aria-current]");
    if (!(hand instanceof HTMLElement) || !hand.parentElement || scrolledTo === currentSlot()) return;
    scrolledTo = currentSlot();
    hand.parentElement.scrollLeft = hand.offsetLeft - (hand.parentElement.clientWidth - hand.offsetWidth) / 2;
  }

  /** @param {Key} key */
  function handList(key) {
    queueMicrotask(scrollToCurrentHand);
    const [now, current] = [hands(), seatOf(currentSlot())];
    const wrong = faults(table, now);
    const slot = (/** @type {string} */ name) => {
      const piece = now.get(name);
      if (!piece) return h("span", { class: "card slot" });
      const face = piece.card ? card(piece.card) : h("span", { class: "card slot" }, h("small", {}, pieceName(piece)));
      return key(face, () => remove(name), { class: wrong.get(name) ? "piece wrong" : "piece", title: eraseLabel() });
    };
    return dealtIn(table).map((player) =>
      h(
        "li",
        { "aria-current": player.seat === current && "step" },
        h("span", { class: "holder" }, h("b", {}, player.seat), h("bdi", { class: "one-line" }, player.name)),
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
      const state = { "aria-label": suitName(suit), "aria-pressed": String(suit === chosenSuit) };
      return key(suitSign(suit), choose, { class: `suit-${suit}`, ...state });
    });
  }

  /** @param {Key} key */
  function rankKeys(key) {
    const cards = [...hands().values()].map((piece) => piece.card);
    return ranksOf(table).map((rank) => {
      const piece = { card: rank + chosenSuit };
      const taken = cards.includes(piece.card);
      const add = () => {
        endWord();
        if (taken) return t("taken", { card: pieceName(piece) });
        return freeSlot(table, finished) ? set(withPieces(table, finished, [piece])) : t("full");
      };
      return key(rankName(rank), add, { "aria-disabled": String(taken) });
    });
  }

  /** @type {Entry} */
  const entry = {
    moveId: () => table.game.dealt,
    caption: () => t("tapCards"),

    keys: (key) => [
      h("ul", { class: "entered-hands", tabindex: 0, "aria-label": t("hands") }, handList(key)),
      h("div", { class: "keys suits" }, suitKeys(key)),
      h("div", { class: "keys ranks" }, rankKeys(key), eraseKey(key, entry)),
    ],

    type(character) {
      if (/[\s,;、]/.test(character)) endWord();
      else word += character;
      return true;
    },

    erase() {
      endWord();
      remove(lastSlot());
    },

    clear: () => set(new Map()),

    load({ hands = [] }) {
      set(new Map(hands.flatMap((hand) => slotsOf(hand).map((slot, place) => [slot, { card: hand.cards[place] }]))));
    },

    summary() {
      const pieces = [...hands().values()].map((piece) => piece.card ?? pieceName(piece));
      return pieces.slice(0, 3).map(rankName).join(" ") + (pieces.length > 3 ? "…" : "");
    },

    announcement() {
      const [slot, piece] = [...hands()].filter(([, each]) => each.card).pop() ?? [];
      if (!slot || !piece) return t("none");
      return t("entered", { name: playerName(table.game, seatOf(slot)), piece: pieceName(piece) });
    },

    error: () => firstFault()?.[1],
    missing: () => missingCards(table, hands()),

    body() {
      const now = hands();
      return { hands: dealtIn(table).map((player) => slotsOf(player).map((slot) => now.get(slot)?.card)) };
    },

    bodyOf: ({ hands }) => ({ hands: hands?.map(({ cards }) => cards) }),
  };
  return entry;
}
