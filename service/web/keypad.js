// The host taps in, or types, real dice or cards.

import { $, fill, h } from "./dom.js";
import { t } from "./language.js";
import { SUITS, card, die, rankName, suitSign } from "./pieces.js";

const FACES = [1, 2, 3, 4, 5, 6];
const RANKS = [..."23456789TJQKA"];

const slotsOf = ({ seat }) => [1, 2, 3].map((place) => `${seat}-${place}`);

export class Keypad {
  filled = new Map(); // slot: die or card, in the order entered
  suit = "s";
  typed = {}; // half a card

  constructor(table, onChange) {
    Object.assign(this, { table, onChange });
    addEventListener("keydown", (event) => this.type(event));
  }

  get forDice() {
    return this.table.game.game === "bobing";
  }

  get present() {
    return this.table.game.players.filter(({ away }) => !away).sort((a, b) => a.seat - b.seat);
  }

  get slots() {
    return this.forDice ? FACES : this.present.flatMap(slotsOf);
  }

  get nextSlot() {
    return this.slots.find((slot) => !this.filled.has(slot));
  }

  get entry() {
    const pieces = (slots) => slots.map((slot) => this.filled.get(slot));
    return this.forDice ? { dice: pieces(FACES) } : { hands: this.present.map(slotsOf).map(pieces) };
  }

  clear() {
    this.filled.clear();
    this.typed = {};
  }

  draw() {
    // What was entered for one move must never be recorded for another.
    const { turn, dealt } = this.table.game;
    const move = this.forDice ? `${turn.round}-${turn.seat}` : dealt;
    if (move !== this.move) this.clear();
    this.move = move;
    for (const slot of this.filled.keys()) if (!this.slots.includes(slot)) this.filled.delete(slot);
    fill($("keypad"), this.forDice ? this.diceKeys() : this.cardKeys());
    const hand = $("keypad").querySelector("[aria-current]");
    if (hand) hand.parentNode.scrollLeft = hand.offsetLeft - hand.offsetWidth;
  }

  diceKeys() {
    const slots = FACES.map((slot) => (this.filled.has(slot) ? die(this.filled.get(slot)) : h("span", { class: "die slot" })));
    const spoken = h("span", { class: "unseen" }, [...this.filled.values()].join(", "));
    const faceKey = (face) => this.key(face, die(face), () => this.add(face), { "aria-label": face });
    return [
      h("h3", {}, t("tapDice", this.table.game.turn)),
      h("div", { class: "inline" }, h("div", { class: "dice", role: "status" }, slots, spoken), this.eraseKey()),
      h("div", { class: "keys faces" }, FACES.map(faceKey)),
    ];
  }

  cardKeys() {
    const slot = (name) =>
      this.filled.has(name)
        ? this.key(name, card(this.filled.get(name)), () => this.filled.delete(name), { title: t("erase") })
        : h("span", { class: "card slot" });
    const current = this.nextSlot ?? [...this.filled.keys()].pop();
    const hand = (player) =>
      h(
        "li",
        { "aria-current": slotsOf(player).includes(current) && "step" },
        h("bdi", {}, player.name),
        h("span", { class: "cards" }, slotsOf(player).map(slot)),
      );
    const suitKey = (suit) =>
      this.key(suit, suitSign(suit), () => (this.suit = suit), {
        class: `suit-${suit}`,
        "aria-label": t(suit),
        "aria-pressed": String(suit === this.suit),
      });
    const rankKey = (rank) =>
      this.key(rank, rankName(rank), () => this.add(rank + this.suit), { "aria-disabled": String(this.taken(rank + this.suit)) });
    return [
      h("h3", {}, t("tapCards")),
      h("ul", { class: "hands crowded", tabindex: 0 }, this.present.map(hand)),
      h("div", { class: "keys suits" }, Object.keys(SUITS).map(suitKey)),
      h("div", { class: "keys ranks" }, RANKS.slice(-this.table.game.rules.deck / 4).map(rankKey), this.eraseKey()),
    ];
  }

  eraseKey() {
    return this.key("erase", "←", () => this.filled.delete([...this.filled.keys()].pop()), { "aria-label": t("erase") });
  }

  key(name, label, action, attributes) {
    const onclick = () => {
      action();
      this.onChange();
    };
    return h("button", { type: "button", id: `key-${name}`, onclick, ...attributes }, label);
  }

  taken(piece) {
    return !this.forDice && [...this.filled.values()].includes(piece);
  }

  add(piece) {
    if (this.nextSlot && !this.taken(piece)) this.filled.set(this.nextSlot, piece);
  }

  /** A card may be typed rank first or suit first. Enter records. */
  type(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if ($("keypad").hidden || target.closest("dialog, input") || ctrlKey || metaKey || altKey) return;
    if (target === $("keypad") && key === " ") return event.preventDefault();
    if (target === $("keypad") && key === "Enter") return $("play").click();
    const isSuit = Object.keys(SUITS).includes(key.toLowerCase());
    const button = $(`key-${{ Backspace: "erase", 0: "T" }[key] ?? (isSuit ? key.toLowerCase() : key.toUpperCase())}`);
    if (!button) return;
    $("keypad").focus(); // or a space between two cards would press whichever button was last used
    if (this.forDice || key === "Backspace") {
      this.typed = {};
      return button.click();
    }
    this.typed[isSuit ? "suit" : "rank"] = button.id;
    if (this.typed.suit && this.typed.rank) {
      for (const id of [this.typed.suit, this.typed.rank]) $(id).click();
      this.typed = {};
    }
  }
}
