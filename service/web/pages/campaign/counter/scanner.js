// Reads vouchers from a field, as a clerk or a barcode scanner types them. A scanner is a very quick keyboard.

import { isComposing, REACTION_MS, sleep } from "../../../dom.js";

const LENGTH = 12;
// A scanner ends with Enter or Tab, and may send CR and LF as Ctrl+M and Ctrl+J. The last opens a browser's downloads.
const ENDINGS = ["Enter", "NumpadEnter", "Tab"];
const CONTROL_ENDINGS = ["KeyM", "KeyJ"];

/** Returns the voucher as it is printed, or null if the text cannot be one. @param {string} typed */
export function readVoucher(typed) {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}−]/gu, "");
  if (code.length !== LENGTH || /[^0-9A-TV-Z]/.test(code)) return null;
  return code
    .replace(/[IL]/g, "1")
    .replace(/O/g, "0")
    .replace(/(.{4})(?=.)/g, "$1-");
}

export class Scanner {
  /** The letters and digits on the keys that were pressed. An input method turns them into other text in the field. */
  keys = "";
  hasComposed = false;
  typedAt = -Infinity;

  /**
   * @param {HTMLInputElement} field
   * @param {() => void} onTyping
   * @param {(text: string) => void} onScan It is never given an empty text.
   */
  constructor(field, onTyping, onScan) {
    this.field = field;
    this.onScan = onScan;
    addEventListener("keydown", (event) => this.onKey(event));
    field.addEventListener("input", (event) => {
      this.typedAt = performance.now();
      if (field.value.trim()) onTyping();
      else if (event instanceof InputEvent && /^delete(Content|Word|ByCut)/.test(event.inputType)) this.keys = "";
    });
    field.addEventListener("paste", () => this.forgetKeys());
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!this.field.offsetParent) return;
    const { code, key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const character = !ctrlKey && !metaKey && !altKey && /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1];
    if (character) {
      this.field.focus();
      this.keys += character;
      this.hasComposed ||= isComposing(event);
    }
    if (document.activeElement !== this.field) return;
    if (code === "Backspace") this.keys = this.keys.slice(0, -1);
    const isEnding = ctrlKey ? CONTROL_ENDINGS.includes(code) : ENDINGS.includes(code) || ENDINGS.includes(key);
    // Shift+Tab is the way out of the field.
    if (!isEnding || (shiftKey && code === "Tab")) return;
    // Part of the way through, Enter only accepts the letters that an input method holds.
    if (isComposing(event) && this.keys.length < LENGTH && !readVoucher(this.field.value)) return;
    event.preventDefault();
    this.submit();
  }

  submit() {
    const { value } = this.field;
    const text = this.hasComposed && this.keys.length === LENGTH ? this.keys : value.trim();
    this.clear();
    if (text) this.onScan(text);
  }

  clear() {
    // Leaving the field ends a composition, which would otherwise write its text again.
    if (this.hasComposed) this.field.blur();
    this.field.value = "";
    this.forgetKeys();
    this.field.focus();
  }

  forgetKeys() {
    [this.keys, this.hasComposed] = ["", false];
  }

  get isTyping() {
    return performance.now() - this.typedAt < REACTION_MS;
  }

  /** Waits until the page is on show and no scan is under way. */
  async idle() {
    while (document.hidden || this.isTyping) await sleep(100);
  }
}
