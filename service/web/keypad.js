// The host taps in real dice or cards.

import { $, fill, h } from "./dom.js";
import { t } from "./language.js";
import { SUITS, card, die, rankName, suitSign } from "./pieces.js";

const FACES = [1, 2, 3, 4, 5, 6];
const RANKS = [..."23456789TJQKA"];

export class Keypad {
  tapped = [];
  suit = "s";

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

  get missing() {
    return (this.forDice ? 6 : 3 * this.present.length) - this.tapped.length;
  }

  get entry() {
    if (this.forDice) return { dice: this.tapped };
    return { hands: this.present.map((_, index) => this.tapped.slice(3 * index, 3 * index + 3)) };
  }

  clear() {
    this.tapped = [];
  }

  draw() {
    // What was tapped for one move must never be recorded for another.
    const { turn, dealt } = this.table.game;
    const move = JSON.stringify(this.forDice ? [turn.round, turn.seat] : [dealt, this.present.map(({ seat }) => seat)]);
    if (move !== this.move) this.clear();
    this.move = move;
    fill($("keypad"), this.forDice ? this.diceKeys() : this.cardKeys());
  }

  diceKeys() {
    const slots = FACES.map((_, index) => (this.tapped[index] ? die(this.tapped[index]) : h("span", { class: "die slot" })));
    return [
      h("h3", {}, t("tapDice", this.table.game.turn)),
      h(
        "div",
        { class: "inline" },
        h("div", { class: "dice", role: "status" }, slots, h("span", { class: "unseen" }, this.tapped.join(", "))),
        this.eraseKey(),
      ),
      h("div", { class: "keys faces" }, FACES.map((face) => this.key(face, die(face), () => this.add(face), { "aria-label": face }))),
    ];
  }

  cardKeys() {
    const slot = (index) => (this.tapped[index] ? card(this.tapped[index]) : h("span", { class: "card slot" }));
    const hand = ({ name }, index) =>
      h(
        "li",
        { "aria-current": Math.floor(this.tapped.length / 3) === index && "step" },
        h("bdi", {}, name),
        h("span", { class: "cards" }, [0, 1, 2].map((place) => slot(3 * index + place))),
      );
    const suitKey = (suit) =>
      this.key(suit, suitSign(suit), () => (this.suit = suit), {
        class: `suit-${suit}`,
        "aria-label": t(suit),
        "aria-pressed": String(suit === this.suit),
      });
    const rankKey = (rank) =>
      this.key(rank, rankName(rank), () => this.add(rank + this.suit), {
        "aria-disabled": String(this.tapped.includes(rank + this.suit)),
      });
    return [
      h("h3", {}, t("tapCards")),
      h("ul", { class: "hands crowded" }, this.present.map(hand)),
      h("div", { class: "keys suits" }, Object.keys(SUITS).map(suitKey)),
      h("div", { class: "keys ranks" }, RANKS.slice(-this.table.game.rules.deck / 4).map(rankKey), this.eraseKey()),
    ];
  }

  eraseKey() {
    return this.key("erase", "←", () => this.tapped.pop(), { "aria-label": t("erase") });
  }

  key(name, label, action, attributes) {
    const onclick = () => {
      action();
      this.onChange();
    };
    return h("button", { type: "button", id: `key-${name}`, onclick, ...attributes }, label);
  }

  add(piece) {
    if (this.missing > 0 && (this.forDice || !this.tapped.includes(piece))) this.tapped.push(piece);
    if (this.missing === 0) $("play").focus();
  }

  type({ key, target, ctrlKey, metaKey, altKey }) {
    if ($("keypad").hidden || target.closest("dialog, input") || ctrlKey || metaKey || altKey) return;
    const name = { Backspace: "erase", 0: "T" }[key] ?? (key in SUITS ? key : key.toUpperCase());
    $(`key-${name}`)?.click();
  }
}
